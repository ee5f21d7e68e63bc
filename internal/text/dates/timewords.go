package dates

// timeWord is every class that tells of time by itself.
const timeWord = monthName | weekdayName | dayWord | periodWord | unitWord | counted | dayPart | morning | afternoon | zoneName

// AppendTimeWords appends the byte ranges of a sentence that tell only of
// time: its expressions, times of day, and words such as "evening" or "Updated".
// The ranges are in order, and neighbours are joined.
func (f *Finder) AppendTimeWords(dst [][2]int, sentence string) [][2]int {
	p := parsers.Get().(*parser)
	defer p.release()
	p.read((*vocabulary)(f), sentence)
	p.today = someDay()
	first, lastEnd := len(dst), -1
	m, ok := p.next()
	for i := 0; i < len(p.tokens); {
		end := i
		switch {
		case ok && i >= m.first:
			end = max(m.end, i+1)
			m, ok = p.next()
		case p.is(i, timeWord) && !p.is(i, doubtful), p.is(i, label) && (i == 0 || i == lastEnd):
			end++
		case p.is(i, digits) && p.is(i+2, digits) && (p.mark(i+1, ':') || p.is(i+1, hourMark)):
			end += 3
		case p.is(i, digits|cardinal) && p.is(i+1, hourMark|morning|afternoon|zoneName|unitWord):
			end += 2
		default:
			i++
			continue
		}
		if p.is(end-1, morning|afternoon) {
			end = p.skipMark(end, '.')
		}
		if len(dst) > first && i == lastEnd {
			dst[len(dst)-1][1] = p.tokens[end-1].end
		} else {
			dst = append(dst, [2]int{p.tokens[i].start, p.tokens[end-1].end})
		}
		i, lastEnd = end, end
	}
	return dst
}
