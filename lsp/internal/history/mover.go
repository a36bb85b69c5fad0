package history

import (
	"sort"

	"tdx/lsp/internal/text"
)

// mover tells where spans are after some edits, which are in order and do not overlap.
type mover struct {
	edits []text.Edit
	shift []int // the growth of all the edits before each, and last of all of them
	after text.Text
}

func newMover(edits []text.Edit, after text.Text) mover {
	shift := make([]int, len(edits)+1)
	for i, e := range edits {
		shift[i+1] = shift[i] + e.Growth()
	}
	return mover{edits, shift, after}
}

// result returns where the new text of an edit is.
func (m mover) result(i int) text.Span {
	start := m.edits[i].Start + m.shift[i]
	return text.Span{Start: start, End: start + len(m.edits[i].New)}
}

// firstEndingAfter returns the index of the first edit that does not lie wholly before an offset.
func (m mover) firstEndingAfter(offset int) int {
	return sort.Search(len(m.edits), func(i int) bool { return m.edits[i].End > offset })
}

// stretch returns where a span is, with whatever has been put in it.
func (m mover) stretch(s text.Span) text.Span {
	moved := func(offset int) int {
		i := m.firstEndingAfter(offset)
		if i < len(m.edits) {
			offset = min(offset, m.edits[i].Start)
		}
		return offset + m.shift[i]
	}
	return text.Span{Start: moved(s.Start), End: moved(s.End)}
}

// touching returns the bounds of the indices of the edits that change a span.
// One that only meets it does not, if a line break then parts the two.
func (m mover) touching(s text.Span) (first, end int) {
	first = sort.Search(len(m.edits), func(i int) bool { return m.edits[i].End >= s.Start })
	if first < len(m.edits) && m.edits[first].End == s.Start && m.after.StartsLine(m.result(first).End) {
		first++
	}
	end = first
	for end < len(m.edits) && m.edits[end].Start <= s.End {
		end++
	}
	if end > first && m.edits[end-1].Start == s.End {
		if at := m.result(end - 1).Start; m.after.Line(m.after.LineOf(at)).End == at {
			end--
		}
	}
	return first, end
}

// move returns where a span is, if its text is intact.
func (m mover) move(s text.Span) (_ text.Span, intact bool) {
	first, end := m.touching(s)
	return s.Shift(m.shift[first]), first == end
}

// grow returns where a span is, with all the edits that change it.
func (m mover) grow(s text.Span) text.Span {
	first, end := m.touching(s)
	if first < end {
		s = text.Span{Start: min(s.Start, m.edits[first].Start), End: max(s.End, m.edits[end-1].End)}
	}
	return text.Span{Start: s.Start + m.shift[first], End: s.End + m.shift[end]}
}

// remains appends where the bytes of a span that no edit replaced are.
func (m mover) remains(dst []text.Span, s text.Span) []text.Span {
	first, end := m.touching(s)
	start := s.Start + m.shift[first]
	for i := first; i < end; i++ {
		changed := m.result(i)
		dst = appendSpan(dst, start, changed.Start)
		start = changed.End
	}
	return appendSpan(dst, start, s.End+m.shift[end])
}

func appendSpan(dst []text.Span, start, end int) []text.Span {
	if start >= end {
		return dst
	}
	return append(dst, text.Span{Start: start, End: end})
}
