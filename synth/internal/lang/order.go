package lang

import "strconv"

// Base is the part of a [Form] that depends on a list's length L.
type Base uint8

// The bases.
const (
	Zero Base = iota
	Length
	HalfDown
	HalfUp
	Twice
	Third
	EvenPart // L less L%2
	Parity   // L%2
	Bases    // the number of bases
)

// At returns the base's value for a length.
func (b Base) At(length int) int {
	switch b {
	case Length:
		return length
	case HalfDown:
		return length / 2
	case HalfUp:
		return (length + 1) / 2
	case Twice:
		return 2 * length
	case Third:
		return length / 3
	case EvenPart:
		return length - length%2
	case Parity:
		return length % 2
	}
	return 0
}

// Form is a position or a count as a function of L.
type Form struct {
	Base   Base
	Offset int
}

// At returns the form's value for a length.
func (f Form) At(length int) int { return f.Base.At(length) + f.Offset }

func (f Form) String() string {
	base := [...]string{"", "L", "L/2", "(L+1)/2", "2L", "L/3", "L-L%2", "L%2"}[f.Base]
	switch {
	case f.Base != Zero && f.Offset == 0:
		return base
	case f.Base != Zero && f.Offset > 0:
		base += "+"
	}
	return base + strconv.Itoa(f.Offset)
}

// Lane is a position that moves by Step each round, counted from 1. A lane with
// a Constant writes that instead of the item; if Free too, it has no position.
type Lane struct {
	Start    Form
	Step     int
	Constant *string
	Free     bool
}

// Until says how long a run goes on.
type Until uint8

// The ways to end a run.
const (
	Rounds   Until = iota // for Count rounds
	Slots                 // until it has written Count items
	Reaching              // until its first lane has reached the position Count
	ListEnd               // until its lanes have left the list; constants stand only between items
	// BothEnds is ListEnd, but the run also starts as early as any lane is in the
	// list. It counts groups from the other end.
	BothEnds
)

// Run is lanes that take turns. A position outside the list is skipped.
type Run struct {
	Lanes []Lane
	Until Until
	Count Form
}

// Order is the paper's rearrangement: the source of each output item, for any length.
type Order struct {
	Runs    []Run
	Lenient bool // a lone position outside the list is skipped, and is no failure
}

// Slot is one output item: a constant if that is set, else an input position.
type Slot struct {
	Position int
	Constant *string
}

// Forward is the order that changes nothing.
var Forward = &Order{Runs: []Run{{Lanes: []Lane{{Start: Form{Offset: 1}, Step: 1}}, Until: ListEnd}}}

// Reversed is the order that reverses a list.
var Reversed = &Order{Runs: []Run{{Lanes: []Lane{{Start: Form{Base: Length}, Step: -1}}, Until: ListEnd}}}

// Expand appends the order's slots for a list of the given length.
func (o *Order) Expand(dst []Slot, length int) ([]Slot, bool) {
	for i := range o.Runs {
		before := len(dst)
		dst = o.Runs[i].Expand(dst, length)
		if len(dst) == before && !o.Lenient && o.Runs[i].Lone() {
			return dst, false
		}
	}
	return dst, true
}

// Lone reports whether the run asks for a single input item.
func (r *Run) Lone() bool {
	return len(r.Lanes) == 1 && r.Lanes[0].Constant == nil && r.Until == Rounds && r.Count == Form{Zero, 1}
}

// Expand appends the run's slots for a list of the given length.
func (r *Run) Expand(dst []Slot, length int) []Slot {
	first, last := r.rounds(length)
	start, moved := len(dst), len(dst)
	open := r.Until >= ListEnd
	for round := first; round <= last; round++ {
		for i := range r.Lanes {
			lane := &r.Lanes[i]
			position := lane.Start.At(length) + round*lane.Step
			switch {
			case lane.Free && r.Until == BothEnds && moved == start:
			case lane.Free:
				dst = append(dst, Slot{Constant: lane.Constant})
			case position >= 1 && position <= length:
				if dst = append(dst, Slot{position, lane.Constant}); lane.Step != 0 {
					moved = len(dst)
				}
			}
		}
	}
	switch {
	case open:
		return dst[:moved]
	case r.Until == Slots:
		return dst[:min(len(dst), start+max(r.Count.At(length), 0))]
	}
	return dst
}

// rounds returns the first and last round that can write anything.
func (r *Run) rounds(length int) (first, last int) {
	if r.Until == Reaching {
		lane := &r.Lanes[0]
		return 0, (r.Count.At(length)-lane.Start.At(length)+lane.Step)/lane.Step - 1
	}
	if r.Until < ListEnd {
		return 0, r.Count.At(length) - 1
	}
	last = -1
	for _, lane := range r.Lanes {
		if lane.Step == 0 {
			continue
		}
		behind, ahead, stride := lane.Start.At(length)-1, length-lane.Start.At(length), lane.Step
		if stride < 0 {
			behind, ahead, stride = ahead, behind, -stride
		}
		last = max(last, ahead/stride)
		if r.Until == BothEnds {
			first = min(first, -(behind / stride))
		}
	}
	return first, last
}
