// Package plan works out what a rule would do to a selection. It changes nothing.
package plan

import (
	"context"
	"runtime"

	"tdx/lsp/internal/history"
	"tdx/lsp/internal/text"
	"tdx/synth"
	"tdx/synth/records"
)

const (
	// MaxExplained bounds the records left behind whose reasons and readings are worked out and shown.
	MaxExplained = 1000
	// maxGrowth bounds the bytes that one edit may add to a document.
	maxGrowth = 256 << 20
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
type Preview struct {
	Before, After string
	Deleted       bool
}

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

// add counts the records that follow those counted so far.
func (t *Tally) add(next Tally) {
	if t.Sure == 0 {
		t.FirstSure = next.FirstSure
	}
	if t.Guesses == 0 {
		t.FirstGuess = next.FirstGuess
	}
	t.Sure += next.Sure
	t.Same += next.Same
	t.Unsure += next.Unsure
	t.Unmatched += next.Unmatched
	t.Done += next.Done
	t.Guesses += next.Guesses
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

// done returns the rule's earlier results in the document.
func (j Job) done() []text.Span { return j.Selection.History.Outcome(j.Source).Done }

// Count returns the tally alone, which needs no memory for each record.
func (j Job) Count(ctx context.Context) (Tally, error) {
	p, err := j.run(ctx, wanted{}, runtime.GOMAXPROCS(0))
	return p.Tally, err
}

// Plan returns an edit for each sure record that changes and, with guesses, for each unsure one.
func (j Job) Plan(ctx context.Context, guesses bool) (Plan, error) {
	return j.run(ctx, wanted{collect: true, guesses: guesses}, runtime.GOMAXPROCS(0))
}

// Bulk is [Job.Plan] for a step that is taken whole: of very many edits, one may hold many lines.
func (j Job) Bulk(ctx context.Context, guesses bool) (Plan, error) {
	joined := !j.Selection.History.Text.HasMixedEndings()
	return j.run(ctx, wanted{collect: true, guesses: guesses, joined: joined}, runtime.GOMAXPROCS(0))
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
	return q, w.walkAll(ctx, j) == nil && ok
}

// Doubts returns the records that are not sure, by where they start. They are not all there if the context has ended.
func (j Job) Doubts(ctx context.Context) map[int]Question {
	doubts, w := map[int]Question{}, walker{}
	w.visit = func(e *records.Edit, offset int) {
		if e.Status != synth.Sure {
			doubts[offset+e.Start] = w.question(e, offset)
		}
	}
	_ = w.walkAll(ctx, j) // With nothing collected, only the context can end it.
	return doubts
}

func (w *walker) question(e *records.Edit, offset int) Question {
	q := Question{Record: *e.Record, Result: w.applier.Result(), Cut: w.job.Selection.History.Text.PastLine(offset + e.End)}
	q.Before, q.After = w.applier.Context()
	return q
}
