package synth_test

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"tdx/synth"
	"tdx/synth/records"
	"tdx/synth/tdxfile"
	"tdx/synth/transform"
)

// TestDocumentsPage runs each recipe of the page, and finds the explanation that it quotes.
func TestDocumentsPage(t *testing.T) {
	bytes, err := os.ReadFile("../docs/documents.md")
	if err != nil {
		t.Fatal(err)
	}
	page, quoted := records.Normalize(string(bytes)), false
	for _, recipe := range strings.Split(page, "```tdx\n")[1:] {
		source, claims, _ := strings.Cut(recipe, "```\n")
		own := tdxfile.Parse("recipe", source).Transforms[0]
		learned, err := transform.Learn(t.Context(), own)
		if err != nil || learned.Rule == nil || !learned.Rule.Walks() {
			t.Fatalf("%s has no rule that walks: %v", own.Name, err)
		}
		quoted = quoted || strings.Contains(page, "\n"+learned.Words()+"\n")
		diff := diffBlock.FindStringSubmatch(claims)[1]
		if got := learned.Rule.Apply(sideOf(diff, '+')); got.Status != synth.Sure || got.Out != sideOf(diff, '-') {
			t.Errorf("%s gives %+v", own.Name, got)
		}
	}
	if !quoted {
		t.Error("the page quotes no recipe's explanation")
	}
}

func TestConstantOrCounterOffersBoth(t *testing.T) {
	lesson := synth.Lesson{Examples: []synth.Example{{In: "apple", Out: "1. apple"}}, Samples: []string{"apple\npear\nplum"}}
	rule, err := lesson.Learn(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	got := slices.Collect(records.Apply(rule, "1. apple\npear\n", records.Options{}))
	if len(got) != 1 || got[0].Status != synth.Unsure || !slices.Equal(got[0].Readings, []string{"1. pear", "2. pear"}) {
		t.Errorf("got %+v", got)
	}

	// An answer is found in the text, so it has its place in the count.
	lesson.Examples = append(lesson.Examples, synth.Example{In: "plum", Out: "3. plum"})
	if rule, err = lesson.Learn(t.Context()); err != nil {
		t.Fatal(err)
	}
	if got := rule.Apply("oak\nelm"); got.Status != synth.Sure || got.Out != "1. oak\n2. elm" {
		t.Errorf("after an answer, got %+v", got)
	}

	lesson.Examples = append(lesson.Examples, synth.Example{In: "pear", Out: "7. pear"})
	if _, err := lesson.Learn(t.Context()); !errors.As(err, new(*synth.NoRuleError)) {
		t.Errorf("with an answer that fits no count: %v", err)
	}
}
