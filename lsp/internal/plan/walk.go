package plan

import (
	"bytes"
	"context"
	"fmt"

	"tdx/lsp/internal/history"
	"tdx/lsp/internal/text"
	"tdx/synth"
	"tdx/synth/records"
	"tdx/synth/repeat"
)

var errGrowth = fmt.Errorf("the result would be more than %d MB longer than the selection; use `tdx apply`",
	maxGrowth>>20)

// wanted says what a walk works out beside the tally.
type wanted struct {
	collect bool // the edits, and the records left behind
	guesses bool // edits for unsure records too
	joined  bool // one edit for neighbouring lines, once there are many
}

// walker runs a job on some of its passages.
type walker struct {
	wanted
	job   Job
	done  []text.Span                       // the rule's earlier results
	visit func(e *records.Edit, offset int) // if nil, the record is tallied

	applier *records.Applier
	edits   editList
	left    []history.Left
	Tally
}

// walkAll visits every record of the job, in order.
func (w *walker) walkAll(ctx context.Context, j Job) error {
	w.job, w.done = j, j.done()
	passages, _ := j.passages(w.done)
	return w.walk(ctx, passages)
}

func (w *walker) walk(ctx context.Context, passages []passage) (err error) {
	if w.visit == nil {
		w.visit = w.tally
	}
	source := w.job.Source
	if w.applier, _ = source.Appliers.Get().(*records.Applier); w.applier == nil {
		w.applier = records.NewApplier(source.Rule)
	}
	for i := 0; i < len(passages) && err == nil; i++ {
		err = w.walkPassage(ctx, passages[i])
	}
	source.Appliers.Put(w.applier) // not deferred: a panic may leave it broken
	return err
}

func (w *walker) walkPassage(ctx context.Context, p passage) (err error) {
	rewrites := w.job.Source.Rule.Rewrites()
	w.edits.read(p.part)
	w.applier.Edits(p.text, p.options, func(e *records.Edit) bool {
		if err = ctx.Err(); err != nil {
			return false
		}
		if !rewrites {
			w.visit(e, p.start)
		} else if p.only == nil || selects(p.only, e, p.start) {
			w.visitSite(e, p.start)
		}
		if w.edits.growth > maxGrowth {
			err = errGrowth
		}
		return err == nil
	})
	return err
}

// visitSite passes over what is done. A reshape is not given those lines, but a rewrite needs them as context.
func (w *walker) visitSite(e *records.Edit, offset int) {
	switch span := (text.Span{Start: offset + e.Start, End: offset + e.End}); {
	case holdsEnds(w.job.Edited, span):
	case len(history.Overlapping(w.done, span)) > 0:
		w.Done++
	default:
		w.visit(e, offset)
	}
}

var (
	lossyResult = synth.Result{
		Status: synth.Unmatched,
		Reason: "it holds U+FFFD, which may stand for bytes that are not UTF-8, and writing it back would lose them",
	}
	// briefResults stand in for the answers past MaxExplained.
	briefResults = [...]synth.Result{synth.Unsure: {Status: synth.Unsure}, synth.Unmatched: {Status: synth.Unmatched}}
)

func (w *walker) tally(e *records.Edit, offset int) {
	status := e.Status
	if status == synth.Unmatched && w.job.SimilarOnly {
		return
	}
	span, changes := text.Span{Start: offset + e.Start, End: offset + e.End}, e.Changes()
	if changes && (repeat.IsLossy(e.Raw) || bytes.Contains(e.Out, []byte("\uFFFD"))) {
		w.Unmatched++
		w.leave(span, func() *synth.Result { return &lossyResult })
		return
	}
	doubted := status == synth.Sure && changes && w.job.Doubt != ""
	if doubted {
		status = synth.Unsure
	}
	w.count(status, changes, e)
	// A near miss that has no reading stays in doubt, with guesses too.
	if status == synth.Unmatched || status == synth.Unsure && (!w.guesses || !changes && w.job.Source.Rule.Rewrites()) {
		w.leave(span, func() *synth.Result {
			if len(w.left) >= MaxExplained {
				return &briefResults[status]
			}
			result := w.applier.Result()
			if doubted {
				result.Status, result.Readings, result.Reason = status, []string{result.Out}, w.job.Doubt
			}
			return &result
		})
	} else if changes && w.collect {
		w.change(span, e)
	}
}

func (w *walker) change(span text.Span, e *records.Edit) {
	switch selection := &w.job.Selection; {
	case e.Deleted:
		w.edits.add(text.Edit{Span: text.Span{Start: span.Start, End: w.cut(span)}, New: string(e.Out)})
	case w.job.Source.Rule.Rewrites() && !holdsEnds(selection.Spans, span):
		// A rewrite's lines may reach past the selection, which holds only what changes.
		w.edits.add(selection.History.Text.Narrow(text.Edit{Span: span, New: string(e.Out)}))
	case w.joined:
		w.edits.join(span, e.Out)
	default:
		w.edits.add(text.Edit{Span: span, New: string(e.Out)})
	}
}

// cut returns how far a deletion goes: past the line ending, even if that is not selected, where the lines are whole.
func (w *walker) cut(span text.Span) int {
	if t := w.job.Selection.History.Text; t.WholeLines(span) == span {
		return t.PastLine(span.End)
	}
	return span.End
}

func (w *walker) count(status synth.Status, changes bool, e *records.Edit) {
	switch {
	case status == synth.Unmatched:
		w.Unmatched++
	case status == synth.Sure && !changes:
		w.Same++
	case status == synth.Sure:
		if w.Sure++; w.Sure == 1 {
			w.FirstSure = Preview{e.Raw, string(e.Out), e.Deleted}
		}
	default:
		w.Unsure++
		if changes {
			if w.Guesses++; w.Guesses == 1 {
				w.FirstGuess = Preview{e.Raw, string(e.Out), e.Deleted}
			}
		}
	}
}

func (w *walker) leave(span text.Span, result func() *synth.Result) {
	if w.collect {
		w.left = append(w.left, history.Left{Span: span, Result: result()})
	}
}
