package lsp

import (
	"context"
	"slices"
	"strings"
	"sync"

	"tdx/lsp/internal/history"
	"tdx/lsp/internal/plan"
	"tdx/lsp/internal/rpc"
	"tdx/lsp/internal/text"
	"tdx/synth"
	"tdx/synth/repeat"
	"tdx/synth/transform"
)

const (
	repeatID    = "@repeat"
	repeatName  = "Repeat last edit"
	earlierID   = "@earlier"
	earlierName = "Repeat earlier edit"
	// maxKinds bounds how far back an edit with somewhere to go is looked for.
	maxKinds = 4
	// similarReach bounds the lines looked at on each side of the cursor.
	similarReach = 1000
	// evidenceReach bounds the bytes on each side of the latest edit that it is learned with.
	evidenceReach = 1 << 20
)

var errNoEdit = rpc.Failure("There is no edit to repeat. Change a line by hand first.")

// repeat learns the latest hand edit that has somewhere to go, with the earlier ones of its kind.
// Failing that, it is the latest one that would guess, or simply the latest.
func (t target) repeat(ctx context.Context) (candidate, error) {
	found, err := t.repeats(ctx, 1)
	if err != nil {
		return candidate{}, err
	}
	return found[0], nil
}

// repeats returns what [target.repeat] does, and then earlier edits that are sure of a change too.
func (t target) repeats(ctx context.Context, most int) (found []candidate, _ error) {
	if len(t.HandEdits) == 0 {
		return t.borrowed(ctx)
	}
	job, base := t.repeatJob()
	job = t.fromBestStart(ctx, job, base)
	var best candidate
	var firstErr error
	tried := 0
	for kind := range job.Kinds(ctx) {
		tried++
		// An edit that has been repeated is over, once another has been made that is more than a guess at new lines.
		isOver := tried > 1 && kind.Edits[len(kind.Edits)-1].Settled
		if tried > maxKinds || isOver && (found != nil || !best.changesNothing() && best.Doubt == "") {
			break
		}
		c, err := t.candidateOf(ctx, kind, base)
		if err != nil {
			if tried == 1 {
				firstErr = err
			}
			continue
		}
		if len(job.Edits) == len(kind.Edits) && tried == 1 {
			return []candidate{c}, nil
		}
		if c.tally, err = c.Count(ctx); err != nil {
			return nil, err
		}
		hasPlace := !isOver && found == nil && (c.tally.Done > 0 || c.Source.Rule.Rewrites() && c.tally.Unsure > 0)
		if c.tally.Sure > 0 || hasPlace {
			c.earlier = found != nil
			if found = append(found, c); len(found) == most {
				break
			}
		} else if best.Source.Learned == nil || !isOver && best.changesNothing() && !c.changesNothing() {
			best = c
		}
	}
	switch {
	case found != nil:
		return found, nil
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case firstErr != nil:
		return nil, firstErr
	case best.Source.Learned == nil:
		return nil, errNoEdit
	}
	return []candidate{best}, nil
}

// repeatJob returns the text around the hand edits with those edits, and where that text starts in the document.
func (t target) repeatJob() (job repeat.Job, base int) {
	if len(t.HandEdits) == 0 {
		return job, 0
	}
	latest := t.HandEdits[len(t.HandEdits)-1]
	window := text.Span{
		Start: t.Text.WholeLines(text.Span{Start: max(latest.Start-evidenceReach, 0), End: latest.Start}).Start,
		End:   t.Text.PastLine(min(latest.End+evidenceReach, t.Text.Len())),
	}
	job.Text = t.Text.Slice(window)
	for _, e := range t.HandEdits {
		if e.Start >= window.Start && e.End <= window.End {
			e.Start, e.End = e.Start-window.Start, e.End-window.Start
			job.Edits = append(job.Edits, e)
		}
	}
	switch {
	case t.cursor >= 0:
		job.Around = t.forSamples(plan.Select(t.History, t.paragraphAround(t.cursor)))
	case !t.selection.IsWhole():
		job.Selected = t.forSamples(t.selection)
		job.Revisits = len(t.selection.Spans) > 0 && t.selection.Spans[0].End < latest.Start
	default:
		job.Around = t.forSamples(t.selection)
	}
	return job, window.Start
}

