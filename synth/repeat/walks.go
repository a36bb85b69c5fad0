package repeat

import (
	"context"
	"slices"

	"tdx/synth"
	"tdx/synth/records"
)

const (
	// mostWalkedTexts bounds the edited texts of a diff that may each hold the start of a walk. One that edits more
	// is a change to a project, and each try is a search.
	mostWalkedTexts = 4
	// mostStrays is how many edits of other kinds may lie below a walk's.
	mostStrays = 2
)

// Walk is the edits of one text that a rule explains by reading that text from the top.
type Walk struct {
	Kind
	Text int // the index of that text
}

// Walks finds the texts whose edits start a walk, and returns the groups without the edits that only a walk explains.
// An edit that needs no other lines stays in its group too, since that may mean other texts as well.
func Walks(ctx context.Context, texts []Text, groups []Group) (walks []Walk, rest []Group) {
	edited := slices.DeleteFunc(slices.Clone(texts), func(t Text) bool { return len(t.Edits) == 0 })
	if len(edited) > mostWalkedTexts {
		return nil, groups
	}
	ctx = synth.Remembering(ctx)
	for i, text := range texts {
		kind, ok := text.walk(ctx)
		w := Walk{kind, i}
		others := func(g Group) bool { return !w.Explains(g) }
		if !ok || len(kind.Edits) == 1 && slices.ContainsFunc(groups, others) {
			continue
		}
		if kind.Rule.Reach().Varies {
			groups = w.without(groups)
		} else if w.yieldsTo(groups) {
			continue
		}
		walks = append(walks, w)
	}
	return walks, groups
}

// walk learns a text's edits as an editor would, had they been made from the top down.
func (t Text) walk(ctx context.Context) (Kind, bool) {
	edits, strays := t.Edits, mostStrays
	if len(edits) > mostWalked {
		edits = joinTouching(edits)
	}
	if synth.IsProgram(t.Text) {
		strays = 0
	}
	for n := len(edits); n > 0 && n >= len(edits)-strays && len(edits) <= mostWalked; n-- {
		for kind := range (Job{Text: t.Text, Edits: edits[:n]}).Kinds(ctx) {
			walks := kind.Rule != nil && kind.Rule.Walks() && kind.Lesson.Text() != ""
			if walks && (len(kind.Edits) > 1 || len(edits) == 1) {
				return kind, true
			}
			break
		}
	}
	return Kind{}, false
}

func joinTouching(edits []Edit) (joined []Edit) {
	for _, e := range edits {
		if n := len(joined) - 1; n >= 0 && joined[n].End == e.Start {
			joined[n].End, joined[n].Before = e.End, joined[n].Before+e.Before
		} else {
			joined = append(joined, e)
		}
	}
	return joined
}

func (w Walk) has(m Made) bool {
	overlaps := func(e Edit) bool { return e.Start < m.End && m.Start < e.End }
	return m.Text == w.Text && (w.covers(m.Edit) || slices.ContainsFunc(w.Edits, overlaps))
}

// yieldsTo reports whether groups are the better account of edits that take nothing from other lines:
// one of them has edits elsewhere too, or they are several kinds of edit to a program.
func (w Walk) yieldsTo(groups []Group) bool {
	own := slices.DeleteFunc(slices.Clone(groups), func(g Group) bool { return !slices.ContainsFunc(g, w.has) })
	reaches := func(g Group) bool { return !w.Explains(g) }
	return slices.ContainsFunc(own, reaches) || len(own) > 1 && w.Rule.Reach().Code
}

// Explains reports whether all the edits of a group are the walk's.
func (w Walk) Explains(g Group) bool {
	return !slices.ContainsFunc(g, func(m Made) bool { return !w.has(m) })
}

func (w Walk) without(groups []Group) (rest []Group) {
	for _, g := range groups {
		if g = slices.DeleteFunc(slices.Clone(g), w.has); len(g) > 0 {
			rest = append(rest, g)
		}
	}
	return rest
}

// Allows reports whether a rewrite of the walk's edits may stand for it in other texts: the walk needs no other lines
// to tell what to delete, and in its own text it would make each change that the rewrite is sure of.
func (w Walk) Allows(rewrite *synth.Rule, text string) bool {
	if reach := w.Rule.Reach(); !rewrite.Anchored() || reach.Around && reach.Filters {
		return false
	}
	changed := map[int]bool{} // the starts of lines
	records.NewApplier(w.Rule).Edits(text, records.Options{}, func(e *records.Edit) bool {
		changed[e.Start] = e.Changes()
		return true
	})
	allows := true
	records.NewApplier(rewrite).Edits(text, records.Options{}, func(e *records.Edit) bool {
		allows = e.Status != synth.Sure || changed[e.Start] || w.covers(Edit{Start: e.Start, End: e.End})
		return allows
	})
	return allows
}
