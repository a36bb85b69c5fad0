package menu

import (
	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
)

// Edge is where an item starts, or else ends. It faces inwards: to the right from a start, to the left from an end.
type Edge struct {
	At     int
	Starts bool
}

// Bounds reports whether an item has this edge.
func (e Edge) Bounds(item lang.Range) bool {
	if e.Starts {
		return item.Lo == e.At
	}
	return item.Hi == e.At
}

// Opposite returns the edge of an item on the other side.
func (e Edge) Opposite() Edge { return Edge{e.At, !e.Starts} }

// Inner returns the kind and size of the character that the edge faces. At the text's end it returns 0, 0.
func (e Edge) Inner(text string) (chars.Class, int) {
	if e.Starts {
		return chars.At(text, e.At)
	}
	return chars.Before(text, e.At)
}

// Skip moves the edge inwards, past a run of some kinds of character.
func (e Edge) Skip(text string, class chars.Class) Edge {
	if e.Starts {
		return Edge{chars.Skip(text, e.At, class), true}
	}
	return Edge{At: chars.SkipBack(text, e.At, class)}
}

func (e Edge) skipToken(text string) Edge {
	if e.Starts {
		return Edge{chars.TokenEnd(text, e.At), true}
	}
	return Edge{At: chars.TokenStart(text, e.At)}
}

// character returns the one that the edge faces, if any.
func (e Edge) character(text string) string {
	_, size := e.Inner(text)
	if e.Starts && size > 0 {
		return text[e.At:chars.Next(text, e.At)]
	}
	return text[e.At-size : e.At]
}

// rangeTo returns the range between two edges, whichever comes first.
func (e Edge) rangeTo(other Edge) lang.Range {
	return lang.Range{Lo: min(e.At, other.At), Hi: max(e.At, other.At)}
}

func (e Edge) upTo(text string, other Edge) string { return e.rangeTo(other).In(text) }
