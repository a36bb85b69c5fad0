package synth_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tdx/synth"
	"tdx/synth/internal/prologtest"
)

// examplesOf takes each example as an input followed by its output.
func examplesOf(pairs ...string) (examples []synth.Example) {
	for pair := range slices.Chunk(pairs, 2) {
		examples = append(examples, synth.Example{In: pair[0], Out: pair[1]})
	}
	return examples
}

func learnFromPairs(t *testing.T, pairs ...string) *synth.Rule {
	t.Helper()
	rule, err := synth.Learn(t.Context(), examplesOf(pairs...), nil)
	if err != nil {
		t.Fatalf("%q: %v", pairs, err)
	}
	return rule
}

var (
	paperExtract = []string{"john.doe@gmail.com", "firstname:john;surname:doe", "mary.jane@hotmail.fr", "firstname:mary;surname:jane"}
	paperInsert  = []string{"xyztuvw", "xyz;tuvw", "abcdefgh", "abc;defgh"}
)

func TestPaperWorkedExamples(t *testing.T) {
	for _, c := range []struct {
		section  string
		examples []string
		in, out  string
	}{
		{"3.3 reverse three", []string{"abc", "cba"}, "123", "321"},
		{"3.5 reverse", []string{"abcde", "edcba"}, "abcdef", "fedcba"},
		{"3.5 reverse digits", []string{"abcde", "edcba"}, "123456", "654321"},
		{"3.5 reverse a list", []string{"[a,b,c,d,e]", "[e,d,c,b,a]"}, "[1,2,3,4,5,6]", "[6,5,4,3,2,1]"},
		{"3.6.1 insert", []string{"abcd", "abecd"}, "1234", "12e34"},
		{"3.6.2 drop last", []string{"abcd", "abc"}, "1234", "123"},
		{"3.6.3 extract", paperExtract, "francis.frydman@hotmail.com", "firstname:francis;surname:frydman"},
		{"3.6.4 insert third", paperInsert, "klmnopqrst", "klm;nopqrst"},
		{"3.6.4 insert from the end", []string{"xyztuvw", "xyz;tuvw", "abcdefghi", "abcde;fghi"}, "klmnopqrst", "klmnop;qrst"},
	} {
		if got := learnFromPairs(t, c.examples...).Apply(c.in); got.Out != c.out {
			t.Errorf("%s: %q gives %+v, want %q", c.section, c.in, got, c.out)
		}
	}
}

func TestPaperConditionalDeletionNeedsItsConstants(t *testing.T) {
	if got := learnFromPairs(t, paperExtract...).Apply("francis dot frydman at hotmail dot com"); got.Status != synth.Unmatched {
		t.Errorf("got %+v, want unmatched", got)
	}
}

func TestPaperRequestsForExamples(t *testing.T) {
	for _, c := range []struct {
		examples       []string
		longer, length bool
	}{
		{examples: []string{"abc", "cba"}, longer: true},
		{examples: []string{"abcde", "edcba"}},
		{examples: paperInsert[:2], length: true},
		{examples: paperInsert},
	} {
		asked := map[synth.QuestionKind]bool{}
		for _, q := range learnFromPairs(t, c.examples...).Questions() {
			asked[q.Kind] = true
		}
		if asked[synth.NeedLonger] != c.longer || asked[synth.NeedLength] != c.length {
			t.Errorf("%q: asks for a longer example: %v; for another length: %v", c.examples, asked[synth.NeedLonger], asked[synth.NeedLength])
		}
	}
}

func TestPaperSequences(t *testing.T) {
	sequencesOf := func(in, out string) synth.Sequences {
		branches := learnFromPairs(t, in, out).Explain().Branches
		if len(branches) != 1 || len(branches[0].Sequences) != 1 {
			t.Fatalf("want one set of sequences, got %+v", branches)
		}
		return branches[0].Sequences[0]
	}
	reversal := sequencesOf("abcde", "edcba")
	for want, got := range map[string]synth.Sequence{
		"L,(L-1)*[-1]":                      reversal.Order,
		"(L-1)*[2],0,(L-3)*[-2]":            reversal.Seq1,
		"3,(L-1)*[4],3,(L-5)*[2],8-3L,5-3L": reversal.Seq2,
		"1,((L-1)/2)*[2]":                   sequencesOf("abcdefghi", "acegi").Order,
	} {
		if got != (synth.Sequence{Text: want}) {
			t.Errorf("got %+v, want the formula %s", got, want)
		}
	}
}

// drawnRule is a positional function, written with no help from the engine.
type drawnRule struct {
	name    string
	arrange func(items []string) []string
}

