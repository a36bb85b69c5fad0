package doubt

import (
	"math/bits"
	"slices"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/shape"
)

// Sign is one kind of evidence that a guess is wrong. The weights of the signs that a guess shows add up to its risk.
type Sign struct {
	Name   string // the key of its weight
	Unit   int    // the amount of it that counts once
	Warns  bool   // it can only add to the risk, and can be given as the reason
	weight int
	clause string // that words a warning
}

// Signs lists them all.
var Signs []*Sign

func measure(name string, unit int) *Sign {
	s := &Sign{Name: name, Unit: unit, weight: cost.Signs[name]}
	Signs = append(Signs, s)
	return s
}

func trait(name string) *Sign { return measure(name, 1) }

func warning(name, clause string) *Sign {
	s := trait(name)
	s.Warns, s.clause = true, clause
	return s
}

// departureSigns holds a warning for each way in which one text can be unlike the examples'.
type departureSigns [len(shape.Ways)]*Sign

func departuresOf(name, subject string) (signs departureSigns) {
	for i, way := range shape.Ways {
		signs[i] = warning(name+"."+way.Name, subject+" "+way.Predicate)
	}
	return signs
}

// has reports whether a sign is that of one of some departures.
func (signs *departureSigns) has(set shape.Departures, s *Sign) bool {
	i := slices.Index(signs[:], s)
	return i >= 0 && set&(1<<i) != 0
}

// Sighting is an amount of a sign.
type Sighting struct {
	Sign   *Sign
	Amount int
}

// tally adds up signs.
type tally struct {
	risk     int
	heaviest *Sign       // of the warnings
	log      *[]Sighting // if set, it gets every sign
}

func (t *tally) add(s *Sign, amount int) {
	const mostUnits = 3 // No one measure outweighs all else.
	if amount <= 0 {
		return
	}
	amount = min(amount, mostUnits*s.Unit)
	t.risk += s.weight * amount / s.Unit
	if s.Warns && (t.heaviest == nil || s.weight > t.heaviest.weight) {
		t.heaviest = s
	}
	if t.log != nil {
		*t.log = append(*t.log, Sighting{s, amount})
	}
}

func (t *tally) note(s *Sign, seen bool) {
	if seen {
		t.add(s, 1)
	}
}

// either adds one sign for a positive difference, and the other for a negative one.
func (t *tally) either(ifMore, ifLess *Sign, difference int) {
	t.add(ifMore, difference)
	t.add(ifLess, -difference)
}

func (t *tally) depart(signs *departureSigns, set shape.Departures) {
	for ; set != 0; set &= set - 1 {
		t.add(signs[bits.TrailingZeros16(uint16(set))], 1)
	}
}
