package pack

import (
	"flag"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"msum.example/msum/stages"
)

// This also fails if a layer gains a type that cannot be packed.
func TestAnySetComesBackTheSame(t *testing.T) {
	_ = flag.Set("rapid.seed", "1")
	sets := rapid.Make[stages.Set]()
	rapid.Check(t, func(t *rapid.T) {
		sent, offset := sets.Draw(t, "set"), rapid.IntRange(0, alignment).Draw(t, "offset")
		data := append(make([]byte, offset), Append(nil, &sent)...)[offset:]
		var got stages.Set
		if err := Read(data, &got); err != nil || !reflect.DeepEqual(got, sent) {
			t.Fatalf("got %+v, %v", got, err)
		}
	})
}

func sample() *stages.Layers {
	return &stages.Layers{Eligible: []bool{}, Ranks: []float64{0.5}, Order: []int{2, 1}, Notes: []string{"café"}}
}

func TestAListIsNilOrEmptyAsSentAndGrowsWithoutHarm(t *testing.T) {
	var got stages.Layers
	err := Read(Append(nil, sample()), &got)
	_ = append(got.Ranks, 7, 7, 7)
	if err != nil || !reflect.DeepEqual(&got, sample()) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAMessageOfAnotherLengthIsRefused(t *testing.T) {
	data := append(Append(nil, sample()), 0)
	for length := range len(data) + 1 {
		if err := Read(data[:length], new(stages.Layers)); (err == nil) != (length == len(data)-1) {
			t.Errorf("%d of %d bytes: %v", length, len(data)-1, err)
		}
	}
}
