package number

import (
	"cmp"
	"math"
	"math/bits"
)

// maxScale bounds the digits after the point, and with them the output.
const maxScale = 60

var powers = func() (p [19]int64) {
	p[0] = 1
	for i := 1; i < len(p); i++ {
		p[i] = 10 * p[i-1]
	}
	return p
}()

type precision uint8

const (
	exact precision = iota
	// cut marks a value whose true magnitude lies strictly between its own and
	// the next at its scale. It can be rounded exactly, but never written.
	cut
	// invalid is the result of overflow, and spreads through arithmetic.
	invalid
)

// Decimal is coef / 10^scale. No operation on it gives a wrong digit: what
// does not fit is marked as cut or invalid.
type Decimal struct {
	coef  int64
	scale int32
	state precision
}

// Invalid stands for the lack of a number.
var Invalid = Decimal{state: invalid}

var one = Int(1)

// Int returns n as a decimal.
func Int(n int64) Decimal { return Decimal{coef: n} }

// Ratio returns a / b.
func Ratio(a, b int64) Decimal { return Int(a).div(Int(b)) }

// Times returns d × n, if that is a whole number.
func (d Decimal) Times(n int64) (int64, bool) { return d.mul(Int(n)).whole() }

func tenTo(exponent int) Decimal { return one.shift(exponent) }

func (d Decimal) valid() bool  { return d.state != invalid }
func (d Decimal) isZero() bool { return d.coef == 0 && d.state == exact }
func (d Decimal) places() int  { return int(d.scale) }

func (d Decimal) neg() Decimal {
	d.coef = -d.coef
	return d
}

func (d Decimal) abs() Decimal {
	if d.coef < 0 {
		return d.neg()
	}
	return d
}

func (d Decimal) whole() (int64, bool) {
	d = d.trim(0)
	return d.coef, d.state == exact && d.scale == 0
}

// trim drops zeros from the end of the fraction, down to the given places.
func (d Decimal) trim(places int) Decimal {
	for d.state == exact && d.places() > places && d.coef%10 == 0 {
		d.coef /= 10
		d.scale--
	}
	return d
}

// rescale gives d exactly that many places, cutting it if they are too few.
func (d Decimal) rescale(places int) Decimal {
	switch by := places - d.places(); {
	case by == 0 || d.state == invalid:
		return d
	case by > 0:
		if d.state == cut || by >= len(powers) || places > maxScale {
			return Invalid
		}
		hi, lo := bits.Mul64(uint64(d.abs().coef), uint64(powers[by]))
		if hi != 0 || lo > math.MaxInt64 {
			return Invalid
		}
		d.coef *= powers[by]
	default:
		kept := int64(0)
		if -by < len(powers) {
			kept = d.coef / powers[-by]
			d.coef -= kept * powers[-by]
		}
		if d.coef != 0 {
			d.state = cut
		}
		d.coef = kept
	}
	d.scale = int32(places)
	return d
}

// shift multiplies by a power of ten by moving the point.
func (d Decimal) shift(exponent int) Decimal {
	if exponent > d.places() {
		d = d.rescale(exponent)
	}
	if !d.valid() || d.places()-exponent > maxScale {
		return Invalid
	}
	d.scale -= int32(exponent)
	return d
}

func (d Decimal) add(e Decimal) Decimal {
	places := max(d.places(), e.places())
	d, e = d.rescale(places), e.rescale(places)
	sum := d.coef + e.coef
	if d.state != exact || e.state != exact || (sum > d.coef) != (e.coef > 0) || sum == math.MinInt64 {
		return Invalid
	}
	d.coef = sum
	return d
}

func (d Decimal) sub(e Decimal) Decimal { return d.add(e.neg()) }

func (d Decimal) mul(e Decimal) Decimal {
	if d.state != exact || e.state != exact {
		return Invalid
	}
	hi, lo := bits.Mul64(uint64(d.abs().coef), uint64(e.abs().coef))
	product := Decimal{scale: d.scale + e.scale}
	for hi != 0 || lo > math.MaxInt64 {
		var rest uint64
		lo, rest = bits.Div64(hi%10, lo, 10)
		hi /= 10
		product.scale--
		if rest != 0 {
			product.state = cut
		}
	}
	return product.withMagnitude(lo, (d.coef < 0) != (e.coef < 0))
}

// div divides to as many places as the quotient needs, or as fit.
func (d Decimal) div(e Decimal) Decimal {
	if d.state != exact || e.state != exact || e.coef == 0 {
		return Invalid
	}
	divisor := uint64(e.abs().coef)
	q, rest := uint64(d.abs().coef)/divisor, uint64(d.abs().coef)%divisor
	quotient := Decimal{scale: d.scale - e.scale}
	for (rest != 0 || quotient.scale < 0) && q < uint64(powers[17]) {
		hi, lo := bits.Mul64(rest, 10)
		var digit uint64
		digit, rest = bits.Div64(hi, lo, divisor)
		q = 10*q + digit
		quotient.scale++
	}
	if rest != 0 {
		quotient.state = cut
	}
	return quotient.withMagnitude(q, (d.coef < 0) != (e.coef < 0))
}

func (d Decimal) withMagnitude(magnitude uint64, negative bool) Decimal {
	if d.scale < 0 || d.scale > maxScale {
		return Invalid
	}
	d.coef = int64(magnitude)
	if negative {
		return d.neg()
	}
	return d
}

// mod returns the remainder in [0, step).
func (d Decimal) mod(step Decimal) Decimal {
	floor := rounding{step: step, mode: down}
	return d.sub(floor.apply(d)).trim(0)
}

func (d Decimal) equal(e Decimal) bool {
	return d.state == exact && d.trim(0) == e.trim(0)
}

// less orders two valid decimals by the digits that they hold.
func (d Decimal) less(e Decimal) bool {
	places := min(d.places(), e.places())
	a, b := d.rescale(places), e.rescale(places)
	if a.coef != b.coef {
		return a.coef < b.coef
	}
	beyond := func(whole, part Decimal) int {
		if part.state == exact {
			return 0
		}
		return cmp.Compare(whole.coef, 0)
	}
	return beyond(d, a) < beyond(e, b)
}

// magnitude is the power of ten of the first digit, plus one.
func (d Decimal) magnitude() int { return countDigits(d.abs().coef) - d.places() }

// significant counts the digits between the zeros at either end.
func (d Decimal) significant() int {
	n := d.abs().coef
	for n != 0 && n%10 == 0 {
		n /= 10
	}
	return countDigits(n)
}

func countDigits(n int64) int {
	digits := 1
	for digits < len(powers) && n >= powers[digits] {
		digits++
	}
	return digits
}

// estimate serves only to propose parameters, which are then checked exactly.
func (d Decimal) estimate() float64 { return float64(d.coef) / math.Pow10(d.places()) }

// Estimate returns about the value, if there is one. It serves comparisons alone, so its rounding reaches no output.
func (d Decimal) Estimate() (float64, bool) { return d.estimate(), d.valid() }

// Even reports whether d is an even whole number.
func (d Decimal) Even() bool {
	n, ok := d.whole()
	return ok && n%2 == 0
}

// String writes a parameter.
func (d Decimal) String() string {
	text, _ := plain.write(nil, Value{Decimal: d})
	return string(text)
}
