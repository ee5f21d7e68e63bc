package meaning

import "math"

const (
	// A row holds a level from 0 to top for each dimension, and stands for 2*level - top.
	top = 15
	// rowLength is that of a row, give or take its rounding, and fullWeight is the greatest weight.
	rowLength, fullWeight = 67.5, 63
	// unknownWeight gives a random row, which is longer than a real one, 0.6 of a rare word's length.
	unknownWeight = 24
	// carryEvery rows, the 16-bit lanes are emptied before they can overflow.
	carryEvery = math.MaxUint16 / (top * fullWeight)
)

// A sum adds up weighted rows, four dimensions to each 64-bit operation.
type sum struct {
	lanes [Dimensions / 16]lanes
	// totals are whole numbers.
	totals [Dimensions]float64
	// rows wait to be added together, so that the processor fetches them all at once.
	rows    [carryEvery]int32
	waiting int
	// weight is that of the rows in lanes, and count the number of those and the waiting ones.
	weight uint64
	count  int
}

func (s *sum) addRow(row int) {
	s.rows[s.waiting] = int32(row)
	s.waiting++
	s.added()
}

func (s *sum) addWaiting() {
	var weights [carryEvery]uint64
	rows := s.rows[:s.waiting]
	for r, row := range rows {
		weights[r] = uint64(table[weightsAt+row])
		s.weight += weights[r]
	}
	for i := range s.lanes {
		lanes := s.lanes[i]
		for r, row := range rows {
			lanes = lanes.plus(uint64At(table, rowsAt+int(row)*rowBytes+8*i), weights[r])
		}
		s.lanes[i] = lanes
	}
	s.waiting = 0
}

// addUnknown adds a random row for a word that the table lacks. It then
// agrees with itself, as a name should, and with nothing else.
func (s *sum) addUnknown(hash uint64) {
	for i := range s.lanes {
		hash = mix(hash + 1)
		s.lanes[i] = s.lanes[i].plus(hash, unknownWeight)
	}
	s.weight += unknownWeight
	s.added()
}

// lanes hold 16 dimensions: a has the 0th, 4th, 8th and 12th, b the next of each, and so on.
type lanes struct{ a, b, c, d uint64 }

func (l lanes) plus(levels, weight uint64) lanes {
	const mask = 0x000F_000F_000F_000F
	return lanes{l.a + levels&mask*weight, l.b + levels>>4&mask*weight, l.c + levels>>8&mask*weight, l.d + levels>>12&mask*weight}
}

func (s *sum) added() {
	if s.count++; s.count == carryEvery {
		s.carry()
	}
}

func (s *sum) carry() {
	s.addWaiting()
	middle := int64(top * s.weight)
	for i, l := range &s.lanes {
		totals := (*[16]float64)(s.totals[16*i:])
		for j, lane := range [...]uint64{l.a, l.b, l.c, l.d} {
			totals[j] += float64(2*int64(uint16(lane)) - middle)
			totals[j+4] += float64(2*int64(uint16(lane>>16)) - middle)
			totals[j+8] += float64(2*int64(uint16(lane>>32)) - middle)
			totals[j+12] += float64(2*int64(lane>>48) - middle)
		}
	}
	clear(s.lanes[:])
	s.weight, s.count = 0, 0
}

// scale writes the sum as a unit vector, and returns its length in rare words.
func (s *sum) scale(dst []float32) float32 {
	s.carry()
	var a, b, c, d float64 // Four sums, so that no addition waits for the last.
	for i := 0; i < Dimensions; i += 4 {
		t := (*[4]float64)(s.totals[i:]) // The conversions forbid a fused multiply-add.
		a, b, c, d = a+float64(t[0]*t[0]), b+float64(t[1]*t[1]), c+float64(t[2]*t[2]), d+float64(t[3]*t[3])
	}
	length := math.Sqrt(a + b + c + d)
	factor := 1 / max(length, 1)
	for i := range dst[:Dimensions] {
		dst[i] = float32(s.totals[i] * factor)
	}
	return float32(length / (rowLength * fullWeight))
}
