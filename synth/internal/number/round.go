package number

import (
	"cmp"
	"fmt"
)

type mode uint8

const (
	nearest mode = iota // halves go away from zero
	halfEven
	halfUp
	halfTowardZero
	down
	up
	towardZero
	awayFromZero
)

var modeWords = [...]struct{ before, after string }{
	halfEven:       {after: ", halves to even"},
	halfUp:         {after: ", halves up"},
	halfTowardZero: {after: ", halves toward zero"},
	down:           {before: " down"},
	up:             {before: " up"},
	towardZero:     {before: " toward zero"},
	awayFromZero:   {before: " away from zero"},
}

// rounding moves a number to offset plus a multiple of step, or to some
// significant digits. The zero value leaves it alone.
type rounding struct {
	step, offset Decimal
	significant  int
	mode         mode
}

func toPlaces(places int) rounding { return rounding{step: tenTo(-places)} }

func (r *rounding) none() bool { return r.step.coef == 0 && r.significant == 0 }

func (r *rounding) apply(d Decimal) Decimal {
	if r.significant > 0 {
		stepped := rounding{step: tenTo(d.magnitude() - r.significant), offset: r.offset, mode: r.mode}
		return stepped.apply(d)
	}
	if r.none() || r.step.coef == 1 && r.offset.coef == 0 && d.state == exact && d.scale <= r.step.scale {
		return d
	}
	// One place beyond the step's makes halves whole. Doubling leaves odd
	// values to stand for whatever was cut.
	places := max(r.step.places(), r.offset.places()) + 1
	x, step, offset := d.rescale(places), r.step.rescale(places), r.offset.rescale(places)
	const limit = 1 << 60
	if !x.valid() || !step.valid() || !offset.valid() || max(x.abs().coef, step.coef, offset.coef) > limit {
		return Invalid
	}
	at, width := 2*(x.coef-offset.coef), 2*step.coef
	if x.state == cut {
		at += int64(cmp.Compare(d.coef, 0))
	}
	steps, rest := at/width, at%width
	if rest < 0 {
		steps, rest = steps-1, rest+width
	}
	if rest != 0 && r.mode.goesUp(cmp.Compare(rest, step.coef), d.coef < 0, steps&1 == 1) {
		steps++
	}
	return Decimal{coef: (steps*step.coef + offset.coef) / 10, scale: int32(places - 1)}
}

// goesUp decides for a value between two steps; half compares it with their middle.
func (m mode) goesUp(half int, negative, oddBelow bool) bool {
	if m < down && half != 0 {
		return half > 0
	}
	switch m {
	case halfEven:
		return oddBelow
	case halfUp, up:
		return true
	case down:
		return false
	case halfTowardZero, towardZero:
		return negative
	default:
		return !negative
	}
}

// traits tells whether d is a case on which like-minded modes part.
func (r *rounding) traits(d Decimal) uint64 {
	// Half of a last place ends in 5, or in zeros after it.
	if r.none() || r.mode < down && r.step.coef == 1 && r.offset.coef == 0 && d.coef%5 != 0 {
		return 0
	}
	rival := *r
	switch {
	case r.mode == nearest:
		rival.mode = halfEven
	case r.mode < down:
		rival.mode = nearest
	case d.coef >= 0:
		return 0
	case r.mode == down || r.mode == awayFromZero:
		rival.mode = up
	default:
		rival.mode = down
	}
	switch {
	case r.apply(d) == rival.apply(d):
		return 0
	case r.mode < down:
		return traitTie
	default:
		return traitNegative
	}
}

func (r *rounding) describe() string {
	var target string
	switch {
	case r.none():
		return ""
	case r.significant > 0:
		target = Count(r.significant, "significant digit")
	case r.offset.coef != 0:
		target = fmt.Sprintf("%v more than a multiple of %v", r.offset, r.step)
	case r.step == one:
		target = "a whole number"
	case r.step.coef == 1:
		target = Count(r.step.places(), "place")
	default:
		target = "a multiple of " + r.step.String()
	}
	return " rounded" + modeWords[r.mode].before + " to " + target + modeWords[r.mode].after
}

// Count words an amount, such as "2 places".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
