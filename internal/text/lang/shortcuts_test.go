package lang

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/english"
	"golang.org/x/text/unicode/norm"
)

// Each test here holds a fast path to the library that it stands in for.

func TestByteShortcutsAgreeWithUnicode(t *testing.T) {
	for r := range rune(0x20000) {
		text := string(r)
		if c, size := charAt(text, 0); c != lookUp([]rune(text)[0]) || size != len(text) {
			t.Fatalf("%U has the entry %v and size %d", r, c, size)
		}
		if (classOf(r)&terminal != 0 || isThai(r)) && !notable[text[0]] {
			t.Fatalf("%U can end a sentence, and is passed over", r)
		}
		if startsHan(text, 0) && !unicode.Is(unicode.Han, r) {
			t.Fatalf("%U is taken for Han", r)
		}
		if pair := "a" + text + text; classOf(r)&normal != 0 && !norm.NFKC.IsNormalString(pair) {
			t.Fatalf("%U is taken for normal", r)
		}
	}
}

func TestSnowballEndingsMissNoEnglishWord(t *testing.T) {
	parts := strings.Fields("a b c d e f g h i j k l m n o p q r s t u v w x y z " +
		"at iz ous ive ful ness ment ent ant ism ion tion ator er ic al li bl ing ed eed iti enc gener")
	random, rules := rand.New(rand.NewPCG(1, 2)), Get("en").terms()
	for range 100_000 {
		word := ""
		for range 1 + random.IntN(5) {
			word += parts[random.IntN(len(parts))]
		}
		env := snowballstem.NewEnv(word)
		english.Stem(env)
		if got := rules.stem(word); got != env.Current() {
			t.Fatalf("%q gives %q, and in Snowball %q", word, got, env.Current())
		}
	}
}
