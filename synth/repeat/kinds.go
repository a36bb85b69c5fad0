package repeat

import (
	"context"
	"iter"
	"slices"
	"strings"

	"tdx/synth"
	"tdx/synth/records"
	"tdx/synth/transform"
)

// mostTried bounds the earlier edits that are tried for being of one kind with a later one.
const mostTried = 6

// Job is a text with the edits that were made to it.
type Job struct {
	Text  string
	Edits []Edit // oldest first
	// Selected holds the texts that the edit is to be repeated in, if those are not the whole.
	Selected []string
	// Around holds, if nothing less than the whole is selected, those that a reshape would be repeated in.
	Around []string
	// Revisits says that a selected text lies above an edit, so that it was not passed over after all.
	Revisits bool
}

// Kind is some edits that one rule explains.
type Kind struct {
	*transform.Learned
	Edits []Edit // oldest first, and trimmed
	Doubt string // why the rule may not be what is meant, which it cannot know itself
}

// Kinds yields the kinds of edit, that of the latest edit first. It stops if the context ends.
func (j Job) Kinds(ctx context.Context) iter.Seq[Kind] {
	return func(yield func(Kind) bool) {
		ctx := synth.Remembering(ctx)
		pending, parts := j.steps()
		if len(pending) == 0 {
			if kind, ok := j.walkKind(ctx, Kind{}); ok {
				yield(kind)
			}
		}
		for latest := true; len(pending) > 0; latest = false {
			kind, ok := j.kindOfLast(ctx, pending)
			if latest {
				if walk, better := j.walkKind(ctx, kind); better {
					if !yield(walk) {
						return
					}
					pending = slices.DeleteFunc(pending, func(e Edit) bool { return slices.Contains(kind.Edits, e) || walk.covers(e) })
					continue
				}
			}
			if ctx.Err() != nil || ok && !yield(kind) {
				return
			}
			// Edits that came to nothing together may each be meant.
			if own := parts[pending[len(pending)-1]]; own != nil {
				pending = append(pending[:len(pending)-1], own...)
				continue
			}
			pending = slices.DeleteFunc(pending[:len(pending)-1], func(e Edit) bool { return slices.Contains(kind.Edits, e) })
		}
	}
}

// kindOfLast learns the last of some edits, with the earlier ones of its kind.
func (j Job) kindOfLast(ctx context.Context, edits []Edit) (kind Kind, ok bool) {
	kind.Edits = j.oneRewrite(ctx, edits)
	lesson := Lesson(ctx, j.Text, kind.Edits)
	if j.Revisits {
		lesson.Samples, lesson.Passed = append(lesson.Samples, lesson.Passed...), nil
	}
	if kind.Learned, _ = transform.LearnLesson(ctx, lesson); isRewrite(kind.Learned) && (j.Selected == nil || kind.Rule.Anchored()) {
		return kind, true
	}
	kind = j.oneReshape(ctx, edits)
	kind.Learned, _ = transform.LearnLesson(ctx, synth.Lesson{Examples: kind.Lesson.Examples, Samples: j.samples(kind)})
	if kind.Learned != nil && kind.Rule != nil && j.takesMost() && lesson.Overruns(kind.Rule) {
		kind.Doubt = "the edit would change most lines of a program"
	}
	return kind, kind.Learned != nil
}

// takesMost reports whether a reshape would be repeated in most of the text, and not in lines that were picked for it.
func (j Job) takesMost() bool {
	size := 0
	for _, text := range j.Around {
		size += len(text)
	}
	return j.Selected == nil && (j.Around == nil || 2*size > len(j.Text))
}

func isRewrite(l *transform.Learned) bool { return l != nil && l.Rule != nil && l.Rule.Rewrites() }

// oneRewrite returns the edits that are one rewrite with the last.
func (j Job) oneRewrite(ctx context.Context, edits []Edit) []Edit {
	members := edits[len(edits)-1:]
	examples := examplesOf(j.Text, members)
	cases, tried, answered := -1, 0, members[0].Answer
	for _, e := range slices.Backward(edits[:len(edits)-1]) {
		example, _ := e.Example(j.Text)
		own := slices.ContainsFunc(examples, func(other synth.Example) bool { return sameWords(example, other) })
		refined := answered && e.Settled
		if !own && (tried == mostTried || example.Delete != examples[0].Delete) && !refined {
			continue
		}
		if conflicts(example, examples) {
			continue
		}
		if joint := append([]synth.Example{example}, examples...); !own {
			if tried++; cases < 0 {
				cases = synth.Cases(ctx, examples)
			}
			n := synth.Cases(ctx, joint)
			if n == 0 || n > cases && !refined {
				continue
			}
			cases = n
		}
		members, examples = append([]Edit{e}, members...), append([]synth.Example{example}, examples...)
		answered = answered || e.Answer
	}
	return members
}

func conflicts(e synth.Example, others []synth.Example) bool {
	return slices.ContainsFunc(others, func(other synth.Example) bool { return other.In == e.In && other != e })
}

// sameWords reports whether the same words and marks come and go in two examples, and some do.
func sameWords(a, b synth.Example) bool {
	gone, come := synth.Exchange(a)
	otherGone, otherCome := synth.Exchange(b)
	return len(gone)+len(come) > 0 && slices.Equal(gone, otherGone) && slices.Equal(come, otherCome)
}

// samples returns the records that help to choose a reshape.
func (j Job) samples(kind Kind) []string {
	const most = 64
	texts := slices.Concat(j.Selected, j.Around)
	if j.Selected == nil && j.Around == nil {
		texts = gapsBetween(j.Text, inTextOrder(kind.Edits))
	}
	var layout synth.Layout
	if kind.Rule != nil && !kind.Rule.Rewrites() {
		layout = kind.Rule.Layout()
	}
	return Records(texts, layout, most)
}

// Records returns the first distinct records of some texts, as a tdx file would hold them.
func Records(texts []string, layout synth.Layout, most int) (samples []string) {
	const patience = 10_000 // records looked at
	seen := 0
	for _, text := range texts {
		splitter := records.NewSplitter(text, layout, records.Options{})
		for r := splitter.Next(); r != nil && len(samples) < most && seen < patience; r = splitter.Next() {
			seen++
			sample := Tidy(synth.Example{In: r.Text(), Out: r.Text()}).In
			if CanTeach(sample) && !slices.Contains(samples, sample) {
				samples = append(samples, sample)
			}
		}
	}
	return samples
}

// Answered returns a lesson with some answers as further examples.
func Answered(lesson synth.Lesson, answers ...synth.Example) synth.Lesson {
	lesson.Examples = slices.Concat(lesson.Examples, answers)
	for _, a := range answers {
		// Whoever changes a line above the edits has not passed the others over either.
		holds := func(text string) bool { return strings.Contains(text, a.In) }
		if (a.In != a.Out || a.Delete) && slices.ContainsFunc(lesson.Passed, holds) {
			lesson.Samples, lesson.Passed = slices.Concat(lesson.Samples, lesson.Passed), nil
		}
	}
	return lesson
}
