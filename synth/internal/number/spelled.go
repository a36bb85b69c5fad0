package number

import (
	"strings"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
)

// roman reads and writes Roman numerals.
type roman struct{}

const largestRoman = 3999

var romanParts = [...]struct {
	letters string
	value   int64
}{
	{"M", 1000}, {"CM", 900}, {"D", 500}, {"CD", 400}, {"C", 100}, {"XC", 90},
	{"L", 50}, {"XL", 40}, {"X", 10}, {"IX", 9}, {"V", 5}, {"IV", 4}, {"I", 1},
}

func (r roman) Read(text string) Value {
	var n int64
	rest := text
	for _, part := range romanParts {
		for n <= largestRoman && hasAt(rest, 0, part.letters) {
			n, rest = n+part.value, rest[len(part.letters):]
		}
	}
	var buffer [16]byte
	if proper, ok := r.write(buffer[:0], Value{Decimal: Int(n)}); !ok || string(proper) != text {
		return Value{Decimal: Invalid}
	}
	return Value{Decimal: Int(n)}
}

func (roman) write(dst []byte, v Value) ([]byte, bool) {
	n, ok := v.whole()
	if !ok || n < 1 || n > largestRoman {
		return dst, false
	}
	for _, part := range romanParts {
		for ; n >= part.value; n -= part.value {
			dst = append(dst, part.letters...)
		}
	}
	return dst, true
}

func (roman) Describe(subject string) string { return subject + " read as a Roman numeral" }
func (roman) TraitName(uint64) string        { return "" }
func (roman) traits(Decimal) uint64          { return 0 }
func (roman) describe() string               { return " as a Roman numeral" }

// spelledNumbers is the view of Roman numerals and of numbers in words.
type spelledNumbers struct{}

func (spelledNumbers) Noun() string { return "spelled number" }

func (v spelledNumbers) Items(dst []lang.Range, text string, limit int) []lang.Range {
	return Collect(v, dst, text, limit)
}

func (spelledNumbers) Find(text string, from int) lang.Range {
	for ; from < len(text); from++ {
		hi := from
		for isAlphanumeric(text, hi) || hi < len(text) && text[hi] >= 0x80 {
			hi++
		}
		if hi > from && text[hi-1]-'C' <= 'X'-'C' && (roman{}).Read(text[from:hi]).valid() {
			return lang.Range{Lo: from, Hi: hi}
		}
		if wordValue(text[from:hi]) >= 0 {
			return lang.Range{Lo: from, Hi: wordsEnd(text, hi)}
		}
		from = hi
	}
	return lang.Range{}
}

// wordsEnd returns the end of the number words that follow the one that ends at i.
func wordsEnd(text string, i int) int {
	for {
		next := i + 1
		if hasAt(text, i, " and ") {
			next = i + len(" and ")
		} else if !hasAt(text, i, " ") && !hasAt(text, i, "-") {
			return i
		}
		word := WordAt(text, next)
		if wordValue(word) < 0 {
			return i
		}
		i = next + len(word)
	}
}

// english reads and writes whole numbers in English words.
type english struct{ capital bool }

var (
	smallWords = strings.Fields(`zero one two three four five six seven eight nine ten eleven twelve
		thirteen fourteen fifteen sixteen seventeen eighteen nineteen`)
	tensWords  = strings.Fields("- - twenty thirty forty fifty sixty seventy eighty ninety")
	largeWords = [...]struct {
		word  string
		value int64
	}{{"trillion", 1e12}, {"billion", 1e9}, {"million", 1e6}, {"thousand", 1e3}, {"hundred", 100}}
)

func (e english) write(dst []byte, v Value) ([]byte, bool) {
	n, ok := v.whole()
	if !ok || n < 0 || n >= 1000*largeWords[0].value {
		return dst, false
	}
	start := len(dst)
	dst = appendWords(dst, n)
	if e.capital {
		Capitalize(dst[start : start+1])
	}
	return dst, true
}

func appendWords(dst []byte, n int64) []byte {
	for _, large := range largeWords {
		if n >= large.value {
			dst = append(append(appendWords(dst, n/large.value), ' '), large.word...)
			if n %= large.value; n == 0 {
				return dst
			}
			dst = append(dst, ' ')
		}
	}
	if n < 20 {
		return append(dst, smallWords[n]...)
	}
	if dst = append(dst, tensWords[n/10]...); n%10 == 0 {
		return dst
	}
	return append(append(dst, '-'), smallWords[n%10]...)
}

// Read adds the words up, and accepts them only if the sum is spelled with the same ones.
func (english) Read(text string) Value {
	var total, group int64
	letters := 0
	for word := range strings.FieldsFuncSeq(text, func(c rune) bool { return c == ' ' || c == '-' || c == ',' }) {
		value := wordValue(word)
		switch {
		case value < 0 && total+group > 0 && strings.EqualFold(word, "and"):
			continue
		case value < 0 || group > 999 || total > 1000*largeWords[0].value:
			return Value{Decimal: Invalid}
		case value < 100:
			group += value
		case value == 100:
			group *= value
		default:
			total, group = total+group*value, 0
		}
		letters += len(word)
	}
	var buffer [200]byte
	for _, c := range appendWords(buffer[:0], total+group) {
		if c >= 'a' {
			letters--
		}
	}
	if letters != 0 {
		return Value{Decimal: Invalid}
	}
	return Value{Decimal: Int(total + group)}
}

func wordValue(word string) int64 {
	if len(word) < 3 || strings.IndexByte("befhmnostz", word[0]|0x20) < 0 {
		return -1
	}
	is := func(name string) bool {
		return len(name) == len(word) && name[1] == word[1]|0x20 && strings.EqualFold(name, word)
	}
	for i, name := range smallWords {
		if is(name) {
			return int64(i)
		}
	}
	for i, name := range tensWords {
		if is(name) {
			return int64(10 * i)
		}
	}
	for _, large := range largeWords {
		if is(large.word) {
			return large.value
		}
	}
	return -1
}

func (english) Describe(subject string) string { return subject + " read as a number in words" }
func (english) TraitName(uint64) string        { return "" }

// traits doubts where "and" and hyphens are a matter of taste.
func (english) traits(d Decimal) uint64 {
	n, _ := d.whole()
	return When(n > 100 && n%100 != 0, traitHundreds) | When(n%100 > 20 && n%10 != 0, traitCompound)
}

func (e english) describe() string {
	if e.capital {
		return " in words, with a capital"
	}
	return " in words"
}

// solveSpellings tries the notations that do not start with a decimal numeral.
func (p *problem) solveSpellings() {
	if _, coded := p.choice.Source.(radix); !coded && p.choice.Reach < AnyArithmetic {
		return
	}
	p.solveRadix()
	p.solveMarkedTerm()
	output := p.outputs[0]
	if !IsLetter(output, 0) {
		return
	}
	spell := func(n notation, price int) {
		if p.buffer, _ = n.write(p.buffer[:0], p.values[0]); !IsLetter(output, len(p.buffer)) {
			p.offerPrefix(conversion{notation: n}, price)
		}
	}
	if output[0] < 'a' {
		spell(roman{}, cost.NumberToRoman)
	}
	spell(english{capital: output[0] < 'a'}, cost.NumberToWords)
}
