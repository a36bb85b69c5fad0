package guide

import (
	"strings"
	"unicode/utf8"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/convert"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
)

// longFill is the length of filling that nobody types without meaning its width.
const longFill = 3

// addCopies proposes the parts of each source that come next in the output: as they are, in another case, or padded.
func (n *next) addCopies() {
	var matches [2 * mostMatches]match
	var ends [16]int
	for _, source := range n.row.Sources() {
		text := n.row.Read(source)
		for _, m := range n.matches(matches[:0], text, n.rest) {
			for _, end := range m.ends(ends[:0], text, n.rest) {
				n.addCopy(source, text, lang.Range{Lo: m.Lo, Hi: end})
			}
		}
		n.addPaddedLeft(source, text)
	}
}

func (n *next) addCopy(source lang.Source, text string, window lang.Range) {
	part := window.In(text)
	if chars.Shared(part, n.rest) < len(part) {
		n.addRecased(source, part, window, recasings)
		if utf8.RuneCountInString(part) < len(part) {
			n.addRecased(source, part, window, unaccentings)
		}
		return
	}
	separators := chars.Skip(part, 0, chars.Separator) == len(part) && len(part) < len(text)
	n.add(Proposal{Source: source, Window: window, Length: len(part), KeepsInitial: true, Separators: separators})

	// One space or zero after a copy is a separator, unless it ends the output.
	after := n.rest[len(part):]
	if fill := convert.Fill(after); fill > 1 || fill == 1 && len(after) == 1 {
		n.addPadded(source, window, fill, convert.Pad{Fill: after[0]})
	}
}

func (n *next) addRecased(source lang.Source, part string, window lang.Range, conversions []lang.Fit) {
	for _, c := range conversions {
		if out, _ := n.runner.Convert(c.Conversion, part); out != "" && strings.HasPrefix(n.rest, out) {
			n.add(Proposal{
				Source: source, Window: window, Length: len(out), KeepsInitial: true,
				Convert: c.Conversion, Price: c.Cost,
			})
		}
	}
}

// addPaddedLeft proposes the copies of whole tokens that come next after some filling.
func (n *next) addPaddedLeft(source lang.Source, text string) {
	fill := convert.Fill(n.rest)
	if fill == 0 || fill == len(n.rest) || fill == 1 && n.rest[0] != '0' {
		return
	}
	for _, m := range n.matches(nil, text, n.rest[fill:]) {
		m.Hi = m.Lo + chars.Shared(m.In(text), n.rest[fill:])
		if m.Len() > 0 && !chars.CutsToken(text, m.Lo, m.Hi) && text[m.Lo] != ' ' {
			n.addPadded(source, m.Range, fill, convert.Pad{Fill: n.rest[0], Left: true})
		}
	}
}

// addPadded proposes a window with so much filling. The pad's width is still to be set.
func (n *next) addPadded(source lang.Source, window lang.Range, fill int, pad convert.Pad) {
	text := n.row.Read(source)
	pad.Width = fill + chars.Count(window.In(text))
	price := cost.Pad
	switch {
	case pad.Fill == '0' && !pad.Left && chars.Kinds(window.In(text)) == chars.Digit:
		price = cost.ZerosAfter
	case fill >= longFill && !chars.CutsToken(text, window.Lo, window.Hi):
		price = cost.LongPad
	}
	n.add(Proposal{Source: source, Window: window, Length: window.Len() + fill, Convert: pad, Price: price})
}
