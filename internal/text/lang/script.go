package lang

import (
	"unicode"
	"unicode/utf8"
)

// scripts lists the writing systems that identification tells apart, by their
// names in Unicode and in [script] sections.
var scripts = [...]string{
	"Latin", "Han", "Hiragana", "Katakana", "Arabic", "Cyrillic", "Greek", "Hebrew",
	"Devanagari", "Thai", "Hangul", "Georgian", "Armenian", "",
}

// Positions in scripts.
const (
	latin = iota
	han
	hiragana
	katakana
	otherScript = len(scripts) - 1
)

// Script returns the Unicode name of the script that most of a text is in,
// such as "Latin". Japanese is "Hiragana". The name is empty for a rare
// script, and "Latin" for a text with no letters.
func Script(text string) string { return scripts[scriptOf(sample(text, firstSample))] }

// scriptOf counts bytes, so that a Chinese character outweighs a Latin letter
// about as much as it says more.
func scriptOf(text string) int {
	if isASCII(text) {
		return latin
	}
	var tables [otherScript]*unicode.RangeTable
	for i := range tables {
		tables[i] = unicode.Scripts[scripts[i]]
	}
	var bytes [len(scripts)]int
	last, kanaRuns, inKana, cited := latin, 0, false, false
	for _, r := range text {
		isKana := 'ぁ' <= r && r <= 'ヿ' && (r != '・' || inKana)
		if cited = r == '“' || r == '《' || cited && r != '”' && r != '》'; isKana && !inKana && !cited { // Japanese has other marks.
			kanaRuns++
		}
		inKana = isKana
		switch {
		case classOf(r)&anyLetter == 0:
		case r < utf8.RuneSelf:
			bytes[latin]++
		case isCommonHan(r):
			bytes[han] += utf8.RuneLen(r)
		default:
			if last == otherScript || !unicode.Is(tables[last], r) {
				for last = 0; last < otherScript && !unicode.Is(tables[last], r); {
					last++
				}
			}
			bytes[last] += utf8.RuneLen(r)
		}
	}
	// Japanese goes back and forth between kana and Han characters. Chinese has kana only in a cited name.
	const hanBytesPerRun = 42
	if kana := bytes[hiragana] + bytes[katakana]; kanaRuns*hanBytesPerRun > bytes[han] || kana > bytes[han] {
		bytes[hiragana], bytes[katakana], bytes[han] = kana+bytes[han], 0, 0
	}
	most := latin
	for script, count := range bytes {
		if count > bytes[most] {
			most = script
		}
	}
	return most
}
