package synth_test

import (
	"strings"
	"testing"

	"tdx/synth"
)

func TestAColumnSettlesConventions(t *testing.T) {
	const doubt = "?"
	sixthOfJune, halves := []string{"06/06/2024", "6 Jun 2024"}, []string{"12", "6.00", "7", "3.50", "151", "75.50"}
	for _, c := range []struct {
		name     string
		examples []string
		column   string
		want     string // for the first record
	}{
		{"day first", sixthOfJune, "03/04/2024 25/12/2023", "3 Apr 2024"},
		{"month first", sixthOfJune, "03/04/2024 12/25/2023", "4 Mar 2024"},
		{"against a mere reversal", []string{"03/03/2021", "2021-03-03"}, "03/04/2024 12/25/2023", "2024-03-04"},
		{"neither", sixthOfJune, "03/04/2024 07/08/2023", doubt},
		{"both", sixthOfJune, "03/04/2024 12/25/2023 17/08/2021", doubt},
		{"a separator that no example has", []string{"2024-03-09", "9 Mar 2024"}, "03/04/2024 25/12/2023", "3 Apr 2024"},
		{"against an example", []string{"01/02/2024", "2024-01-02"}, "25/12/2023 03/04/2024", doubt},
		{"against an example's date", []string{"03/29/2024", "29 Mar 2024"}, "25/12/2023 03/04/2024", doubt},
		{
			"one field of several",
			[]string{"x,06/06/2024,7", "x,6 Jun 2024,7", "yy,02/02/2021,17", "yy,2 Feb 2021,17"},
			"a,03/04/2024,1 b,25/12/2023,2", "a,3 Apr 2024,1",
		},
		{"a decimal comma", halves, "12,5 3,5", "6.25"},
		{"both marks", halves, "12,5 3.5", doubt},
		{"not thousands, then", halves, "1.250 3,5", doubt},
	} {
		column := strings.Fields(c.column)
		sampled, err := synth.Learn(t.Context(), examplesOf(c.examples...), column)
		if err != nil {
			t.Fatal(err)
		}
		for _, rule := range []*synth.Rule{sampled, learnFromPairs(t, c.examples...).ForColumn(column)} {
			got := rule.Apply(column[0])
			if got.Status != synth.Sure {
				got.Out = doubt
			}
			if got.Out != c.want {
				t.Errorf("%s: got %+v, want %q", c.name, got, c.want)
			}
		}
	}
}

func TestAColumnThatContradictsTheSamplesSettlesNothing(t *testing.T) {
	rule, err := synth.Learn(t.Context(), examplesOf("06/06/2024", "6 Jun 2024"), []string{"25/12/2023"})
	if err != nil {
		t.Fatal(err)
	}
	if got := rule.ForColumn([]string{"12/25/2023"}).Apply("03/04/2024"); got.Status != synth.Unsure {
		t.Errorf("got %+v", got)
	}
}

func TestALateDateInTheOtherOrderIsSeenAmongVariedRows(t *testing.T) {
	rule := learnFromPairs(t, "7;06/06/2024;1.5", "7;6 Jun 2024;1.5", "21;02/02/2021;30.25", "21;2 Feb 2021;30.25")
	var column []string
	for _, id := range []string{"7", "21", "345", "6789"} {
		for _, whole := range []string{"1", "30", "456", "7890"} {
			for _, fraction := range []string{"5", "25", "125", "0625"} {
				column = append(column, id+";25/12/2023;"+whole+"."+fraction)
			}
		}
	}
	const ambiguous = "7;03/04/2024;1.5"
	if got := rule.ForColumn(column).Apply(ambiguous); got.Status != synth.Sure || got.Out != "7;3 Apr 2024;1.5" {
		t.Errorf("with one order: got %+v", got)
	}
	if got := rule.ForColumn(append(column, "7;12/25/2023;1.5")).Apply(ambiguous); got.Status != synth.Unsure {
		t.Errorf("with both: got %+v", got)
	}
}
