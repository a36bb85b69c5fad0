package lsp

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"tdx/lsp/internal/catalog"
	"tdx/lsp/internal/history"
	"tdx/lsp/internal/plan"
	"tdx/lsp/internal/text"
	"tdx/synth"
	"tdx/synth/repeat"
	"tdx/synth/tdxfile"
	"tdx/synth/transform"
)

// maxWaitingSamples bounds the records in doubt that help to choose the rule after an answer.
const maxWaitingSamples = 64

// leftBehind returns the diagnostics of the records that transforms have left as they were.
func (d *document) leftBehind() []protocol.Diagnostic {
	var diagnostics []protocol.Diagnostic
	for _, o := range d.Outcomes {
		for i, l := range o.Left[:min(len(o.Left), plan.MaxExplained)] {
			p := leftDiagnostic(o.Source, l)
			if hidden := len(o.Left) - plan.MaxExplained; i == plan.MaxExplained-1 && hidden > 0 {
				p.Message += fmt.Sprintf(" %d more below are left too, and not marked yet.", hidden)
			}
			diagnostics = append(diagnostics, diagnostic(d.Text, p))
		}
	}
	return diagnostics
}

func leftDiagnostic(source history.Source, l history.Left) tdxfile.Diagnostic {
	code, doubt := transform.Doubt(*l.Result)
	return tdxfile.NewDiagnostic(tdxfile.Span(l.Span), code, doubt+" "+oneLine(source.Name)+" left this as it was.", nil)
}

// answerOffers offers the readings of the first left-behind record on the lines of a span.
func (s *server) answerOffers(ctx context.Context, v view, d *document, span text.Span) []*offer {
	for _, where := range []text.Span{span, d.Text.WholeLines(span)} {
		for _, o := range slices.Backward(d.Outcomes) {
			if i := slices.IndexFunc(o.Left, func(l history.Left) bool { return l.Touches(where) }); i >= 0 {
				return s.answersTo(ctx, s.newQuestion(ctx, v, d, o, i))
			}
		}
	}
	return nil
}

// question is a record that waits for the user to say what it should become.
type question struct {
	*document
	history.Outcome
	record  history.Left
	teacher *catalog.Entry // where an answer goes; nil for a repeat, or if the transform is gone
}

func (s *server) newQuestion(ctx context.Context, v view, d *document, o history.Outcome, index int) question {
	q := question{document: d, Outcome: o, record: o.Left[index]}
	if o.Source.IsRepeat() {
		return q
	}
	// The transform may have been edited since, and the answers must be to what it says now.
	if choice, err := s.find(ctx, v, d, o.Source.ID); err == nil {
		if c, err := prepare(ctx, choice, plan.Selection{}); err == nil {
			q.teacher, q.Source = choice.Entry, c.Source
		}
	}
	return q
}

func (s *server) answersTo(ctx context.Context, q question) []*offer {
	var offers []*offer
	// A changed rule may take other records.
	if asked, ok := q.job(q.Source, []text.Span{q.record.Span}).Question(ctx); ok && !repeat.IsLossy(asked.Raw) {
		if asked.Status == synth.Sure {
			asked.Readings = []string{asked.Out}
		}
		for _, a := range transform.Answers(asked.Text(), asked.Result) {
			if o := s.answer(ctx, q, &asked, a); o != nil {
				offers = append(offers, o)
			}
		}
	}
	offers = append(offers, commandOffer("Dismiss the marks of tdx in this document", commandDismiss, documentArgs{q.uri}))
	for _, o := range offers {
		o.kind, o.answers = protocol.CodeActionKindQuickFix, []protocol.Diagnostic{diagnostic(q.Text, leftDiagnostic(q.Source, q.record))}
	}
	return offers
}