// drawPart draws a run of items.
func drawPart(r *rand.Rand) drawnRule {
	k, step := 1+r.IntN(3), 2+r.IntN(2)
	parts := []drawnRule{
		{"all", func(x []string) []string { return x }},
		{fmt.Sprint("first ", k), func(x []string) []string { return x[:k] }},
		{fmt.Sprint("last ", k), func(x []string) []string { return x[len(x)-k:] }},
		{fmt.Sprint("all but the first ", k), func(x []string) []string { return x[k:] }},
		{fmt.Sprint("all but the last ", k), func(x []string) []string { return x[:len(x)-k] }},
		{"first half", func(x []string) []string { return x[:len(x)/2] }},
		{"second half", func(x []string) []string { return x[len(x)/2:] }},
		{fmt.Sprint("one in ", step), func(x []string) (picked []string) {
			for group := range slices.Chunk(x, step) {
				picked = append(picked, group[0])
			}
			return picked
		}},
	}
	part := parts[r.IntN(len(parts))]
	if r.IntN(3) > 0 {
		return part
	}
	return drawnRule{part.name + " backwards", func(x []string) []string {
		reversed := slices.Clone(part.arrange(x))
		slices.Reverse(reversed)
		return reversed
	}}
}

// drawRule draws one run, or two, perhaps with a constant between them.
func drawRule(r *rand.Rand) drawnRule {
	first, second := drawPart(r), drawPart(r)
	var constant []string
	switch r.IntN(3) {
	case 0:
		return first
	case 1:
		constant = []string{"0"}
	}
	return drawnRule{fmt.Sprint(first.name, ", ", constant, ", ", second.name), func(x []string) []string {
		return slices.Concat(first.arrange(x), constant, second.arrange(x))
	}}
}

// itemKind is a way to write a list, with the items to draw from.
type itemKind struct {
	separator string
	pool      []string
}

var (
	letterItems = itemKind{"", strings.Split("abcdefghijklmnopqrstuvwxyz", "")}
	wordPool    = strings.Fields("amber basket cedar delta ember fjord garden harbor island jungle kettle lantern meadow " +
		"nickel oak pepper quartz river sky timber umbra violet willow yarn zinc")
	itemKinds = []itemKind{letterItems, {" ", wordPool}, {",", wordPool}}
)

func (k itemKind) draw(r *rand.Rand, length int) []string {
	items := make([]string, length)
	for i, j := range r.Perm(len(k.pool))[:length] {
		items[i] = k.pool[j]
	}
	return items
}

// learnBack shows lengths that differ in their remainders by two and by three.
func (d drawnRule) learnBack(t *testing.T, r *rand.Rand, kind itemKind) *synth.Rule {
	t.Helper()
	var pairs []string
	for _, length := range []int{9, 14, 10} {
		items := kind.draw(r, length)
		pairs = append(pairs, strings.Join(items, kind.separator), strings.Join(d.arrange(items), kind.separator))
	}
	return learnFromPairs(t, pairs...)
}

func TestPaperDrawnRulesAreLearnedBack(t *testing.T) {
	for seed := range uint64(150) {
		r := rand.New(rand.NewPCG(seed, 1))
		drawn, kind := drawRule(r), itemKinds[seed%3]
		t.Run(fmt.Sprintf("%d %s by %q", seed, drawn.name, kind.separator), func(t *testing.T) {
			rule := drawn.learnBack(t, r, kind)
			for _, length := range []int{7, 8, 11, 12, 17, 22} {
				items := kind.draw(r, length)
				in, want := strings.Join(items, kind.separator), strings.Join(drawn.arrange(items), kind.separator)
				if got := rule.Apply(in); got.Out != want {
					t.Fatalf("%q gives %+v, want %q; the rule is %+v", in, got, want, rule.Explain())
				}
			}
		})
	}
}

func TestPaperSWIPrologAgreesWithApply(t *testing.T) {
	var queries []prologtest.Query
	var want []string
	ask := func(rule *synth.Rule, about string, items []string) {
		program, err := rule.Prolog("reverse", len(items))
		if err != nil {
			t.Errorf("%s, L=%d: %v", about, len(items), err)
			return
		}
		queries = append(queries, prologtest.Query{Program: program, Name: "reverse", Items: items})
		want = append(want, rule.Apply(strings.Join(items, "")).Out)
	}
	r := rand.New(rand.NewPCG(1, 2))
	for _, pairs := range [][]string{{"abcde", "edcba"}, {"abcd", "abecd"}, {"abcd", "abc"}, paperInsert} {
		for _, length := range []int{4, 5, 6, 13} {
			ask(learnFromPairs(t, pairs...), pairs[1], letterItems.draw(r, length))
		}
	}
	for range 40 {
		drawn := drawRule(r)
		ask(drawn.learnBack(t, r, letterItems), drawn.name, letterItems.draw(r, 6+r.IntN(15)))
	}
	for i, got := range prologtest.Run(t, queries) {
		if !got.Succeeded || strings.Join(got.Items, "") != want[i] {
			t.Errorf("on %q got %v, want %q from\n%s", queries[i].Items, got, want[i], queries[i].Program)
		}
	}
}

func TestPaperSWIPrologDeletesConditionally(t *testing.T) {
	program, err := learnFromPairs(t, paperExtract...).Prolog("extract", 7)
	if err != nil {
		t.Fatal(err)
	}
	got := prologtest.Run(t, []prologtest.Query{
		{Program: program, Name: "extract", Items: strings.Fields("francis . frydman @ hotmail . com")},
		{Program: program, Name: "extract", Items: strings.Fields("francis dot frydman at hotmail dot com")},
	})
	if strings.Join(got[0].Items, "") != "firstname:francis;surname:frydman" || got[1].Succeeded {
		t.Errorf("got %v from\n%s", got, program)
	}
}
