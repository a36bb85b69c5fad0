package doubt

import (
	"math/bits"
	"strings"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/shape"
)

// Sign is one kind of evidence that a guess is wrong. The weights of the signs that a guess shows add up to its risk.
type Sign struct {
	Name   string // what it is a sign of, a colon and a clause
	Unit   int    // the amount of it that counts once
	Warns  bool   // it can only add to the risk, and can be given as the reason
	weight int
}

// Signs lists them all.
var Signs []*Sign

func newSign(name string, unit int, warns bool) *Sign {
	s := &Sign{name, unit, warns, cost.Signs[name]}
	Signs = append(Signs, s)
	return s
}

func trait(name string) *Sign             { return newSign(name, 1, false) }
func measure(name string, unit int) *Sign { return newSign(name, unit, false) }
func warning(name string) *Sign           { return newSign(name, 1, true) }

func (s *Sign) clause() string {
	_, clause, _ := strings.Cut(s.Name, ": ")
	return clause
}

// departureSigns holds a warning for each way in which one text can be unlike the examples'.
type departureSigns [len(shape.DepartureNames)]*Sign

func departuresOf(subject string) (signs departureSigns) {
	for i, predicate := range shape.DepartureNames {
		signs[i] = warning(subject + " " + predicate)
	}
	return signs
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
