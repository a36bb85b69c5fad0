// Package text holds immutable documents, and all arithmetic between byte
// offsets and the protocol's UTF-16 positions.
//
// An edit or a lookup costs time and memory in the logarithm of the length.
// Lines end with "\n" or "\r\n". A carriage return alone is an ordinary
// character, as it is to Neovim, Helix and Emacs; VS Code never sends one.
package text

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Text is one version of a document. The zero value is empty.
type Text struct{ root *node }

// Span is a range of byte offsets that excludes its end.
type Span struct{ Start, End int }

// Len returns the number of bytes in the span.
func (s Span) Len() int { return s.End - s.Start }

// Overlaps reports whether the spans share a byte, or one is empty and strictly inside the other.
func (s Span) Overlaps(o Span) bool { return s.Start < o.End && o.Start < s.End }

// Touches reports whether the spans overlap or meet.
func (s Span) Touches(o Span) bool { return s.Start <= o.End && o.Start <= s.End }

// Shift returns the span moved by some bytes.
func (s Span) Shift(by int) Span { return Span{s.Start + by, s.End + by} }

// Edit replaces a span.
type Edit struct {
	Span
	New string
}

// Growth returns the number of bytes by which the edit lengthens a text.
func (e Edit) Growth() int { return len(e.New) - e.Len() }

// New returns a text that shares the bytes of s.
func New(s string) Text { return Text{build(s)} }

func (t Text) size() size {
	if t.root == nil {
		return size{}
	}
	return t.root.size
}

// Len returns the length in bytes.
func (t Text) Len() int { return t.size().bytes }

// String returns the whole text.
func (t Text) String() string { return t.Slice(Span{0, t.Len()}) }

// Slice returns a copy of the text in a span.
func (t Text) Slice(s Span) string {
	var b strings.Builder
	b.Grow(s.Len())
	t.root.writeTo(&b, s.Start, s.End)
	return b.String()
}

// Equal reports whether two texts have the same bytes.
func (t Text) Equal(o Text) bool {
	return t.Len() == o.Len() && (t.root == nil || equal(t.root, o.root))
}

// Apply returns the text after edits, which are in order and do not overlap.
func (t Text) Apply(edits ...Edit) Text {
	if n := len(edits); n > 1 && n*leafBytes > edits[n-1].End-edits[0].Start {
		edits = []Edit{t.Combine(edits)} // one copy of the stretch is cheaper than one of a leaf for each
	}
	for _, e := range slices.Backward(edits) {
		t.root = t.root.replace(e.Start, e.End, e.New)
	}
	return t
}

// Combine returns one edit with the effect of several, which are in order and do not overlap.
func (t Text) Combine(edits []Edit) Edit {
	whole := Span{edits[0].Start, edits[len(edits)-1].End}
	length := whole.Len()
	for _, e := range edits {
		length += e.Growth()
	}
	var b strings.Builder
	b.Grow(length)
	at := whole.Start
	for _, e := range edits {
		t.root.writeTo(&b, at, e.Start)
		b.WriteString(e.New)
		at = e.End
	}
	return Edit{whole, b.String()}
}

// Narrow drops the characters that an edit would write back unchanged at either end.
func (t Text) Narrow(e Edit) Edit {
	if e.Len() == 0 || e.New == "" {
		return e
	}
	old := t.Slice(e.Span)
	shared := min(len(old), len(e.New))
	head := 0
	for head < shared && old[head] == e.New[head] {
		head++
	}
	for head > 0 && (!canCut(old, head) || !canCut(e.New, head)) {
		head--
	}
	tail := 0
	for tail < shared-head && old[len(old)-1-tail] == e.New[len(e.New)-1-tail] {
		tail++
	}
	for tail > 0 && (!canCut(old, len(old)-tail) || !canCut(e.New, len(e.New)-tail)) {
		tail--
	}
	return Edit{Span{e.Start + head, e.End - tail}, e.New[head : len(e.New)-tail]}
}

// canCut reports whether a position can name an offset: it is inside neither a rune nor a line ending.
func canCut(s string, i int) bool {
	return i == 0 || i == len(s) || utf8.RuneStart(s[i]) && s[i-1:i+1] != "\r\n"
}
