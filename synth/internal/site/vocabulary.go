package site

import (
	"slices"

	"tdx/synth/internal/lang"
	"tdx/synth/internal/lex"
)

// vocabulary returns what the rewrite can tell apart in a line: when it adds up signs, or else when it has no need to.
func (rw *Rewrite) vocabulary(withSigns bool) lex.Vocabulary {
	v := vocabulary{lex.Vocabulary{Skims: !withSigns}}
	for _, r := range slices.Concat(rw.cases...) {
		v.addClause(r)
		v.addTexts(r.partners...)
		v.Skims = v.Skims && len(r.partners) == 0
		for _, b := range r.bars {
			v.addFact(b.index, b.fact)
		}
		for i, fact := range r.shared {
			if r.deliberate && r.heeds(i) {
				v.addFact(i, fact)
			}
		}
		if withSigns {
			v.addSightings(r)
		}
	}
	slices.Sort(v.Words)
	v.Words = slices.Compact(v.Words)
	return v.Vocabulary
}

type vocabulary struct{ lex.Vocabulary }

func (v *vocabulary) addTexts(texts ...string) {
	for _, text := range texts {
		p := lex.Read(text)
		for i := range p.Tokens {
			if p.Tokens[i].IsWord() {
				v.Words = append(v.Words, p.At(i))
			}
		}
	}
}

func (v *vocabulary) addClause(r *reading) {
	for _, pattern := range []*lang.Pattern{&r.Pattern, r.Result} {
		if pattern == nil {
			continue
		}
		for _, e := range pattern.Elements {
			if e.Kind == lang.Name {
				v.Parts = append(v.Parts, e.Renames.Needles()...)
			} else {
				v.addTexts(e.Text)
			}
			v.Repeats = v.Repeats || e.Twin != 0
			v.Skims = v.Skims && !e.Kind.IsHole()
		}
		// A phrase may have marks in it, but no anchor.
		v.Words = append(v.Words, pattern.Elements[pattern.Anchor].Text)
	}
	// Whether a place is left as it is may turn on what its holes hold.
	for _, part := range r.Body {
		if len(r.holes) > 0 {
			v.addTexts(part.Text)
		}
	}
}

func (v *vocabulary) addFact(index int, fact string) {
	switch a, _ := aspectOf(index); a {
	case setting, leftKind, rightKind, bracket, spacing, holeKind, holeItems, holeComment:
		return
	case position, arity:
		v.Skims = false
		return
	case rightStem, holeStem:
		v.Stem, v.Skims = stemOf, false
	case left1, right1, argument, callee, lineFirst, lineLast, name:
	default:
		v.Skims = false
	}
	v.addTexts(fact)
}

// addSightings adds all that the signs compare a place with.
func (v *vocabulary) addSightings(r *reading) {
	sightings := slices.Clone(r.sites)
	for stage := range r.stages {
		for _, p := range stage.survey.passed {
			sightings = append(sightings, p.sighting)
		}
	}
	for _, s := range sightings {
		v.addTexts(s.words...)
		for i, fact := range s.facts {
			v.addFact(i, fact)
		}
	}
}

// heeds reports whether some place could be kept from being sure by one of the shared facts, without any signs.
func (r *reading) heeds(index int) bool {
	unlike := facts(slices.Repeat([]string{"\x01"}, len(r.shared)))
	unlike[leftKind], unlike[right1] = joint, "("
	return r.shared[index] != unknown && r.firstOf(slices.Concat(vetoes, bindings), unlike, 1<<index) >= 0
}
