package convert

import (
	"slices"
	"strconv"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

// Count writes the number of a view's items.
type Count struct{ View lang.View }

// Describe implements [lang.Conversion].
func (c Count) Describe(subject string) string {
	return "number of " + lang.Plural(c.View.Noun()) + " in the " + strings.TrimPrefix(subject, "the ")
}

// Append implements [lang.Conversion].
func (c Count) Append(dst []byte, text string) ([]byte, bool) {
	return strconv.AppendInt(dst, int64(len(c.View.Items(nil, text, -1))), 10), true
}

// Counts is the family of lengths and counts.
var Counts = lang.Family{Read: func(inputs []string) lang.Solver {
	return func(dst []lang.Fit, outputs []string) []lang.Fit {
		wanted := make([]int, 0, 8)
		for i, output := range outputs {
			digits := output[:chars.Skip(output, 0, chars.Digit)]
			if digits == "" || len(digits) > 1 && digits[0] == '0' {
				return dst
			}
			n, err := strconv.Atoi(digits)
			if err != nil || n > len(inputs[i])+1 {
				return dst
			}
			wanted = append(wanted, n)
		}
		if slices.Max(wanted) == 0 {
			return dst
		}
		var machine lang.Machine
		try := func(v lang.View, price int) {
			for i, input := range inputs {
				if len(machine.List(v, input, wanted[i]+1)) != wanted[i] {
					return
				}
			}
			if len(inputs) == 1 && wanted[0] <= 2 {
				price += cost.SmallCount
			}
			dst = append(dst, lang.Fit{Conversion: Count{v}, Cost: price})
		}
		try(view.Characters, cost.Count)
		try(view.Words, cost.Count)
		for _, v := range []lang.View{view.Digit, view.Letter, view.Capital, view.Vowel, view.Digits} {
			try(v, cost.RareCount)
		}
		for _, delimiter := range []string{",", ";", "/", "|", "-", ".", "_", " ", "\t", "\n"} {
			if strings.Contains(strings.Join(inputs, ""), delimiter) {
				try(view.Fields{Delimiter: delimiter}, cost.Count+1)
				try(view.Literal{Text: delimiter}, cost.RareCount)
			}
		}
		return dst
	}
}}
