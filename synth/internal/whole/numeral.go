package whole

import (
	"strconv"
	"strings"

	"tdx/synth/internal/lang"
)

// style is a way to write the numbers of a counter.
type style struct {
	digits  string // "1", "a", "A", "i" or "I"
	width   int
	padding byte
}

// numeral is a number as an output has it.
type numeral struct {
	style
	lang.Range
	n int64
}

var romans = []struct {
	n    int64
	text string
}{
	{1000, "M"}, {900, "CM"}, {500, "D"}, {400, "CD"}, {100, "C"}, {90, "XC"}, {50, "L"}, {40, "XL"},
	{10, "X"}, {9, "IX"}, {5, "V"}, {4, "IV"}, {1, "I"},
}

const (
	alphabet      = 26
	largestRoman  = 3999
	longestNumber = 15
)

func (s style) append(dst []byte, n int64) ([]byte, bool) {
	switch s.digits {
	case "1":
		return appendPadded(dst, n, s.width, s.padding), n >= 0
	case "a", "A":
		return appendLetters(dst, n, s.digits[0]), n > 0
	}
	if n < 1 || n > largestRoman {
		return dst, false
	}
	for _, r := range romans {
		for ; n >= r.n; n -= r.n {
			for i := range len(r.text) {
				dst = append(dst, r.text[i]+s.digits[0]-'I')
			}
		}
	}
	return dst, true
}

// appendLetters counts as a spreadsheet's columns do: z is followed by aa.
func appendLetters(dst []byte, n int64, first byte) []byte {
	if n < 1 {
		return dst
	}
	return append(appendLetters(dst, (n-1)/alphabet, first), first+byte((n-1)%alphabet))
}

func (s style) show(n int64) string {
	text, _ := s.append(nil, n)
	return strings.TrimSpace(string(text))
}

// numeralsIn returns the numbers that a part of a line may hold.
func numeralsIn(line string, part lang.Range) (found []numeral) {
	for lo := part.Lo; lo < part.Hi; {
		hi := lo + 1
		for hi < len(line) && splits(line, hi) {
			hi++
		}
		found, lo = appendNumerals(found, line, lang.Range{Lo: lo, Hi: hi}), hi
	}
	return found
}

func appendNumerals(found []numeral, line string, r lang.Range) []numeral {
	text := r.In(line)
	if n, err := strconv.ParseInt(text, 10, 64); err == nil && len(text) <= longestNumber {
		s := style{digits: "1"}
		if len(text) > 1 && text[0] == '0' {
			s.width, s.padding = len(text), '0'
		}
		return append(found, numeral{s, r, n})
	}
	const mostRead = 30 // People start no list further on.
	for _, digits := range []string{"a", "A", "i", "I"} {
		for n := int64(1); n <= mostRead && len(text) <= len("xxviii"); n++ {
			if s := (style{digits: digits}); s.show(n) == text {
				found = append(found, numeral{s, r, n})
			}
		}
	}
	return found
}

// withAligned adds another way to read each number that stands after new spaces: as padded with them.
func withAligned(found []numeral, u *unit) []numeral {
	for _, n := range found {
		lead := strings.TrimRight(u.out[:n.Lo], " ")
		spaces := n.Lo - len(lead)
		if lead != "" {
			spaces-- // One parts it from the text before.
		} else if indentOf(u.line) > 0 {
			continue
		}
		if n.digits == "1" && n.width == 0 && spaces > 0 && !strings.HasPrefix(u.line, u.out[:n.Lo]) {
			n.width, n.padding = n.Len()+spaces, ' '
			found = append(found, n)
		}
	}
	return found
}
