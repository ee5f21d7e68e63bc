package dates

import (
	"strings"
	"time"
)

// A clock is a time of day.
type clock struct {
	hasTime bool
	seconds int // since midnight
	zone    zoneKind
	offset  int // minutes east of UTC
	place   *time.Location
}

type zoneKind uint8

const (
	noZone zoneKind = iota
	fixedZone
	americanZone // "ET": the offset is that of winter
	placedZone   // "Europe/Oslo"
	unknownZone  // a name that is not listed, or that several zones share
)

// takeClock reads a time of day and its zone at token i, and returns its end.
// A second time, such as that of an update, is passed over.
func (r *stampReader) takeClock(i int) int {
	if !r.is(i, digits) {
		return i
	}
	hour, minute, second, end := r.clockFigures(i)
	if end == i {
		return i
	}
	end = r.skip(end, hourMark)
	half := i - 1 // "下午3:20"
	if r.is(end, morning|afternoon) {
		half, end = end, r.skipMark(end+1, '.')
	}
	if r.is(half, afternoon) && hour < 12 {
		hour += 12
	} else if r.is(half, morning) && hour == 12 {
		hour = 0
	}
	if hour > 24 || minute > 59 || second > 60 || hour == 24 && minute+second > 0 {
		return i
	}
	const lastSecond = 24*3600 - 1 // for 24:00 and leap seconds, which stay in their day
	first := r.clock
	r.clock = clock{hasTime: true, seconds: min(hour*3600+minute*60+min(second, 59), lastSecond)}
	end = r.takeZone(end)
	if first.hasTime {
		r.clock = first
	}
	return end
}

// clockFigures reads "10:15:30.250", "10h15", "10.15", "3 pm" and "101530".
func (r *stampReader) clockFigures(i int) (hour, minute, second, end int) {
	hour, length := int(r.at(i).number), r.at(i).length
	minute, hasMinute := r.figure(i+2, 2, 2)
	switch {
	case length == 6 && r.hasDate():
		return hour / 10000, hour / 100 % 100, hour % 100, r.skipFraction(i + 1)
	case length == 4 && (r.hasDate() || r.namesZone(i+1) && r.countYears() > 1):
		return hour / 100, hour % 100, 0, i + 1
	case length > 2:
		return 0, 0, 0, i
	case hasMinute && r.hasDate() && r.mark(i+1, '-') && r.mark(i+3, '-'), // as file names have it
		hasMinute && (r.mark(i+1, ':') || r.is(i+1, hourMark) || r.mark(i+1, '.') && (r.hasDate() || r.is(i+3, morning|afternoon|zoneName))):
		end = i + 3
		if second, ok := r.figure(end+1, 2, 2); ok && r.at(end).key == r.at(i+1).key {
			return hour, minute, second, r.skipFraction(end + 2)
		}
		return hour, minute, 0, end
	case r.is(i+1, hourMark|morning|afternoon) && (r.hasDate() || !r.is(i+1, label)):
		return hour, 0, 0, i + 1
	}
	return 0, 0, 0, i
}

func (r *stampReader) namesZone(i int) bool {
	_, named := r.zoneAt(i)
	return named
}

// countYears counts the numbers that look like a year, of which a second can only be a time.
func (r *stampReader) countYears() (count int) {
	for _, t := range r.tokens {
		if t.length == 4 {
			count++
		}
	}
	return count
}

func (r *stampReader) skipFraction(i int) int {
	if (r.mark(i, '.') || r.mark(i, ',')) && r.touches(i+1) && r.is(i+1, digits) {
		return i + 2
	}
	return i
}

// zoneAt returns the entry of token i if it names a zone. The names that are
// listed under English serve every language.
func (r *stampReader) zoneAt(i int) (entry, bool) {
	found := entry{Is: r.at(i).is, Value: r.at(i).sense}
	if found.Is&zoneName == 0 {
		found = *vocabularyOf("en").words.Get(r.at(i).key)
	}
	return found, found.Is&zoneName != 0
}

// takeZone reads "Z", "EDT", "(GMT+1)", "-05:00" or "+0000 UTC" at token i, and returns its end.
func (r *stampReader) takeZone(i int) int {
	at := r.skipMark(r.skipMark(i, '('), '[')
	if r.mark(at+1, '/') || !r.namesZone(at) || r.is(at+1, word) && !r.is(at+1, label|month|weekday) {
		if end := r.takePlace(at); end > at {
			return end
		}
	}
	switch name, named := r.zoneAt(at); {
	case named:
		r.zone, r.offset, i = fixedZone, int(name.Value.number), at+1
		if name.Is&zoneSeasonal != 0 {
			r.zone = americanZone
		}
		at = i
	case r.looksLikeZone(at):
		r.zone = unknownZone
		return at + 1
	}
	if offset, end, ok := r.offsetAt(at); ok {
		if r.zone, r.offset, i = fixedZone, offset, end; strings.HasPrefix(r.text[r.at(at).start:], "-00:00") {
			r.zone = noZone
		}
		if r.looksLikeZone(i) || r.namesZone(i) {
			i++
		}
	}
	return i
}

func (r *stampReader) looksLikeZone(i int) bool {
	name := r.spelling(i)
	return r.at(i).is == word && len(name) >= 3 && len(name) <= 5 && strings.HasSuffix(name, "T") && name == strings.ToUpper(name)
}

// maxOffset is that of the Line Islands, in minutes.
const maxOffset = 14 * 60

func (r *stampReader) offsetAt(i int) (minutes, end int, ok bool) {
	hours, ok := r.figure(i+1, 1, 4)
	if _, isDate := r.numericAt(i + 1); !ok || isDate || !r.mark(i, '+') && !r.mark(i, '-') || !r.touches(i+1) {
		return 0, i, false
	}
	end = i + 2
	if r.at(i+1).length > 2 {
		hours, minutes = hours/100, hours%100
	} else if m, ok := r.figure(i+3, 2, 2); ok && r.mark(i+2, ':') {
		minutes, end = m, i+4
	}
	ok = minutes < 60 && hours*60+minutes <= maxOffset
	if minutes += hours * 60; r.mark(i, '-') {
		minutes = -minutes
	}
	return minutes, end, ok
}

// isAmericanSummer reports whether daylight saving time holds in the United
// States, by the rules in force since 1987. The system's zone files would make
// the result depend on the machine.
func isAmericanSummer(day time.Time, seconds int) bool {
	year := day.Year()
	start, end := dayOf(year, 3, 14), dayOf(year, 11, 7)
	if year < 2007 {
		start, end = dayOf(year, 4, 7), dayOf(year, 10, 31)
	}
	sinceChange := day.Add(time.Duration(seconds)*time.Second - 2*time.Hour)
	return !sinceChange.Before(onOrBefore(start, time.Sunday)) && sinceChange.Before(onOrBefore(end, time.Sunday))
}
