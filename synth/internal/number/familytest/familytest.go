// Package familytest checks families of conversions without the search.
package familytest

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
)

// Margin is how much dearer a fit may be and still cast doubt on a record marked as unsure.
const Margin = cost.NumberRivals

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
	novel := traitsOf(best, in)
	for _, input := range inputs {
		novel &^= traitsOf(best, input)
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

// Items checks a view against texts in which each item stands between ‹ and ›.
func Items(t *testing.T, view lang.View, marked ...string) {
	t.Helper()
	for _, want := range marked {
		text := strings.NewReplacer("‹", "", "›", "").Replace(want)
		got := text
		for _, item := range slices.Backward(view.Items(nil, text, -1)) {
			got = got[:item.Lo] + "‹" + got[item.Lo:item.Hi] + "›" + got[item.Hi:]
		}
		if got != want {
			t.Errorf("each %s: got %s, want %s", view.Noun(), got, want)
		}
	}
}

// Wording checks the words for the cheapest fit of each line "in => out :: words",
// and that it converts its input without allocating.
func Wording(t *testing.T, families []lang.Family, table string) {
	t.Helper()
	for line := range strings.Lines(strings.TrimSpace(table)) {
		example, want, _ := strings.Cut(strings.TrimSpace(line), " :: ")
		in, out, _ := strings.Cut(example, " => ")
		fits := Solve(families, []string{in}, []string{out})
		if len(fits) == 0 {
			t.Errorf("%s: nothing fits", example)
			continue
		}
		c, buffer := fits[0].Conversion.(lang.Reader), make([]byte, 0, 100)
		if got := c.Describe("it"); got != want {
			t.Errorf("%s: got %s, want %s", example, got, want)
		}
		if testing.AllocsPerRun(10, func() { c.Append(buffer, in); c.Inspect(buffer, in) }) > 0 {
			t.Errorf("%s allocates", example)
		}
	}
}

// Fuzz checks what must hold of any example and record: the views give ordered
// items, and each fit writes the start of the output, has wording of its own,
// and leaves its buffer alone when it refuses.
func Fuzz(t *testing.T, families []lang.Family, input, output, record string) {
	t.Helper()
	for _, family := range families {
		spans := []string{input}
		if family.View != nil {
			end := 0
			for _, item := range family.View.Items(nil, input, -1) {
				if item.Lo < end || item.Hi <= item.Lo || item.Hi > len(input) {
					t.Fatalf("%s %v is out of order", family.View.Noun(), item)
				}
				spans, end = append(spans, input[item.Lo:item.Hi]), item.Hi
			}
		}
		for _, span := range spans[:min(len(spans), 4)] {
			if solver := family.Read([]string{span}); solver != nil {
				meanings := map[string]string{}
				for _, fit := range solver(nil, []string{output}) {
					checkFit(t, fit, span, output, record)
					words, got := fit.Conversion.Describe("it"), Convert(fit, record)
					if other, seen := meanings[words]; seen && other != got {
						t.Fatalf("%s means both %q and %q for %q", words, got, other, record)
					}
					meanings[words] = got
				}
			}
		}
	}
}

func checkFit(t *testing.T, fit lang.Fit, input, output, record string) {
	t.Helper()
	const longest = 1000
	c := fit.Conversion.(lang.Reader)
	if got := Convert(fit, input); got == "" || !strings.HasPrefix(output, got) || fit.Cost <= 0 {
		t.Fatalf("%s gives %q at cost %d, not the start of %q", c.Describe(input), got, fit.Cost, output)
	}
	got, ok := c.Append([]byte("kept"), record)
	if !strings.HasPrefix(string(got), "kept") || ok == (len(got) == len("kept")) || len(got) > longest {
		t.Fatalf("%s gives %q, %v", c.Describe(record), got, ok)
	}
	for traits := traitsOf(c, record); traits != 0; traits &= traits - 1 {
		if c.TraitName(traits&-traits) == "" {
			t.Fatalf("%s has a trait with no name", c.Describe(record))
		}
	}
}

// Benchmark times the cheapest conversion for an example, and a solver that finds it or nothing.
func Benchmark(b *testing.B, families []lang.Family, input, output string) {
	b.Helper()
	conversion := Solve(families, []string{input}, []string{output})[0].Conversion.(lang.Reader)
	var buffer []byte
	var items []lang.Range
	var solvers []lang.Solver
	var fits []lang.Fit
	read := func() {
		solvers = solvers[:0]
		for _, family := range families {
			if solver := family.Read([]string{input}); solver != nil {
				solvers = append(solvers, solver)
			}
		}
	}
	solve := func(outputs ...string) func() {
		return func() {
			for _, solver := range solvers {
				fits = solver(fits[:0], outputs)
			}
		}
	}
	read()
	for _, step := range []struct {
		name string
		run  func()
	}{
		{"items", func() { items = families[0].View.Items(items[:0], input, -1) }},
		{"append", func() { buffer, _ = conversion.Append(buffer[:0], input) }},
		{"inspect", func() { conversion.Inspect(buffer, input) }},
		{"read", read},
		{"solve", solve(output)},
		{"miss-word", solve("Lisbon")},
		{"miss-digits", solve("8675 Main")},
	} {
		b.Run(input+"/"+step.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				step.run()
			}
		})
	}
}

func traitsOf(reader lang.Reader, text string) uint64 {
	_, traits, _ := reader.Inspect(nil, text)
	return traits
}
