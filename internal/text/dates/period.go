package dates

import "time"

// A unit is a length of calendar time.
type unit uint8

const (
	noUnit unit = iota
	days
	weeks
	weekends
	months
	years
)

var unitNames = [...]string{days: "day", weeks: "week", weekends: "weekend", months: "month", years: "year"}

// A period is the days from one to another, both included.
type period struct{ from, to time.Time }

func dayOf(year, month, day int) time.Time {
	return time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
}

func addDays(day time.Time, n int) time.Time { return day.Add(time.Duration(n) * 24 * time.Hour) }

func oneDay(day time.Time) period { return period{day, day} }

// monthsFrom returns count whole months. The first may lie outside 1 to 12.
func monthsFrom(year, month, count int) period {
	return period{dayOf(year, month, 1), dayOf(year, month+count, 0)}
}

// onOrBefore returns the latest such weekday that is not after day.
func onOrBefore(day time.Time, w time.Weekday) time.Time {
	return addDays(day, -int(day.Weekday()-w+7)%7)
}

// away returns the calendar day, week, weekend, month or year that is n from that of day.
func (l *vocabulary) away(day time.Time, n int, u unit) period {
	switch u {
	case weeks:
		first := addDays(onOrBefore(day, l.weekStart), 7*n)
		return period{first, addDays(first, 6)}
	case weekends:
		first := onOrBefore(addDays(day, 5), l.weekend) // the one under way, or else the coming one
		if n > 0 && first.After(day) {
			n--
		}
		first = addDays(first, 7*n)
		return period{first, addDays(first, 1)}
	case months:
		return monthsFrom(day.Year(), int(day.Month())+n, 1)
	case years:
		return monthsFrom(day.Year()+n, 1, 12)
	}
	return oneDay(addDays(day, n))
}

// stretch returns the n units that end on day, or that start on it if n is positive.
func stretch(day time.Time, n int, u unit) period {
	other := addDays(day, n)
	switch u {
	case weeks, weekends:
		other = addDays(day, 7*n)
	case months:
		other = day.AddDate(0, n, 0)
	case years:
		other = day.AddDate(n, 0, 0)
	}
	if n < 0 {
		return period{other, day}
	}
	return period{day, other}
}

// A date is what a text says of a place in the calendar. Zero means not said.
type date struct {
	year, month, day int
	lastDay          int // of a range such as "4-6 March"
}

// exists reports whether the calendar has such a day. Without a year, 29 February does.
func (d date) exists() bool {
	last := max(d.day, d.lastDay)
	return 1 <= d.month && d.month <= 12 && d.day >= 1 && (last <= 28 || dayOf(d.year, d.month, last).Day() == last)
}

// in returns the days of the date in a year.
func (d date) in(year int) period {
	switch {
	case d.month == 0:
		return monthsFrom(year, 1, 12)
	case d.day == 0:
		return monthsFrom(year, d.month, 1)
	}
	return period{dayOf(year, d.month, d.day), dayOf(year, d.month, max(d.day, d.lastDay))}
}

// The years that a number can stand for. A wider span lets in more counts.
const (
	firstYear = 1500
	lastYear  = 2199
)

func isYear(n int) bool { return firstYear <= n && n <= lastYear }

// fullYear reads a two-digit year as POSIX does, from 1969 to 2068.
func fullYear(n int) int {
	if n >= 69 {
		return 1900 + n
	}
	return 2000 + n
}
