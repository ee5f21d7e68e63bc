package dates

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"
	"unicode"

	"msum.example/msum/internal/base/suggest"
)

// A stamp is the date, and perhaps the time, that a field or a line gives.
type stamp struct {
	date
	clock
}

// String returns the stamp as a day, or as a time if its instant is known.
// Spreadsheets add midnight to a plain day, so that without a zone is a day too.
func (s stamp) String() string {
	day := dayOf(s.year, s.month, s.day)
	if !s.hasTime || s.zone == unknownZone || s.zone == noZone && s.seconds == 0 {
		return day.Format(time.DateOnly)
	}
	offset := s.offset * 60
	if s.zone == americanZone && isAmericanSummer(day, s.seconds) {
		offset += 3600
	}
	t := time.Date(s.year, time.Month(s.month), s.day, 0, 0, s.seconds, 0, cmp.Or(s.place, time.FixedZone("", offset)))
	if s.zone == noZone {
		return t.Format(zonelessLayout)
	}
	return t.Format(time.RFC3339)
}

// zonelessLayout writes a time with the offset by which RFC 3339 says that its own is not known.
const zonelessLayout = "2006-01-02T15:04:05-00:00"

// A stampReader sorts the tokens of a text into the parts of a stamp. People
// put those in every order, so it asks only that each token be one of them.
type stampReader struct {
	scan
	text     string
	isField  bool
	isSecond bool

	stamp
	numbers  []part
	monthAt  int  // how many numbers come before the month's name
	spelled  int  // a day in words
	eraYears int  // what the named era adds to the year
	complete bool // the numbers were written as one date
}

// A part is a number, and how many digits it was written with.
type part struct{ value, length int }

// filler is what may stand in a date line without adding to it.
const filler = label | link | article | dayBefore | yearBefore | yearAfter | ordinalEnding | hourMark | dayPart

func (r *stampReader) read(l *vocabulary, order Order) (string, error) {
	r.scan.read(l, r.text)
	r.stamp, r.numbers, r.spelled, r.eraYears, r.complete = stamp{}, r.numbers[:0], 0, 0, false
	for i := 0; i < len(r.tokens); {
		if r.is(i, label) && r.hasDate() && r.restIsDate(i, order) {
			break
		}
		next := r.take(i)
		if next == i {
			return "", ErrNoDate
		}
		i = next
	}
	return r.finish(order)
}

func (r *stampReader) hasDate() bool {
	return len(r.numbers) == 3 || len(r.numbers) == 2 && r.month != 0
}

// restIsDate reports whether a second date starts at token i, as in "Published
// 4 March 2024, updated 5 March 2024". The first one counts.
func (r *stampReader) restIsDate(i int, order Order) bool {
	if r.isSecond {
		return false
	}
	second := stampReader{text: r.text[r.tokens[i].start:], isSecond: true}
	_, err := second.read(r.vocabulary, order)
	return !errors.Is(err, ErrNoDate)
}

// take reads the part that starts at token i and returns its end, or i if it is none.
func (r *stampReader) take(i int) int {
	if end := r.takeClock(i); end > i {
		return end
	}
	t := r.at(i)
	switch {
	case t.is&digits != 0:
		return r.takeNumber(i)
	case t.is&eraName != 0 && len(r.numbers) == 0:
		r.eraYears = int(t.sense.number)
	case t.is&eraFirst != 0 && r.eraYears != 0 && len(r.numbers) == 0:
		r.numbers = append(r.numbers, part{r.eraYears + 1, 4})
	case t.is&month != 0 && (r.month == 0 || r.month == int(r.sense(i).month)):
		if r.month == 0 {
			r.month, r.monthAt = int(r.sense(i).month), len(r.numbers)
		}
		// Spanish "mar., 5 mar. 2024" starts with Tuesday.
		if t.is&weekday != 0 && slices.ContainsFunc(r.tokens[i+1:], func(t token) bool { return t.is&month != 0 }) {
			r.month = 0
		}
	case r.is(i, weekday) && r.is(i, ordinal) && r.is(r.skip(i+1, link), month):
		r.spelled = int(r.sense(i).number)
	case t.is&weekday != 0:
	case t.is&(ordinal|cardinal) != 0 && t.is&filler == 0 && r.spelled == 0:
		var end int
		r.spelled, end, _ = r.count(i)
		return end
	case t.is&filler != 0, r.mark(i, 't') && r.touches(i):
	case t.is&zoneName != 0 && r.hasDate():
		if r.zone == noZone {
			return r.takeZone(i)
		}
	case t.is&(morning|afternoon) != 0 && r.is(i+1, digits):
	case r.mark(i, '(') && r.zone != noZone, r.mark(i, '[') && r.zone != noZone:
		return r.skipBrackets(i) // the zone again, by name
	case r.mark(i, '+') && r.hasDate() && r.zone == noZone: // a day with an offset, as XML Schema allows
		return r.takeZone(i)
	case i == 0 && t.is == word && (r.isField && r.mark(1, ',') || r.nearWeekday(r.spelling(0))):
	case t.is&word != 0 && r.hasDate() && r.mark(i+1, '/'): // a place after a day, or after its offset
		own := r.clock
		end := r.takePlace(i)
		r.clock = own
		return end
	case t.is&word != 0, r.mark(i, '%'), unicode.Is(unicode.Sc, rune(t.key)):
		return i
	}
	return i + 1
}

