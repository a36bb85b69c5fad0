package transduce

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const (
	// maxDivisor is the largest k in L/k and L%k.
	maxDivisor = 8
	// maxSlope bounds the multiple of L that is tried beside a quotient.
	maxSlope = 12
)

// expression is slope*L + steps*((L+shift)/divisor) + offset. A remainder is
// the case in which slope and steps cancel out over a period.
type expression struct {
	slope, offset         int
	steps, shift, divisor int
}

func (e expression) at(length int) int {
	value := e.slope*length + e.offset
	if e.steps != 0 {
		value += e.steps * ((length + e.shift) / e.divisor)
	}
	return value
}

// point is a value seen at a length.
type point struct{ length, value int }

// fitExpression returns the expression through the points that has the smallest
// divisor, and among those the simplest.
func fitExpression(points []point) (expression, bool) {
	if e, ok := (expression{}).through(points); ok {
		return e, true
	}
	if slope, ok := risePerPeriod(points, 1); ok {
		if e, ok := (expression{slope: slope}).through(points); ok {
			return e, true
		}
	}
	for divisor := 2; divisor <= maxDivisor; divisor++ {
		if fits := quotientsThrough(points, divisor); len(fits) > 0 {
			return slices.MinFunc(fits, simpler), true
		}
	}
	return expression{}, false
}

func simpler(a, b expression) int {
	return cmp.Or(len(a.summands())-len(b.summands()), len(a.String())-len(b.String()))
}

func quotientsThrough(points []point, divisor int) []expression {
	rise, ok := risePerPeriod(points, divisor)
	if !ok {
		return nil
	}
	var fits []expression
	for shift := range divisor {
		for slope := -maxSlope; slope <= maxSlope; slope++ {
			e := expression{slope: slope, steps: rise - slope*divisor, shift: shift, divisor: divisor}
			if e, ok := e.through(points); ok {
				fits = append(fits, e)
			}
		}
	}
	return fits
}

// risePerPeriod is how much the value grows when the length grows by period.
func risePerPeriod(points []point, period int) (int, bool) {
	for _, p := range points[1:] {
		if apart := p.length - points[0].length; apart != 0 && apart%period == 0 {
			rise, periods := p.value-points[0].value, apart/period
			return rise / periods, rise%periods == 0
		}
	}
	return 0, false
}

// through sets the offset from the first point and checks the others.
func (e expression) through(points []point) (expression, bool) {
	if len(points) > 0 {
		e.offset += points[0].value - e.at(points[0].length)
	}
	return e, !slices.ContainsFunc(points, func(p point) bool { return e.at(p.length) != p.value })
}

// summand is a multiple of L, of a quotient, of a remainder or (with no unit) of 1.
type summand struct {
	factor int
	unit   string
}

func (e expression) summands() []summand {
	return slices.DeleteFunc(e.allSummands(), func(s summand) bool { return s.factor == 0 })
}

func (e expression) allSummands() []summand {
	switch {
	case e.steps == 0:
		return []summand{{e.slope, "L"}, {e.offset, ""}}
	case e.steps == -e.slope*e.divisor:
		shift := e.shift
		if shift > 0 {
			shift -= e.divisor
		}
		return []summand{{e.slope, divide(shift, "%", e.divisor)}, {e.offset - e.slope*e.shift, ""}}
	case e.shift != 0 && e.offset%e.steps == 0:
		return []summand{{e.slope, "L"}, {e.steps, divide(e.shift+e.offset/e.steps*e.divisor, "/", e.divisor)}}
	}
	return []summand{{e.slope, "L"}, {e.steps, divide(e.shift, "/", e.divisor)}, {e.offset, ""}}
}

func divide(shift int, operator string, divisor int) string {
	if shift == 0 {
		return fmt.Sprintf("L%s%d", operator, divisor)
	}
	return fmt.Sprintf("(L%+d)%s%d", shift, operator, divisor)
}

// String starts with a positive summand if there is one: 8-3L, not -3L+8.
func (e expression) String() string {
	parts := e.summands()
	if len(parts) == 0 {
		return "0"
	}
	if i := slices.IndexFunc(parts, func(s summand) bool { return s.factor > 0 }); i > 0 {
		parts[0], parts[i] = parts[i], parts[0]
	}
	var text strings.Builder
	for i, s := range parts {
		if s.factor < 0 {
			text.WriteByte('-')
		} else if i > 0 {
			text.WriteByte('+')
		}
		text.WriteString(s.magnitude(i == 0))
	}
	return text.String()
}

func (s summand) magnitude(leads bool) string {
	size := max(s.factor, -s.factor)
	divides := len(s.unit) > 1
	switch {
	case divides && size > 1:
		return fmt.Sprintf("%d*(%s)", size, s.unit)
	case divides && leads && s.factor < 0:
		return "(" + s.unit + ")" // -L/2 would round the other way
	case size == 1 && s.unit != "":
		return s.unit
	}
	return strconv.Itoa(size) + s.unit
}
