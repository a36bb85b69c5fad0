package site

import "tdx/synth/internal/cost"

// Sign is one kind of evidence about whether a place is a site. Its weight, in [cost.SiteSigns], counts
// for each [Whole] of it. The sum estimates a hundred times the logarithm of the odds that the place is none.
type Sign struct {
	Name   string
	Lean   int // 1 if it can only add to the risk, -1 if it can only lower it, and otherwise 0
	weight int
}

// Whole is the amount of a sign that is simply present.
const Whole = 100

// Signs lists them all.
var Signs []*Sign

func newSign(name string, lean int) *Sign {
	s := &Sign{name, lean, cost.SiteSigns[name]}
	Signs = append(Signs, s)
	return s
}

func trait(name string) *Sign   { return newSign(name, 0) }
func warning(name string) *Sign { return newSign(name, 1) }
func comfort(name string) *Sign { return newSign(name, -1) }

// Sighting is an amount of a sign.
type Sighting struct {
	Sign   *Sign
	Amount int
}

// tally adds up signs.
type tally struct {
	risk   int
	passed int         // the part of it that comes from places that were passed over
	log    *[]Sighting // if set, it gets every sign
}

// add returns what the sign has added.
func (t *tally) add(s *Sign, amount int) int {
	if amount <= 0 {
		return 0
	}
	if t.log != nil {
		*t.log = append(*t.log, Sighting{s, amount})
	}
	t.risk += s.weight * amount / Whole
	return s.weight * amount / Whole
}

func (t *tally) note(s *Sign, seen bool) int {
	if !seen {
		return 0
	}
	return t.add(s, Whole)
}
