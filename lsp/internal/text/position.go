package text

import (
	"math"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"go.lsp.dev/protocol"
)

func countUnits(s string) int {
	units := 0
	for _, r := range s {
		units += utf16.RuneLen(r)
	}
	return units
}

// sizeBefore counts the bytes, units and lines before an offset.
func (t Text) sizeBefore(offset int) size {
	if offset >= t.Len() {
		return t.size()
	}
	n, before := t.root.seek(func(s size) bool { return s.bytes > offset })
	head := n.leaf[:offset-before.bytes]
	units := len(head)
	if n.units != n.bytes {
		units = countUnits(head)
	}
	return before.plus(size{bytes: len(head), units: units, lines: strings.Count(head, "\n")})
}

// Position returns the line and UTF-16 column of a byte offset.
func (t Text) Position(offset int) protocol.Position {
	before := t.sizeBefore(offset)
	column := before.units - t.sizeBefore(t.lineStart(before.lines)).units
	return protocol.Position{Line: Uinteger(before.lines), Character: Uinteger(column)}
}

// Uinteger clamps a count to the range of the protocol's unsigned integers.
func Uinteger(n int) uint32 {
	if n < 0 {
		return 0
	}
	if n > math.MaxInt32 {
		return math.MaxInt32
	}
	return uint32(n)
}

// Range returns the positions of a span.
func (t Text) Range(s Span) protocol.Range {
	return protocol.Range{Start: t.Position(s.Start), End: t.Position(s.End)}
}

// TextEdits returns edits in the protocol's form.
func (t Text) TextEdits(edits []Edit) []protocol.TextEdit {
	result := make([]protocol.TextEdit, len(edits))
	for i, e := range edits {
		result[i] = protocol.TextEdit{Range: t.Range(e.Span), NewText: e.New}
	}
	return result
}

// Offset returns the byte offset of a position. It clamps the column to the
// line and the line to the text, and rounds down inside a surrogate pair.
func (t Text) Offset(p protocol.Position) int { return t.runeAt(p).Start }

// runeAt returns an empty span at a position, or the rune whose surrogate pair it cuts.
func (t Text) runeAt(p protocol.Position) Span {
	line := t.Line(int(p.Line))
	if line.Len() == 0 || p.Character == 0 {
		return Span{line.Start, line.Start}
	}
	target := t.sizeBefore(line.Start).units + int(p.Character)
	n, before := t.root.seek(func(s size) bool { return s.units > target })
	units := before.units
	for i, r := range n.leaf {
		at := before.bytes + i
		if at >= line.End {
			break
		}
		if units == target {
			return Span{at, at}
		}
		if units += utf16.RuneLen(r); units > target {
			return Span{at, at + utf8.RuneLen(r)}
		}
	}
	return Span{line.End, line.End}
}

// Span returns the bytes of a range, whichever way round it is. One that is
// not empty grows to hold any rune that it cuts.
func (t Text) Span(r protocol.Range) Span {
	start := t.runeAt(r.Start)
	if r.Start == r.End {
		return Span{start.Start, start.Start}
	}
	end := t.runeAt(r.End)
	return Span{min(start.Start, end.Start), max(start.End, end.End)}
}

// Selection is like [Text.Span], but grows to whole grapheme clusters, and
// leaves out a line ending at its end, so both forms of a linewise selection agree.
func (t Text) Selection(r protocol.Range) Span {
	s := t.Span(r)
	if s.Len() > 0 && t.StartsLine(s.End) {
		s.End = t.Line(t.LineOf(s.End) - 1).End
	}
	if s.Len() == 0 {
		return s
	}
	return Span{t.clusterAt(s.Start).Start, t.clusterAt(s.End).End}
}

// clusterReach is how far around an offset a grapheme cluster is looked for.
const clusterReach = 1024

// clusterAt returns an empty span at an offset, or the grapheme cluster that it cuts.
func (t Text) clusterAt(offset int) Span {
	line := t.WholeLines(Span{offset, offset})
	if offset == line.Start || offset == line.End || t.byteAt(offset-1)|t.byteAt(offset) < utf8.RuneSelf {
		return Span{offset, offset}
	}
	at := max(line.Start, offset-clusterReach)
	rest, state := t.Slice(Span{at, t.runeStart(min(line.End, offset+clusterReach))}), -1
	for at < offset {
		var cluster string
		cluster, rest, _, state = uniseg.FirstGraphemeClusterInString(rest, state)
		if at+len(cluster) > offset {
			return Span{t.runeStart(at), at + len(cluster)}
		}
		at += len(cluster)
	}
	return Span{offset, offset}
}

// runeStart returns the first offset, from the given one on, that is not inside a rune.
func (t Text) runeStart(offset int) int {
	for offset < t.Len() && !utf8.RuneStart(t.byteAt(offset)) {
		offset++
	}
	return offset
}
