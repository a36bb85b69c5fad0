package number

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
)

// radix reads and writes whole numbers in base 2, 8 or 16.
type radix struct {
	base   int
	digits int // the fewest to write
	upper  bool
	prefix string // such as 0x
}

var radixNames = map[int]string{2: "binary", 8: "octal", 16: "hexadecimal"}

// digitValue returns what the byte at i counts as a digit, or 16 if it is none.
func digitValue(text string, i int) int {
	switch {
	case IsDigit(text, i):
		return int(text[i] - '0')
	case IsLetter(text, i):
		return min(int(text[i]|0x20-'a')+10, 16)
	}
	return 16
}

// markedBase returns the base that a prefix such as 0x gives to text, or zero.
func markedBase(text string) int {
	if len(text) < 3 || text[0] != '0' {
		return 0
	}
	return [...]int{0, 2, 8, 16}[strings.IndexByte("box", text[1]|0x20)+1]
}

func (r radix) Read(text string) Value {
	if markedBase(text) == r.base {
		text = text[2:]
	}
	var n int64
	for i := range len(text) {
		digit := digitValue(text, i)
		if digit >= r.base || n >= 1<<62/int64(r.base)*2 {
			return Value{Decimal: Invalid}
		}
		n = n*int64(r.base) + int64(digit)
	}
	if text == "" {
		return Value{Decimal: Invalid}
	}
	return Value{Decimal: Int(n)}
}

func (r radix) Describe(subject string) string { return subject + " read as " + radixNames[r.base] }
func (radix) TraitName(uint64) string          { return "" }

func (r radix) write(dst []byte, v Value) ([]byte, bool) {
	n, ok := v.whole()
	if !ok || n < 0 {
		return dst, false
	}
	dst = append(dst, r.prefix...)
	start := len(dst)
	dst = strconv.AppendInt(dst, n, r.base)
	if r.upper {
		Capitalize(dst[start:])
	}
	return insert(dst, start, '0', r.digits-(len(dst)-start)), true
}

// Capitalize puts the ASCII letters of text in upper case.
func Capitalize(text []byte) {
	for i, c := range text {
		if c-'a' < 26 {
			text[i] -= 'a' - 'A'
		}
	}
}

func (radix) traits(Decimal) uint64 { return 0 }

func (r radix) describe() string {
	words := " in " + radixNames[r.base]
	if r.upper {
		words = " in upper-case " + radixNames[r.base]
	}
	if r.prefix != "" {
		words += " after " + lang.Quote(r.prefix)
	}
	if r.digits > 1 {
		words += fmt.Sprintf(", zero-padded to %d digits", r.digits)
	}
	return words
}

// solveRadix writes whole numbers in another base, if some example shows the difference.
func (p *problem) solveRadix() {
	var largest int64
	example := 0
	for i, v := range p.values {
		n, ok := v.whole()
		if !ok || n < 0 || digitValue(p.outputs[i], 0) == 16 {
			return
		}
		if n > largest {
			largest, example = n, i
		}
	}
	output := strings.TrimLeft(p.outputs[example], "0")
	for _, base := range [...]int{16, 2, 8} {
		var buffer [64]byte
		digits := strconv.AppendInt(buffer[:0], largest, base)
		if largest < int64(min(base, 10)) || p.choice.Source == Source(radix{base: base}) || len(output) < len(digits) || !strings.EqualFold(output[:len(digits)], string(digits)) {
			continue
		}
		width := min(len(p.outputs[example])-len(output)+len(digits), maxWidth)
		price := cost.NumberToRadix
		if width == 1 {
			price += cost.NumberDigit
		} else if slices.Max(digits) > '9' {
			price = cost.NumberMarkedRadix
		}
		if base == 8 && len(output) == len(p.outputs[example]) {
			price += cost.NumberToOctal
		}
		// Hexadecimal mostly comes in whole bytes, and the other bases unpadded.
		padded, bare := cost.NumberOtherPlaces, 0
		if base == 16 && width == 2 {
			padded, bare = bare, padded
		}
		for _, upper := range [...]bool{false, true} {
			if !upper || base == 16 {
				p.offerPrefix(conversion{notation: radix{base: base, digits: 1, upper: upper}}, price+bare)
				p.offerPrefix(conversion{notation: radix{base: base, digits: max(width, 2), upper: upper}}, price+padded)
			}
		}
	}
}

