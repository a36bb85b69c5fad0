package repeat

import (
	"context"
	"slices"
	"strings"

	"tdx/synth"
	"tdx/synth/records"
	"tdx/synth/transform"
)

// mostWalked bounds the last edits that are tried as steps of one walk through the text.
// In a program, edits of other kinds are many and seldom such steps, and each that is tried costs a search.
const mostWalked, mostOthersInProgram = 12, 2

// walkKind learns the last edits as a rule that reads the text from the top, if that is a better account of them
// than the ordinary kind, which may have no edits.
func (j Job) walkKind(ctx context.Context, plain Kind) (Kind, bool) {
	most := mostWalked
	if len(j.Edits) > len(plain.Edits)+mostOthersInProgram && synth.IsProgram(j.Text) {
		most = min(most, max(len(plain.Edits), 1)+mostOthersInProgram)
	}
	var edits []Edit
	for _, e := range j.Edits[max(len(j.Edits)-most, 0):] {
		if e = e.Trimmed(j.Text); e.Start < e.End || e.Before != "" {
			edits = append(edits, e)
		}
	}
	// Blank lines that come and go after a real edit are tidying up.
	if len(plain.Edits) > 0 && !slices.ContainsFunc(edits[max(len(edits)-1, 0):], plain.covers) || j.needsNoWalk(plain) {
		return Kind{}, false
	}
	for ; len(edits) > 0 && ctx.Err() == nil; edits = edits[1:] {
		if lesson, rule := j.walkLesson(ctx, edits); rule != nil {
			if !j.prefersWalk(rule, plain, slices.ContainsFunc(edits, func(e Edit) bool { return !plain.covers(e) })) {
				break
			}
			learned, err := transform.LearnLesson(ctx, lesson)
			return Kind{Learned: learned, Edits: edits}, err == nil
		}
		if plain.covers(edits[0]) {
			break
		}
	}
	return Kind{}, false
}

func (k Kind) covers(e Edit) bool {
	return slices.ContainsFunc(k.Edits, func(own Edit) bool { return own.Start <= e.Start && e.End <= own.End })
}

// prefersWalk decides between a rule that walks and the ordinary kind, which may explain fewer of the edits.
// In a program, the ordinary kind stays unless it fails: rewrites know much about code that a walk does not.
func (j Job) prefersWalk(rule *synth.Rule, plain Kind, explainsMore bool) bool {
	reach := rule.Reach()
	switch {
	case plain.Learned == nil || plain.Rule == nil:
		return !reach.Code || reach.Around
	case plain.Rule.Walks():
		return true // It has seen only the edits, and this one their text too.
	case j.Revisits:
		return reach.Varies && explainsMore
	case reach.Records:
		return explainsMore || !plain.changesSurely(j.Text)
	case reach.Hedges, !reach.Code:
		return true
	case reach.Varies:
		return !reach.Groups || explainsMore || !plain.Rule.Rewrites()
	}
	return reach.Around && (explainsMore || j.deletesBlocks(plain))
}

// needsNoWalk reports edits of a program that change its number of lines, and that the ordinary kind can repeat.
func (j Job) needsNoWalk(plain Kind) bool {
	resizes := func(e Edit) bool {
		return strings.Count(withEndings(e.Before), "\n") != strings.Count(withEndings(j.Text[e.Start:e.End]), "\n")
	}
	if plain.Learned == nil || plain.Rule == nil || plain.Rule.Walks() || !slices.ContainsFunc(plain.Edits, resizes) {
		return false
	}
	return synth.IsProgram(j.Text) && plain.Rule.Rewrites() && !j.deletesBlocks(plain) &&
		(plain.Edits[0].Before == "" && len(plain.Edits) > 1 || plain.changesSurely(j.Text))
}

// deletesBlocks reports two deletions of several lines, one of them the ordinary kind's, with the same first and last.
func (j Job) deletesBlocks(plain Kind) bool {
	own := plain.Edits[0]
	if own.Start < own.End || strings.Count(own.Before, "\n") < 3 {
		return false
	}
	return slices.ContainsFunc(j.Edits, func(e Edit) bool {
		e = e.Trimmed(j.Text)
		return e.Start == e.End && e.Before != own.Before &&
			firstLine(e.Before) == firstLine(own.Before) && lastLine(e.Before) == lastLine(own.Before)
	})
}

func (k Kind) changesSurely(text string) bool {
	for o := range records.Apply(k.Rule, text, records.Options{}) {
		if o.Status == synth.Sure && (o.Deleted || o.Out != o.Text()) {
			return true
		}
	}
	return false
}

// passage is the start of a text as it was and as it is meant to be, with "\n" after each line.
type passage struct{ in, out string }

