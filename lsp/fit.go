package lsp

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"tdx/lsp/internal/plan"
	"tdx/synth"
	"tdx/synth/transform"
)

// worthOffering leaves out the candidates that could only guess at text unlike their examples, if another is sure.
func worthOffering(candidates []candidate) []candidate {
	if !slices.ContainsFunc(candidates, func(c candidate) bool { return c.tally.Sure > 0 }) {
		return candidates
	}
	return slices.DeleteFunc(candidates, func(c candidate) bool {
		isPoor := c.Doubt != "" || !c.Source.Rule.Anchored() && !c.resembles(c.tally.FirstGuess.Before)
		return c.tally.Sure == 0 && c.tally.Guesses > 0 && isPoor
	})
}

// withoutStrangers drops the reshapes that [worthOffering] would, before they have been run on a long list.
// It takes a rule that is sure of no typical line, and whose examples look like no line, to be sure of none.
func (s *server) withoutStrangers(ctx context.Context, candidates []candidate, selection plan.Selection) []candidate {
	const (
		fewestCandidates = 16 // fewer are run on all the lines in about a millisecond
		linesOfEachKind  = 4
	)
	if len(candidates) < fewestCandidates || selection.Len() >= plannedBytes {
		return candidates
	}
	typical := selection.Typical(outline, linesOfEachKind)
	if typical.Len() > selection.Len()/3 {
		return candidates
	}
	looks := map[string]bool{}
	for _, line := range typical.Texts() {
		looks[characterKinds(line)] = true
	}
	s.inParallel(ctx, len(candidates), func(i int) {
		if c := &candidates[i]; c.takesLinesAlone() {
			c.tally, _ = plan.Job{Source: c.Source, Selection: typical}.Count(ctx) // Only the context can fail it.
		}
	})
	if !slices.ContainsFunc(candidates, func(c candidate) bool { return c.tally.Sure > 0 }) {
		return candidates
	}
	return slices.DeleteFunc(candidates, func(c candidate) bool {
		isFamiliar := func(e synth.Example) bool { return looks[characterKinds(e.In)] }
		return c.takesLinesAlone() && c.fit() == 0 && !slices.ContainsFunc(c.Source.Lesson.Examples, isFamiliar)
	})
}

// takesLinesAlone reports a saved reshape whose tally depends on nothing but each selected line's own text.
func (c candidate) takesLinesAlone() bool {
	rule := c.Source.Rule
	return !c.Source.IsRepeat() && !rule.Rewrites() && !rule.Layout().SeveralLines &&
		len(c.Selection.History.Outcome(c.Source).Done) == 0
}

// plainlyFits reports whether a candidate is worth a light bulb that nobody has asked for.
func (c candidate) plainlyFits() bool {
	doubts := c.tally.Unsure + c.tally.Unmatched
	switch {
	case c.tally.Sure == 0:
		return false
	case c.Source.Rule.Anchored():
		return true
	case doubts > c.tally.Sure || !c.resembles(c.tally.FirstSure.Before) || c.overwrites():
		return false
	}
	// Any word or two would fit a transform of plain words.
	return c.Selection.HasWholeLines() || strings.Trim(outline(c.tally.FirstSure.Before), "Aa ") != ""
}

// resembles reports whether a record looks like the input of an example.
func (c candidate) resembles(record string) bool {
	own := characterKinds(record)
	isAlike := func(e synth.Example) bool { return characterKinds(e.In) == own }
	return slices.ContainsFunc(c.Source.Lesson.Examples, isAlike)
}

// characterKinds returns what an outline holds, in no order, so that a list resembles a longer one.
func characterKinds(text string) string {
	return string(slices.Compact(slices.Sorted(slices.Values([]rune(outline(text))))))
}

// overwrites reports a rule from one example that puts a word of its own in the place of the text's.
// That is how setting one value looks.
func (c candidate) overwrites() bool {
	examples := c.Source.Lesson.Examples
	gone, _ := synth.Exchange(examples[0])
	return len(examples) == 1 && ownLetters(c.Source.Learned) > 0 && strings.ContainsFunc(strings.Join(gone, ""), isWordRune)
}

// ownLetters counts the letters and digits of the last example's output that the rule does not take from its input.
func ownLetters(l *transform.Learned) (n int) {
	e := l.Lesson.Examples[len(l.Lesson.Examples)-1]
	for _, o := range l.Rule.Origins(e.In) {
		if o.Constant && o.OutEnd <= len(e.Out) {
			for _, r := range e.Out[o.OutStart:o.OutEnd] {
				if isWordRune(r) {
					n++
				}
			}
		}
	}
	return n
}

// outline reduces each run of capitals, of other letters or of digits to one.
func outline(text string) string {
	runes := []rune(strings.TrimSpace(text))
	for i, r := range runes {
		switch {
		case unicode.IsUpper(r):
			runes[i] = 'A'
		case unicode.IsLetter(r) || unicode.IsMark(r):
			runes[i] = 'a'
		case unicode.IsDigit(r):
			runes[i] = '0'
		}
	}
	return string(slices.Compact(runes))
}
