package repeat

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode"

	"tdx/synth"
	"tdx/synth/internal/convert"
	"tdx/synth/internal/lex"
)

// A diff may hold thousands of edits, and learning two of them together can take a tenth of a second.
const (
	mostCompared   = 64 << 10 // bytes of examples, in all
	mostComparedBy = 2        // examples of each group
	mostCandidates = 2        // groups that one is compared with, where they can be ranked
	mostKnown      = 500      // groups that others can join
)

// trait is what edits share that are plainly of one kind.
type trait struct {
	deletes    bool
	gone, come string // words and marks
	lead       string // how the lines start, if they go or if their words only move
}

func traitOf(e synth.Example) trait {
	gone, come := synth.Exchange(e)
	if e.Delete || len(gone)+len(come) == 0 {
		return trait{deletes: e.Delete, lead: leadOf(e.In)}
	}
	return trait{gone: strings.Join(gone, " "), come: strings.Join(come, " ")}
}

// leadOf returns a text as far as the end of its first name that is no common word.
func leadOf(text string) string {
	text = strings.TrimSpace(text)
	inName := func(r rune) bool { return r == '_' || r == '.' || unicode.IsLetter(r) || unicode.IsDigit(r) }
	for name := range strings.FieldsFuncSeq(text, func(r rune) bool { return !inName(r) }) {
		if !lex.IsCommon(name) {
			return text[:strings.Index(text, name)+len(name)]
		}
	}
	return text
}

// features are the marks and the parts of words that an edit takes away and brings, or else moves.
type features struct {
	deletes bool
	set     map[string]bool
}

func featuresOf(e synth.Example) features {
	f := features{e.Delete, map[string]bool{}}
	add := func(role string, tokens []string) {
		for _, token := range tokens {
			parts := []string{token}
			if lex.IsWord(token) {
				parts = convert.NameParts(token)
			}
			for _, part := range parts {
				// Any two lines have some marks and common words.
				if !e.Delete || lex.IsWord(token) && !lex.IsCommon(token) {
					f.set[role+strings.ToLower(part)] = true
				}
			}
		}
	}
	gone, come := synth.Exchange(e)
	add("-", gone)
	add("+", come)
	if len(gone)+len(come) == 0 {
		all, _ := synth.Exchange(synth.Example{In: e.In})
		add("=", all)
	}
	return f
}

// resemble returns the share of their features that two edits have in common, or 0 if that is too little.
func resemble(a, b features) float64 {
	const least = 0.3
	common := 0
	for feature := range a.set {
		if b.set[feature] {
			common++
		}
	}
	if share := float64(common) / float64(max(len(a.set)+len(b.set)-common, 1)); share >= least {
		return share
	}
	return 0
}

// joinRewrites joins the groups that are at all alike and that one rewrite explains with one case.
func joinRewrites(ctx context.Context, groups []Group, likeness func(a, b features) float64) (joined []Group) {
	// The larger groups come first, so that they get the comparisons.
	slices.SortStableFunc(groups, func(a, b Group) int { return len(b) - len(a) })
	var known []features
	compared := 0
	for _, g := range groups {
		own := featuresOf(g[0].Shown)
		candidates := likest(known[:min(len(known), mostKnown)], own, likeness)
		if len(groups) > mostLoose {
			candidates = candidates[:min(len(candidates), mostCandidates)]
		}
		n := slices.IndexFunc(candidates, func(i int) bool {
			if compared > mostCompared {
				return false
			}
			examples := slices.Concat(joined[i].shown(mostComparedBy), g.shown(mostComparedBy))
			for _, e := range examples {
				compared += len(e.In) + len(e.Out)
			}
			rule := synth.Lesson{Examples: examples}.LearnRewrite(ctx)
			return rule != nil && rule.Anchored() && len(rule.Explain().Branches) == 1
		})
		if n < 0 {
			known, joined = append(known, own), append(joined, g)
		} else {
			joined[candidates[n]] = append(joined[candidates[n]], g...)
		}
	}
	return joined
}

// likest returns the indices of the edits that are like one, the likest first.
func likest(known []features, own features, likeness func(a, b features) float64) (indices []int) {
	shares := make([]float64, len(known))
	for i, other := range known {
		if shares[i] = likeness(own, other); shares[i] > 0 && other.deletes == own.deletes {
			indices = append(indices, i)
		}
	}
	slices.SortStableFunc(indices, func(a, b int) int { return cmp.Compare(shares[b], shares[a]) })
	return indices
}
