package number

import (
	"fmt"
	"strconv"
	"strings"
)

const (
	// maxWidth bounds padding, and with it the output.
	maxWidth = 200
	// asGiven, for digits or places, keeps those that the number comes with.
	asGiven = -1
)

type signStyle uint8

const (
	minusOnly signStyle = iota
	plusToo
	brackets
)

// format is the usual notation: digits with a point.
type format struct {
	punctuation
	currency string
	digits   int // the fewest before the point
	places   int // the fewest after it
	// width is filled with zeros or spaces on the left. It spans the whole
	// number, or only what stands before the point if aligned.
	width     int
	fraction  int // the places are filled to this width with spaces
	zeros     bool
	aligned   bool
	barePoint bool // a whole number keeps its point
	indian    bool
	ordinal   bool
	minusZero bool // a negative number that rounds to zero keeps its sign
	sign      signStyle
}

var plain = &format{punctuation: punctuation{point: "."}, digits: 1}

func (f *format) write(dst []byte, v Value) ([]byte, bool) {
	d, digits := v.Decimal, f.digits
	if f.places != asGiven {
		d = d.trim(f.places)
	}
	if digits == asGiven {
		digits = max(int(v.width), 1)
	}
	if d.state != exact || digits > maxWidth || f.ordinal && d.scale > 0 {
		return dst, false
	}
	var buffer [20]byte
	all := strconv.AppendInt(buffer[:0], d.abs().coef, 10)
	split := max(len(all)-d.places(), 0)
	whole, fraction := all[:split], all[split:]
	places := max(d.places(), f.places)
	if digits == 0 && places == 0 {
		digits = 1
	}
	if d.coef == 0 {
		whole = nil
	}

	start := len(dst)
	dst = append(f.appendSign(dst, d.coef < 0 || f.minusZero && v.negative), f.currency...)
	body := len(dst)
	dst = f.appendWhole(dst, whole, digits)
	point := len(dst)
	if places > 0 || f.barePoint {
		dst = append(dst, f.point...)
		dst = append(Repeat(dst, '0', d.places()-len(fraction)), fraction...)
		dst = Repeat(dst, '0', places-d.places())
	}
	switch {
	case f.ordinal:
		dst = append(dst, OrdinalSuffix(d.abs().coef)...)
	case f.sign == brackets && d.coef < 0:
		dst = append(dst, ')')
	}
	if f.fraction > 0 {
		dst = Repeat(dst, ' ', point+len(f.point)+f.fraction-len(dst))
	}
	switch {
	case f.width == 0:
	case f.zeros:
		dst = insert(dst, body, '0', f.width-(len(dst)-start))
	case f.aligned:
		dst = insert(dst, start, ' ', f.width-(point-start))
	default:
		dst = insert(dst, start, ' ', f.width-(len(dst)-start))
	}
	return dst, true
}

func (f *format) appendSign(dst []byte, negative bool) []byte {
	switch {
	case negative && f.sign == brackets:
		return append(dst, '(')
	case negative:
		return append(dst, '-')
	case f.sign == plusToo:
		return append(dst, '+')
	}
	return dst
}

func (f *format) appendWhole(dst, whole []byte, digits int) []byte {
	dst = Repeat(dst, '0', digits-len(whole))
	if f.group == "" {
		return append(dst, whole...)
	}
	for i, digit := range whole {
		dst = append(dst, digit)
		if left := len(whole) - 1 - i; left >= 3 && (f.indian && left%2 == 1 || !f.indian && left%3 == 0) {
			dst = append(dst, f.group...)
		}
	}
	return dst
}

// Repeat appends n copies of c, or none if n is negative.
func Repeat(dst []byte, c byte, n int) []byte {
	for range n {
		dst = append(dst, c)
	}
	return dst
}

func insert(dst []byte, at int, c byte, n int) []byte {
	if n <= 0 {
		return dst
	}
	dst = Repeat(dst, c, n)
	copy(dst[at+n:], dst[at:])
	Repeat(dst[:at], c, n)
	return dst
}

// OrdinalSuffix returns the English ending of a number that is not negative, such as "nd".
func OrdinalSuffix(n int64) string {
	if n%10 > 3 || n%100/10 == 1 {
		return "th"
	}
	return [...]string{"th", "st", "nd", "rd"}[n%10]
}

func (f *format) traits(d Decimal) uint64 {
	open := f.currency != "" || f.digits > 1 || f.zeros || f.ordinal
	return When(d.coef < 0 && open, traitNegative)
}

func (f *format) describe() string { return f.describeFor(1, asGiven) }

// describeFor leaves out the digits and places that go without saying.
func (f *format) describeFor(digits, places int) string {
	var parts []string
	say := func(condition bool, words string, values ...any) {
		if condition {
			parts = append(parts, ", "+fmt.Sprintf(words, values...))
		}
	}
	say(f.digits == asGiven && digits != asGiven, "keeping leading zeros")
	say(f.digits == 1 && digits != 1, "without leading zeros")
	say(f.digits == 0, "with no zero before the point")
	say(f.digits > 1, "zero-padded to %d digits", f.digits)
	say(f.places == asGiven && places != asGiven, "keeping trailing zeros")
	say(f.places == 0 && places != 0, "without trailing zeros")
	say(f.places > 0 && places != f.places, "filled to %s", Count(f.places, "place"))
	say(f.point != ".", "with a decimal comma")
	say(f.group != "" && !f.indian, "with %q between thousands", f.group)
	say(f.indian, "with %q between Indian groups", f.group)
	say(f.currency != "", "in %s", f.currency)
	say(f.sign == plusToo, "always signed")
	say(f.sign == brackets, "in brackets if negative")
	say(f.minusZero, "keeping the sign of zero")
	say(f.barePoint, "always with a point")
	say(f.ordinal, "as an ordinal")
	say(f.zeros, "zero-padded to width %d", f.width)
	say(f.aligned, "space-padded to %d before the point", f.width)
	say(f.width > 0 && !f.zeros && !f.aligned, "space-padded to width %d", f.width)
	say(f.fraction > 0, "space-padded to %d after the point", f.fraction)
	return strings.Join(parts, "")
}
