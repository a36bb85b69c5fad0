package shape

import (
	"slices"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
)

// Profile is what a set of parts of texts have looked like, with their surroundings.
type Profile struct {
	Some, Every   Kinds // in some part; in every part that is not empty
	First, Last   Kinds
	Before, After Kinds
	Behind, Ahead Kinds // the nearest letter, digit or end on each side
	Empty         bool
	CutsToken     bool
	Sketches      []uint64
	length        int // of every part, or -1
}

// Add records the part of text from lo to hi.
func (p *Profile) Add(text string, lo, hi int) {
	if lo == hi {
		p.Empty = true
		return
	}
	s := Of(text[lo:hi])
	if p.Sketches == nil {
		p.Every, p.length = s.Kinds, hi-lo
	}
	if p.length != hi-lo {
		p.length = -1
	}
	p.Some |= s.Kinds
	p.Every &= s.Kinds
	p.First |= At(text, lo)
	p.Last |= Before(text, hi)
	p.Before |= Before(text, lo)
	p.After |= At(text, hi)
	behind, ahead := beyond(text, lo, hi)
	p.Behind, p.Ahead = p.Behind|behind, p.Ahead|ahead
	p.CutsToken = p.CutsToken || CutsToken(text, lo, hi)
	if !slices.Contains(p.Sketches, s.Sketch) {
		p.Sketches = append(p.Sketches, s.Sketch)
	}
}

// CutsToken reports whether the part of text from lo to hi starts or ends inside a token.
func CutsToken(text string, lo, hi int) bool {
	return chars.EdgeAt(text, lo) == chars.Inside || chars.EdgeAt(text, hi) == chars.Inside
}

// Distance prices how unlike the profile the part of text from lo to hi is, in shape and length.
func (p *Profile) Distance(text string, lo, hi int) int {
	distance := p.Unlike(text, lo, hi)
	if p.length > 0 && p.length != hi-lo {
		distance += cost.SampleNewLength
	}
	return min(distance, cost.SampleFails)
}

// Unlike prices how unlike the profile the part of text from lo to hi is in shape.
func (p *Profile) Unlike(text string, lo, hi int) int {
	if lo == hi {
		if p.Empty {
			return 0
		}
		return cost.SampleEmpty
	}
	s := Of(text[lo:hi])
	distance := 0
	add := func(differs bool, price int) {
		if differs {
			distance += price
		}
	}
	add(!p.CutsToken && CutsToken(text, lo, hi), cost.SampleCutsToken)
	add(s.Kinds&^p.Some.Broad() != 0, cost.SampleNewKind)
	add(p.Every&^s.Kinds.Broad() != 0, cost.SampleLostKind)
	add(At(text, lo)&p.First == 0, cost.SampleNewEdge)
	add(Before(text, hi)&p.Last.Broad() == 0, cost.SampleNewEdge)
	add(Before(text, lo)&p.Before.Broad() == 0, cost.SampleNewContext)
	add(At(text, hi)&p.After.Broad() == 0, cost.SampleNewContext)
	behind, ahead := beyond(text, lo, hi)
	add(behind&p.Behind.Broad() == 0, cost.SampleNewNeighbour)
	add(ahead&p.Ahead.Broad() == 0, cost.SampleNewNeighbour)
	add(!slices.Contains(p.Sketches, s.Sketch), cost.SampleNewSketch)
	return distance
}

func beyond(text string, lo, hi int) (behind, ahead Kinds) {
	return Before(text, chars.SkipBack(text, lo, chars.Separator)), At(text, chars.Skip(text, hi, chars.Separator))
}

// GoesOn reports whether the part of text from lo to hi is joined to more text by a mark that none in the profile was.
func (p *Profile) GoesOn(text string, lo, hi int) bool {
	before, after := Before(text, lo), At(text, hi)
	return before&Punctuation&^p.Before != 0 || after&Punctuation&^p.After != 0
}

// NewNeighbour reports whether the part of text from lo to hi has letters beyond it where the profile's had only digits or nothing.
func (p *Profile) NewNeighbour(text string, lo, hi int) bool {
	behind, ahead := beyond(text, lo, hi)
	return behind&Letter&^p.Behind.Broad() != 0 || ahead&Letter&^p.Ahead.Broad() != 0
}
