package claims

// A mainClause says which of a claim's words are its subject and its predicate.
type mainClause struct {
	// verb is a position in the words, and subject the number of a clause.
	verb, subject int
}

// findMainClause takes the first verb outside credits and side clauses. Where
// no verb is recognized, the subject is taken to have two words.
func (c *Claim) findMainClause() {
	const usualSubject = 2
	side, guess, told := -1, 0, 0
	c.verb = -1
	for i := 0; i < len(c.words) && c.verb < 0; i++ {
		w := &c.words[i]
		if w.credit || w.aside {
			continue
		}
		if told++; told <= usualSubject+1 {
			guess = i
		}
		if w.isVerb() && !w.subordinate {
			c.verb = i
		} else if w.isVerb() && side < 0 {
			side = i
		}
	}
	if c.verb < 0 {
		if c.verb = side; side < 0 {
			c.verb = guess
		}
	}
	if c.continues(c.verb) && !c.words[c.verb-1].credit { // Or else an apposition has come between.
		c.subject = c.words[c.verb].clause
	}
}

func (c *Claim) inSubject(i int) bool {
	return i < c.verb && c.words[i].clause == c.subject && !c.words[i].credit
}

func (c *Claim) inPredicate(i int) bool {
	return i >= c.verb && c.words[i].clause == c.words[c.verb].clause
}

// inDeed reports whether a word is the main verb, or one of the few after it that tell most of what happened.
func (c *Claim) inDeed(i int) bool {
	const deedWords = 4
	return i < c.verb+deedWords && c.inPredicate(i)
}

// continues reports whether a word is in the clause of the one before it.
func (c *Claim) continues(i int) bool { return i > 0 && c.words[i].clause == c.words[i-1].clause }
