package claims

import (
	"strings"

	"msum.example/msum/internal/text/lexicon"
)

// A cue is a set of the small words that change what the words around them claim.
type cue uint64

// The cues, in the order of their sections in a language's data file.
const (
	denied     cue = 1 << iota // not, failed
	planned                    // will, expected
	hedged                     // may, allegedly
	ongoing                    // still, continues
	another                    // second, again
	joiner                     // and, because: what opens a clause
	agent                      // by: what names the doer of a passive verb
	rough                      // about, nearly, the "longer" of "no longer": what only qualifies
	vague                      // dozens, hundreds
	deictic                    // today, tonight
	finite                     // announced, took, is: a verb with a tense
	pro                        // for, up, after
	contra                     // against, down, before
	hearsay                    // rumours, allegations
	truth                      // true, evidence
	opinion                    // Opinion, Editorial: the label of a column
	signature                  // columnist: what marks the last line of one
	nearMiss                   // almost: before a verb, it says that the deed was not done
	present                    // is, remains
	perfect                    // has
	past                       // voted, won, taken
	gerund                     // voting
	infinitive                 // to
	ahead                      // below, following
	addressee                  // you
)

// moods are the cues that govern the words after them.
const moods = denied | planned | hedged

var cues = lexicon.NewScheme[cue](
	"word.negations+word.refusals+claim.denials", "claim.plans", "claim.hedges", "claim.ongoing", "claim.another",
	"claim.joiners", "claim.agents", "claim.rough", "claim.vague", "claim.deictic", "word.preterites+word.endings.past+claim.verbs",
	"claim.pro", "claim.contra", "claim.hearsay", "claim.truth", "claim.opinion", "claim.signatures", "claim.near-misses",
	"claim.present+word.present", "claim.perfect", "word.preterites+word.endings.past+word.past+word.participles+claim.past", "word.gerunds", "word.infinitives", "claim.ahead", "claim.addressees",
)

func cuesOf(at lexicon.Word) cue {
	if at.IsCapital() && !startsAnew(at) {
		return 0 // "Theresa May"
	}
	found := cues.Of(at.Lexicon().Language, at.Text())
	if found&nearMiss != 0 && at.Next().Exists() && cues.Is(at.Next(), finite) {
		return hedged
	}
	return found
}

// startsAnew reports whether a word opens a sentence or a quotation, where a capital marks no name.
func startsAnew(at lexicon.Word) bool {
	gap := at.Before()
	return !at.Previous().Exists() || gap != " " && strings.ContainsAny(gap, "\"“`‘«:")
}
