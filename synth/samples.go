package synth

import (
	"iter"
	"math/bits"
	"slices"
	"strings"

	"tdx/synth/internal/shape"
	"tdx/synth/internal/site"
)

// lines yields the samples' lines that are not blank.
func (l Lesson) lines() iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, sample := range slices.Concat(l.Samples, l.Passed) {
			for line := range strings.SplitSeq(sample, "\n") {
				if strings.TrimSpace(line) != "" && !yield(line) {
					return
				}
			}
		}
	}
}

// records returns the samples as a reshape takes them.
func (l Lesson) records() (records []string) {
	several := func(text string) bool { return strings.Contains(text, "\n") }
	all := slices.Concat(l.Samples, l.Passed)
	if slices.ContainsFunc(l.Examples, func(e Example) bool {
		return several(e.In)
	}) || !slices.ContainsFunc(all, several) {
		return all
	}
	for line := range l.lines() {
		if records = append(records, line); len(records) == MaxSamples {
			break
		}
	}
	return records
}

// textKind is what the samples show of the text that a rule is meant for.
type textKind uint8

const (
	unseen   textKind = iota
	column            // most of its lines look like the examples
	longText          // so do those of a long one, but that says little: any two lines of prose look alike
	document          // or like neither them nor each other, as in a source file
)

// look is what lines of one kind of record have in common.
type look struct {
	marks  shape.Kinds
	indent int
}

func lookOf(line string) look {
	text := strings.TrimLeft(line, " \t")
	return look{shape.Of(text).Kinds & shape.Punctuation, len(line) - len(text)}
}

func (a look) resembles(b look) bool {
	return 2*bits.OnesCount64(uint64(a.marks&b.marks)) >= bits.OnesCount64(uint64(a.marks|b.marks))
}

// A text with fewer lines than these shows too little to be taken for such.
const (
	fewestInDocument = 12
	fewestInLongText = 60
)

// spread yields some lines from all over a text, which are enough to tell what it is like.
func spread(lines []string) iter.Seq[string] {
	const most = 64
	return func(yield func(string) bool) {
		for i := 0; i < len(lines); i += 1 + len(lines)/most {
			if strings.TrimLeft(lines[i], " \t") != "" && !yield(lines[i]) {
				return
			}
		}
	}
}

// isProgram tells source code and manuals from lists, tables, logs and settings.
// Code is indented and has its marks. A manual is long, and its passages have lines of many looks.
func isProgram(lines []string) bool {
	const manyLooks = 10
	seen, indented, looks := 0, 0, map[look]bool{}
	for line := range spread(lines) {
		here := lookOf(line)
		if seen, looks[here] = seen+1, true; here.indent > 0 {
			indented++
		}
	}
	if len(lines) >= fewestInLongText && len(looks) >= manyLooks {
		return true
	}
	if 10*indented < seen || indented == seen {
		return false
	}
	coded := 0
	for line := range spread(lines) {
		if site.LooksLikeCode(strings.TrimLeft(line, " \t")) {
			coded++
		}
	}
	return 6*coded >= seen
}

// surveyText tells a column of records from a document, by how like the examples the samples' lines are.
func surveyText(l Lesson) textKind {
	const mostCompared = 64
	lines := slices.Collect(l.lines())
	if len(lines) == 0 {
		return unseen
	}
	var own []look
	for _, e := range l.Examples[:min(len(l.Examples), mostCompared)] {
		for line := range strings.SplitSeq(e.In, "\n") {
			own = append(own, lookOf(line))
		}
	}
	seen, alike, commonest, indents := 0, 0, 0, map[int]int{}
	for line := range spread(lines) {
		here := lookOf(line)
		if seen++; slices.ContainsFunc(own, here.resembles) {
			alike++
		}
		indents[here.indent]++
		commonest = max(commonest, indents[here.indent])
	}
	unlike, nested, long := 4*alike < 3*seen, 10*commonest < 9*seen, len(lines) >= fewestInLongText
	passages := slices.ContainsFunc(l.Samples, func(s string) bool { return strings.Contains(s, "\n\n") })
	switch {
	case unlike && (nested || passages && seen >= fewestInDocument):
		return document
	// The lines of a program may look alike, as those of a long table of cases do.
	case long && nested && passages && isProgram(lines):
		return document
	case long:
		return longText
	}
	return column
}

// samplesHaveInput reports whether the samples show an example's own input, as the whole of its text does.
func (l Lesson) samplesHaveInput() bool {
	return slices.ContainsFunc(l.Examples, func(e Example) bool { return slices.Contains(l.Samples, e.In) })
}

// Overruns reports whether the samples are a program, and a rule is a reshape that is sure to change most of it.
// That is seldom what an edit of one of its lines means.
func (l Lesson) Overruns(r *Rule) bool {
	return !r.Rewrites() && surveyText(l) == document && isProgram(slices.Collect(l.lines())) && r.fitsMost(l)
}
