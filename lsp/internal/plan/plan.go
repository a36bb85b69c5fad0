// Package plan works out what a rule would do to a selection. It changes nothing.
package plan

import (
	"bytes"
	"context"
	"fmt"
	"strings"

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
	err := w.walk(ctx, j)
	return w.Plan, err
}

type walker struct {
	Plan
	collect, guesses bool
	job              Job
	applier          *records.Applier
	out              []byte
	growth           int
}

func (w *walker) walk(ctx context.Context, j Job) error {
	selection := j.Selection.Skipping(j.Selection.History.Outcome(j.Source).Done)
	w.Done, w.job = selection.skipped, j
	if w.applier, _ = j.Source.Appliers.Get().(*records.Applier); w.applier == nil {
		w.applier = records.NewApplier(j.Source.Rule)
	}
	layout, cancelled := j.Source.Rule.Layout(), ctx.Done()
	for _, p := range selection.parts {
		splitter := records.NewSplitter(p.text, layout, selection.options)
		for r := splitter.Next(); r != nil; r = splitter.Next() {
			select {
			case <-cancelled:
				return ctx.Err()
			default:
			}
			if w.visit(r, p.start); w.growth > maxGrowth {
				return fmt.Errorf("the result would be more than %d MB longer than the selection; use `tdx apply`", maxGrowth>>20)
			}
		}
	}
	j.Source.Appliers.Put(w.applier) // not deferred: a panic may leave it broken
	return nil
}

var (
	lossyResult = synth.Result{Status: synth.Unmatched, Reason: "it holds U+FFFD, which may stand for bytes that are not UTF-8, and writing it back would lose them"}
	// briefResults stand in for the answers past MaxExplained.
	briefResults = [...]synth.Result{synth.Unsure: {Status: synth.Unsure}, synth.Unmatched: {Status: synth.Unmatched}}
)

const replacement = "\uFFFD"

// IsLossy reports whether a text may have lost bytes on its way from the editor.
func IsLossy(s string) bool { return strings.Contains(s, replacement) }

func (w *walker) visit(r *records.Record, offset int) {
	var status synth.Status
	w.out, status = w.applier.Append(w.out[:0], r)
	if status == synth.Unmatched && w.job.SimilarOnly {
		return
	}
	span := text.Span{Start: offset + r.Start, End: offset + r.End}
	changes := status != synth.Unmatched && string(w.out) != r.Raw
	if changes && (IsLossy(r.Raw) || bytes.Contains(w.out, []byte(replacement))) {
		w.Unmatched++
		w.leave(span, func() *synth.Result { return &lossyResult })
		return
	}
	doubted := status == synth.Sure && changes && w.job.Doubt != ""
	if doubted {
		status = synth.Unsure
	}
	w.count(status, changes, r)
	if status == synth.Unmatched || status == synth.Unsure && !w.guesses {
		w.leave(span, func() *synth.Result {
			if len(w.Left) >= MaxExplained {
				return &briefResults[status]
			}
			result := w.applier.Result(r)
			if doubted {
				result.Status, result.Readings, result.Reason = status, []string{result.Out}, w.job.Doubt
			}
			return &result
		})
	} else if changes && w.collect {
		w.Edits = append(w.Edits, text.Edit{Span: span, New: string(w.out)})
		w.growth += len(w.out) - span.Len()
	}
}

func (w *walker) count(status synth.Status, changes bool, r *records.Record) {
	switch {
	case status == synth.Unmatched:
		w.Unmatched++
	case status == synth.Sure && !changes:
		w.Same++
	case status == synth.Sure:
		if w.Sure++; w.Sure == 1 {
			w.FirstSure = Preview{r.Raw, string(w.out)}
		}
	default:
		w.Unsure++
		if changes {
			if w.Guesses++; w.Guesses == 1 {
				w.FirstGuess = Preview{r.Raw, string(w.out)}
			}
		}
	}
}

func (w *walker) leave(span text.Span, result func() *synth.Result) {
	if w.collect {
		w.Left = append(w.Left, history.Left{Span: span, Result: result()})
	}
}

// ForEditor returns edits with the effect of a step's. More than separate are
// combined into few, within each selected span, unless that would rewrite mixed line endings, which editors normalise.
func ForEditor(t text.Text, step history.Step, separate int) []text.Edit {
	if len(step.Edits) <= separate || t.HasMixedEndings() {
		return step.Edits
	}
	var combined []text.Edit
	selected, first := step.Selected, 0
	for i, e := range step.Edits {
		for selected[0].End < e.End {
			selected = selected[1:]
		}
		if next := i + 1; next == len(step.Edits) || step.Edits[next].End > selected[0].End || !history.Adjoin(t, e.Span, step.Edits[next].Span) {
			combined, first = append(combined, t.Combine(step.Edits[first:next])), next
		}
	}
	return combined
}
