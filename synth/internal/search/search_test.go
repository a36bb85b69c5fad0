package search_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search"
)

func examplesOf(pairs ...string) (examples []search.Example) {
	for _, pair := range pairs {
		in, out, _ := strings.Cut(pair, " => ")
		examples = append(examples, search.Example{In: in, Out: out})
	}
	return examples
}

func learn(t *testing.T, samples []string, pairs ...string) search.Result {
	t.Helper()
	result, err := search.Learn(t.Context(), examplesOf(pairs...), samples)
	if err != nil {
		t.Fatalf("%q: %v", pairs, err)
	}
	return result
}

func run(rule lang.Rule, text string) string {
	out, _ := new(lang.Machine).Run(nil, rule, text)
	return string(out)
}

// This is the example of the package's documentation.
func ExampleLearn() {
	result, _ := search.Learn(context.Background(), []search.Example{
		{In: "Ada Lovelace", Out: "Lovelace, A."},
		{In: "Alan Mathison Turing", Out: "Turing, A."},
	}, nil)
	best := result.Candidates[0]
	fmt.Println(best.Cost, best.Rule.Describe("the text"))
	// Output: 35 ‹last word›, ‹first character›.
}

var lessons = []struct {
	name     string
	pairs    []string
	branches int
	in, want string
}{
	{"one sequence", []string{"a-b => b a", "cc-dd => dd cc"}, 1, "x-yz", "yz x"},
	{"a table", []string{"red => stop", "green => go", "amber => wait"}, 3, "green", "go"},
	{
		"a keyword routes",
		[]string{"add 3 x => x += 3", "add 15 yy => yy += 15", "zero 4 z => clear(z)", "zero 71 ww => clear(ww)"},
		2, "zero 9 q", "clear(q)",
	},
	{
		"a header does not bend the rule",
		[]string{"name,price => name,price", "tea,1.5 => tea,1.50", "jam,2.257 => jam,2.26"},
		2, "oil,3.1", "oil,3.10",
	},
}

func TestLearn(t *testing.T) {
	for _, l := range lessons {
		rule := learn(t, nil, l.pairs...).Candidates[0].Rule
		if got := run(rule, l.in); got != l.want || len(rule) != l.branches {
			t.Errorf("%s: %d branches give %q, want %d and %q", l.name, len(rule), got, l.branches, l.want)
		}
	}
}

func TestEveryCandidateFitsAndIsARival(t *testing.T) {
	for _, l := range lessons {
		candidates := learn(t, []string{l.in}, l.pairs...).Candidates
		for i, c := range candidates {
			if i > 0 && (c.Cost < candidates[i-1].Cost || c.Cost > candidates[0].Cost+cost.Rival) {
				t.Errorf("%s: candidate %d costs %d, and the best %d", l.name, i, c.Cost, candidates[0].Cost)
			}
			for _, e := range examplesOf(l.pairs...) {
				if got := run(c.Rule, e.In); got != e.Out {
					t.Errorf("%s: candidate %d gives %q for %q", l.name, i, got, e.In)
				}
			}
		}
	}
}

// Searches reuse each other's memory, so a result must hold none of it.
func TestAResultOutlivesLaterSearches(t *testing.T) {
	describe := func(r search.Result) (words []string) {
		for _, c := range r.Candidates {
			words = append(words, c.Rule.Describe("the text"))
		}
		return words
	}
	const pair = "k: a=1, b=2, c=3 => k.1:a k.2:b k.3:c"
	first := learn(t, nil, pair)
	want := describe(first)
	for _, l := range lessons {
		learn(t, nil, l.pairs...)
	}
	if got := describe(first); !slices.Equal(got, want) {
		t.Errorf("it became %q, from %q", got, want)
	}
	if got := describe(learn(t, nil, pair)); !slices.Equal(got, want) {
		t.Errorf("learned again it is %q, want %q", got, want)
	}
}

func TestATypoIsSetAside(t *testing.T) {
	result := learn(t, nil, "ann lee => lee, ann", "bob stone => sotne, bob", "cy young => young, cy")
	if want := []search.Typo{{Example: 1, Correction: "stone, bob"}}; !slices.Equal(result.Typos, want) {
		t.Errorf("got %v, want %v", result.Typos, want)
	}
}

func TestAFailureBlamesTheOddExample(t *testing.T) {
	examples := examplesOf("ann lee => lee", "bob fox => fox", "cyd ray => quite another text")
	_, err := search.Learn(t.Context(), examples, nil)
	failure, ok := errors.AsType[*search.Failure](err)
	if !ok || failure.Example != 2 || failure.Expected != "ray" {
		t.Errorf("got %#v", err)
	}
}

func TestLearnStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := search.Learn(ctx, examplesOf("a b => b"), nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
