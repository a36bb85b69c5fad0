package site

import "tdx/synth/internal/cost"

// Sign is one kind of evidence about whether a place is a site. Its weight counts for each [Whole] of it.
// The sum is the place's risk, which estimates a hundred times the logarithm of the odds that it is none.
type Sign struct {
	Name   string // the key of its weight in [cost.SiteSigns]
	Lean   Lean
	weight int
}

// Lean is the way in which a sign may move the risk. The fit keeps to it.
type Lean int

// The leans.
const (
	Lowers Lean = -1
	Either Lean = 0
	Raises Lean = 1
)

// Whole is the amount of a sign that is simply present.
const Whole = 100

// Signs lists them all.
var Signs []*Sign

func newSign(name string, lean Lean) *Sign {
	s := &Sign{name, lean, cost.SiteSigns[name]}
	Signs = append(Signs, s)
	return s
}

// feature is a sign, and how much of it there is in a T.
type feature[T any] struct {
	*Sign
	amount func(T) int
}

// measure makes a feature of which there may be more or less.
func measure[T any](name string, lean Lean, amount func(T) int) feature[T] {
	return feature[T]{newSign(name, lean), amount}
}

// trait makes one that is there or not.
func trait[T any](name string, lean Lean, has func(T) bool) feature[T] {
	return measure(name, lean, func(subject T) int {
		if has(subject) {
			return Whole
		}
		return 0
	})
}

// Term is an amount of a sign.
type Term struct {
	Sign   *Sign
	Amount int
}

// tally adds up signs.
type tally struct {
	risk  int
	logs  bool
	terms []Term // if it logs
}

// add returns what the sign has added.
func (t *tally) add(s *Sign, amount int) int {
	if amount <= 0 {
		return 0
	}
	if t.logs {
		t.terms = append(t.terms, Term{s, amount})
	}
	risk := s.weight * amount / Whole
	t.risk += risk
	return risk
}

// addAll returns what the features of a subject have added.
func addAll[T any](t *tally, features []feature[T], subject T) (risk int) {
	for _, f := range features {
		risk += t.add(f.Sign, f.amount(subject))
	}
	return risk
}
