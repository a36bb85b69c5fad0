package doubt

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tdx/synth/internal/search"
)

// modelOf learns from examples written as "IN => OUT".
func modelOf(t *testing.T, pairs ...string) *Model {
	t.Helper()
	var examples []search.Example
	for _, pair := range pairs {
		in, out, _ := strings.Cut(pair, " => ")
		examples = append(examples, search.Example{In: in, Out: out})
	}
	result, err := search.Learn(t.Context(), examples, nil)
	if err != nil {
		t.Fatalf("%q: %v", pairs, err)
	}
	for _, typo := range slices.Backward(result.Typos) {
		examples = slices.Delete(examples, typo.Example, typo.Example+1)
	}
	return New(result, examples)
}

func TestTheExampleOfThePackageDocs(t *testing.T) {
	j := modelOf(t, "Ada Lovelace => Lovelace, Ada").NewJudge()
	for record, want := range map[string]Status{"Alan Turing": Sure, "Cher": Unmatched, "Alan M Turing": Unsure} {
		if _, got := j.Append(nil, record); got != want {
			t.Errorf("%q: got status %d, want %d", record, got, want)
		}
	}
	want := []string{"Turing, Alan", "M Turing, Alan"}
	if got := j.Readings("Alan M Turing", 2); !slices.Equal(got, want) {
		t.Errorf("got the readings %q, want %q", got, want)
	}
}

func TestAppendKeepsWhatIsBeforeIt(t *testing.T) {
	j := modelOf(t, "Ada Lovelace => Lovelace, Ada").NewJudge()
	for record, want := range map[string]string{"Alan Turing": "> Turing, Alan", "Cher": "> "} {
		if got, _ := j.Append([]byte("> "), record); string(got) != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// The fit would tune the weights to another judge than the real one if anything else decided.
func TestEvidenceIsAllThatDecides(t *testing.T) {
	records := []string{
		"Alan Turing", "alan turing", "Alan M Turing", "Jean-Luc O'Neil", "A B", "Ada King, Jr.", "7 11", "x=1",
		"a,b,c", "a,b,c,d,e,f", "12", "-3.5", "Zoë Ōta", "user_id", "a b c d",
	}
	statuses := map[bool]int{}
	for _, pairs := range [][]string{
		{"Ada Lovelace => Lovelace, Ada"},
		{"Ada Lovelace => A.L.", "Grace B Hopper => G.B.H."},
		{"a,b,c,d => d,c,b,a"},
		{"one two => ONE TWO"},
		{"4 => 8", "15 => 30"},
		{"a=1 => a", "bb=22 => bb", "Ada King => King", "Bo Ek => Ek"},
	} {
		j := modelOf(t, pairs...).NewJudge()
		for _, record := range records {
			e := j.Evidence(record)
			doubted := e.Decided || slices.ContainsFunc(e.Sums, func(s Sum) bool { return riskOf(s) > j.tolerated })
			if _, status := j.Append(nil, record); doubted != (status != Sure) {
				t.Errorf("%q, %q: the status is %d, and the evidence %+v", pairs, record, status, e)
			}
			statuses[doubted]++
		}
	}
	if len(statuses) < 2 {
		t.Errorf("all are judged alike: %v", statuses)
	}
}

func riskOf(s Sum) int {
	risk := s.Base
	for _, seen := range s.Signs {
		risk += seen.Sign.risk(seen.Amount)
	}
	return risk
}

func TestCommonJobsAreSettledByClass(t *testing.T) {
	for layout, pairs := range map[string][]string{
		"Ken Th%so":           {"Ada Lovelace => Lovelace, A."},
		"Ken Ry%s":            {"Ada Lovelace => ada.lovelace@x.test", "Grace Hopper => grace.hopper@x.test"},
		"max-%s-count":        {"a-b => APP_A_B", "top-retry-size => APP_TOP_RETRY_SIZE"},
		"Ada,%.0s1250":        {"Bo,1250 => Bo,12.50", "Ken,7 => Ken,0.07", "Tony,98100 => Tony,981.00"},
		"%.0s2024-11-12":      {"2024-03-09 => 9 Mar 2024", "1999-12-31 => 31 Dec 1999"},
		"/usr/%s/library.txt": {"/usr/lib/cache.txt => cache", "/var/job/key/index.log => index"},
	} {
		j := modelOf(t, pairs...).NewJudge()
		var record string
		for n := range 1000 {
			record = fmt.Sprintf(layout, strings.Repeat("a", 1+n%7))
			j.Append(nil, record)
		}
		if class := j.runner.Class(record); class == nil || !class.Note.sure {
			t.Errorf("%q is still checked on each record: %+v", record, class)
		}
	}
}

func TestAReasonQuotesItsWordAsText(t *testing.T) {
	why := Reason{clause: "it lacks {quoted}, alas", word: "{kind}"}
	if got, want := why.String(), `it lacks "{kind}", alas`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
