package body

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"
)

// clockLine is a time of day, with any zone, alone on a line or before a dash, a colon or a capital.
var clockLine = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\d\d?)[:.h]([0-5]\d)(?: ?((?i:[ap]\.?m\.?)))?(?: (?:[A-Z]{1,3}T|UTC|Uhr))?(?:\n|$|(?: ?[-–—:|]) |( \p{Lu}))`)
})

// Clock returns the time of day that opens a post of a live blog, and its length in the line, or 0.
func Clock(line string) (clock time.Duration, length int) {
	if len(line) < len("9:05") || line[0] < '0' || line[0] > '9' || !strings.ContainsAny(line[1:3], ":.h") {
		return 0, 0
	}
	m := clockLine().FindStringSubmatch(line[:min(len(line), 32)])
	if m == nil {
		return 0, 0
	}
	hour, _ := strconv.Atoi(m[1])
	minute, _ := strconv.Atoi(m[2])
	if half := strings.ToLower(m[3]); half != "" {
		if hour %= 12; half[0] == 'p' {
			hour += 12
		}
	} else if hour > 23 || line[len(m[1])] == '.' && m[4] != "" { // "12.50 Euros"
		return 0, 0
	}
	return time.Duration(hour)*time.Hour + time.Duration(minute)*time.Minute, len(m[0]) - max(len(m[4])-1, 0)
}
