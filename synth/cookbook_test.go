package synth_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tdx/synth"
	"tdx/synth/records"
	"tdx/synth/tdxfile"
	"tdx/synth/transform"
)

var (
	diffBlock    = regexp.MustCompile("(?s)```diff\n(.*?)```")
	promisedCode = regexp.MustCompile("tdx\\s+reports\\s+`([a-z-]+)`")
)

// TestCookbook runs each tdx block of the page against what follows it: a diff
// block of what the rule does to a text, the words "tdx reports `code`", or both.
func TestCookbook(t *testing.T) {
	page, err := os.ReadFile("../docs/cookbook.md")
	if err != nil {
		t.Fatal(err)
	}
	recipes := strings.Split(records.Normalize(string(page)), "```tdx\n")[1:]
	if len(recipes) == 0 {
		t.Fatal("the page has no tdx block")
	}
	for _, recipe := range recipes {
		source, claims, _ := strings.Cut(recipe, "```\n")
		file := tdxfile.Parse("recipe", source)
		if len(file.Transforms) != 1 {
			t.Fatalf("want one transform in\n%s", source)
		}
		t.Run(file.Transforms[0].Name, func(t *testing.T) { checkRecipe(t, file.Transforms[0], claims) })
	}
}

func checkRecipe(t *testing.T, recipe *tdxfile.Transform, claims string) {
	t.Helper()
	learned, err := transform.Learn(t.Context(), recipe)
	if err != nil {
		t.Fatal(err)
	}
	diff, code := diffBlock.FindStringSubmatch(claims), promisedCode.FindStringSubmatch(claims)
	switch {
	case code != nil:
		got := learned.Diagnostics(recipe)
		if !slices.ContainsFunc(got, func(d tdxfile.Diagnostic) bool { return string(d.Code) == code[1] }) {
			t.Errorf("want %s, got %v", code[1], got)
		}
	case diff == nil:
		t.Fatal("the page does not say what comes of this block")
	case len(learned.Problems(recipe)) > 0:
		t.Fatalf("the page does not mention %v", learned.Problems(recipe))
	}
	if diff != nil {
		checkDiff(t, learned.Rule, diff[1])
	}
}

func checkDiff(t *testing.T, rule *synth.Rule, diff string) {
	t.Helper()
	before, want := sideOf(diff, '+'), sideOf(diff, '-')
	if got, doubts := applySure(rule, before); got != want {
		t.Errorf("got\n%swith the doubts %q, want\n%s", got, doubts, want)
	}
}

// sideOf returns a diff's text without the lines that have the other side's mark.
func sideOf(diff string, other byte) string {
	var text strings.Builder
	for line := range strings.Lines(diff) {
		switch {
		case line == "\n":
			text.WriteString(line)
		case line[0] != other:
			text.WriteString(line[len("+ "):])
		}
	}
	return text.String()
}
