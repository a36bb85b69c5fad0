// Package history follows what has happened to a document: the lines edited by
// hand, the records that a transform changed, and those that it left behind.
//
// A [History] is immutable and belongs to one text. Editors do not say why a
// text changed, so applying, undoing and redoing are all recognised in one way:
// when the text equals one that is remembered, what was known then holds again.
package history

import (
	"slices"

	"tdx/lsp/internal/text"
)

const (
	maxCheckpoints = 16
	// maxFollowed bounds the changes of one notification that are followed singly. More come from a program, not a hand.
	maxFollowed = 256
)

// History is a text and what is known of its past.
type History struct {
	Text        text.Text
	HandEdits   []HandEdit // oldest first
	Outcomes    []Outcome  // one for each transform, the last applied last
	caret       int        // where the last change ended
	checkpoints []History  // oldest first; they have none of their own
}

// Change is an edit, and the text after it.
type Change struct {
	text.Edit
	After text.Text
}

// Follow returns the history after the changes, of which each is to the text that the one before gave.
func (h History) Follow(changes []Change) History {
	if len(changes) > maxFollowed {
		return h.Reload(changes[len(changes)-1].After)
	}
	for _, c := range changes {
		if c.Len() == 0 && c.New == "" {
			continue
		}
		h = History{
			Text:        c.After,
			HandEdits:   h.editByHand(c),
			Outcomes:    h.outcomesAfter(c),
			caret:       c.Start + len(c.New),
			checkpoints: h.checkpoints,
		}.recall()
	}
	return h
}

// Reload returns the history after the whole text has been replaced. Results are known by their text.
func (h History) Reload(after text.Text) History {
	c := Change{text.Edit{Span: text.Span{End: h.Text.Len()}}, after}
	if len(h.Outcomes) > 0 {
		c.Edit = h.Text.Narrow(text.Edit{Span: c.Span, New: after.String()})
	}
	return History{Text: after, Outcomes: h.outcomesAfter(c), checkpoints: h.checkpoints}.recall()
}

func (h History) outcomesAfter(c Change) []Outcome {
	outcomes := followOutcomes(h.Outcomes, []text.Edit{c.Edit}, c.After)
	for i := range outcomes {
		followLines(h.Text, c, h.Outcomes[i], &outcomes[i])
		followReworked(h.Text, c, h.Outcomes[i], &outcomes[i])
	}
	return outcomes
}

// Expect returns a history that knows of a step that the editor takes, or has just taken.
func (h History) Expect(before, after History) History {
	before.checkpoints, after.checkpoints = nil, nil
	h.checkpoints = last(slices.Concat(h.checkpoints, []History{before, after}), maxCheckpoints)
	return h.recall()
}

func (h History) recall() History {
	for _, known := range slices.Backward(h.checkpoints) {
		if known.Text.Equal(h.Text) {
			h.HandEdits, h.Outcomes = known.HandEdits, known.Outcomes
			break
		}
	}
	return h
}

// Dismiss forgets all outcomes, beyond the reach of undo and redo.
func (h History) Dismiss() History {
	h.Outcomes, h.checkpoints = nil, slices.Clone(h.checkpoints)
	for i := range h.checkpoints {
		h.checkpoints[i].Outcomes = nil
	}
	return h
}

func last[T any](items []T, n int) []T {
	if len(items) <= n {
		return items
	}
	return slices.Clone(items[len(items)-n:]) // a copy lets go of the dropped items
}

// Results returns the history with nothing but which lines are results.
func (h History) Results() History {
	outcomes := slices.Clone(h.Outcomes)
	for i := range outcomes {
		outcomes[i].Left, outcomes[i].Scope, outcomes[i].Reworked = nil, nil, nil
	}
	return History{Text: h.Text, Outcomes: outcomes}
}