// solveMarkedTerm adds to a number that stays in the base that its prefix gives, so that 0x1A follows 0x19.
func (p *problem) solveMarkedTerm() {
	source, coded := p.choice.Source.(radix)
	output := p.outputs[0]
	if !coded || markedBase(p.inputs[0]) != source.base || markedBase(output) != source.base {
		return
	}
	written := hexWords{}.Find(output, 0).In(output)
	term := source.Read(written).sub(p.values[0].Decimal)
	if !term.valid() || term.isZero() {
		return
	}
	price := cost.NumberSolved + digitsCost(term)
	if term.abs() == one || p.confirms(term) {
		price = cost.NumberIncrement
	}
	prefix := output[:len("0x")]
	for _, digits := range slices.Compact([]int{min(len(written)-len(prefix), maxWidth), 1}) {
		for _, upper := range slices.Compact([]bool{source.base == 16, false}) {
			notation := radix{base: source.base, digits: digits, upper: upper, prefix: prefix}
			p.offerPrefix(conversion{arithmetic: arithmetic{term: term}, notation: notation}, price)
		}
	}
}

// hexWords is the view of words made of hexadecimal digits, or of the bytes in those of 6 or 8.
type hexWords struct{ bytes bool }

func (v hexWords) Noun() string {
	if v.bytes {
		return "hexadecimal pair"
	}
	return "hexadecimal number"
}

func (v hexWords) Items(dst []lang.Range, text string, limit int) []lang.Range {
	return Collect(v, dst, text, limit)
}

func (v hexWords) Find(text string, from int) lang.Range {
	if v.bytes && isAlphanumeric(text, from-1) && isAlphanumeric(text, from) {
		return lang.Range{Lo: from, Hi: from + 2}
	}
	for from < len(text) {
		lo, hi := from, from
		for isAlphanumeric(text, hi) {
			hi++
		}
		from = hi + 1
		word := text[lo:hi]
		if markedBase(word) == 0 && !(radix{base: 16}).Read(word).valid() {
			continue
		}
		if !v.bytes {
			return lang.Range{Lo: lo, Hi: hi}
		}
		if markedBase(word) == 16 {
			lo += 2
		} else if !hasAt(text, lo-1, "#") && SkipDigits(word, 0) == len(word) {
			continue
		}
		if hi-lo == 6 || hi-lo == 8 {
			return lang.Range{Lo: lo, Hi: lo + 2}
		}
	}
	return lang.Range{}
}

func hexadecimal(inputs []string) Choice {
	if slices.ContainsFunc(inputs, func(input string) bool { return len(input) > 1 && SkipDigits(input, 0) < len(input) }) {
		return Choice{radix{base: 16}, cost.NumberMarkedRadix, FormatOnly}
	}
	return Choice{radix{base: 16}, cost.NumberRadix, FormatOnly}
}

func readRadix(inputs []string) lang.Solver {
	if base := markedBase(inputs[0]); base != 0 {
		return NewSolver(inputs, Choice{radix{base: base}, cost.NumberMarkedRadix, AnyArithmetic})
	}
	// One example is too little to take decimal digits for another base, unless they look binary.
	if input := inputs[0]; len(inputs) == 1 && SkipDigits(input, 0) == len(input) && (len(input) < 3 || strings.Trim(input, "01") != "") {
		return nil
	}
	return NewSolver(inputs,
		hexadecimal(inputs),
		Choice{radix{base: 2}, cost.NumberRadix, FormatOnly},
		Choice{radix{base: 8}, cost.NumberRadix + cost.NumberDigit, FormatOnly})
}
