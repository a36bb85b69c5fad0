package number

import "tdx/synth/internal/lang"

// Source gets a number out of a text.
type Source interface {
	// Read returns the value of all of text, which is [Invalid] if it has none.
	Read(text string) Value
	// Describe words the value of a subject.
	Describe(subject string) string
	// TraitName words one bit of a value's traits.
	TraitName(bit uint64) string
}

// Value is a number with what is notable about how it was written. It is small enough to stay in registers.
type Value struct {
	Decimal
	// Traits may use the lower 32 bits.
	Traits uint64
	width  int32 // its digits before the point, if zeros lead them
	// negative is the sign before rounding.
	negative bool
}

// notation writes numbers.
type notation interface {
	write(dst []byte, v Value) ([]byte, bool)
	traits(d Decimal) uint64
	describe() string
}

const (
	traitNegative uint64 = 1 << (32 + iota)
	traitTie
	traitUnits
	traitThousands
	traitMillions
	traitBillions
	traitHundreds
	traitCompound
	traitTenths
	traitHundredths
	traitThousandths
)

var conversionTraits = map[uint64]string{
	traitNegative:    "a negative number",
	traitTie:         "a tie in rounding",
	traitUnits:       "a number under a thousand",
	traitThousands:   "a number in the thousands",
	traitMillions:    "a number in the millions",
	traitBillions:    "a number of a billion or more",
	traitHundreds:    "a number over a hundred",
	traitTenths:      "a fraction in its result",
	traitHundredths:  "two places in its result",
	traitThousandths: "three places in its result",
	traitCompound:    "tens and units",
}

// conversion reads a number, computes with it, rounds it and writes it.
type conversion struct {
	source     Source
	arithmetic arithmetic
	rounding   rounding
	notation   notation
	// ignored are the source's traits that cannot matter here.
	ignored uint64
}

func (c *conversion) Append(dst []byte, text string) ([]byte, bool) {
	return c.write(dst, c.source.Read(text))
}

func (c *conversion) write(dst []byte, v Value) ([]byte, bool) {
	return c.writeResult(dst, v, c.arithmetic.apply(v.Decimal))
}

// writeResult writes d, which the arithmetic has made of v.
func (c *conversion) writeResult(dst []byte, v Value, d Decimal) ([]byte, bool) {
	if v.Decimal, v.negative = c.rounding.apply(d), d.coef < 0; !v.valid() {
		return dst, false
	}
	if out, ok := c.notation.write(dst, v); ok {
		return out, true
	}
	return dst, false
}

func (c *conversion) Describe(subject string) string {
	written := c.notation.describe()
	if f, ok := c.notation.(*format); ok {
		digits, places := 1, asGiven
		if c.arithmetic.term.coef != 0 {
			digits = asGiven
		}
		if !c.rounding.none() || c.arithmetic.scales() && c.arithmetic.shift >= 0 {
			places = c.rounding.step.places()
		}
		written = f.describeFor(digits, places)
	}
	computed := c.arithmetic.describe()
	if computed != "" && !c.rounding.none() {
		computed += ","
	}
	words := c.source.Describe(subject) + computed + c.rounding.describe() + written
	if words == subject {
		return subject + " as a plain number"
	}
	return words
}

func (c *conversion) Inspect(dst []byte, text string) ([]byte, uint64, bool) {
	v := c.source.Read(text)
	d := c.arithmetic.apply(v.Decimal)
	dst, ok := c.writeResult(dst, v, d)
	if !ok {
		return dst, 0, false
	}
	traits := v.Traits&^c.ignored | c.rounding.traits(d) | c.notation.traits(d)
	if _, digits := c.notation.(*format); digits && c.rounding.none() && d.places() > 0 {
		// The examples may just have had nothing to round.
		places, scaled := d.trim(0).places(), c.arithmetic.scales()
		traits |= When(places > 0 && scaled, traitTenths) | When(places > 1 && scaled, traitHundredths) | When(places > 2, traitThousandths)
	}
	return dst, traits, true
}

func (c *conversion) TraitName(bit uint64) string {
	if name, ok := conversionTraits[bit]; ok {
		return name
	}
	return c.source.TraitName(bit)
}

// Adds reports whether a conversion adds to a number, or takes from it.
func Adds(c lang.Conversion) bool {
	own, ok := c.(*conversion)
	return ok && own.arithmetic.term.coef != 0
}
