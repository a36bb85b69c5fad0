package repeat

import (
	"context"
	"slices"
	"strings"

	"tdx/synth"
	"tdx/synth/records"
)

// Lesson
func Lesson(ctx context.Context, text string, edits []Edit) (lesson synth.Lesson) {
	for _, e := range edits {
		example, _ := e.Example(text)
		lesson.Examples = append(lesson.Examples, example)
	}
	sorted := slices.SortedFunc(slices.Values(edits), func(a, b Edit) int { return a.Start - b.Start })
	at := 0
	var gaps []string
	for _, e := range sorted {
		gaps, at = append(gaps, records.Normalize(text[at:e.Start])), e.End
	}
	gaps = append(gaps, records.Normalize(text[at:]))
	last := len(gaps) - 1
	if !slices.Equal(sorted, edits) {
		lesson.Samples = gaps
		return lesson
	}
	lesson.Passed = gaps[:1:1]
	for n := 1; n < last; n++ {
		rule, err := synth.Lesson{Examples: lesson.Examples[:n], Samples: gaps[n:], Passed: lesson.Passed}.Learn(ctx)
		if err != nil || !rule.Rewrites() {
			lesson.Samples = append(lesson.Samples, gaps[n])
			continue
		}
		var passed strings.Builder
		a, copied := rule.NewApplier(), 0
		a.Search(gaps[n])
		for c := a.Next(); c != nil; c = a.Next() {
			if c.Status == synth.Sure {
				passed.WriteString(gaps[n][copied:c.Start])
				lesson.Samples, copied = append(lesson.Samples, gaps[n][c.Start:c.End]), c.End
			}
		}
		lesson.Passed = append(lesson.Passed, passed.String()+gaps[n][copied:])
	}
	lesson.Samples = append(lesson.Samples, gaps[last])
	return lesson
}
