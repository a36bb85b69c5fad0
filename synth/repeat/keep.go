package repeat

import (
	"context"
	"slices"
	"strings"

	"tdx/synth"
	"tdx/synth/records"
)

// Keep returns the least lesson that it can find whose rule does to the samples just what a lesson's rule does.
// That is what is worth saving: a whole document serves as samples, and few of its lines matter.
func Keep(ctx context.Context, lesson synth.Lesson) synth.Lesson {
	rule, err := lesson.Learn(ctx)
	if err != nil {
		return lesson
	}
	text := strings.Join(slices.Concat(lesson.Passed, lesson.Samples), "\n\n")
	want := outcomeOf(rule, text)
	same := func(l synth.Lesson) bool {
		other, err := l.Learn(ctx)
		return err == nil && other.Rewrites() == rule.Rewrites() && slices.Equal(outcomeOf(other, text), want)
	}
	if rule.Walks() && lesson.Text() != "" {
		return keepText(lesson, same)
	}
	lines := linesOf(lesson)
	if same(withLines(lesson, nil)) {
		return withLines(lesson, nil)
	}
	// Ever shorter runs of lines are left out, as long as that changes nothing.
	const mostTrials = 400
	trials := 0
	for run := (len(lines) + 1) / 2; run > 0 && trials < mostTrials && ctx.Err() == nil; run /= 2 {
		for at := 0; at < len(lines) && trials < mostTrials; trials++ {
			if fewer := slices.Concat(lines[:at], lines[min(at+run, len(lines)):]); same(withLines(lesson, fewer)) {
				lines = fewer
			} else {
				at += run
			}
		}
	}
	return withLines(lesson, lines)
}

type outcome struct {
	start, cut int
	status     synth.Status
	out        string
}

func outcomeOf(rule *synth.Rule, text string) (outcomes []outcome) {
	records.NewApplier(rule).Edits(text, records.Options{}, func(e *records.Edit) bool {
		o := outcome{start: e.Start, cut: e.Cut, status: e.Status}
		if e.Status == synth.Sure {
			o.out = string(e.Out)
		}
		outcomes = append(outcomes, o)
		return true
	})
	return outcomes
}

// sampleLine is one line of a sample.
type sampleLine struct {
	text   string
	sample int
	passed bool
}

func linesOf(lesson synth.Lesson) (lines []sampleLine) {
	for n, sample := range slices.Concat(lesson.Samples, lesson.Passed) {
		for line := range strings.SplitSeq(sample, "\n") {
			if CanTeach(line) {
				lines = append(lines, sampleLine{line, n, n >= len(lesson.Samples)})
			}
		}
	}
	return lines
}

func withLines(lesson synth.Lesson, lines []sampleLine) synth.Lesson {
	lesson.Samples, lesson.Passed = nil, nil
	for len(lines) > 0 {
		var texts []string
		first := lines[0]
		for ; len(lines) > 0 && lines[0].sample == first.sample; lines = lines[1:] {
			texts = append(texts, lines[0].text)
		}
		if sample := strings.Join(texts, "\n"); first.passed {
			lesson.Passed = append(lesson.Passed, sample)
		} else {
			lesson.Samples = append(lesson.Samples, sample)
		}
	}
	return lesson
}
