package view_test

import (
	"testing"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/number"
	"tdx/synth/internal/view"
)

func TestRoles(t *testing.T) {
	for v, want := range map[lang.View]view.Role{
		view.Characters:         view.Single | view.Positional | view.Counting,
		view.Digit:              view.Single | view.Counting,
		view.Words:              view.Worded | view.Running,
		view.Digits:             view.Running,
		view.Vowel:              view.Single,
		view.Literal{Text: "a"}: view.Spelled,
		view.Arguments{}:        view.Nesting,
		view.Cells{}:            view.Nesting | view.Enclosed,
		view.Flanked{View: number.Families[0].View}: view.Flanking | view.Valued,
		view.Lines:                  view.Delimited | view.Wide,
		view.Fields{Delimiter: ","}: view.Delimited,
		view.NameParts{}:            view.Naming,
		view.Tokens{}:               view.Tiling,
		view.Labelled{Label: "a:"}:  view.Wide,
		view.Holding{View: view.Lines, Part: view.Digit}: view.Wide,
	} {
		for role := view.Single; role != 0; role <<= 1 {
			if view.Is(v, role) != (want&role != 0) {
				t.Errorf("%s is wrong about role %b", v.Noun(), role)
			}
		}
	}
}

func TestARunStopsAtWhatCannotStartIt(t *testing.T) {
	if !view.Names.StopsAt(chars.Hyphen|chars.Digit) || view.Names.StopsAt(chars.Lower|chars.Space) {
		t.Error("a name may have a hyphen beside it, but no letter")
	}
}
