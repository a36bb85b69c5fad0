package view_test

import (
	"testing"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

func TestRoles(t *testing.T) {
	for v, want := range map[lang.View]view.Role{
		view.Characters:             view.Single | view.Positional,
		view.Digit:                  view.Single,
		view.Words:                  view.Worded,
		view.Digits:                 0,
		view.Lines:                  view.Delimited | view.Wide,
		view.Fields{Delimiter: ","}: view.Delimited,
		view.NameParts{}:            view.Naming,
		view.Tokens{}:               view.Tiling,
		view.Labelled{Label: "a:"}:  view.Wide,
		view.Holding{View: view.Lines, Part: view.Digit}: view.Wide,
	} {
		for role := view.Single; role <= view.Tiling; role <<= 1 {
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
