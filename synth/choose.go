package synth

import (
	"context"
	"math/bits"
	"os"
"slices"
	"strings"

	"tdx/synth/internal/shape"
	"tdx/synth/internal/site"
)

// choose learns the kind of rule that the lesson speaks for, and the other if there is none of that kind.
func (r *Rule) choose(ctx context.Context, l Lesson) error {
	if slices.ContainsFunc(l.Examples, func(e Example) bool { return e.Delete }) {
		return r.learnDeleting(ctx, l)
	}
	text := textOf(l.Examples, r.samples)
	code := os.Getenv("BARE") != "" || slices.ContainsFunc(l.Examples, func(e Example) bool { return e.In != e.Out && site.LooksLikeCode(e.In) })
	var rewrite *site.Rewrite
	if text != unseen || code {
		rewrite = site.Learn(ctx, l.forSites())
	}
	if rewrite != nil && (text != unseen && hasPlaces(rewrite) || code && isPlain(rewrite)) {
		r.rewrite = rewrite
		return nil
	}
	err := r.learnReshape(ctx)
	if err != nil && rewrite != nil {
		r.rewrite, err = rewrite, nil
	}
	return err
}

func (r *Rule) learnDeleting(ctx context.Context, l Lesson) error {
	if r.rewrite = site.Learn(ctx, l.forSites()); r.rewrite != nil {
		return nil
	}
	return &NoRuleError{Reason: "nothing tells"}
}

func hasPlaces(rewrite *site.Rewrite) bool {
	return slices.ContainsFunc(rewrite.Cases(), func(c site.Case) bool { return c.Places > 0 })
}

func isPlain(rewrite *site.Rewrite) bool { return len(rewrite.Cases()) == 1 }

func (l Lesson) forSites() site.Lesson {
	lesson := site.Lesson{Samples: l.Samples, Passed: l.Passed}
	for _, e := range l.Examples {
		lesson.Examples = append(lesson.Examples, site.Example{In: e.In, Out: e.Out, Deletes: e.Delete})
	}
	return lesson
}

// Cases returns the number of different edits that a rewrite needs for some examples, or 0 if no rewrite fits them.
// It takes a fraction of the time that learning from samples does.
func Cases(ctx context.Context, examples []Example) int {
	if rewrite := site.Learn(ctx, Lesson{Examples: examples}.forSites()); rewrite != nil {
		return len(rewrite.Cases())
	}
	return 0
}

// records returns the samples as a reshape takes them.
func (l Lesson) records() []string {
	several := func(text string) bool { return strings.Contains(text, "\n") }
	if slices.ContainsFunc(l.Examples, func(e Example) bool { return several(e.In) }) {
		return slices.Concat(l.Samples, l.Passed)
	}
	var records []string
	for _, sample := range slices.Concat(l.Samples, l.Passed) {
		if !several(sample) {
			records = append(records, sample)
			continue
		}
		for line := range strings.SplitSeq(sample, "\n") {
			if strings.TrimSpace(line) != "" && len(records) < MaxSamples {
				records = append(records, line)
			}
		}
	}
	return records
}

type textKind uint8

const (
	unseen textKind = iota
	column
	document
)

func textOf(examples []Example, samples []string) textKind {
	var own []shape.Kinds
	for _, e := range examples {
		for line := range strings.SplitSeq(e.In, "\n") {
			own = append(own, shape.Of(strings.TrimSpace(line)).Kinds&shape.Punctuation)
		}
	}
	var lines []string
	for _, sample := range samples {
		for line := range strings.SplitSeq(sample, "\n") {
			if line = strings.TrimSpace(line); line != "" {
				lines = append(lines, line)
			}
		}
	}
	alike, n := 0, 0
	for i := 0; i < len(lines); i += 1 + len(lines)/100 {
		kinds := shape.Of(lines[i]).Kinds & shape.Punctuation
		if n++; slices.ContainsFunc(own, func(k shape.Kinds) bool {
			return 2*bits.OnesCount64(uint64(k&kinds)) >= bits.OnesCount64(uint64(k|kinds))
		}) {
			alike++
		}
	}
	switch {
	case n == 0:
		return unseen
	case alike*2 > n:
		return column
	}
	return document
}
