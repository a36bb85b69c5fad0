package sequence

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/sample"
	"tdx/synth/internal/search/work"
)

func newFitter(t *testing.T) *Fitter {
	f := &Fitter{}
	f.Begin(&work.Runner{Meter: work.NewMeter(t.Context(), work.Unlimited)}, true)
	return f
}

func rowsOf(pairs ...string) (rows []work.Row) {
	for _, pair := range pairs {
		in, out, _ := strings.Cut(pair, " => ")
		rows = append(rows, work.NewRow(in, out))
	}
	return rows
}

func run(seq lang.Seq, text string) string {
	out, _ := new(lang.Machine).Run(nil, lang.Only(seq...), text)
	return string(out)
}

func TestFit(t *testing.T) {
	for _, c := range []struct {
		name     string
		pairs    []string
		in, want string
	}{
		{"copies and constants", []string{"Ada Lovelace => Lovelace, A."}, "Bob King", "King, B."},
		{"a constant that rows agree on", []string{"x1 => none", "yy 22 => none"}, "z", "none"},
		{"nothing", []string{"a => ", "b => "}, "c", ""},
		{"a value", []string{"w 1.26 => 1.3 kg", "v 20.71 => 20.7 kg"}, "u 3.14", "3.1 kg"},
		{"an optional piece", []string{"ab (cd) => ab:cd", "ef => ef:"}, "gh", "gh:"},
		{"a word that one row copies by chance", []string{"abc => abc", "wxyz => wxy"}, "lmnop", "lmn"},
		{"a loop with a body", []string{"a=5 b=2 c=9 => 5:a, 2:b, 9:c"}, "x=7 y=8", "7:x, 8:y"},
		{"a loop after a piece", []string{"f(a, b, c, d) => f(b, a, d, c)"}, "go(1, 2)", "go(2, 1)"},
	} {
		fit := newFitter(t).Fit(rowsOf(c.pairs...), work.Unlimited)
		if fit == nil {
			t.Errorf("%s: nothing fits", c.name)
		} else if got := run(fit.Seq, c.in); got != c.want {
			t.Errorf("%s: %s gives %q, want %q", c.name, fit.Seq.Describe("it"), got, c.want)
		}
	}
}

func TestACeilingIsExact(t *testing.T) {
	f, rows := newFitter(t), rowsOf("ab-cd => cd ab")
	price := f.Fit(rows, work.Unlimited).Cost
	if f.Fit(rows, price-1) != nil || f.Fit(rows, price) == nil {
		t.Errorf("a sequence for %d is not found at just that ceiling", price)
	}
}

func TestALateRowIsTakenIn(t *testing.T) {
	var pairs []string
	for i := range 3 * mostRows {
		pairs = append(pairs, fmt.Sprintf("a%d b%d => b%d", i, i, i))
	}
	fit := newFitter(t).Fit(rowsOf(append(pairs, "x y z => y")...), work.Unlimited)
	if fit == nil || !fit.Partial || run(fit.Seq, "1 2 3 4") != "2" {
		t.Errorf("got %+v", fit)
	}
}

func TestRowsThatFailedAreNotSearchedAgain(t *testing.T) {
	f, rows := newFitter(t), rowsOf("ab => cd", "ef => gh", "ij => kl")
	if f.Fit(rows[:2], 100) != nil {
		t.Fatal("a sequence fits")
	}
	if !f.failed.ruleOut(rows, 100) || f.failed.ruleOut(rows, 101) || f.failed.ruleOut(rows[1:], 100) {
		t.Error("a failure must rule out more rows, but neither a higher ceiling nor other rows")
	}
}

func outputs(readings []Reading, text string) (outs []string) {
	for _, r := range readings {
		if out := run(r.Seq, text); !slices.Contains(outs, out) {
			outs = append(outs, out)
		}
	}
	return outs
}

func TestSamplesChooseAmongReadings(t *testing.T) {
	fit := newFitter(t).Fit(rowsOf("12 ab => 12"), work.Unlimited)
	samples := sample.Pick([]string{"cd 34", "ef gh 56", "ij 7 k"})
	if got := outputs(fit.Readings(nil, 48), "cd 34"); got[0] != "cd" || !slices.Contains(got, "34") {
		t.Errorf("without samples: %q", got)
	}
	if got := outputs(fit.Readings(samples, 48), "cd 34"); got[0] != "34" {
		t.Errorf("with samples: %q", got)
	}
}

func TestBothSidesOfACutAreCountedFromTheOtherEnd(t *testing.T) {
	fit := newFitter(t).Fit(rowsOf("qwzx => qw/zx"), work.Unlimited)
	got := outputs(fit.Readings(nil, 48), "abcdefg")
	if !slices.Contains(got, "ab/cdefg") || !slices.Contains(got, "abcde/fg") {
		t.Errorf("got %q", got)
	}
}

func TestWhatWrapsEachItemMovesIntoTheBody(t *testing.T) {
	fit := newFitter(t).Fit(rowsOf("aa bb cc => 'aa', 'bb', 'cc'"), work.Unlimited)
	if len(fit.Seq) != 1 || fit.Seq[0].Loop.Separator != ", " {
		t.Errorf("got %s", fit.Seq.Describe("it"))
	}
}

func TestAnEmptyListKeepsWhatStandsAroundIt(t *testing.T) {
	fit := newFitter(t).Fit(rowsOf("aa bb cc => 'aa', 'bb', 'cc'", " => ''"), work.Unlimited)
	for _, r := range fit.Readings(nil, 48) {
		if got := run(r.Seq, ""); got != "''" {
			t.Errorf("%s gives %q", r.Seq.Describe("it"), got)
		}
	}
}

func TestTheAgendaDives(t *testing.T) {
	var a agenda
	for row, priority := range []int{5, 3, 9, 3} {
		a.push(task{priority: priority, row: row})
	}
	var got []int
	for next, ok := a.pop(8); ok; next, ok = a.pop(8) {
		got = append(got, next.row)
	}
	if want := []int{3, 1, 0}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
