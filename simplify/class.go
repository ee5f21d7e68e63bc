package simplify

import "msum.example/msum/internal/text/lexicon"

// A class is a set of things that a word can be. internal/text/lang/data/README.md
// says what belongs in each section of a language's file.
type class uint64

const (
	determiner class = 1 << iota
	article
	indefinite
	preposition
	conjunction
	subordinator
	complementizer
	temporal // a preposition that can also open a clause
	relative
	pronoun // as a subject
	personal
	neuter
	collective
	auxiliary
	modal
	copula
	infinitive // what follows is not finite
	tensed     // finite wherever it stands
	past       // a past tense or a participle
	participle
	gerund
	present
	intransitive
	twoObjects
	speech
	saying // a speech verb that takes a clause with no "that"
	source
	witness // a noun that is often the subject of a speech verb
	negation
	denial
	hedge // every denial is one too
	contrast
	scoped // true only with the rest of its clause: "first", "most"
	role
	shell // a noun that waits for its content: "one thing"
	month
	day
	dayLead
	dayPart
	dayBinder
	needsMore // a verb that is empty without its time or place: "begins", "came"
	adverb
	unit
	ageWord
	number
	opener
	connective
	filler
	here
	hereHost
	setting
	venue
	adjunct
	example // an adjunct that only gives instances
	trailer
	fronted
	possessive
	plural
	plain // listed only to escape the suffixes

	// The rest are not listed, but worked out.
	capital
	quoted
	finite
	doubtAfter // a bracket after the word holds a negation or a hedge

	verbal   = auxiliary | tensed | past | participle | gerund | present
	function = determiner | preposition | conjunction | subordinator | complementizer | relative | pronoun | auxiliary | infinitive
)

// wordClasses follows the order of the classes.
var wordClasses = lexicon.NewScheme[class](
	"word.determiners+word.articles+word.definite+word.indefinite", "word.articles+word.definite+word.indefinite",
	"word.indefinite", "word.prepositions+word.prepositions.other+word.settings", "word.conjunctions",
	"word.subordinators", "word.complementizers", "word.temporals", "word.relatives", "word.subjects",
	"word.pronouns.person+word.anaphors.person", "word.pronouns.thing", "word.pronouns.plural+word.anaphors.plural",
	"word.auxiliaries+word.modals", "word.modals", "word.copulas", "word.infinitives", "word.tensed+word.preterites",
	"word.past+word.endings.past", "word.participles", "word.gerunds", "word.present", "word.intransitives",
	"word.ditransitives", "word.speech+word.saying+word.reporting", "word.saying", "word.attributions", "word.witnesses",
	"word.negations", "word.denials+word.falsehoods", "word.hedges+word.denials+word.falsehoods", "word.contrasts",
	"word.scoped", "word.roles+word.roles.other", "word.shells", "word.months+time.months", "word.days.adverbial",
	"word.days.leads", "word.days.parts", "word.days.binders", "word.needs-more", "word.adverbs+word.endings.adverb",
	"word.units", "word.ages", "word.numbers+word.multipliers+word.amounts+word.numbers.other",
	"word.connectives.opening", "word.connectives", "word.connectives.inner", "word.here", "word.here.hosts",
	"word.settings", "word.venues", "word.adjuncts+word.examples", "word.examples", "word.trailers", "word.fronted",
	"word.endings.possessive", "word.plurals.irregular+word.endings.plural", "word.plain",
)

// open are the classes that do not settle a word's part of speech, so that its suffix still counts.
const open = witness | role | shell | denial | hedge | speech | saying | intransitive | twoObjects | needsMore | hereHost | adjunct | fronted

// minStem keeps a suffix from matching short words such as "red" and "king".
const minStem = 2

// classify returns the class of a word.
func (p *parsed) classify(word string) class {
	return p.withAffixes(word, p.list.Get(p.language.Key(word)).Is)
}

// withAffixes completes the class that a word is listed with.
func (p *parsed) withAffixes(word string, c class) class {
	if c&^open == 0 {
		c |= p.list.ByAffix(word, minStem)
	}
	return c
}

// knowsVerbs means that a stretch with no verb found probably has none.
func (p *parsed) knowsVerbs() bool { return p.list.Listed&present != 0 }
