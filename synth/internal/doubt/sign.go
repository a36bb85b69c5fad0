package doubt

import (
	"math"
	"math/bits"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/shape"
)

// Sign is one kind of evidence that a guess is wrong.
type Sign struct {
	Name    string // the key of its weight in [cost.Signs]
	Unit    int    // the amount of it that counts once; 0 for one that is there or not
	Warning string // if set, it can only add to the risk, and this is the reason given

	varies variation
	weight int
}

// Signs lists them all.
var Signs []*Sign

// variation is what a sign goes by beyond the shape of a record and the places of its parts.
type variation uint8

const (
	onLength variation = 1 << iota // how long its words are, or whether two are equal
	onOutput                       // the shape of what its values are converted to
)

func register(s Sign) *Sign {
	s.weight = cost.Signs[s.Name]
	Signs = append(Signs, &s)
	return &s
}

// mostUnits keeps any one measure from outweighing all else.
const mostUnits = 3

// Units returns how many times an amount of the sign counts.
func (s *Sign) Units(amount int) float64 { return float64(s.capped(amount)) / float64(max(s.Unit, 1)) }

func (s *Sign) capped(amount int) int { return min(amount, max(mostUnits*s.Unit, 1)) }

func (s *Sign) risk(amount int) int { return s.weight * s.capped(amount) / max(s.Unit, 1) }

// feature is a sign, and how much of it there is in a T. An amount under 1 is none.
type feature[T any] struct {
	*Sign
	amount func(T) int
}

// measure makes a feature of which there may be more or less.
func measure[T any](name string, unit int, amount func(T) int) feature[T] {
	return feature[T]{register(Sign{Name: name, Unit: unit}), amount}
}

// trait makes one that is there or not.
func trait[T any](name string, has func(T) bool) feature[T] {
	return measure(name, 0, func(subject T) int {
		if has(subject) {
			return 1
		}
		return 0
	})
}

// warning makes a trait that is worth telling the user.
func warning[T any](name, clause string, has func(T) bool) feature[T] {
	f := trait(name, has)
	f.Warning = clause
	return f
}

// varying marks a feature that may differ among the records of a class.
func (f feature[T]) varying(v variation) feature[T] {
	f.varies = v
	return f
}

// departureSigns holds a warning for each way in which one text can be unlike the examples'.
type departureSigns [len(shape.Ways)]*Sign

func departuresOf(name, subject string, varies variation) (signs departureSigns) {
	for i, way := range shape.Ways {
		signs[i] = register(Sign{Name: name + "." + way.Name, Warning: subject + " " + way.Predicate, varies: varies})
	}
	return signs
}

// Sighting is an amount of a sign.
type Sighting struct {
	Sign   *Sign
	Amount int
}

// score adds up signs.
type score struct {
	risk     int
	warned   bool
	heaviest *Sign       // of the warnings
	log      *[]Sighting // if set, it gets every sign
	worst    variation   // a sign that varies so counts for as much as it ever can, which makes risk a ceiling
}

// exceeds reports whether a record's own signs put it in doubt. That takes a warning, to give as the reason.
func (s score) exceeds(tolerated int) bool { return s.warned && s.risk > tolerated }

func (s *score) add(sign *Sign, amount int) {
	if sign.varies&s.worst != 0 {
		amount = 0
		if sign.weight >= 0 {
			amount = math.MaxInt
		}
	}
	if amount <= 0 {
		return
	}
	s.risk += sign.risk(amount)
	if sign.Warning != "" && (s.heaviest == nil || sign.weight > s.heaviest.weight) {
		s.warned, s.heaviest = true, sign
	}
	if s.log != nil {
		*s.log = append(*s.log, Sighting{sign, amount})
	}
}

func addFeatures[T any](s *score, features []feature[T], subject T) {
	for _, f := range features {
		s.add(f.Sign, f.amount(subject))
	}
}

func (s *score) addDepartures(signs *departureSigns, set shape.Departures) {
	if signs[0].varies&s.worst != 0 {
		set = 1<<len(signs) - 1
	}
	for ; set != 0; set &= set - 1 {
		s.add(signs[bits.TrailingZeros16(uint16(set))], 1)
	}
}
