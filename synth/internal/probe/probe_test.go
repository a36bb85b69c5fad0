package probe

import (
	"slices"
	"testing"
	"unicode/utf8"

	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

func TestResizeGivesDistinctItemsOfTheLengthAsked(t *testing.T) {
	for text, v := range map[string]lang.View{
		"abc": view.Characters, "XYZ": view.Characters, "Ada Lovelace": view.Words,
		"[1, 2, 3]": view.Digits, "é,ü,ö": view.Fields{Delimiter: ","},
	} {
		for length := 1; length <= 8; length++ {
			resized, ok := Resize(text, v, length)
			items := map[string]bool{}
			for _, item := range v.Items(nil, resized, -1) {
				items[item.In(resized)] = true
			}
			if !ok || len(items) != length {
				t.Errorf("%q at length %d: got %q, %v", text, length, resized, ok)
			}
		}
	}
	if resized, ok := Resize("one", view.Words, 2); ok {
		t.Errorf("one item shows no separator, but got %q", resized)
	}
}

func TestProbesAreNewAndWellFormed(t *testing.T) {
	for _, text := range []string{"a", "Zoë Re\u0301my", "日本,語", "2024-01-09", "f(x, 1)", ",,", "👩‍👧"} {
		seen := []string{"", text}
		for _, p := range Around(text, nil) {
			if slices.Contains(seen, p.Text) || !utf8.ValidString(p.Text) {
				t.Errorf("%q has the probe %q", text, p.Text)
			}
			seen = append(seen, p.Text)
		}
		if len(seen) == 2 {
			t.Errorf("%q has no probe", text)
		}
	}
}
