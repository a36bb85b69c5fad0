package repeat

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"tdx/synth"
	"tdx/synth/internal/lex"
	"tdx/synth/transform"
)

const (
	// mostTaught bounds the edits of a group that become examples. The others would add time and little else.
	mostTaught = 24
	// mostTexts bounds the texts that serve as its evidence.
	mostTexts = 6
)

// Learn learns a group's rule, for use in other texts too. The kind has no edits, since they are in no one text.
//
// One text shows little of how sites look in others. So an edit that was made twice, and that names what it
// changes, is taken at its word as a typed example is, unless that would change something above or between
// its edits. Otherwise the texts are samples.
func (g Group) Learn(ctx context.Context, texts []Text) Kind {
	var lesson synth.Lesson
	var passed []string
	taught := g.spread(mostTaught)
	for n, i := range g.texts() {
		text, edits := texts[i].Text, g.in(i)
		lesson.Examples = append(lesson.Examples, examplesOf(text, taught.in(i))...)
		if n >= mostTexts {
			continue
		}
		gaps := gapsBetween(text, edits)
		passed = append(passed, strings.Join(gaps[:len(gaps)-1], ""))
		if len(edits) > mostTaught {
			lesson.Samples = appendSamples(lesson.Samples, strings.Join(gaps, ""))
			continue
		}
		own := Lesson(ctx, text, edits)
		lesson.Samples, lesson.Passed = append(lesson.Samples, own.Samples...), append(lesson.Passed, own.Passed...)
	}
	if len(g) > 1 {
		alone := learn(ctx, lesson.Examples)
		changes := func(text string) bool {
			_, sure := partSure(alone.Rule, text)
			return sure != ""
		}
		if isRewrite(alone) && namesSomething(alone) && !slices.ContainsFunc(passed, changes) {
			return Kind{Learned: alone}
		}
	}
	learned, err := transform.LearnLesson(ctx, lesson)
	if err != nil || isRewrite(learned) {
		return Kind{Learned: learned}
	}
	first := g[0].Text
	return g.reshape(ctx, texts, Job{Text: texts[first].Text}.samples(Kind{Learned: learned, Edits: g.in(first)}))
}

// namesSomething reports whether each case of a rewrite looks for a word that is not a common one.
func namesSomething(l *transform.Learned) bool {
	names := func(word string) bool {
		has := func(e synth.Example) bool { return slices.Contains(lex.Words(e.In), word) }
		isName := strings.ContainsFunc(word, unicode.IsLetter) && !lex.IsCommon(word)
		return isName && slices.ContainsFunc(l.Lesson.Examples, has)
	}
	isVague := func(b synth.Branch) bool { return !slices.ContainsFunc(lex.Words(b.Pattern), names) }
	return !slices.ContainsFunc(l.Branches(), isVague)
}

// reshape learns the edits as records.
func (g Group) reshape(ctx context.Context, texts []Text, samples []string) (kind Kind) {
	lesson := synth.Lesson{Samples: samples}
	for _, m := range g.spread(mostTaught) {
		lesson.Examples = append(lesson.Examples, m.record(texts[m.Text].Text))
	}
	if g[0].Before == "" && len(g) == 1 {
		kind.Doubt = "one new line does not show which lines are to get one"
	}
	kind.Learned, _ = transform.LearnLesson(ctx, lesson)
	return kind
}

// WithText returns a lesson with a text as further samples.
func WithText(lesson synth.Lesson, text string) synth.Lesson {
	lesson.Samples = appendSamples(slices.Clip(lesson.Samples), gapsBetween(text, nil)...)
	return lesson
}

// texts returns the indices of the texts that have the group's edits.
func (g Group) texts() (indices []int) {
	for _, m := range g {
		indices = append(indices, m.Text)
	}
	return slices.Compact(indices)
}

// in returns the group's edits in one text.
func (g Group) in(text int) []Edit {
	return slices.DeleteFunc(slices.Clone(g), func(m Made) bool { return m.Text != text }).edits()
}
