package site

import (
	"slices"
	"strings"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lex"
	"tdx/synth/internal/lineup"
)

// owner returns the text that a clause puts before a name to give it an owner, as ok → state.ok does, or nothing.
func (r *reading) owner() string {
	if len(r.Body) == 0 {
		return ""
	}
	owner := r.Body[0].Text
	joined := strings.HasSuffix(owner, ".") || strings.HasSuffix(owner, "::") || strings.HasSuffix(owner, "->")
	if !joined || !lex.IsWord(owner) || !lex.IsWord(r.Pattern.Elements[0].Text) {
		return ""
	}
	return owner
}

// commonOwner returns the owner that the best reading of every group gives its name, or nothing.
func commonOwner(groups []*group) string {
	owner := groups[0].readings[0].owner()
	if slices.ContainsFunc(groups, func(g *group) bool { return g.readings[0].owner() != owner }) {
		return ""
	}
	return owner
}

// mostNames may get one owner each for its own sake. With more, the owner is taken to be for any name.
const mostNames = 3

// openNames allows for other names, where several get one owner and no samples show what the text is like.
// A few names are the ones meant, and a line that starts like theirs is a near miss. Many stand for all such lines.
// An example that leaves such a line alone settles it.
func (f *fitter) openNames(groups []*group, owner string, examples []*example) []*group {
	var open []*group
	for _, g := range groups {
		clause := lineup.ForAnyName(g.examples[0].Example, owner)
		if clause == nil {
			return groups
		}
		i := slices.IndexFunc(open, func(o *group) bool { return f.explains(o.readings[0], g.examples[0]) })
		if i < 0 {
			i, open = len(open), append(open, &group{readings: []*reading{newReading(clause, g.readings[0].cost)}})
		}
		open[i].examples = append(open[i].examples, g.examples...)
	}
	for _, o := range open {
		r := o.readings[0]
		isLeftAlone := func(e *example) bool { return !e.changes() && f.hasPlace(r, e) }
		if !f.fits(r, o.examples) || slices.ContainsFunc(examples, isLeftAlone) {
			return groups
		}
	}
	if len(groups) > mostNames {
		return open
	}
	for i, o := range open {
		o.readings[0].behind = cost.SiteRival + 1 // It speaks only where no name does.
		groups[i].readings = append(groups[i].readings, o.readings[0])
	}
	return groups
}

func (f *fitter) hasPlace(r *reading, e *example) bool {
	f.placesIn(r, e)
	return len(f.found) > 0
}