func (r *stampReader) skipBrackets(i int) int {
	for end := i + 1; end < len(r.tokens); end++ {
		if r.mark(end, ')') || r.mark(end, ']') {
			return end + 1
		}
	}
	return i
}

func (r *stampReader) takeNumber(i int) int {
	value, length := int(r.at(i).number), int(r.at(i).length)
	switch n, isNumeric := r.numericAt(i); {
	case len(r.numbers) >= 3:
		return i
	case isNumeric && len(r.numbers) == 0:
		for k, value := range n.value {
			r.addNumber(part{value, n.length[k]})
		}
		r.complete = true
		return i + numericTokens
	case length == 8 && len(r.numbers) == 0 && (r.isField || len(r.tokens) > 1):
		r.numbers, r.complete = append(r.numbers, part{value / 10000, 4}, part{value / 100 % 100, 2}, part{value % 100, 2}), true
	case r.is(i+1, monthAfter) && r.month == 0:
		r.month, r.monthAt = value, len(r.numbers)
		return i + 2
	default:
		r.addNumber(part{value, length})
		return r.skip(i+1, dayAfter)
	}
	return i + 1
}

// addNumber converts a leading year of an era. One of three figures needs no name, where the language has such an era.
func (r *stampReader) addNumber(p part) {
	if len(r.numbers) == 0 && p.length <= 3 {
		if r.eraYears == 0 && r.era < 0 && p.length == 3 && p.value < 200 {
			r.eraYears = -r.era
		}
		if r.eraYears != 0 {
			p = part{p.value + r.eraYears, 4}
		}
	}
	r.numbers = append(r.numbers, p)
}

// nearWeekday reports whether a word is the name of a weekday with a slip in it.
func (l *vocabulary) nearWeekday(word string) bool {
	const shortest, mostSlips = 5, 2 // bytes
	word = strings.ToLower(word)
	return len(word) >= shortest && slices.ContainsFunc(l.weekdays, func(line string) bool {
		return slices.ContainsFunc(strings.Fields(strings.ToLower(line))[1:], func(name string) bool { return suggest.Distance(word, name) <= mostSlips })
	})
}

func (r *stampReader) finish(order Order) (string, error) {
	if r.spelled != 0 && len(r.numbers) == 1 && r.numbers[0].length == 4 {
		r.numbers, r.spelled = append(r.numbers, part{r.spelled, 1}), 0
	}
	var err error
	switch {
	case r.spelled != 0:
		err = ErrNoDate
	case r.month != 0 && len(r.numbers) == 2:
		err = r.placeNumbers(order)
	case r.month == 0 && len(r.numbers) == 3 && (r.complete || r.isField):
		var n numeric
		for k, p := range r.numbers {
			n.value[k], n.length[k] = r.ourYear(p.value), p.length
		}
		r.date, err = n.date(order)
	default:
		err = ErrNoDate
	}
	if err != nil {
		return "", err
	}
	return r.String(), nil
}

// placeNumbers decides which of the two numbers beside a month's name is the year.
func (r *stampReader) placeNumbers(order Order) error {
	day, year := r.numbers[0], r.numbers[1]
	if day.length == 4 || day.value > 31 || order == yearFirst && r.monthAt == 1 && year.length <= 2 {
		day, year = year, day
	}
	r.day, r.year = day.value, r.ourYear(year.value)
	if year.length == 2 {
		r.year = fullYear(year.value)
		if !r.isField && !r.marksShortYear() {
			return ErrNoDate
		}
	}
	if day.length > 2 || !r.isComplete() {
		return ErrNoDate
	}
	return nil
}

// marksShortYear tells the lines "5-Mar-24" and "5 March 24" from the range "March 5-24".
func (r *stampReader) marksShortYear() bool {
	if r.monthAt == 1 || r.hasTime {
		return true
	}
	last := len(r.tokens) - 1
	return r.mark(last-1, '\'') || r.mark(last-1, ',') || r.mark(last-1, '-') && r.mark(last-3, '-')
}

// ourYear converts a year of the language's own era, such as the Thai 2567.
func (r *stampReader) ourYear(year int) int {
	if year > lastYear && r.era > 0 {
		return year - r.era
	}
	return year
}
