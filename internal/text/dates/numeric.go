package dates

// A numeric is a date as three numbers, in the order written.
type numeric struct {
	value, length [3]int
}

// numericTokens is the length of "25/03/2024".
const numericTokens = 5

// numericAt reads three numbers with the same separator between them.
func (s *scan) numericAt(i int) (n numeric, ok bool) {
	separated := s.mark(i+1, '/') || s.mark(i+1, '-') || s.mark(i+1, '.') || s.mark(i+1, ':') && s.at(i).length == 4
	if !separated || s.at(i+3).key != s.at(i+1).key {
		return n, false
	}
	for part := range n.value {
		if n.value[part], ok = s.figure(i+2*part, 1, 4); !ok {
			return n, false
		}
		n.length[part] = int(s.at(i + 2*part).length)
	}
	return n, true
}

// readings returns the date with its day first and with its month first. They
// are the same if the year leads.
func (n numeric) readings() (dayFirst, monthFirst date) {
	a, b, year := n.value[0], n.value[1], n.value[2]
	switch {
	case n.length[0] == 4 && n.length[2] <= 2:
		dayFirst = date{year: a, month: b, day: n.value[2]}
		return dayFirst, dayFirst
	case n.length[2] == 2 && a > 31 && n.length[0] == 2:
		dayFirst = date{year: fullYear(a), month: b, day: n.value[2]}
		return dayFirst, dayFirst
	case n.length[2] == 2:
		year = fullYear(year)
	}
	return date{year: year, month: b, day: a}, date{year: year, month: a, day: b}
}

func (d date) isComplete() bool { return isYear(d.year) && d.exists() }

// shows returns the order if only one gives a date.
func (n numeric) shows() Order {
	switch dayFirst, monthFirst := n.readings(); {
	case dayFirst.isComplete() == monthFirst.isComplete():
		return Unknown
	case dayFirst.isComplete():
		return DayFirst
	}
	return MonthFirst
}

// date returns the one possible reading, or else the one in the given order.
func (n numeric) date(order Order) (date, error) {
	if d := (date{year: fullYear(n.value[0]), month: n.value[1], day: n.value[2]}); order == yearFirst && n.length[0] == 2 && n.length[2] <= 2 && d.exists() {
		return d, nil
	}
	if shown := n.shows(); shown != Unknown {
		order = shown
	}
	dayFirst, monthFirst := n.readings()
	switch {
	case order == MonthFirst && monthFirst.isComplete():
		return monthFirst, nil
	case !dayFirst.isComplete():
		return date{}, ErrNoDate
	case order == DayFirst, dayFirst == monthFirst:
		return dayFirst, nil
	}
	return date{}, ErrAmbiguous
}

// OrderOf returns the order that a date such as 25/03/2024 shows, with or
// without a time or other words around it.
func OrderOf(value string) Order {
	if len(value) > maxStampBytes {
		return Unknown
	}
	s := scan{tokens: appendTokens(nil, value)}
	for i := range s.tokens {
		if n, ok := s.numericAt(i); ok {
			return n.shows()
		}
	}
	return Unknown
}
