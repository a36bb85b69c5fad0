package transduce

import (
	"go/token"
	"go/types"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func flat(seq []term) string {
	terms := make([]termFormula, len(seq))
	for i, t := range seq {
		terms[i] = termFormula{t, expression{offset: t.n}}
	}
	return join(terms)
}

func TestSequencesOfThePapersClauses(t *testing.T) {
	for _, c := range []struct {
		order      Order
		length     int
		seq1, seq2 string
	}{
		{reversal, 3, "2,2,0", "3,4,1,-3"},
		{reversal, 5, "2,2,2,2,0,-2,-2", "3,4,4,4,4,3,-7,-10"},
		{reversal, 6, "2,2,2,2,2,0,-2,-2,-2", "3,4,4,4,4,4,3,2,-10,-13"},
		{everyOther, 9, "0,3,2,0,3,2,2,-4,7,-3,6", "3,3,3,4,3,3,4,4,3,2,1,-4"},
		{insertE, 4, `0,3,0,3,"e"`, "3,3,3,3,3,-1"},
	} {
		o, _ := observe(c.order, c.length)
		if seq1, seq2 := flat(o.sequences[seq1Kind]), flat(o.sequences[seq2Kind]); seq1 != c.seq1 || seq2 != c.seq2 {
			t.Errorf("L=%d: got %s and %s, want %s and %s", c.length, seq1, seq2, c.seq1, c.seq2)
		}
	}
}

func TestReversalHasOneEncodingWhateverTheExample(t *testing.T) {
	want := Encoding{
		Order: Sequence{Text: "L,(L-1)*[-1]"},
		Seq1:  Sequence{Text: "(L-1)*[2],0,(L-3)*[-2]"},
		Seq2:  Sequence{Text: "3,(L-1)*[4],3,(L-5)*[2],8-3L,5-3L"},
	}
	for _, length := range []int{0, 1, 3, 5, 6, 7, 40, 299, 1 << 40} {
		if got := Encode(reversal, length); got != want {
			t.Errorf("L=%d: got %v", length, got)
		}
	}
}

func TestOrderFormulas(t *testing.T) {
	evenOnly := func(l int) ([]Slot, bool) { return span(1, l/2, 1), l%2 == 0 }
	for want, order := range map[string]Order{
		"L*[1]":                                 identity,
		"1,((L-1)/2)*[2]":                       everyOther,
		"(L-1)*[1]":                             dropLast,
		`2*[1],"e",(L-2)*[1]`:                   insertE,
		"L/2+1,((L-1)/2)*[1],1-L,(L/2-1)*[1]":   swapHalves,
		"2,(L/2-1)*[-1,3],-1,(L%2)*[2]":         swapPairs,
		`((L-1)%3+1)*[1],((L-1)/3)*[",",1,1,1]`: thousands,
		"L*[1,0]":                               eachItem(func(p, _ int) []Slot { return slices.Concat(item(p), item(p)) }),
		"(L/2)*[1]":                             evenOnly,
		"empty":                                 always(func(int) []Slot { return nil }),
	} {
		for length := 4; length < 14; length++ {
			if got := Encode(order, length).Order; got != (Sequence{Text: want}) {
				t.Errorf("L=%d: got %v, want %s", length, got, want)
			}
		}
	}
}

func TestSequencesWithNoFormulaAreShownAtTheExamplesLength(t *testing.T) {
	changesWhenLong := always(func(l int) []Slot { return span(1, min(l, 500), 1) })
	for _, c := range []struct{ got, want Sequence }{
		{Encode(everyOther, 9).Seq1, Sequence{"2*[0,3,2],2,-4,7,-3,6", 9}},
		{Encode(outsideIn, 5).Order, Sequence{"1,4,-3,2,-1", 5}},
		{Encode(extract, 7).Order, Sequence{`"firstname",":",1,";","surname",":",2`, 7}},
		{Encode(extract, 8).Order, Sequence{"undefined", 8}},
		{Encode(changesWhenLong, 600).Order, Sequence{"500*[1]", 600}},
	} {
		if c.got != c.want {
			t.Errorf("got %v, want %v", c.got, c.want)
		}
	}
}

func TestLongSequencesAreCut(t *testing.T) {
	got := Encode(outsideIn, 1<<30).Order
	if got.AtLength != MaxLength || !strings.HasSuffix(got.Text, ",…") || len(got.Text) > 1000 {
		t.Errorf("got %v", got)
	}
}

// run interprets a clause as Prolog would.
func (c clause) run(items []string) []string {
	values, bodies := map[int][]string{inputVariable: items}, map[int]literal{}
	for _, l := range c {
		if list, known := values[l.list]; known {
			values[l.head.n], values[l.tail.n] = list[:1], list[1:]
		} else {
			bodies[l.list] = l
		}
	}
	var flatten func(term) []string
	flatten = func(t term) []string {
		switch l, built := bodies[t.n]; {
		case t.kind == constantTerm:
			return []string{t.text}
		case built:
			return slices.Concat(flatten(l.head), flatten(l.tail))
		}
		return values[t.n]
	}
	return flatten(number(outputVariable))
}

func TestTheClauseRebuiltFromItsSequencesAgreesWithTheOrder(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for trial := range 2000 {
		order, length := randomOrder(r), r.IntN(14)
		o, _ := observe(order, length)
		got := rebuild(o.sequences[seq1Kind], o.sequences[seq2Kind], length).run(numerals(length))
		if want := arrange(order, numerals(length)); !slices.Equal(got, want) {
			t.Fatalf("trial %d, L=%d: got %v, want %v", trial, length, got, want)
		}
	}
}

func TestFormulasHoldAtLengthsTheyWereNotFittedTo(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	const trials = 200
	var found [sequenceKinds]int
	for trial := range trials {
		order := randomOrder(r)
		example, _ := observe(order, 5+r.IntN(5))
		far, _ := observe(order, 200+r.IntN(100))
		for kind, f := range generalise(order, example, true) {
			if f == nil {
				continue
			}
			found[kind]++
			if !slices.Equal(f.expand(far.length), far.sequences[kind]) {
				t.Errorf("trial %d: %s is wrong at L=%d", trial, f, far.length)
			}
		}
	}
	if slices.Min(found[:]) < trials*3/4 {
		t.Errorf("found only %v formulas in %d trials", found, trials)
	}
}

func TestExpressionsMeanWhatTheyPrint(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	multiple := regexp.MustCompile(`(\d)L`)
	for range 500 {
		divisor := 2 + r.IntN(maxDivisor-1)
		e := expression{slope: r.IntN(5) - 2, offset: r.IntN(7) - 3, steps: r.IntN(9) - 4, shift: r.IntN(divisor), divisor: divisor}
		length := 40 + r.IntN(20)
		source := strings.ReplaceAll(multiple.ReplaceAllString(e.String(), "$1*L"), "L", strconv.Itoa(length))
		got, err := types.Eval(token.NewFileSet(), nil, token.NoPos, source)
		if err != nil || got.Value.String() != strconv.Itoa(e.at(length)) {
			t.Fatalf("%s at L=%d is %v (%v), want %d", e, length, got.Value, err, e.at(length))
		}
	}
}

func BenchmarkEncode(b *testing.B) {
	for _, c := range []struct {
		name   string
		order  Order
		length int
	}{
		{"reversal", reversal, 5},
		{"every other", everyOther, 9},
		{"no formula", outsideIn, 9},
		{"long", outsideIn, MaxLength},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				Encode(c.order, c.length)
			}
		})
	}
}
