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
	if slices.ContainsFunc(l.Examples, func(e Example) bool { return several(e.In) }) || !slices.ContainsFunc(all, several) {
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

// surveyText tells a column of records from a document, by some lines spread over the samples.
func surveyText(l Lesson) textKind {
	const most, fewestInDocument, fewestInLongText = 64, 12, 60
	lines := slices.Collect(l.lines())
	if len(lines) == 0 {
		return unseen
	}
	var own []look
	for _, e := range l.Examples[:min(len(l.Examples), most)] {
		for line := range strings.SplitSeq(e.In, "\n") {
			own = append(own, lookOf(line))
		}
	}
	seen, alike, plain := 0, 0, 0
	indents := map[int]int{}
	for i := 0; i < len(lines); i += 1 + len(lines)/most {
		here := lookOf(lines[i])
		if seen++; slices.ContainsFunc(own, here.resembles) {
			alike++
		}
		if here.marks == 0 {
			plain++
		}
		indents[here.indent]++
	}
	commonest := 0
	for _, n := range indents {
		commonest = max(commonest, n)
	}
	nested := len(indents) > 1 && 10*commonest < 9*seen
	passages := slices.ContainsFunc(l.Samples, func(s string) bool { return strings.Contains(s, "\n\n") })
	switch {
	case nested && 4*alike < 3*seen, seen >= fewestInDocument && passages && 4*alike < 3*seen:
		return document
	case seen >= fewestInDocument && 3*alike < seen && 2*plain < seen && slices.ContainsFunc(lines, site.LooksLikeCode):
		return document
	case len(lines) >= fewestInLongText:
		return longText
	}
	return column
}

// samplesHaveInput reports whether the samples show an example's own input, as the whole of its text does.
func (l Lesson) samplesHaveInput() bool {
	return slices.ContainsFunc(l.Examples, func(e Example) bool { return slices.Contains(l.Samples, e.In) })
}
