package repeat

import (
	"context"
	"slices"
	"strings"

	"tdx/synth"
)

// mostLoose is how many edits that do not look alike are still tried for being of one kind.
const mostLoose = 12

// Made is an edit in one of several texts.
type Made struct {
	Edit
	Text int // the index of its text
	Line int // where the diff has it, counted from 0
	// Shown is the edit as an example, apart from any long string or comment that it lies in.
	Shown synth.Example
}

// Group is the edits of one kind, in order.
type Group []Made

// Groups sorts the edits of some texts into kinds, in the order of their first edits.
// It leaves out those that teach nothing, such as a move or a change of blank lines.
func Groups(ctx context.Context, texts []Text) []Group {
	var groups []Group
	byTrait := map[trait]int{}
	for i, text := range texts {
		for _, m := range text.made(i) {
			t := traitOf(m.Shown)
			if _, known := byTrait[t]; !known {
				byTrait[t], groups = len(groups), append(groups, nil)
			}
			groups[byTrait[t]] = append(groups[byTrait[t]], m)
		}
	}
	groups = joinRewrites(ctx, groups, resemble)
	// Among many edits some rule fits any two by chance. But whoever has made a few and asks for a repeat means some.
	if len(groups) <= mostLoose && !slices.ContainsFunc(groups, func(g Group) bool { return len(g) > 1 }) {
		groups = joinReshapes(ctx, texts, joinRewrites(ctx, groups, func(a, b features) float64 { return 1 }))
	}
	for _, g := range groups {
		slices.SortStableFunc(g, inOrder)
	}
	slices.SortStableFunc(groups, func(a, b Group) int { return inOrder(a[0], b[0]) })
	return groups
}

func inOrder(a, b Made) int {
	if a.Text != b.Text {
		return a.Text - b.Text
	}
	return a.Start - b.Start
}

// made returns the edits that can teach. One that leaves brackets unpaired is joined with the one that mends them.
func (t Text) made(index int) (all []Made) {
	j := Job{Text: t.Text}
	for i, e := range t.Edits {
		if !j.teaches(e) {
			continue
		}
		line := t.Lines[i]
		if n := len(all) - 1; n >= 0 && j.isMove(all[n].Edit, e) {
			all = all[:n]
			continue
		} else if n >= 0 && j.unpaired(all[n].Edit) != [3]int{} && j.continues(all[n].Edit, e, true) {
			if whole := j.join(all[n].Edit, e); j.teaches(whole) {
				e, line, all = whole, all[n].Line, all[:n]
			}
		}
		shown, _ := e.bare(t.Text)
		all = append(all, Made{e, index, line, shown})
	}
	return all
}

// shown returns some examples that are spread over the group.
func (g Group) shown(most int) (examples []synth.Example) {
	for _, m := range g.spread(most) {
		examples = append(examples, Tidy(m.Shown))
	}
	return examples
}

// spread returns at most so many edits, evenly spaced, of which no two start from the same lines.
func (g Group) spread(most int) (some Group) {
	seen := map[string]bool{}
	for _, m := range g {
		if in := strings.TrimSpace(m.Shown.In); !seen[in] {
			seen[in], some = true, append(some, m)
		}
	}
	if len(some) <= most {
		return some
	}
	for i := range most {
		some[i] = some[i*(len(some)-1)/(most-1)]
	}
	return some[:most]
}

// joinReshapes joins the lone edits of a text that one rule for records explains, as an editor would.
func joinReshapes(ctx context.Context, texts []Text, groups []Group) (joined []Group) {
	lone := make([]Group, len(texts))
	for _, g := range groups {
		if len(g) == 1 {
			lone[g[0].Text] = append(lone[g[0].Text], g[0])
		} else {
			joined = append(joined, g)
		}
	}
	for i, rest := range lone {
		slices.SortFunc(rest, inOrder)
		for len(rest) > 0 {
			g := rest[len(rest)-1:]
			if len(rest) > 1 {
				kind := Job{Text: texts[i].Text}.oneReshape(ctx, rest.edits())
				if kind.Rule != nil && kind.Doubt == "" && !kind.Rule.Rewrites() {
					isOther := func(m Made) bool { return !slices.Contains(kind.Edits, m.Edit) }
					g = slices.DeleteFunc(slices.Clone(rest), isOther)
				}
			}
			joined = append(joined, slices.Clone(g))
			rest = slices.DeleteFunc(slices.Clone(rest), func(m Made) bool { return slices.Contains(g, m) })
		}
	}
	return joined
}

func (g Group) edits() (edits []Edit) {
	for _, m := range g {
		edits = append(edits, m.Edit)
	}
	return edits
}
