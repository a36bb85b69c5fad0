package lsp

import (
	"slices"
	"strings"
	"testing"
)

func TestAmongManyTransformsOneThatFitsOneLineIsOffered(t *testing.T) {
	e := start(t, "rich", nil)
	const byWord = "[by-word]\n#!only ^Niklaus\nNiklaus Wirth => WIRTH\nNiklaus Hoare => HOARE\n"
	e.open(typedFile, manyTransforms(2*len(benchKinds))+byWord)
	e.open("untitled:notes", names(100)+"Niklaus Knuth\n2020-11-30\n")
	actions, err := e.actions("untitled:notes", lines(0, 102), object{})
	e.must(err)
	for title, want := range map[string]bool{
		"Apply t0: Alan Turing":   true,
		"Apply t2: 2020-11-30":    true,
		"Apply by-word: Niklaus":  true,
		"Apply t8 with guesses: ": false,
	} {
		if slices.ContainsFunc(actions, func(a wireAction) bool { return strings.HasPrefix(a.Title, title) }) != want {
			t.Errorf("that %q is offered should be %v", title, want)
		}
	}
}
