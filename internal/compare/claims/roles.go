package claims

// exchanged knows "A beat B" against "B beat A", and "from A to B" against
// "from B to A": what follows some word in each claim comes before it in the other.
func (p pair) exchanged() bool {
	for i := 1; i < len(p.a.words); i++ {
		if !p.a.found(i) {
			continue
		}
		if p.a.words[i].kind == amount && p.a.words[i-1].kind == amount && p.a.continues(i) && p.partners(i-1, int(p.a.partner[i])+1) { // "3-1"
			return true
		}
		for j := int(p.a.partner[i]) + 1; j < len(p.b.words); j++ {
			if k := int(p.b.partner[j]); p.b.found(j) && k < i && p.followAlike(i, j) && !p.followAlike(k, j) && !p.followAlike(i, int(p.a.partner[i])) && p.a.words[i].stem != p.a.words[k].stem {
				return true
			}
		}
	}
	return false
}

// followAlike reports whether a word of a and one of b come after the same verb or preposition.
func (p pair) followAlike(i, j int) bool {
	x, y := &p.a.words[i], &p.b.words[j]
	if !p.a.continues(i) || !p.b.continues(j) || x.link != y.link && !p.across {
		return false
	}
	before := &p.a.words[i-1]
	if p.partners(i-1, j-1) && before.kind == plain && (before.isVerb() || x.kind == name && y.kind == name || p.a.isCopy()) {
		return true
	}
	return x.link != "" && x.link == y.link && x.kind != plain && before.kind == x.kind && p.b.words[j-1].kind == y.kind
}

// voicesDiffer knows "A sued B" against "A was sued by B".
func (p pair) voicesDiffer() bool {
	for i := 2; i < len(p.a.words); i++ {
		j := int(p.a.partner[i])
		if !p.a.found(i) || !p.partners(i-2, j-2) || !p.a.found(i-1) || p.a.words[i].kind > name || p.a.words[i-1].kind != plain {
			continue
		}
		if x, y := &p.a.words[i], &p.b.words[j]; x.linkCues&agent != 0 && y.link == "" || y.linkCues&agent != 0 && x.link == "" {
			return true
		}
	}
	return false
}

// subjectsDiffer reports whether both claims give one verb a name as its
// subject, and neither has the other's.
func (p pair) subjectsDiffer() bool {
	for i := 1; i < len(p.a.words); i++ {
		j := int(p.a.partner[i])
		if p.a.found(i) && j > 0 && p.a.words[i].isVerb() && p.a.isStranger(i-1) && p.b.isStranger(j-1) && p.a.continues(i) && p.b.continues(j) {
			return true
		}
	}
	return false
}

func (s *side) isStranger(i int) bool { return s.words[i].kind == name && !s.named(i) }
