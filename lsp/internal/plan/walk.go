package plan

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"tdx/lsp/internal/history"
	"tdx/lsp/internal/text"
	"tdx/synth"
	"tdx/synth/records"
	"tdx/synth/repeat"
)

// walker runs a job.
type walker struct {
	Plan
	collect, guesses bool
	visit            func(e *records.Edit, offset int) // if nil, the record is tallied
	job              Job
	applier          *records.Applier
	growth           int
	err              error
}

func (w *walker) walk(ctx context.Context, j Job) error {
	if w.job = j; w.visit == nil {
		w.visit = w.tally
	}
	if w.applier, _ = j.Source.Appliers.Get().(*records.Applier); w.applier == nil {
		w.applier = records.NewApplier(j.Source.Rule)
	}
	done := j.Selection.History.Outcome(j.Source).Done
	if j.Source.Rule.Rewrites() {
		w.walkSites(ctx, done)
	} else {
		selection := j.Selection.Skipping(j.Edited)
		skipped := selection.skipped
		selection = selection.Skipping(done)
		w.Done = selection.skipped - skipped
		for _, p := range selection.parts {
			w.walkPart(ctx, p, w.visit)
		}
	}
	j.Source.Appliers.Put(w.applier) // not deferred: a panic may leave it broken
	return w.err
}

func (w *walker) walkPart(ctx context.Context, p part, visit func(e *records.Edit, offset int)) {
	cancelled := ctx.Done()
	if w.err != nil {
		return
	}
	w.applier.Edits(p.text, w.job.Selection.options, func(e *records.Edit) bool {
		select {
		case <-cancelled:
			w.err = ctx.Err()
		default:
			if visit(e, p.start); w.growth > maxGrowth {
				w.err = fmt.Errorf("the result would be more than %d MB longer than the selection; use `tdx apply`", maxGrowth>>20)
			}
		}
		return w.err == nil
	})
}

// contextReach is how much text around a selection a rewrite reads, to know which of its lines lie in a comment or a call.
const contextReach = 128 << 10

// walkSites visits the changes of a rewrite that lie in the selection.
func (w *walker) walkSites(ctx context.Context, done []text.Span) {
	s, t := w.job.Selection, w.job.Selection.History.Text
	visit := func(e *records.Edit, offset int) {
		span := text.Span{Start: offset + e.Start, End: offset + e.End}
		switch {
		case holdsEnds(w.job.Edited, span):
		case len(history.Overlapping(done, span)) > 0:
			w.Done++
		default:
			w.visit(e, offset)
		}
	}
	if w.job.Source.Rule.Walks() {
		w.walkFromTop(ctx, visit)
		return
	}
	for parts := s.parts; len(parts) > 0; {
		// A part of one line is taken alone, so that one site of several can be chosen.
		if p := parts[0]; cutsLine(t, p.span()) {
			w.walkPart(ctx, p, visit)
			parts = parts[1:]
			continue
		}
		var spans []text.Span
		for len(parts) > 0 && !cutsLine(t, parts[0].span()) && (spans == nil || parts[0].start-spans[len(spans)-1].End < 2*contextReach) {
			spans, parts = append(spans, parts[0].span()), parts[1:]
		}
		around := text.Span{Start: max(spans[0].Start-contextReach, 0), End: min(spans[len(spans)-1].End+contextReach, t.Len())}
		around = text.Span{Start: t.WholeLines(around).Start, End: t.PastLine(around.End)}
		w.walkPart(ctx, s.partOf(around), func(e *records.Edit, offset int) {
			if selects(spans, e, offset) {
				visit(e, offset)
			}
		})
	}
}

// walkFromTop visits the changes in the selection of a rule that reads all that is above them.
func (w *walker) walkFromTop(ctx context.Context, visit func(e *records.Edit, offset int)) {
	s, t := &w.job.Selection, w.job.Selection.History.Text
	if len(s.Spans) == 0 {
		return
	}
	s.options.From = s.Spans[0].Start
	read := text.Span{End: t.PastLine(min(s.Spans[len(s.Spans)-1].End+contextReach, t.Len()))}
	w.walkPart(ctx, s.partOf(read), func(e *records.Edit, offset int) {
		if selects(s.Spans, e, offset) {
			visit(e, offset)
		}
	})
}

