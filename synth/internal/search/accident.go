package search

import (
	"slices"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/shape"
	"tdx/synth/internal/view"
)

// accidental reports whether a test only spells out a lone example. Any examples
// at all could be told apart so, and such a rule would explain nothing.
func accidental(t pricedTest, g *group, groups []*group, samples []sample) bool {
	var holding, lacking []row
	for _, other := range groups {
		if (other.search == g.search) != t.test.Negate {
			holding = append(holding, other.rows...)
		} else {
			lacking = append(lacking, other.rows...)
		}
	}
	literal, spelled := t.test.View.(view.Literal)
	if !spelled || chars.Kinds(literal.Text)&chars.Alnum == 0 {
		counted := t.test.View == view.Characters && t.test.Count > 1 || t.test.View == view.Vowel
		return counted && min(len(holding), len(lacking)) == 1 && chars.Kinds(holding[0].Text)&chars.Space != 0
	}
	if len(holding) > 1 {
		return false
	}
	var machine lang.Machine
	positive := *t.test
	positive.Negate = false
	if literal.Whole && slices.ContainsFunc(samples, func(s sample) bool { return machine.Holds(&positive, s.text) }) {
		return false
	}
	// A keyword stands among words that other examples share, or is the whole of a short input.
	text := holding[0].Text
	if t.test.Where == lang.Throughout || literal.Text == text {
		sketch := shape.Of(text).Sketch
		return !t.test.Negate && !g.constant() || chars.Kinds(text)&chars.Space != 0 && slices.ContainsFunc(lacking, func(r row) bool { return shape.Of(r.Text).Sketch == sketch })
	}
	return !literal.Whole || indexAlike(holding[0].out, literal.Text) >= 0 && !g.constant() ||
		!slices.ContainsFunc(lacking, func(r row) bool { return sharesWord(text, r.Text) }) && !allConstant(groups)
}

func allConstant(groups []*group) bool {
	return !slices.ContainsFunc(groups, func(g *group) bool { return !g.constant() })
}

func sharesWord(a, b string) bool {
	for _, word := range view.Letters.Items(nil, a, -1) {
		if word.Len() > 1 && len(view.Literal{Text: word.In(a), Whole: true}.Items(nil, b, 1)) > 0 {
			return true
		}
	}
	return false
}
