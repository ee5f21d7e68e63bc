package brief

import (
	"slices"

	"msum.example/msum/internal/compare/claims"
	"msum.example/msum/internal/text/lexicon"
)

// leastFresh keeps out a likely repeat, however much room there is. At
// barelyFresh, a line comes in only where there is little else to print.
const leastFresh, barelyFresh = 0.2, 0.25

// An echo is the graded chance that another line tells the same as one.
type echo struct {
	position int
	chance   float32
	checked  bool
}

// freshness is the chance that a line repeats none of the draft's. Like words
// fool the grades, so with recheck they keep out no line that tells another fact.
func (d *draft) freshness(l *line, recheck bool) float32 {
	chance := float32(1)
	for i := range l.echoes {
		e := &l.echoes[i]
		if !d.taken.has(e.position) {
			continue
		}
		if other := d.lines[e.position]; recheck && !e.checked && 1-e.chance < leastFresh {
			if e.checked = true; claims.Distinct(d.claim(l), d.claim(other)) || d.develops(l, other) {
				e.chance = 1 - barelyFresh
			}
		}
		chance *= 1 - e.chance
	}
	return chance
}

// repeated returns a line of the draft whose claim another repeats, or nil.
// Unless it may ask, it goes by the pairs that were compared before.
func (d *draft) repeated(l *line, ask bool) *form {
	if at := slices.IndexFunc(d.forms, func(f *form) bool { return d.repeat(f.line, l, ask) }); at >= 0 {
		return d.forms[at]
	}
	return nil
}

func (p *pool) repeat(a, b *line, ask bool) bool {
	pair := [2]int{min(a.position, b.position), max(a.position, b.position)}
	repeats, known := p.repeats[pair]
	if !known && ask {
		repeats = claims.Repeats(p.claim(a), p.claim(b)) && !p.develops(a, b)
		p.repeats[pair] = repeats
	}
	return repeats
}

// develops reports whether one of two lines was written days after the other
// and has news of its own, as "the trapped miners were freed" has. A toll told again is none.
func (p *pool) develops(a, b *line) bool {
	if a.written > b.written {
		a, b = b, a
	}
	return p.report(a).Date != "" && b.written-a.written > sameNews &&
		p.words.Of(a.Sentence)&p.words.Of(b.Sentence)&(lexicon.Dead|lexicon.Hurt) == 0 && !claims.Compare(p.claim(b), p.claim(a)).Tells()
}

func (p *pool) claim(l *line) *claims.Claim { return p.claims.Sentence(l.Sentence) }