func (p part) span() text.Span { return text.Span{Start: p.start, End: p.start + len(p.text)} }

// partOf spares the copy where the span is selected itself.
func (s Selection) partOf(span text.Span) part {
	if i := slices.IndexFunc(s.parts, func(p part) bool { return p.span() == span }); i >= 0 {
		return s.parts[i]
	}
	return part{span.Start, s.History.Text.Slice(span)}
}

// cutsLine reports a span that has some of one line's text, and not all.
func cutsLine(t text.Text, span text.Span) bool {
	line := t.WholeLines(text.Span{Start: span.Start, End: span.Start})
	return span.End <= line.End && len(strings.TrimSpace(t.Slice(span))) < len(strings.TrimSpace(t.Slice(line)))
}

func holdsEnds(spans []text.Span, s text.Span) bool {
	return holds(spans, s.Start) && holds(spans, s.End-1)
}

func holds(spans []text.Span, offset int) bool {
	return len(history.Overlapping(spans, text.Span{Start: offset, End: offset + 1})) > 0
}

// selects reports whether a record's text, or all of it that would change, lies in one of some spans.
func selects(spans []text.Span, e *records.Edit, offset int) bool {
	start := e.End - len(strings.TrimLeft(e.Raw, " \t"))
	needed := text.Span{Start: start, End: start + len(strings.TrimSpace(e.Raw))}.Shift(offset)
	within := func(s text.Span) bool { return s.Start <= needed.Start && needed.End <= s.End }
	touching := history.Overlapping(spans, needed)
	if len(touching) == 0 || slices.ContainsFunc(touching, within) {
		return len(touching) > 0
	}
	if e.Deleted || e.Status == synth.Unmatched {
		return false
	}
	needed = text.New(e.Raw).Narrow(text.Edit{Span: text.Span{End: len(e.Raw)}, New: string(e.Out)}).Shift(offset + e.Start)
	return slices.ContainsFunc(touching, within)
}

var (
	lossyResult = synth.Result{Status: synth.Unmatched, Reason: "it holds U+FFFD, which may stand for bytes that are not UTF-8, and writing it back would lose them"}
	// briefResults stand in for the answers past MaxExplained.
	briefResults = [...]synth.Result{synth.Unsure: {Status: synth.Unsure}, synth.Unmatched: {Status: synth.Unmatched}}
)

func (w *walker) tally(e *records.Edit, offset int) {
	status := e.Status
	if status == synth.Unmatched && w.job.SimilarOnly {
		return
	}
	span, changes := text.Span{Start: offset + e.Start, End: offset + e.End}, e.Changes()
	if changes && (repeat.IsLossy(e.Raw) || bytes.ContainsRune(e.Out, utf8.RuneError)) {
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
			if len(w.Left) >= MaxExplained {
				return &briefResults[status]
			}
			result := w.applier.Result()
			if doubted {
				result.Status, result.Readings, result.Reason = status, []string{result.Out}, w.job.Doubt
			}
			return &result
		})
	} else if changes && w.collect {
		if e.Deleted {
			span.End = w.cut(span)
		}
		edit, selection := text.Edit{Span: span, New: string(e.Out)}, &w.job.Selection
		// A rewrite's lines may reach past the selection, which holds only what changes.
		if w.Scope != nil && !e.Deleted && !holdsEnds(selection.Spans, span) {
			edit = selection.History.Text.Narrow(edit)
		}
		w.Edits = append(w.Edits, edit)
		w.growth += len(e.Out) - span.Len()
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
			w.FirstSure = Preview{e.Raw, string(e.Out)}
		}
	default:
		w.Unsure++
		if changes {
			if w.Guesses++; w.Guesses == 1 {
				w.FirstGuess = Preview{e.Raw, string(e.Out)}
			}
		}
	}
}

func (w *walker) leave(span text.Span, result func() *synth.Result) {
	if w.collect {
		w.Left = append(w.Left, history.Left{Span: span, Result: result()})
	}
}
