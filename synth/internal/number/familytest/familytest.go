// Package familytest checks families of conversions without the search.
package familytest

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"tdx/synth/internal/lang"
)

// Margin is how much dearer a fit may be and still cast doubt on a record marked as unsure.
const Margin = 10

// Solve returns the fits that turn the inputs into all of the outputs, cheapest first.
func Solve(families []lang.Family, inputs, outputs []string) []lang.Fit {
	var fits []lang.Fit
	for _, family := range families {
		if solver := family.Read(inputs); solver != nil {
			fits = solver(fits, outputs)
		}
	}
	fits = slices.DeleteFunc(fits, func(fit lang.Fit) bool {
		return !slices.EqualFunc(inputs, outputs, func(in, out string) bool { return Convert(fit, in) == out })
	})
	slices.SortStableFunc(fits, func(a, b lang.Fit) int { return cmp.Compare(a.Cost, b.Cost) })
	return fits
}

// Convert returns what a fit makes of a text, or nothing if it does not apply.
func Convert(fit lang.Fit, text string) string {
	out, _ := fit.Conversion.Append(nil, text)
	return string(out)
}

// Run checks a table with one task to a line: examples, "::", and records, each
// list divided by " | ". The cheapest fit must convert a record "in => out" with
// no new trait, convert "in ?> out" with a new trait or a rival that differs,
// and refuse "in !>".
func Run(t *testing.T, families []lang.Family, table string) {
	t.Helper()
	for line := range strings.Lines(strings.TrimSpace(table)) {
		examples, records, _ := strings.Cut(strings.TrimSpace(line), " :: ")
		t.Run(examples, func(t *testing.T) {
			var inputs, outputs []string
			for example := range strings.SplitSeq(examples, " | ") {
				in, out, _ := strings.Cut(example, " => ")
				inputs, outputs = append(inputs, in), append(outputs, out)
			}
			fits := Solve(families, inputs, outputs)
			if len(fits) == 0 {
				t.Fatal("nothing fits")
			}
			for record := range strings.SplitSeq(records, " | ") {
				check(t, fits, inputs, record)
			}
		})
	}
}

func check(t *testing.T, fits []lang.Fit, inputs []string, record string) {
	t.Helper()
	at := strings.IndexByte(record, '>')
	in, mark, want := record[:at-2], record[at-1], strings.TrimPrefix(record[at+1:], " ")
	best := fits[0].Conversion.(lang.Reader)
	if got := Convert(fits[0], in); got != want {
		t.Errorf("%s gives %q, want %q", best.Describe(in), got, want)
		return
	}
	novel := best.Traits(in)
	for _, input := range inputs {
		novel &^= best.Traits(input)
	}
	disputed := slices.ContainsFunc(fits, func(fit lang.Fit) bool {
		return fit.Cost <= fits[0].Cost+Margin && Convert(fit, in) != want
	})
	switch {
	case mark == '=' && novel != 0:
		t.Errorf("%s is in doubt for %s", best.Describe(in), best.TraitName(novel&-novel))
	case mark == '?' && novel == 0 && !disputed:
		t.Errorf("%s is not in doubt", best.Describe(in))
	}
}