// forSamples returns the parts of a selection that hold neither hand edits nor their results. It is not nil.
func (t target) forSamples(selection plan.Selection) []string {
	for _, o := range t.Outcomes {
		if o.Source.IsRepeat() {
			selection = selection.Skipping(o.Done)
		}
	}
	var changed []history.HandEdit
	for _, e := range t.HandEdits {
		if e.Before != "" {
			changed = append(changed, e)
		}
	}
	return selection.Skipping(spansOf(changed, 0)).Texts()
}

// spansOf returns where some hand edits are, in order.
func spansOf(edits []history.HandEdit, base int) (spans []text.Span) {
	for _, e := range edits {
		spans = append(spans, history.SpanOf(e).Shift(base))
	}
	slices.SortFunc(spans, func(a, b text.Span) int { return a.Start - b.Start })
	return spans
}

// candidateOf makes a kind of edit ready to run, with the answers that it has been given.
func (t target) candidateOf(ctx context.Context, kind repeat.Kind, base int) (c candidate, err error) {
	if kind.Rule == nil {
		return c, rpc.Failure("The last edit cannot be repeated. %s", kind.Fault())
	}
	c.Source = repeatSource(kind.Learned)
	c.byHand = len(kind.Edits)
	more := t.Answers(c.Source)
	if examples := kind.Lesson.Examples; kind.Rule.Anchored() {
		for _, e := range t.alikeElsewhere(examples[len(examples)-1]) {
			if c.byHand++; !slices.Contains(more, e) && !slices.Contains(examples, e) {
				more = append(more, e)
			}
		}
	}
	if len(more) > 0 {
		if answered, err := learnRepeat(ctx, repeat.Answered(kind.Lesson, more...)); err == nil {
			c.Source = answered
		}
	}
	c.Selection, c.Doubt, c.Edited = t.selection, kind.Doubt, spansOf(kind.Edits, base)
	switch {
	case t.cursor < 0:
	case c.Source.Rule.Rewrites():
		c.Selection = t.view.whole(t.document).selection
	default:
		c.Selection, c.SimilarOnly = plan.Select(t.History, t.paragraphAround(t.cursor)), true
	}
	return c, ctx.Err()
}

func repeatSource(learned *transform.Learned) history.Source {
	return history.Source{ID: repeatID, Name: repeatName, Learned: learned, Appliers: new(sync.Pool), Repeated: learned.Lesson.Examples}
}

// learnRepeat learns a lesson as a transform that is in no file.
func learnRepeat(ctx context.Context, lesson synth.Lesson) (history.Source, error) {
	learned, err := transform.LearnLesson(ctx, lesson)
	if err != nil {
		return history.Source{}, err
	}
	return repeatSource(learned), learned.Err
}

// paragraphAround returns the lines between the blank ones around an offset.
func (d *document) paragraphAround(offset int) []text.Span {
	isText := func(line int) bool {
		span := d.Text.Line(line)
		return line >= 0 && span.Len() <= synth.MaxExampleBytes && strings.TrimSpace(d.Text.Slice(span)) != ""
	}
	at := d.Text.LineOf(offset)
	first, last := at, at
	for at-first < similarReach && isText(first-1) {
		first--
	}
	for last-at < similarReach && isText(last+1) {
		last++
	}
	return []text.Span{{Start: d.Text.Line(first).Start, End: d.Text.Line(last).End}}
}

// lastRepeat returns the rule that was last repeated, if no edit has been made since, and else that for the target.
// So what is explained or saved is what ran.
func (t target) lastRepeat(ctx context.Context) (history.Source, error) {
	if source, ok := t.repeated(); ok {
		return source, nil
	}
	c, err := t.repeat(ctx)
	return c.Source, err
}

func (d *document) repeated() (_ history.Source, ok bool) {
	if n := len(d.HandEdits); n == 0 || d.HandEdits[n-1].Settled {
		for _, o := range slices.Backward(d.Outcomes) {
			if o.Source.IsRepeat() {
				return o.Source, true
			}
		}
	}
	return history.Source{}, false
}
