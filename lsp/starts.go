package lsp

import (
	"context"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tdx/lsp/internal/history"
	"tdx/synth"
	"tdx/synth/repeat"
)

// fromBestStart returns a job whose latest edit starts where it makes most sense: at what its lines were at first,
// or at a save or a pause since. So a typo that was mended in the same line is no part of the edit.
func (t target) fromBestStart(ctx context.Context, job repeat.Job, base int) repeat.Job {
	n := len(job.Edits) - 1
	if n < 0 {
		return job
	}
	latest := job.Edits[n]
	now := job.Text[latest.Start:latest.End]
	for _, stage := range latest.Stages {
		if stage == "" || stage == now {
			continue
		}
		rival := job
		rival.Edits = slices.Clone(job.Edits)
		rival.Edits[n].Before = stage
		rival.Edits[n] = rival.Edits[n].Trimmed(job.Text)
		if isStart(job.Text, rival.Edits[n], job.Edits[n]) && t.beats(ctx, rival, job, base) {
			job = rival
		}
	}
	return job
}

// isStart reports whether a rival edit starts from finished lines, and not from half-typed ones:
// lines that look no less like the others of the text than those that the edit starts from.
func isStart(text string, rival, edit repeat.Edit) bool {
	rest, typedOn := strings.CutPrefix(text[rival.Start:rival.End], strings.TrimRight(rival.Before, "\r\n"))
	if next, _ := utf8.DecodeRuneInString(rest); rival.Before == "" || typedOn && isWordRune(next) {
		return false
	}
	own, first := outline(rival.Before), outline(edit.Before)
	if own == first {
		return true
	}
	lead := 0
	for line := range strings.Lines(text[:rival.Start] + text[rival.End:]) {
		switch look := outline(line); {
		case look == own:
			lead++
		case look == first && first != "":
			lead--
		}
	}
	return lead > 0
}

// beats reports whether a rival has somewhere to go and the job has not, or has only by writing a mended word everywhere.
func (t target) beats(ctx context.Context, rival, job repeat.Job, base int) bool {
	challenger, ok := t.latestSure(ctx, rival, base)
	if !ok {
		return false
	}
	holder, ok := t.latestSure(ctx, job, base)
	if !ok {
		return true
	}
	n := len(job.Edits) - 1
	gone, _ := synth.Exchange(synth.Example{In: job.Edits[n].Before, Out: rival.Edits[n].Before})
	recurs := slices.ContainsFunc(gone, func(word string) bool { return strings.Contains(job.Text, word) })
	return !recurs && ownLetters(challenger.Source.Learned) < ownLetters(holder.Source.Learned)
}

// latestSure returns a job's latest edit, if that is sure of a change.
func (t target) latestSure(ctx context.Context, job repeat.Job, base int) (c candidate, ok bool) {
	for kind := range job.Kinds(ctx) {
		c, err := t.candidateOf(ctx, kind, base)
		if err == nil {
			c.tally, err = c.Count(ctx)
		}
		// The first kind is an earlier edit's if the latest can teach nothing.
		latest := history.SpanOf(job.Edits[len(job.Edits)-1])
		isLatest := history.SpanOf(kind.Edits[len(kind.Edits)-1]).Touches(latest)
		return c, err == nil && isLatest && c.tally.Sure+c.tally.Done > 0
	}
	return c, false
}

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
