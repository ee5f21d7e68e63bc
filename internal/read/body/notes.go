package body

import (
	"slices"
	"strings"
	"unicode"
)

// noteWidth bounds the paragraphs that are searched for the phrases of a note.
const noteWidth = 300

// notePrefixes open a note to editors in any kind of text.
var notePrefixes = [...]string{"Eds:", "Eds.:", "EDs:", "EDS:", "EDITORS:", "EDITOR'S NOTE", "EDITOR’S NOTE", "EDITORS' NOTE", "EDITORS NOTE",
	"Editor's note:", "Editor's Note:", "Editor’s note:", "Editor’s Note:", "Editors' note:", "Editors:", "ATTENTION EDITORS", "(Eds", "(EDS", "(EDITORS", "(Editor's note",
	"(Reporting by ", "(Additional reporting by ", "(Writing by ", "(Editing by "}

// notePhrases mark instructions on trimming a story. Translation may garble the rest.
var notePhrases = [...]string{"STORY CAN END", "MATERIAL FOLLOWS", "OPTIONAL TRIM", "OPTIONAL ADD", "END OF STORY"}

// wirePrefixes open the service lines of the wires.
var wirePrefixes = [...]string{"Story Filed By ", "For Use By Clients ", "On the Net:", "On the Web:", "NONSUBSCRIBERS", "Distributed by ",
	"The New York Times News Service", "The New York Times Syndicate", "AP Photo", "Associated Press Writer", "c.19", "c.20", "c. 19", "c. 20"}

// isNote reports whether a paragraph is addressed to editors, or only draws a line.
func isNote(s string, kind Kind) bool {
	if !strings.ContainsFunc(s, func(r rune) bool { return !unicode.IsPunct(r) && !unicode.IsSymbol(r) && r != ' ' }) {
		return true
	}
	if hasPrefix(s, notePrefixes[:]) || kind == Wire && (hasPrefix(s, wirePrefixes[:]) || isSignOff(s) || isServiceAside(s)) {
		return true
	}
	if kind != Field && isSlug(s) || strings.HasPrefix(s, "Reporting by ") && strings.Contains(s, "diting by ") {
		return true
	}
	return len(s) <= noteWidth && (s[0] == '(' || !strings.ContainsFunc(s, unicode.IsLower)) && containsAny(s, notePhrases[:])
}

func hasPrefix(s string, prefixes []string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return s[0] == prefix[0] && strings.HasPrefix(s, prefix) })
}

func containsAny(s string, phrases []string) bool {
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(s, phrase) })
}

// isSlug recognizes a story's name on the wire, such as "BC-Norway-Storm, 2nd Ld".
func isSlug(s string) bool {
	return hasPrefix(s, []string{"BC-", "AM-", "PM-"}) && Open(s) && strings.Count(firstWord(s), "-") > 1
}

// isSignOff recognizes the initials of the writers, "(jc/bk)" or "av-sf", and marks like "ENDIT".
func isSignOff(s string) bool {
	const longest = 20
	s = strings.Trim(s, "() ")
	switch s {
	case "MORE", "more", "END", "ENDS", "ENDIT", "Enditem", "ENDITEM":
		return true
	}
	return len(s) <= longest && (strings.Trim(s, "abcdefghijklmnopqrstuvwxyz/-") == "" || strings.Trim(s, "X ") == "")
}

// serviceWords tell a bracketed paragraph about the copy or its author from an aside in the story.
var serviceWords = [...]string{"New York Times", "News Service", "Distributed", "(at)", "(AT)", "@", "www.", "http:", "can be reached", "columnist",
	" writer", " writes ", " editor", "This article", "separate buy", "contributed to", "Story will move", "Story has moved"}

func isServiceAside(s string) bool {
	return s[0] == '(' && strings.HasSuffix(strings.TrimRight(s, "n. "), ")") && containsAny(s, serviceWords[:])
}

// endsStory recognizes the lines after which a wire adds only links and notices.
func endsStory(s string) bool {
	return s == "On the Net:" || strings.HasPrefix(s, "NONSUBSCRIBERS:") || strings.HasPrefix(s, "XXXX END OF STORY")
}
