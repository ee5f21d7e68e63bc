package dates

import (
	"strings"
	"time"
	_ "time/tzdata" // for systems without zone files
	"unicode"

	"msum.example/msum/internal/text/lang"
)

// takePlace reads a zone by its place at token i, as in "America/Los_Angeles"
// or "Gulf Standard Time", and returns its end, or i if there is none.
func (r *stampReader) takePlace(i int) int {
	const longestName = 4 // words
	if !r.is(i, word) || !r.hasDate() {
		return i
	}
	if r.mark(i+1, '/') && r.is(i+2, word) {
		end := i + 1
		for r.touches(end) && !r.mark(end, ')') && !r.mark(end, ']') {
			end++
		}
		r.zone = unknownZone
		if place, err := time.LoadLocation(r.text[r.at(i).start:r.at(end-1).end]); err == nil {
			r.zone, r.place = placedZone, place
		}
		return end
	}
	for end := i; end < i+longestName && r.is(end, word) && !r.is(end, month|weekday); end++ {
		if end > i && strings.EqualFold(r.spelling(end), "time") {
			r.zone = unknownZone
			return end + 1
		}
		if !unicode.IsUpper(lang.FirstRune(r.spelling(end))) {
			break
		}
	}
	return i
}