// answer offers one step that fixes the record, teaches the transform, and settles the records that then are sure.
func (s *server) answer(ctx context.Context, q question, r *plan.Question, a transform.Answer) *offer {
	if repeat.IsLossy(a.Out) {
		return nil
	}
	title, result := a.Title, r.Restore(a.Out)
	edit := text.Edit{Span: q.record.Span, New: result}
	if a.Delete {
		edit.End = r.Cut
	} else if result != r.Raw {
		title = "Change to " + tdxfile.Quote(strings.TrimSpace(a.Out))
	}
	step := history.Step{Source: q.Source}
	source, lesson, taught := s.teachAnswer(ctx, q, repeat.Framed(a.Example, r.Before, r.After))
	if taught {
		var settled int
		if step, settled = q.settle(ctx, source); settled > 0 {
			title += fmt.Sprintf(", and settle %d more", settled)
		}
	} else if result == r.Raw {
		title = "Leave this one alone"
	} else {
		title += " (here only)"
	}
	step.Selected = insertSorted(step.Selected, q.record.Span, func(s text.Span) int { return s.Start })
	if result != r.Raw || a.Delete {
		step.Edits = insertSorted(step.Edits, edit, func(e text.Edit) int { return e.Start })
	}
	c := stepChange(q.document, step, maxSeparateEdits)
	c.files = append(c.files, lesson...)
	return &offer{title: title, ready: c, basis: q.document}
}

func insertSorted[T any](items []T, item T, start func(T) int) []T {
	i, _ := slices.BinarySearchFunc(items, start(item), func(x T, at int) int { return start(x) - at })
	return slices.Insert(slices.Clone(items), i, item)
}

// teachAnswer learns the transform with one more example, and returns the edit that adds it to its file.
// An example that would leave the transform with no rule is not taught.
func (s *server) teachAnswer(ctx context.Context, q question, example synth.Example) (_ history.Source, _ []fileEdit, taught bool) {
	if !repeat.CanTeach(example.In) || !repeat.CanTeach(example.Out) {
		return history.Source{}, nil, false
	}
	if q.Source.IsRepeat() {
		lesson := repeat.Answered(q.Source.Lesson, example)
		if !q.Source.Rule.Rewrites() {
			lesson.Samples = plan.Select(q.History, q.others()).Samples(q.Source.Rule.Layout(), maxWaitingSamples)
		}
		source, err := learnRepeat(ctx, lesson)
		return source, nil, err == nil
	}
	if q.teacher == nil || q.teacher.File == q.file {
		return history.Source{}, nil, false
	}
	f, edit := q.teacher.File, editOf(q.teacher.Teach(example))
	section := f.Text.Apply(edit).Slice(text.Span{Start: q.teacher.Span.Start, End: q.teacher.Span.End + edit.Growth()})
	if e := s.catalog.Trial(f.Origin, section); e != nil {
		if c, err := prepare(ctx, catalog.Choice{Entry: e}, plan.Selection{}); err == nil {
			return c.Source, []fileEdit{{f.URI, f.Version, f.EditorEdits(edit)}}, true
		}
	}
	return history.Source{}, nil, false
}

// others returns the other records that wait for the same transform.
func (q question) others() []text.Span {
	var spans []text.Span
	for _, l := range q.Left {
		if l.Span != q.record.Span {
			spans = append(spans, l.Span)
		}
	}
	return spans
}

func (q question) job(source history.Source, spans []text.Span) plan.Job {
	return plan.Job{Source: source, Selection: plan.Select(q.History, spans)}
}

// settle runs a rule on the other waiting records alone, so that no line is transformed twice.
// A rewrite runs again on all that it was applied to, since it may now know sites that it passed over.
func (q question) settle(ctx context.Context, source history.Source) (_ history.Step, settled int) {
	job := q.job(source, q.others())
	if source.Rule.Rewrites() && q.Scope != nil {
		job = q.job(source, q.Scope)
		job.Edited = []text.Span{q.record.Span}
		if source.IsRepeat() {
			settled := slices.DeleteFunc(slices.Clone(q.HandEdits), func(e history.HandEdit) bool { return !e.Settled })
			job.Edited = history.Disjoint(append(spansOf(settled, 0), q.record.Span))
		}
	}
	p, err := job.Plan(ctx, false)
	if err != nil {
		return history.Step{Source: source}, 0
	}
	p.Edits = slices.DeleteFunc(p.Edits, func(e text.Edit) bool { return e.Overlaps(q.record.Span) })
	if source.Rule.Rewrites() {
		return p.Step, max(len(p.Edits), len(q.Left)-1-len(p.Left))
	}
	return p.Step, p.Sure + p.Same
}
