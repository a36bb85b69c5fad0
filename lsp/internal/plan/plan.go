// Package plan works out what a rule would do to a selection. It changes nothing.
package plan

import (
	"context"

	"tdx/lsp/internal/history"
	"tdx/lsp/internal/text"
	"tdx/synth"
	"tdx/synth/records"
	"tdx/synth/repeat"
)

const (
	// MaxExplained bounds the records left behind whose reasons and readings are worked out and shown.
	MaxExplained = 1000
	// maxGrowth bounds the bytes that one edit may add to a document.
	maxGrowth = 256 << 20
	// From manyEdits on, those up to bridgedBytes apart are combined too. Each edit costs the editor
	// and the server some kilobytes, on its way there and again as a change on its way back.
	manyEdits    = 5000
	bridgedBytes = 4 << 10
)

// Counts are numbers of records.
type Counts struct {
	Sure      int `json:"sure"` // and changed
	Same      int `json:"same"` // sure, and not changed
	Unsure    int `json:"unsure"`
	Unmatched int `json:"unmatched"`
	Done      int `json:"done"` // lines skipped because they are results already
}

// Preview is a record and what it would become.
type Preview struct{ Before, After string }

// Tally says how well a rule fits a selection.
type Tally struct {
	Counts
	Guesses               int // unsure records that the best guess would change
	FirstSure, FirstGuess Preview
}

// Changes returns the number of records that would change.
func (t Tally) Changes(guesses bool) int {
	if guesses {
		return t.Sure + t.Guesses
	}
	return t.Sure
}

// Plan is a step that is ready to be taken.
type Plan struct {
	Tally
	history.Step
}

// Job is a rule and a selection.
type Job struct {
	Source    history.Source
	Selection Selection
	// SimilarOnly passes over unmatched records in silence: the user did not select them.
	SimilarOnly bool
	// Doubt, unless empty, is a reason not to be sure of any change, which the rule cannot know of.
	Doubt string
	// Edited holds, in order, the lines that have been done by hand.
	Edited []text.Span
}

// Count returns the tally alone, which needs no memory for each record.
func (j Job) Count(ctx context.Context) (Tally, error) {
	w := walker{}
	err := w.walk(ctx, j)
	return w.Tally, err
}

// Plan returns the edits for the sure records and, with guesses, for the unsure ones.
func (j Job) Plan(ctx context.Context, guesses bool) (Plan, error) {
	w := walker{collect: true, guesses: guesses, Plan: Plan{Step: history.Step{Source: j.Source, Selected: j.Selection.Spans}}}
	if j.Source.Rule.Rewrites() {
		w.Scope = j.Selection.Spans
	}
	err := w.walk(ctx, j)
	return w.Plan, err
}

// Question is a record with all that an answer about it needs.
type Question struct {
	records.Record
	synth.Result
	Cut           int    // where the text ends that goes if the record is deleted
	Before, After string // the lines that an example of it has around it
}

// Question returns the record that is the whole selection, if the rule takes it as one.
func (j Job) Question(ctx context.Context) (q Question, ok bool) {
	span := j.Selection.Spans[0]
	w := walker{}
	w.visit = func(e *records.Edit, offset int) {
		if offset+e.Start == span.Start && offset+e.End == span.End {
			q, ok = w.question(e, offset), true
		}
	}
	return q, w.walk(ctx, j) == nil && ok
}

// Doubts returns the records that are not sure, by where they start. They are not all there if the context has ended.
func (j Job) Doubts(ctx context.Context) map[int]Question {
	doubts, w := map[int]Question{}, walker{}
	w.visit = func(e *records.Edit, offset int) {
		if e.Status != synth.Sure {
			doubts[offset+e.Start] = w.question(e, offset)
		}
	}
	_ = w.walk(ctx, j) // With nothing collected, only the context can end it.
	return doubts
}

func (w *walker) question(e *records.Edit, offset int) Question {
	q := Question{Record: *e.Record, Result: w.applier.Result(), Cut: w.job.Selection.History.Text.PastLine(offset + e.End)}
	q.Before, q.After = w.applier.Context()
	return q
}

// ForEditor returns edits with the effect of a step's. More than separate are
// combined into few, within each selected span, unless that would rewrite mixed line endings, which editors normalise.
func ForEditor(t text.Text, step history.Step, separate int) []text.Edit {
	if len(step.Edits) <= separate || t.HasMixedEndings() {
		return step.Edits
	}
	var combined []text.Edit
	joins := func(a, b text.Span) bool {
		if gap := (text.Span{Start: a.End, End: b.Start}); len(step.Edits) >= manyEdits {
			return gap.Len() <= bridgedBytes && !repeat.IsLossy(t.Slice(gap))
		}
		return history.Adjoin(t, a, b)
	}
	selected, first := step.Selected, 0
	for i, e := range step.Edits {
		for len(selected) > 1 && selected[0].End < e.Start {
			selected = selected[1:]
		}
		next := i + 1
		if next == len(step.Edits) || step.Edits[next].Start > selected[0].End || !joins(e.Span, step.Edits[next].Span) {
			combined, first = append(combined, t.Combine(step.Edits[first:next])), next
		}
	}
	return combined
}
