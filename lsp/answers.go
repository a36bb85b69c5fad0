package lsp

import (
	"context"
	"fmt"
	"slices"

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
			p := d.leftDiagnostic(o.Source, l)
			if hidden := len(o.Left) - plan.MaxExplained; i == plan.MaxExplained-1 && hidden > 0 {
				p.Message += fmt.Sprintf(" %d more below are left too, and not marked yet.", hidden)
			}
			diagnostics = append(diagnostics, diagnostic(d.Text, p))
		}
	}
	return diagnostics
}

// leftDiagnostic starts with the question, since editors clip a message's end.
func (d *document) leftDiagnostic(source history.Source, l history.Left) tdxfile.Diagnostic {
	code, _ := transform.Doubt(*l.Result)
	message := transform.Question(d.Text.Slice(l.Span), *l.Result)
	message += " Answer with a quick fix. " + oneLine(source.Name) + " left it as it was"
	if l.Reason != "" {
		message += ": " + transform.Clause(l.Reason)
	}
	return tdxfile.NewDiagnostic(tdxfile.Span(l.Span), code, message+".", nil)
}

// answerOffers offers the readings of the first left-behind record on the lines of a span,
// or to learn from one that has been edited by hand.
func (s *server) answerOffers(ctx context.Context, v view, d *document, span text.Span) []*offer {
	if q, ok := s.questionAt(ctx, v, d, span); ok {
		return s.answersTo(ctx, q)
	}
	lines := d.Text.WholeLines(span)
	for _, o := range slices.Backward(d.Outcomes) {
		for _, r := range o.Reworked {
			if r.Touches(lines) {
				return s.keepReworked(ctx, s.newQuestion(ctx, v, d, o, history.Left{Span: r.Span}), r.Was)
			}
		}
	}
	return nil
}

func (s *server) questionAt(ctx context.Context, v view, d *document, span text.Span) (_ question, ok bool) {
	for _, where := range []text.Span{span, d.Text.WholeLines(span)} {
		for _, o := range slices.Backward(d.Outcomes) {
			if i := slices.IndexFunc(o.Left, func(l history.Left) bool { return l.Touches(where) }); i >= 0 {
				return s.newQuestion(ctx, v, d, o, o.Left[i]), true
			}
		}
	}
	return question{}, false
}

// question is a record that waits for the user to say what it should become.
type question struct {
	*document
	history.Outcome
	record  history.Left
	teacher *catalog.Entry // where an answer goes; nil for a repeat, or if the transform is gone
}

func (s *server) newQuestion(ctx context.Context, v view, d *document, o history.Outcome, record history.Left) question {
	q := question{document: d, Outcome: o, record: record}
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
		answers := transform.Answers(asked.Text(), asked.Result)
		nameChanges(answers)
		for _, a := range answers {
			if o := s.answer(ctx, q, &asked, a); o != nil {
				offers = append(offers, o)
			}
		}
		args := answerArgs{URI: q.uri, Version: q.version, Position: q.Text.Position(q.record.Start), Text: asked.Text()}
		offers = append(offers, commandOffer("Type the result…", commandAnswer, args))
	}
	offers = append(offers, commandOffer("Dismiss the marks of tdx in this document", commandDismiss, documentArgs{q.uri}))
	return asFixesOf(diagnostic(q.Text, q.leftDiagnostic(q.Source, q.record)), offers)
}

func asFixesOf(d protocol.Diagnostic, offers []*offer) []*offer {
	for _, o := range offers {
		o.kind, o.answers = protocol.CodeActionKindQuickFix, []protocol.Diagnostic{d}
	}
	return offers
}

// nameChanges gives the answers that change a record titles that tell them apart.
func nameChanges(answers []transform.Answer) {
	var outs []string
	for _, a := range answers {
		if !a.Delete && a.Out != a.In {
			outs = append(outs, a.Out)
		}
	}
	if outs == nil {
		return
	}
	quoted := transform.Distinguish(answers[0].In, outs)
	for i, a := range answers {
		if !a.Delete && a.Out != a.In {
			answers[i].Title, quoted = "Change to "+quoted[0], quoted[1:]
		}
	}
}

// answer offers one step that fixes the record, teaches the transform, and settles the records that then are sure.
func (s *server) answer(ctx context.Context, q question, r *plan.Question, a transform.Answer) *offer {
	if repeat.IsLossy(a.Out) {
		return nil
	}
	var edit *text.Edit
	if a.Delete {
		edit = &text.Edit{Span: text.Span{Start: q.record.Start, End: r.Cut}}
	} else if result := r.Restore(a.Out); result != r.Raw {
		edit = &text.Edit{Span: q.record.Span, New: result}
	}
	o := s.learnFrom(ctx, q, repeat.Framed(a.Example, r.Before, r.After), edit)
	title := a.Title + o.more()
	if !o.taught && edit == nil {
		title = "Leave this one alone"
	} else if !o.taught {
		title += " (here only)"
	}
	return &offer{title: title, ready: o.change, basis: q.document}
}

// settlement is what follows from an answer.
type settlement struct {
	*change
	taught  bool // the transform has taken the example
	settled int  // other records
}

func (s settlement) more() string {
	if s.settled == 0 {
		return ""
	}
	return fmt.Sprintf(", and settle %d more", s.settled)
}

// learnFrom works out the change for an example, and for the edit of the record itself, which may be nil.
func (s *server) learnFrom(ctx context.Context, q question, example synth.Example, edit *text.Edit) settlement {
	step, settled := history.Step{Source: q.Source}, 0
	source, lesson, taught := s.teachAnswer(ctx, q, example)
	if taught {
		step, settled = q.settle(ctx, source)
	}
	if len(history.Overlapping(step.Selected, q.record.Span)) == 0 {
		step.Selected = insertSorted(step.Selected, q.record.Span, func(s text.Span) int { return s.Start })
	}
	if edit != nil {
		step.Edits = insertSorted(step.Edits, *edit, func(e text.Edit) int { return e.Start })
	}
	c := stepChange(q.document, step, maxSeparateEdits)
	if c.files = append(c.files, lesson...); lesson != nil {
		c.taught = q.teacher.File.Name
	}
	return settlement{c, taught, settled}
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
		return p.Step, max(len(p.Edits), len(q.others())-len(p.Left))
	}
	return p.Step, p.Sure + p.Same
}
