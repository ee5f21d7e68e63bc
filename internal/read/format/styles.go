package format

import (
	"slices"
	"strings"
)

// A styleSheet knows the classes and ids that a page's own style elements hide.
// It follows selectors such as ".a", "span#a" and ".b .a", on any screen.
type styleSheet struct {
	// hides has, for each ".class" or "#id", the one that must stand around it, or "".
	hides map[string][]string
	shows map[string]bool
}

// These bound the work for one element.
const mostContexts, mostClasses, mostAncestors = 4, 12, 6

func (s *styleSheet) read(css string) {
	if !strings.Contains(css, "none") && !strings.Contains(css, "hidden") && s.hides == nil {
		return
	}
	if s.hides == nil {
		s.hides, s.shows = map[string][]string{}, map[string]bool{}
	}
	depth := 0 // of blocks such as @media, whose rules hold only sometimes
	for rule := range strings.SplitSeq(css, "}") {
		opened := strings.Count(rule, "{")
		depth = max(0, depth+opened-1)
		if opened == 0 || !strings.Contains(rule, "display") && !strings.Contains(rule, "visibility") {
			continue
		}
		brace := strings.LastIndexByte(rule, '{')
		selectors, hides := rule[strings.LastIndexAny(rule[:brace], "{;/")+1:brace], hidesText(rule[brace:])
		for selector := range strings.SplitSeq(selectors, ",") {
			steps := strings.Fields(strings.ReplaceAll(selector, ">", " "))
			if len(steps) == 0 || strings.Contains(selector, ":hover") || strings.Contains(selector, ":focus") {
				continue
			}
			subject, around := simpleSelector(steps[len(steps)-1]), ""
			if len(steps) > 1 {
				around = simpleSelector(steps[0])
			}
			switch {
			case subject == "":
			case !hides:
				s.shows[subject] = true
			case depth == 0 && (len(steps) == 1 || len(steps) == 2 && around != "") && len(s.hides[subject]) < mostContexts:
				s.hides[subject] = append(s.hides[subject], around)
			}
		}
	}
}

// simpleSelector returns the ".a" of "span.a", and "" for anything but one class or id.
func simpleSelector(step string) string {
	at := strings.IndexAny(step, ".#")
	if at < 0 || strings.ContainsAny(step[at+1:], ".#:[+~") {
		return ""
	}
	return step[at:]
}

func hidesText(declarations string) bool {
	declarations = strings.ToLower(strings.ReplaceAll(declarations, " ", ""))
	return strings.Contains(declarations, "display:none") || strings.Contains(declarations, "visibility:hidden")
}

// selectors returns the simple selectors that match an element, if any rule could.
func (s *styleSheet) selectors(e element) (own []string) {
	if len(s.hides) == 0 {
		return nil
	}
	if id := e.attribute("id"); id != "" {
		own = append(own, "#"+id)
	}
	for class := range strings.FieldsSeq(e.attribute("class")) {
		if own = append(own, "."+class); len(own) == mostClasses {
			break
		}
	}
	return own
}

// hidden reports whether a rule hides an element, and none shows it.
func (s *styleSheet) hidden(own []string, open []openElement) bool {
	within := func(around string) bool {
		return around == "" || slices.ContainsFunc(open[max(0, len(open)-mostAncestors):], func(e openElement) bool { return slices.Contains(e.selectors, around) })
	}
	return slices.ContainsFunc(own, func(name string) bool { return slices.ContainsFunc(s.hides[name], within) }) &&
		!slices.ContainsFunc(own, func(name string) bool { return s.shows[name] })
}
