package shape

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
)

// Profile is what a set of parts of texts have looked like, with their surroundings.
type Profile struct {
	Some, Every           Kinds // in some part; in every part that is not empty
	First, Last           Kinds
	Before, After         Kinds
	Behind, Ahead         Kinds // the nearest letter, digit or end on each side
	Empty                 bool
	CutsToken             bool
	Sketches              []uint64
	outline               uint64 // of the first part,
	oneOutline            bool   // and of all
	gapsBefore, gapsAfter []string
	fewestGaps, mostGaps  int
	mostMarks             int
	length                int // of every part, or -1
}

// Add records the part of text from lo to hi.
func (p *Profile) Add(text string, lo, hi int) {
	if lo == hi {
		p.Empty = true
		return
	}
	s := Of(text[lo:hi])
	if p.Sketches == nil {
		p.Every, p.length, p.fewestGaps, p.outline, p.oneOutline = s.Kinds, hi-lo, s.Gaps, s.Outline, true
	}
	if p.length != hi-lo {
		p.length = -1
	}
	p.oneOutline = p.oneOutline && s.Outline == p.outline
	p.fewestGaps, p.mostGaps, p.mostMarks = min(p.fewestGaps, s.Gaps), max(p.mostGaps, s.Gaps), max(p.mostMarks, s.Marks)
	p.Some |= s.Kinds
	p.Every &= s.Kinds
	p.First |= At(text, lo)
	p.Last |= Before(text, hi)
	p.Before |= Before(text, lo)
	p.After |= At(text, hi)
	behind, ahead := beyond(text, lo, hi)
	p.Behind, p.Ahead = p.Behind|behind, p.Ahead|ahead
	p.CutsToken = p.CutsToken || chars.CutsToken(text, lo, hi)
	before, after := gaps(text, lo, hi)
	p.Sketches = include(p.Sketches, s.Sketch)
	p.gapsBefore, p.gapsAfter = include(p.gapsBefore, before), include(p.gapsAfter, after)
}

func include[T comparable](set []T, value T) []T {
	if slices.Contains(set, value) {
		return set
	}
	return append(set, value)
}

// Has reports whether some part had the sketch of a shape.
func (p *Profile) Has(s Shape) bool { return slices.Contains(p.Sketches, s.Sketch) }

// Distance prices how unlike the profile the part of text from lo to hi is.
func (p *Profile) Distance(text string, lo, hi int) int {
	return min(p.Content(text[lo:hi])+p.Length(hi-lo)+p.Context(text, lo, hi), cost.SampleFails)
}

// Length prices a length that no part had, if all had the same.
func (p *Profile) Length(length int) int {
	return when(p.length > 0 && p.length != length, cost.SampleNewLength)
}

// Content prices how unlike the profile's parts a part looks.
func (p *Profile) Content(part string) int {
	if part == "" {
		return when(!p.Empty, cost.SampleEmpty)
	}
	s := Of(part)
	return when(s.Kinds&^p.Some.Broad() != 0, cost.SampleNewKind) +
		when(p.Every&^s.Kinds.Broad() != 0, cost.SampleLostKind) +
		when(At(part, 0)&p.First == 0, cost.SampleNewEdge) +
		when(Before(part, len(part))&p.Last.Broad() == 0, cost.SampleNewEdge) +
		when(!slices.Contains(p.Sketches, s.Sketch), cost.SampleNewSketch)
}

// Context prices how unlike the profile's the surroundings of the part of text from lo to hi are.
func (p *Profile) Context(text string, lo, hi int) int {
	if lo == hi {
		return 0
	}
	behind, ahead := beyond(text, lo, hi)
	before, after := gaps(text, lo, hi)
	return when(!p.CutsToken && chars.CutsToken(text, lo, hi), cost.SampleCutsToken) +
		when(Before(text, lo)&p.Before.Broad() == 0, cost.SampleNewContext) +
		when(At(text, hi)&p.After.Broad() == 0, cost.SampleNewContext) +
		when(!slices.Contains(p.gapsBefore, before), cost.SampleNewGap) +
		when(!slices.Contains(p.gapsAfter, after), cost.SampleNewGap) +
		when(behind&p.Behind.Broad() == 0, cost.SampleNewNeighbour) +
		when(ahead&p.Ahead.Broad() == 0, cost.SampleNewNeighbour)
}

func when[T int | Departures](differs bool, amount T) T {
	if differs {
		return amount
	}
	return 0
}

// gaps returns the separators on each side of a part, without their outer spaces.
func gaps(text string, lo, hi int) (before, after string) {
	before, after = text[chars.SkipBack(text, lo, chars.Separator):lo], text[hi:chars.Skip(text, hi, chars.Separator)]
	return strings.TrimLeft(before, " "), strings.TrimRight(after, " ")
}

func beyond(text string, lo, hi int) (behind, ahead Kinds) {
	return Before(text, chars.SkipBack(text, lo, chars.Separator)), At(text, chars.Skip(text, hi, chars.Separator))
}

// GoesOn reports whether the part of text from lo to hi is joined to more text by a mark that none in the profile was.
func (p *Profile) GoesOn(text string, lo, hi int) bool {
	before, after := Before(text, lo), At(text, hi)
	return before&Punctuation&^p.Before != 0 || after&Punctuation&^p.After != 0
}
