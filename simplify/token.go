package simplify

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"msum.example/msum/internal/text/lang"
	"msum.example/msum/internal/text/quotes"
)

// maxSentenceBytes is far above any sentence of news. Longer text is a table
// or has no stops, and is left whole, so the rules may look along a sentence freely.
const maxSentenceBytes = 1500

// A mark is a punctuation mark that shapes a sentence.
type mark uint8

const (
	word mark = iota
	comma
	semicolon
	colon
	dash
	stop
)

// A token is a word, a listed phrase or a mark. Quotation marks and round
// brackets are no tokens: they show in the classes of the words.
type token struct {
	Range
	class class
	mark  mark
}

// A bracket is a pair of brackets and their content.
type bracket struct {
	Range
	// class joins those of the words inside, and next is the token after it.
	class   class
	next    int
	letters bool
}

// joiners are what can stand inside a compound such as "pro-reform", "l'eau", "10:30" or "AT&T".
const joiners = "-'’.:&/–‑"

// nextWord reads the compound or the listed phrase that starts at an offset, if
// one does. It returns its class and its end.
func (p *parsed) nextWord(at int) (c class, end int, ok bool) {
	if p.read == len(p.words) || p.words[p.read].Start != at {
		return 0, at, false
	}
	first := p.words[p.read]
	end, p.read = p.compoundEnd(p.read)
	key := p.language.Key(p.text[at:end])
	entry := p.list.Get(key)
	switch {
	case entry.Opens:
		if c, phraseEnd, ok := p.readPhrase(key); ok {
			return c, phraseEnd, true
		}
	case entry.Is == 0 && quotes.IsMark(lang.FirstRune(p.text[min(first.End, end):end])): // An elision.
		rest := strings.TrimLeftFunc(p.text[first.End:end], quotes.IsMark)
		return p.classify(p.text[at:first.End]) | p.classify(rest), end, true
	}
	return p.withAffixes(p.text[at:end], entry.Is), end, true
}

// compoundEnd returns where the compound that starts with word w ends, and the word after it.
func (p *parsed) compoundEnd(w int) (end, next int) {
	for end, next = p.words[w].End, w+1; next < len(p.words); end, next = p.words[next].End, next+1 {
		gap := p.text[end:max(end, p.words[next].Start)]
		if gap == " " || !strings.Contains(joiners, gap) {
			break
		}
	}
	return len(strings.TrimSuffix(p.text[:end], ".")), next // The point of "U.S." may be the sentence's.
}

// readPhrase reads on to the end of the longest phrase that starts with the compound just read.
func (p *parsed) readPhrase(key uint64) (c class, end int, ok bool) {
	w := p.read
	entry, length := p.list.Longest(key, func(int) uint64 {
		if w == len(p.words) || p.words[w].Start != p.words[w-1].End+len(" ") {
			return 0
		}
		start := p.words[w].Start
		end, w = p.compoundEnd(w)
		return p.language.Key(p.text[start:end])
	})
	for range length - 1 {
		end, p.read = p.compoundEnd(p.read)
	}
	return entry.Is, end, length > 1
}

// tokenize reports false if the brackets do not balance.
func (p *parsed) tokenize(open quotes.Tracker) bool {
	first := true // of the sentence, or of a quotation
	add := func(t token) {
		if open.Inside() {
			t.class |= quoted
		}
		p.tokens = append(p.tokens, t)
	}
	for at := 0; at < len(p.text); {
		if c, end, ok := p.nextWord(at); ok {
			add(token{Range: Range{at, end}, class: p.asWritten(c, at, end, first)})
			at, first = end, false
			continue
		}
		r, size := utf8.DecodeRuneInString(p.text[at:])
		switch {
		case r == ' ':
		case quotes.IsMark(r):
			var unopened bool
			if size, unopened = open.Read(p.text, at); unopened {
				p.quoteAll()
			}
			first = open.Inside()
		case strings.ContainsRune("([（", r):
			b, ok := p.readBracket(at, open.Inside())
			if !ok {
				return false
			}
			if size = b.End - at; r == '[' && b.letters { // Words in square brackets belong to the sentence.
				add(token{Range: b.Range, class: b.class & (negation | hedge)})
			} else {
				p.addBracket(b)
			}
		case strings.ContainsRune(")]）", r):
			return false
		default:
			var m mark
			if m, size = readMark(p.text, at); m != word {
				add(token{Range: Range{at, at + size}, mark: m})
			}
		}
		at += size
	}
	return true
}

