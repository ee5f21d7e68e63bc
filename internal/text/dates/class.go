package dates

import (
	"slices"
	"strconv"
	"strings"
)

// A class is a set of parts that a token can play in the grammar.
type class uint64

const (
	monthName class = 1 << iota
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
	eraName
	eraFirst

	// These two are not listed.
	word
	digits

	month   = monthName | monthShort
	weekday = weekdayName | weekdayShort
)

// sections follows the order of the classes. lang/data/README.md describes each.
var sections = []string{
	"time.months", "time.months.short", "time.weekdays", "time.weekdays.short", "time.doubtful", "time.seasons",
	"time.days+time.days.either", "time.days.either", "time.periods", "time.units", "time.counted",
	"time.shifts.before", "time.shifts.after", "time.recent", "time.ago.before", "time.ago.after",
	"time.hence.before", "time.hence.after", "time.within", "word.numbers+time.cardinals", "time.ordinals",
	"time.numerals", "time.ordinal.endings", "time.decade.before", "time.decade.endings", "time.year.before",
	"time.year.after", "time.month.after", "time.day.before", "time.day.after", "time.prepositions",
	"time.postpositions", "time.weak", "time.measures", "time.links", "time.articles", "time.edges", "time.dayparts",
	"time.until", "time.and", "time.between", "time.recurring", "time.bound.before", "time.bound.after",
	"time.past+word.preterites+word.endings.past", "time.future", "time.idioms", "time.labels", "time.hour",
	"time.am", "time.pm", "time.zones+time.zones.american", "time.zones.american", "time.eras", "time.eras.first",
}

// A sense holds the values of a word or phrase. One word can have several, as
// Romanian "luni" is both Monday and months.
type sense struct {
	// number is a numeral's value, a zone's minutes east of UTC, or the year before an era.
	number int16
	// amount counts days or units from the present, or the units of a dual.
	amount         int8
	month, weekday int8
	unit           unit
}

// read takes in what stands before the colon of a line such as "-1 year: loni".
func (s *sense) read(is class, values string) {
	for field := range strings.FieldsSeq(values) {
		if at := slices.Index(unitNames[:], field); at >= 0 {
			s.unit = unit(at)
			continue
		}
		switch value, _ := strconv.Atoi(field); { // The tests check the files.
		case is&(month|season) != 0:
			s.month = int8(value)
		case is&weekday != 0:
			s.weekday = int8(value % 7)
		case is&(cardinal|ordinal|numeral|zoneName|zoneSeasonal|eraName) != 0:
			s.number = int16(value)
		case value != 0:
			s.amount = int8(value)
		}
	}
}
