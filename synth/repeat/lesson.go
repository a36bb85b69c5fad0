package repeat

import (
	"context"
	"slices"
	"strings"

	"tdx/synth"
	"tdx/synth/records"
)

// The text that serves as evidence is bounded, since more of it changes little and costs time.
const (
	mostEvidence = 512 << 10
	// mostFollowed is how many of the last edits are taken as steps through the text.
	mostFollowed = 4
)

// Lesson returns what some edits of one kind teach, oldest first, with the rest of the text as samples.
//
// Edits that go down the text show what was passed over: the lines above the first and between the others.
// What the edits before could have done by themselves was not passed over, but left to tdx.
func Lesson(ctx context.Context, text string, edits []Edit) synth.Lesson {
	lesson := synth.Lesson{Examples: examplesOf(text, edits)}
	for _, e := range lesson.Examples {
		lesson.Samples = append(lesson.Samples, e.In)
	}
	sorted := inTextOrder(edits)
	gaps := gapsBetween(text, sorted)
	last := len(gaps) - 1
	if !slices.Equal(sorted, edits) || len(edits) > mostFollowed || len(lesson.Examples) < len(edits) {
		lesson.Samples = appendSamples(lesson.Samples, gaps...)
		return lesson
	}
	lesson.Passed = appendSamples(nil, gaps[0])
	for n := 1; n < last; n++ {
		if isBlank(gaps[n]) {
			continue
		}
		earlier := synth.Lesson{Examples: lesson.Examples[:n], Samples: appendSamples(slices.Clip(lesson.Samples[:n]), gaps[n:]...), Passed: lesson.Passed}
		passed, left := partSure(earlier.LearnRewrite(ctx), gaps[n])
		lesson.Passed, lesson.Samples = appendSamples(lesson.Passed, passed), appendSamples(lesson.Samples, left)
	}
	lesson.Samples = appendSamples(lesson.Samples, gaps[last])
	return lesson
}

func inTextOrder(edits []Edit) []Edit {
	return slices.SortedStableFunc(slices.Values(edits), func(a, b Edit) int { return a.Start - b.Start })
}

func examplesOf(text string, edits []Edit) (examples []synth.Example) {
	for _, e := range edits {
		example, _ := e.Example(text)
		examples = append(examples, example)
	}
	return examples
}

// gapsBetween returns the text before, between and after some edits in text order.
func gapsBetween(text string, edits []Edit) (gaps []string) {
	at := 0
	for _, e := range edits {
		gaps, at = append(gaps, text[at:max(e.Start, at)]), max(e.End, at)
	}
	gaps = append(gaps, text[at:])
	for i, gap := range gaps {
		if most := mostEvidence / len(gaps); len(text) > mostEvidence && len(gap) > most {
			gap = gap[:strings.LastIndexByte(gap[:most], '\n')+1]
		}
		gaps[i] = records.Normalize(gap)
	}
	return gaps
}

// appendSamples appends texts as samples, in parts that are within the limit of one.
func appendSamples(samples []string, texts ...string) []string {
	for _, text := range texts {
		for text != "" {
			part := text
			if len(text) > synth.MaxExampleBytes {
				part = text[:strings.LastIndexByte(text[:synth.MaxExampleBytes], '\n')+1]
			}
			if part == "" {
				text = text[len(firstLine(text)):] // No sample can be so long a line.
				continue
			}
			if text = text[len(part):]; !isBlank(part) {
				samples = append(samples, strings.TrimSuffix(part, "\n"))
			}
		}
	}
	return samples
}

// partSure parts a text into the lines that a rewrite is not sure to change, and those that it is. There may be no rewrite.
func partSure(rule *synth.Rule, text string) (others, sure string) {
	if rule == nil || rule.Walks() {
		return text, ""
	}
	var rest, changed strings.Builder
	a, copied := rule.NewApplier(), 0
	a.Search(text)
	for c := a.Next(); c != nil; c = a.Next() {
		if c.Status == synth.Sure {
			rest.WriteString(text[copied:c.Start])
			changed.WriteString(text[c.Start:c.End] + "\n")
			copied = c.End
		}
	}
	return rest.String() + text[copied:], changed.String()
}
