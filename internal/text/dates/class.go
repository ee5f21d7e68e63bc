package dates

// A class is a set of parts that a token can play in the grammar.
type class uint64

const (
	word class = 1 << iota
	digits

	monthName
	monthShort
	weekdayName
	weekdayShort
	doubtful
	season
	dayWord
	eitherWay
	periodWord
	unitWord
	counted
	shiftBefore
	shiftAfter
	recent
	agoBefore
	agoAfter
	henceBefore
	henceAfter
	within
	cardinal
	ordinal
	numeral
	ordinalEnding
	decadeBefore
	decadeEnding
	yearBefore
	yearAfter
	monthAfter
	dayBefore
	dayAfter
	preposition
	postposition
	weakCue
	measure
	link
	article
	edge
	dayPart
	until
	and
	between
	recurring
	boundBefore
	boundAfter
	past
	future
	idiom
	label
	hourMark
	morning
	afternoon
	zoneName
	zoneSeasonal

	month   = monthName | monthShort
	weekday = weekdayName | weekdayShort
)

// A wordList is a section of a language's file whose lines are "words" or
// "values: words", with commas between the words. docs/time.md describes each.
type wordList struct {
	section string
	is      class
}

var wordLists = [...]wordList{
	{"time.months", monthName},
	{"time.months.short", monthShort},
	{"time.weekdays", weekdayName},
	{"time.weekdays.short", weekdayShort},
	{"time.doubtful", doubtful},
	{"time.seasons", season},
	{"time.days", dayWord},
	{"time.days.either", dayWord | eitherWay},
	{"time.periods", periodWord},
	{"time.units", unitWord},
	{"time.counted", counted},
	{"time.shifts.before", shiftBefore},
	{"time.shifts.after", shiftAfter},
	{"time.recent", recent},
	{"time.ago.before", agoBefore},
	{"time.ago.after", agoAfter},
	{"time.hence.before", henceBefore},
	{"time.hence.after", henceAfter},
	{"time.within", within},
	{"time.cardinals", cardinal},
	{"time.ordinals", ordinal},
	{"time.numerals", numeral},
	{"time.ordinal.endings", ordinalEnding},
	{"time.decade.before", decadeBefore},
	{"time.decade.endings", decadeEnding},
	{"time.year.before", yearBefore},
	{"time.year.after", yearAfter},
	{"time.month.after", monthAfter},
	{"time.day.before", dayBefore},
	{"time.day.after", dayAfter},
	{"time.prepositions", preposition},
	{"time.postpositions", postposition},
	{"time.weak", weakCue},
	{"time.measures", measure},
	{"time.links", link},
	{"time.articles", article},
	{"time.edges", edge},
	{"time.dayparts", dayPart},
	{"time.until", until},
	{"time.and", and},
	{"time.between", between},
	{"time.recurring", recurring},
	{"time.bound.before", boundBefore},
	{"time.bound.after", boundAfter},
	{"time.past", past},
	{"time.future", future},
	{"time.idioms", idiom},
	{"time.labels", label},
	{"time.hour", hourMark},
	{"time.am", morning},
	{"time.pm", afternoon},
	{"time.zones", zoneName},
	{"time.zones.american", zoneName | zoneSeasonal},
}

// A sense is what a word or phrase means. One word can be of several classes,
// as Romanian "luni" is both Monday and months.
type sense struct {
	is class
	// number is a numeral's value, or a zone's minutes east of UTC.
	number int16
	// amount counts days or units from the present, or the units of a dual.
	amount         int8
	month, weekday int8
	unit           unit
	opens          bool // a longer phrase starts so
}

// add gives the sense a further class, with the values that its line names.
func (s *sense) add(is class, value int, u unit) {
	s.is |= is
	switch {
	case is&(month|season) != 0:
		s.month = int8(value)
	case is&weekday != 0:
		s.weekday = int8(value % 7)
	case is&(cardinal|ordinal|numeral|zoneName) != 0:
		s.number = int16(value)
	case value != 0:
		s.amount = int8(value)
	}
	if u != noUnit {
		s.unit = u
	}
}