func (p *parsed) quoteAll() {
	for i := range p.tokens {
		p.tokens[i].class |= quoted
	}
	for i := range p.brackets {
		p.brackets[i].class |= quoted
	}
}

// asWritten returns the class of the word from start to end. A capital makes it
// a name, unless it is the first word or a word that is always so written.
func (p *parsed) asWritten(c class, start, end int, first bool) class {
	text, size := p.text[start:], end-start
	r, width := utf8.DecodeRuneInString(text)
	switch {
	case unicode.IsDigit(r):
		c = number
	case !unicode.IsUpper(r):
		if _, rest, _ := strings.Cut(text[:size], "-"); unicode.IsUpper(lang.FirstRune(rest)) {
			c = capital // "al-Amin"
		}
	case first && c&(function|adverb|opener|connective|day|gerund|past|participle|number) != 0, size == width && c&pronoun != 0:
	case c&(day|month) != 0:
		c = c&(day|month|possessive|plain) | capital
	default:
		c = c&(role|possessive|plural|negation|article|dayBinder) | capital
	}
	if c&plural != 0 && (strings.HasPrefix(text[size:], "' ") || strings.HasPrefix(text[size:], "’ ")) {
		c |= possessive
	}
	return c
}

// readMark returns the mark at an offset and its length. A sign that shapes nothing comes back as a word.
func readMark(text string, at int) (mark, int) {
	r, size := utf8.DecodeRuneInString(text[at:])
	switch r {
	case ',', '،':
		return comma, size
	case ';', '؛':
		if !unicode.IsLetter(lang.FirstRune(text[at+size:])) { // Not that of "AT&amp;T".
			return semicolon, size
		}
	case ':':
		return colon, size
	case '—', '–', '-', '_':
		size = len(text[at:]) - len(strings.TrimLeft(text[at:], "—–-_"))
		if size > 1 || strings.HasSuffix(text[:at], " ") && strings.HasPrefix(text[at+size:], " ") {
			return dash, size
		}
	case '.', '!', '?', '।', '。', '؟', '…':
		if !strings.ContainsFunc(text[at:], unicode.IsLetter) && !unicode.IsDigit(lang.FirstRune(strings.TrimLeft(text[at+size:], " "))) {
			return stop, size // Not that of "Jan. 5".
		}
	}
	return word, size
}

// readBracket reads from an opening bracket to its partner.
func (p *parsed) readBracket(start int, inQuote bool) (b bracket, ok bool) {
	if inQuote {
		b.class = quoted
	}
	depth := 0
	for at := start; at < len(p.text); {
		r, size := utf8.DecodeRuneInString(p.text[at:])
		switch c, end, isWord := p.nextWord(at); {
		case isWord:
			size = end - at
			if b.class |= c; unicode.IsDigit(r) {
				b.class |= number
			}
			b.letters = b.letters || strings.ContainsFunc(p.text[at:at+size], unicode.IsLetter)
		case quotes.IsMark(r):
			b.class |= quoted
		case r == '?':
			b.class |= hedge
		case strings.ContainsRune("([（", r):
			depth++
		case strings.ContainsRune(")]）", r):
			if depth--; depth == 0 {
				b.Range, b.next = Range{start, at + size}, len(p.tokens)
				return b, true
			}
		}
		at += size
	}
	return b, false
}

func (p *parsed) addBracket(b bracket) {
	p.brackets = append(p.brackets, b)
	if b.next > 0 && b.class&(negation|hedge|source|speech|quoted) != 0 {
		p.tokens[b.next-1].class |= doubtAfter
	}
}
