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
	// lanes[i][j] holds the dimensions 16*i + j, +4, +8 and +12.
	lanes  [Dimensions / 16][4]uint64
	totals [Dimensions]int64
	// weight is that of the rows in lanes, and count their number.
	weight uint64
	count  int
}

func (s *sum) addRow(row int) {
	weight, levels := uint64(table[weightsAt+row]), table[rowsAt+row*rowBytes:][:rowBytes]
	for i := range s.lanes {
		s.add(i, uint64At(levels, 8*i), weight)
	}
	s.added(weight)
}

// addUnknown adds a random row for a word that the table lacks. It then
// agrees with itself, as a name should, and with nothing else.
func (s *sum) addUnknown(hash uint64) {
	for i := range s.lanes {
		hash = mix(hash + 1)
		s.add(i, hash, unknownWeight)
	}
	s.added(unknownWeight)
}

func (s *sum) add(i int, levels, weight uint64) {
	const mask = 0x000F_000F_000F_000F
	lanes := &s.lanes[i]
	lanes[0] += levels & mask * weight
	lanes[1] += levels >> 4 & mask * weight
	lanes[2] += levels >> 8 & mask * weight
	lanes[3] += levels >> 12 & mask * weight
}

func (s *sum) added(weight uint64) {
	s.weight += weight
	if s.count++; s.count == carryEvery {
		s.carry()
	}
}

func (s *sum) carry() {
	middle := int64(top * s.weight)
	for i := range s.lanes {
		totals := (*[16]int64)(s.totals[16*i:])
		for j, lane := range &s.lanes[i] {
			totals[j] += 2*int64(uint16(lane)) - middle
			totals[j+4] += 2*int64(uint16(lane>>16)) - middle
			totals[j+8] += 2*int64(uint16(lane>>32)) - middle
			totals[j+12] += 2*int64(lane>>48) - middle
		}
	}
	clear(s.lanes[:])
	s.weight, s.count = 0, 0
}

// scale writes the sum as a unit vector, and returns its length in rare words.
func (s *sum) scale(dst *[Dimensions]float32) float32 {
	s.carry()
	var squares float64
	for _, total := range &s.totals {
		squares += float64(float64(total) * float64(total)) // The conversion forbids a fused multiply-add.
	}
	length := math.Sqrt(squares)
	factor := 1 / max(length, 1)
	for i, total := range &s.totals {
		dst[i] = float32(float64(total) * factor)
	}
	return float32(length / (rowLength * fullWeight))
}
