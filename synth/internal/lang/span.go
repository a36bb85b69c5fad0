package lang

import (
	"strconv"
	"strings"

	"tdx/synth/internal/chars"
)

// Span selects a part of a text: each step narrows what the one before it left.
// The empty span is the whole text.
type Span []Step

// Take says what a step keeps, relative to the item that it finds.
type Take uint8

// The five ways to narrow.
const (
	Item    Take = iota // the item itself
	From                // the item and all after it
	After               // all after the item
	Through             // all up to the item's end
	Before              // all before the item
)

// Step narrows a window by one item of a view.
type Step struct {
	View  View
	Index int // from 1 at the start, or from -1 at the end
	// Column, if set, is the tab-separated column whose number is added to the
	// size of Index, less one: "as many characters as column 2 says".
	Column  int
	Take    Take
	Trim    chars.Class // dropped at the cut, after After or Before
	Lenient bool        // without such an item, the window stays as it is
}

// Backward is a [View] that finds an item from the end without reading the whole text.
type Backward interface {
	// FromEnd returns the nth last item, counting from 1.
	FromEnd(text string, n int) (Range, bool)
}

// In returns the range's part of text.
func (r Range) In(text string) string { return text[r.Lo:r.Hi] }

// Len returns the range's length.
func (r Range) Len() int { return r.Hi - r.Lo }

// Shift returns the range moved by offset.
func (r Range) Shift(offset int) Range { return Range{r.Lo + offset, r.Hi + offset} }

// Covers reports whether inner lies within r.
func (r Range) Covers(inner Range) bool { return r.Lo <= inner.Lo && inner.Hi <= r.Hi }

// Select returns the span's part of text.
func (m *Machine) Select(span Span, text string) (Range, bool) {
	window, ok := Range{0, len(text)}, true
	for i := 0; ok && i < len(span); i++ {
		window, ok = m.Narrow(&span[i], text, window)
	}
	return window, ok
}

// Narrow takes one step within a window of text.
func (m *Machine) Narrow(step *Step, text string, window Range) (Range, bool) {
	index := step.Index
	if step.Column != 0 {
		m.witnessRead()
		n, ok := ColumnNumber(text, step.Column)
		if !ok {
			return window, false
		}
		if index > 0 {
			index += n - 1
		} else {
			index -= n - 1
		}
	}
	part := window.In(text)
	m.witnessListed(step.View, part, index)
	item, ok := m.nth(Bind(step.View, text), part, index)
	if !ok {
		return window, step.Lenient
	}
	switch step.Take {
	case From:
		item.Hi = len(part)
	case After:
		item = Range{chars.Skip(part, item.Hi, step.Trim), len(part)}
	case Through:
		item.Lo = 0
	case Before:
		item = Range{0, chars.SkipBack(part, item.Lo, step.Trim)}
	}
	return item.Shift(window.Lo), true
}

func (m *Machine) nth(view View, text string, index int) (Range, bool) {
	if backward, ok := view.(Backward); ok && index < 0 {
		return backward.FromEnd(text, -index)
	}
	items := m.List(view, text, index)
	switch {
	case index > 0 && index <= len(items):
		return items[index-1], true
	case index < 0 && -index <= len(items):
		return items[len(items)+index], true
	}
	return Range{}, false
}

// List returns the first limit items of text, or all if limit is negative. They last until the machine's next use.
func (m *Machine) List(view View, text string, limit int) []Range {
	m.found = view.Items(m.found[:0], text, limit)
	return m.found
}

// Column returns a tab-separated column, counted from 1, or nothing.
func Column(text string, column int) string {
	for field := range strings.SplitSeq(text, "\t") {
		if column--; column == 0 {
			return field
		}
	}
	return ""
}

// ColumnNumber returns the small whole number that fills a column.
func ColumnNumber(text string, column int) (int, bool) {
	n, err := strconv.ParseUint(Column(text, column), 10, 16)
	return int(n), err == nil
}
