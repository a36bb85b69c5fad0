package whole

import (
	"strings"

	"tdx/synth/internal/lang"
)

// gap is the short way to run a body that only puts fixed text with one hole in the place of a part of the line.
type gap struct {
	// find returns that part, if the body is sure of the line.
	find          func(line string) (part lang.Range, ok bool)
	before, after string // the hole
}

// newGap returns nil unless the text has one hole.
func newGap(text string, find func(line string) (lang.Range, bool)) *gap {
	if strings.Count(text, hole) != 1 {
		return nil
	}
	before, after, _ := strings.Cut(text, hole)
	return &gap{find, before, after}
}

func (g *gap) append(dst []byte, line string, part lang.Range, value []byte) []byte {
	dst = append(appendSome(appendSome(dst, line[:part.Lo]), g.before), value...)
	return appendSome(appendSome(dst, g.after), line[part.Hi:])
}

// appendSome spares a call of memmove for the texts of no byte or one, which most around a hole are.
func appendSome(dst []byte, text string) []byte {
	switch len(text) {
	case 0:
		return dst
	case 1:
		return append(dst, text[0])
	}
	return append(dst, text...)
}
