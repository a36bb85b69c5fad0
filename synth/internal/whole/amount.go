package whole

import (
	"math"
	"strconv"
	"strings"
)

// amount is a decimal number that is added exactly: units / 10^places.
type amount struct {
	units  int64
	places int
	comma  bool // is its decimal mark
}

// mostDigits, with as many places, leaves room in 63 bits for a sum to be checked before it overflows.
const (
	mostDigits = 17
	largest    = 1e17
)

// amountIn returns the one number of a field, which may have a unit or a currency beside it.
// It refuses what may have a mark for thousands, since that could as well be a decimal mark.
func amountIn(field string) (a amount, ok bool) {
	start := indexDigit(field)
	if start < 0 {
		return a, false
	}
	digits, marked, end := 0, false, start
	for ; end < len(field); end++ {
		if b := field[end]; isDigit(b) {
			a.units, digits = 10*a.units+int64(b-'0'), digits+1
			if marked {
				a.places++
			}
		} else if !marked && (b == '.' || b == ',') && end+1 < len(field) && isDigit(field[end+1]) {
			marked, a.comma = true, b == ','
		} else {
			break
		}
	}
	if lead := field[:start]; lead != "" && strings.Contains(lead, "-") && !strings.ContainsFunc(lead, inWord) {
		a.units = -a.units
	}
	const thousand = 3
	return a, digits <= mostDigits && !hasDigit(field[end:]) && (!a.comma || a.places != thousand)
}

func (a amount) estimate() float64 { return float64(a.units) / math.Pow10(a.places) }

func (a amount) negated() amount {
	a.units = -a.units
	return a
}

// plus reports false if the sum has too many digits.
func (a amount) plus(b amount) (amount, bool) {
	if a.places < b.places {
		a, b = b, a
	}
	for ; b.places < a.places && max(b.units, -b.units) < largest; b.places++ {
		b.units *= 10
	}
	a.units += b.units
	return a, a.places == b.places && max(a.units, -a.units) < largest
}

func (a amount) append(dst []byte) []byte {
	if a.units < 0 {
		dst = append(dst, '-')
	}
	dst = appendPadded(dst, max(a.units, -a.units), a.places+1, '0')
	if a.places == 0 {
		return dst
	}
	point := len(dst) - a.places
	dst = append(dst[:point+1], dst[point:]...)
	if dst[point] = '.'; a.comma {
		dst[point] = ','
	}
	return dst
}

func appendPadded(dst []byte, n int64, width int, pad byte) []byte {
	if width <= 1 {
		return strconv.AppendInt(dst, n, 10)
	}
	var buffer [20]byte
	digits := strconv.AppendInt(buffer[:0], n, 10)
	for range width - len(digits) {
		dst = append(dst, pad)
	}
	return append(dst, digits...)
}
