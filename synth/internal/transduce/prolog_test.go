package transduce

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tdx/synth/internal/prologtest"
)

func mustProlog(t *testing.T, name string, order Order, length int, fixed map[int]string) string {
	t.Helper()
	program, err := PrologWhere(name, order, length, fixed)
	if err != nil {
		t.Fatal(err)
	}
	return program
}

// The reversals are the paper's, letter for letter. Its clauses in 3.6 skip X3.
func TestThePapersClauses(t *testing.T) {
	for _, c := range []struct {
		order  Order
		length int
		body   string
	}{
		{reversal, 3, "list(X1,X3,X4), list(X2,X5,X6), list(X4,X7,X5), list(X6,X7,X3), flatten(X2,X0)."},
		{reversal, 5, "list(X1,X3,X4), list(X2,X5,X6), list(X4,X7,X8), list(X6,X9,X10), list(X8,X11,X12), " +
			"list(X10,X11,X13), list(X12,X9,X5), list(X13,X7,X3), flatten(X2,X0)."},
		{reversal, 6, "list(X1,X3,X4), list(X2,X5,X6), list(X4,X7,X8), list(X6,X9,X10), list(X8,X11,X12), " +
			"list(X10,X13,X14), list(X12,X13,X15), list(X14,X11,X16), list(X15,X9,X5), list(X16,X7,X3), flatten(X2,X0)."},
		{insertE, 4, "list(X1,X3,X4), list(X2,X3,X5), list(X4,X6,X7), list(X5,X6,X8), list(X7,_,_), list(X8,e,X7), flatten(X2,X0)."},
		{dropLast, 4, "list(X1,X3,X4), list(X2,X3,X5), list(X4,X6,X7), list(X5,X6,X8), list(X7,X8,_), flatten(X2,X0)."},
	} {
		program := mustProlog(t, "f", c.order, c.length, nil)
		if !strings.HasSuffix(strings.Join(strings.Fields(program), " "), c.body) {
			t.Errorf("want the body %s in\n%s", c.body, program)
		}
	}
}

func TestPrologSaysWhatItExpanded(t *testing.T) {
	for length, want := range map[int]string{
		9: "% seq2 = 3,(L-1)*[4],3,(L-5)*[2],8-3L,5-3L\n",
		3: "% seq2 = 3,4,1,-3 (for this length only)\n",
	} {
		if program, _ := Prolog("reverse", reversal, length); !strings.Contains(program, want) {
			t.Errorf("want %q in\n%s", want, program)
		}
	}
}

func TestPrologRefusals(t *testing.T) {
	for _, c := range []struct {
		name   string
		order  Order
		length int
		fixed  map[int]string
		want   string
	}{
		{"f", reversal, -1, nil, "0 to 10000 items"},
		{"f", reversal, 1 << 40, nil, "0 to 10000 items"},
		{"f", extract, 6, nil, "length 6"},
		{"f", insertE, 1, nil, "length 1"},
		{"f", reversal, 3, map[int]string{4: "x"}, "item 4"},
		{"", reversal, 3, nil, "another name"},
		{":-", reversal, 3, nil, "another name"},
		{"term_expansion", reversal, 3, nil, "another name"},
	} {
		if _, err := PrologWhere(c.name, c.order, c.length, c.fixed); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want an error with %q", err, c.want)
		}
	}
}

func checkAnswers(t *testing.T, queries []prologtest.Query, want []prologtest.Answer) {
	t.Helper()
	for i, got := range prologtest.Run(t, queries) {
		if got.Succeeded != want[i].Succeeded || !slices.Equal(got.Items, want[i].Items) {
			t.Errorf("on %q got %v, want %v from\n%s", queries[i].Items, got, want[i], queries[i].Program)
		}
	}
}

func TestSWIPrologAgreesWithTheOrder(t *testing.T) {
	var queries []prologtest.Query
	var want []prologtest.Answer
	ask := func(name string, order Order, length int) {
		program := mustProlog(t, name, order, length, nil)
		queries = append(queries,
			prologtest.Query{Program: program, Name: name, Items: numerals(length)},
			prologtest.Query{Program: program, Name: name, Items: numerals(length + 1)})
		want = append(want, prologtest.Answer{Succeeded: true, Items: arrange(order, numerals(length))}, prologtest.Answer{})
	}
	for _, order := range []Order{reversal, identity, everyOther, dropLast, swapHalves, swapPairs, thousands, outsideIn} {
		for _, length := range []int{0, 1, 2, 3, 6, 31} {
			ask("f", order, length)
		}
	}
	r := rand.New(rand.NewPCG(4, 4))
	for range 100 {
		ask("f", randomOrder(r), r.IntN(12))
	}
	awkward := []string{"reverse", "sort", "length", "flatten", "list", "is", "dynamic", "last-first", "X", "it's", `a\b`, "a\n%b", "日本", "👩‍👩‍👧"}
	for _, name := range awkward {
		ask(name, reversal, 4)
	}
	for _, constant := range append(awkward, "", " ", "[]", ",", "|", "_", "0", "'). :- halt. %", "\x00\u2028", "e\u0301") {
		ask("f", only(1, text(constant), item(1), text(constant)), 1)
	}
	checkAnswers(t, queries, want)
}

func TestSWIPrologDeletesConditionally(t *testing.T) {
	mail := mustProlog(t, "extract", extract, 7, map[int]string{2: ".", 4: "@", 6: "."})
	keptLast := mustProlog(t, "f", reversal, 3, map[int]string{3: "!"})
	lone := mustProlog(t, "f", identity, 1, map[int]string{1: "!"})
	var queries []prologtest.Query
	var want []prologtest.Answer
	for _, c := range [][4]string{
		{mail, "extract", "francis . frydman @ hotmail . com", "firstname : francis ; surname : frydman"},
		{mail, "extract", "francis dot frydman at hotmail dot com", ""},
		{keptLast, "f", "a b !", "! b a"},
		{keptLast, "f", "a b c", ""},
		{lone, "f", "!", "!"},
		{lone, "f", "a", ""},
	} {
		queries = append(queries, prologtest.Query{Program: c[0], Name: c[1], Items: strings.Fields(c[2])})
		want = append(want, prologtest.Answer{Succeeded: c[3] != "", Items: strings.Fields(c[3])})
	}
	checkAnswers(t, queries, want)
}
