package number

import (
	"math"
	"strings"
)

// punctuation is a convention for writing numbers. An empty mark is never read.
type punctuation struct{ point, group string }

var (
	pointed = punctuation{".", ","}
	commaed = punctuation{",", "."}

	oddGroups  = [...]string{" ", "'", "_", "\u00a0", "\u202f", "’"}
	currencies = [...]string{"$", "€", "£", "¥", "₹"}
)

// numeral is a number as it stands in a text.
type numeral struct {
	value    Decimal
	end      int
	digits   int  // before the point
	places   int  // after it
	sign     byte // '-', '+' or none
	currency int8 // an index into currencies, plus one
	padded   bool // with zeros on the left
	grouped  bool
}

// IsDigit reports whether text has an ASCII digit at i.
func IsDigit(text string, i int) bool { return uint(i) < uint(len(text)) && text[i]-'0' <= 9 }

// IsLetter reports whether text has an ASCII letter at i.
func IsLetter(text string, i int) bool { return uint(i) < uint(len(text)) && text[i]|0x20-'a' < 26 }

func isAlphanumeric(text string, i int) bool { return IsDigit(text, i) || IsLetter(text, i) }

// SkipDigits returns the end of the digits at i.
func SkipDigits(text string, i int) int {
	for IsDigit(text, i) {
		i++
	}
	return i
}

// WordAt returns the ASCII letters at i.
func WordAt(text string, i int) string {
	end := i
	for IsLetter(text, end) {
		end++
	}
	return text[i:end]
}

func hasAt(text string, i int, mark string) bool {
	return mark != "" && uint(i) < uint(len(text)) && text[i] == mark[0] && strings.HasPrefix(text[i:], mark)
}

// scan reads the longest numeral at i: a sign and a currency in either order, digits, and a fraction.
func scan(text string, i int, p punctuation) (n numeral, ok bool) {
	if !IsDigit(text, i) {
		i = n.scanSign(text, i)
		for c, symbol := range currencies {
			if hasAt(text, i, symbol) {
				n.currency = int8(c + 1)
				i = n.scanSign(text, i+len(symbol))
				break
			}
		}
	}
	start := i
	i = n.scanDigits(text, i, false)
	if hasAt(text, i, p.group) && n.digits > 0 && n.digits <= 3 && text[start] != '0' {
		for end := groupsEnd(text, i, p.group); i < end; n.grouped = true {
			i = n.scanDigits(text, i+len(p.group), false)
		}
	}
	n.padded = n.digits > 1 && text[start] == '0'
	if hasAt(text, i, p.point) && IsDigit(text, i+len(p.point)) {
		i = n.scanDigits(text, i+len(p.point), true)
	}
	if n.sign == '-' {
		n.value = n.value.neg()
	}
	n.end = i
	return n, i > start
}

func (n *numeral) scanSign(text string, i int) int {
	const minus = "−"
	switch {
	case n.sign != 0:
	case hasAt(text, i, "-"), hasAt(text, i, "+"):
		n.sign = text[i]
		return i + 1
	case hasAt(text, i, minus):
		n.sign = '-'
		return i + len(minus)
	}
	return i
}

func (n *numeral) scanDigits(text string, start int, fraction bool) int {
	d, full, i := n.value, false, start
	for ; IsDigit(text, i); i++ {
		digit := int64(text[i] - '0')
		full = full || d.scale == maxScale || d.coef >= math.MaxInt64/10 && d.coef > (math.MaxInt64-digit)/10
		switch {
		case !full:
			d.coef = 10*d.coef + digit
			if fraction {
				d.scale++
			}
		case !fraction || digit != 0 && d.coef == 0:
			d.state = invalid
		case digit != 0:
			d.state = max(d.state, cut)
		}
	}
	n.value = d
	if fraction {
		n.places = i - start
	} else {
		n.digits += i - start
	}
	return i
}

// groupsEnd returns the end of the groups of thousands at i, or i if they are
// ill-formed, as in a list. Indian groups have two digits, and the last three.
func groupsEnd(text string, i int, mark string) int {
	end, last, twos, threes := i, 0, 0, 0
	for hasAt(text, end, mark) && IsDigit(text, end+len(mark)) {
		next := SkipDigits(text, end+len(mark))
		switch last = next - end - len(mark); last {
		case 2:
			twos++
		case 3:
			threes++
		default:
			return i
		}
		end = next
	}
	if last != 3 || twos > 0 && threes > 1 {
		return i
	}
	return end
}

// scanExponent reads a power of ten, such as "E-003", at i.
func scanExponent(text string, i int) (exponent, end int) {
	if !IsLetter(text, i) || text[i]|0x20 != 'e' {
		return 0, i
	}
	n, ok := scan(text, i+1, punctuation{})
	if !ok || n.currency != 0 || n.digits > 3 {
		return 0, i
	}
	return int(n.value.coef), n.end
}
