package repeat

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"tdx/synth"
)

// A diff may hold thousands of edits, so the work of comparing them is bounded.
const (
	mostComparisons = 2000 // of two groups, by learning
	mostComparedBy  = 3    // examples of each
	mostLoose       = 12   // lone edits of one text that are tried for being one reshape
)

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
	groups = joinReshapes(ctx, texts, joinRewrites(ctx, groups))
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

// leadOf returns a text as far as the end of its first name.
func leadOf(text string) string {
	text = strings.TrimSpace(text)
	inName := func(r rune) bool { return r == '_' || r == '.' || unicode.IsLetter(r) || unicode.IsDigit(r) }
	rest := strings.TrimLeftFunc(text, func(r rune) bool { return !inName(r) })
	return strings.TrimSuffix(text, strings.TrimLeftFunc(rest, inName))
}

// joinRewrites joins the groups that one rewrite explains with no further case.
func joinRewrites(ctx context.Context, groups []Group) (joined []Group) {
	// The larger groups come first, so that they get the comparisons.
	slices.SortStableFunc(groups, func(a, b Group) int { return len(b) - len(a) })
	type known struct {
		examples   []synth.Example
		gone, come []string
	}
	var kinds []known
	comparisons := 0
	for _, g := range groups {
		own := known{examples: g.shown(mostComparedBy)}
		own.gone, own.come = synth.Exchange(own.examples[0])
		i := slices.IndexFunc(kinds, func(k known) bool {
			if comparisons == mostComparisons || k.examples[0].Delete != own.examples[0].Delete ||
				!overlap(k.gone, own.gone) && !overlap(k.come, own.come) {
				return false
			}
			comparisons++
			return isOneRewrite(ctx, slices.Concat(k.examples, own.examples))
		})
		if i < 0 {
			kinds, joined = append(kinds, own), append(joined, g)
		} else {
			joined[i] = append(joined[i], g...)
			kinds[i].examples = joined[i].shown(mostComparedBy)
		}
	}
	return joined
}

func isOneRewrite(ctx context.Context, examples []synth.Example) bool {
	rule := synth.Lesson{Examples: examples}.LearnRewrite(ctx)
	return rule != nil && rule.Anchored() && len(rule.Explain().Branches) == 1
}

// overlap reports whether two lists have an item in common, or are both empty.
func overlap(a, b []string) bool {
	return len(a)+len(b) == 0 || slices.ContainsFunc(a, func(item string) bool { return slices.Contains(b, item) })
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
	tried := 0
	for i, rest := range lone {
		slices.SortFunc(rest, inOrder)
		for len(rest) > 0 {
			g := rest[len(rest)-1:]
			if len(rest) > 1 && len(rest) <= mostLoose && tried < mostLoose {
				tried++
				kind := Job{Text: texts[i].Text}.oneReshape(ctx, rest.edits())
				if kind.Rule != nil && kind.Doubt == "" && !kind.Rule.Rewrites() {
					g = slices.DeleteFunc(slices.Clone(rest), func(m Made) bool { return !slices.Contains(kind.Edits, m.Edit) })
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
