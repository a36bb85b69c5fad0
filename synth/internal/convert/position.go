package convert

import (
	"fmt"
	"strconv"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
)

// Position writes how many characters come before the first Mark, or the end if there is none, plus Offset.
type Position struct {
	Mark   string
	Offset int
}

// Describe implements [lang.Conversion].
func (p Position) Describe(subject string) string {
	words := "length of the " + strings.TrimPrefix(subject, "the ")
	if p.Mark != "" {
		words += " before " + lang.Quote(p.Mark)
	}
	if p.Offset != 0 {
		words += fmt.Sprintf(" %+d", p.Offset)
	}
	return words
}

// Append implements [lang.Conversion].
func (p Position) Append(dst []byte, text string) ([]byte, bool) {
	found := true
	if p.Mark != "" {
		text, _, found = strings.Cut(text, p.Mark)
	}
	return strconv.AppendInt(dst, int64(chars.Count(text)+p.Offset), 10), found
}

// Positions is the family of where a mark stands, and of lengths less their ends.
var Positions = lang.Family{Read: func(inputs []string) lang.Solver {
	return func(dst []lang.Fit, outputs []string) []lang.Fit {
		n, err := strconv.Atoi(outputs[0][:chars.Skip(outputs[0], 0, chars.Digit)])
		if input := inputs[0]; err == nil && n > 2 && n <= len(input) {
			candidates := []Position{{Offset: -1}, {Offset: -2}, {input[n-1 : n], 1}, {input[n:min(n+1, len(input))], 0}}
			for _, p := range candidates {
				if (p.Offset < 0 || p.Mark != "" && chars.Kinds(p.Mark)&chars.Separator != 0) && p.fits(inputs, outputs) {
					dst = append(dst, lang.Fit{Conversion: p, Cost: cost.Position})
				}
			}
		}
		return dst
	}
}}

func (p Position) fits(inputs, outputs []string) bool {
	var room [20]byte
	for i, input := range inputs {
		if written, ok := p.Append(room[:0], input); !ok || string(written) != outputs[i][:chars.Skip(outputs[i], 0, chars.Digit)] {
			return false
		}
	}
	return true
}