// walkLesson returns the text from the top to the last of some edits as one example, with the whole as a sample.
//
// The lines between two edits stay, unless the edits above them teach a rule that is sure to change them:
// then they may as well have been left to tdx, and that is tried first.
func (j Job) walkLesson(ctx context.Context, edits []Edit) (synth.Lesson, *synth.Rule) {
	sorted := inTextOrder(edits)
	var gaps []string
	original, at := "", 0
	for _, e := range sorted {
		if e.Start < at {
			return synth.Lesson{}, nil
		}
		gaps, at = append(gaps, withEndings(j.Text[at:e.Start])), e.End
		original += gaps[len(gaps)-1] + withEndings(e.Before)
	}
	if len(original) > synth.MaxExampleBytes/2 {
		return synth.Lesson{}, nil
	}
	rest := j.Text[at:min(at+synth.MaxExampleBytes/2-1, len(j.Text))]
	if at+len(rest) < len(j.Text) {
		rest = rest[:strings.LastIndexByte(rest, '\n')+1]
	}
	if original += withEndings(rest); !CanTeach(original) {
		return synth.Lesson{}, nil
	}
	var strict, filled passage
	for n, e := range sorted {
		gap := passage{gaps[n], gaps[n]}
		strict = strict.then(gap)
		if n > 0 && !isBlank(gaps[n]) {
			gap.out = j.leftToRule(ctx, filled, gaps[n], original, sorted[:n])
		}
		step := passage{withEndings(e.Before), withEndings(j.Text[e.Start:e.End])}
		strict, filled = strict.then(step), filled.then(gap).then(step)
	}
	for _, p := range slices.Compact([]passage{filled, strict}) {
		lesson := p.lesson(original, sorted[len(sorted)-1].Before == "")
		if rule := lesson.LearnWalk(ctx); rule != nil {
			return lesson, rule
		}
	}
	return synth.Lesson{}, nil
}

func (p passage) then(next passage) passage { return passage{p.in + next.in, p.out + next.out} }

// lesson returns the passage as the start of a text. New lines at its end need the line below, which they may be about.
func (p passage) lesson(text string, endsWithNew bool) synth.Lesson {
	if below := firstLine(text[len(p.in):]); endsWithNew {
		p = p.then(passage{below, below})
	}
	example := synth.Example{In: body(p.in), Out: body(p.out), Delete: p.out == ""}
	return synth.Lesson{Examples: []synth.Example{example}, Samples: []string{body(text)}}
}

// leftToRule returns the lines after a passage with the changes that its rule is sure of.
func (j Job) leftToRule(ctx context.Context, p passage, gap, text string, edits []Edit) string {
	endsWithNew := edits[len(edits)-1].Before == ""
	rule := p.lesson(text, endsWithNew).LearnWalk(ctx)
	if rule == nil {
		return gap
	}
	var out strings.Builder
	copied, end := len(p.in), len(p.in)+len(gap)
	records.NewApplier(rule).Edits(text, records.Options{}, func(e *records.Edit) bool {
		shown := endsWithNew && e.Start == len(p.in)
		if e.Status == synth.Sure && e.Start >= copied && e.End < end && !shown {
			out.WriteString(text[copied:e.Start])
			out.Write(e.Out)
			copied = e.Cut
		}
		return e.End < end
	})
	return out.String() + text[copied:end]
}

// withEndings returns lines with "\n" after each.
func withEndings(lines string) string {
	if lines == "" {
		return ""
	}
	return body(lines) + "\n"
}

// keepText returns a lesson about a text with no more of that text than its rule needs.
func keepText(lesson synth.Lesson, same func(synth.Lesson) bool) synth.Lesson {
	if bare := (synth.Lesson{Examples: lesson.Examples, Only: lesson.Only}); same(bare) {
		return bare
	}
	lines := strings.Split(lesson.Text(), "\n")
	shown := strings.Count(lesson.Examples[0].In, "\n") + 1
	for more := 2; shown+more < len(lines); more *= 2 {
		shorter := lesson
		if shorter.Samples = []string{strings.Join(lines[:shown+more], "\n")}; same(shorter) {
			return shorter
		}
	}
	return lesson
}

// Shares reports whether some examples show the same edit as another does. A passage of a text shows all the edits in it.
func Shares(examples []synth.Example, e synth.Example) bool {
	holds := func(passage, part synth.Example) bool {
		return part.In != part.Out && strings.Contains(passage.In, "\n") &&
			strings.Contains(passage.In, part.In) && strings.Contains(passage.Out, part.Out) &&
			(!part.Delete || !strings.Contains(passage.Out, part.In))
	}
	return slices.ContainsFunc(examples, func(own synth.Example) bool { return own == e || holds(own, e) || holds(e, own) })
}
