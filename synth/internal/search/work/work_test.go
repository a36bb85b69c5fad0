package work

import (
	"context"
	"slices"
	"testing"
)

func TestAPhaseEndsWithItsStepsOrWithTheBudget(t *testing.T) {
	m := NewMeter(t.Context(), 100)
	short, long := m.Allow(10), m.Allow(1000)
	m.Count(11)
	if !short.Spent() || long.Spent() {
		t.Errorf("after 11 steps: %v, %v", short.Spent(), long.Spent())
	}
	m.Count(90)
	if !long.Spent() {
		t.Error("a phase goes on past the budget")
	}
	restore := m.Rebudget(5)
	if m.Stopped() {
		t.Error("a new budget is spent at once")
	}
	restore()
	if !m.Stopped() {
		t.Error("the old budget is not back")
	}
}

func TestACancelledMeterStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	m := NewMeter(ctx, Unlimited)
	cancel()
	m.Count(stepsPerLook + 1)
	if !m.Stopped() {
		t.Error("it goes on")
	}
}

func TestASlabHandsOutZerosThatDoNotOverlap(t *testing.T) {
	var s Slab[int]
	for round := range 2 {
		var taken [][]int
		for n := 1; n < 2*slabSize; n += 37 {
			values := s.Take(n)
			if len(values) != n || cap(values) != n || slices.Max(values) != 0 {
				t.Fatalf("round %d: Take(%d) gives %v", round, n, values)
			}
			for i := range values {
				values[i] = n
			}
			taken = append(taken, values)
		}
		for _, values := range taken {
			if slices.Min(values) != len(values) || slices.Max(values) != len(values) {
				t.Fatalf("round %d: the slice of %d was written over", round, len(values))
			}
		}
		s.Reset()
	}
}
