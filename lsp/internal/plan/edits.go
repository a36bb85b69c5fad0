package plan

import (
	"strings"

	"tdx/lsp/internal/history"
	"tdx/lsp/internal/text"
	"tdx/synth/repeat"
)

const (
	// From manyEdits on, those up to bridgedBytes apart are combined too. Each edit costs the editor
	// and the server some kilobytes, on its way there and again as a change on its way back.
	manyEdits    = 5000
	bridgedBytes = 4 << 10
	// blockBytes is the room that is taken at a time for the new text of joined edits.
	blockBytes = 256 << 10
)

// editList collects the edits of a walk, in order.
type editList struct {
	list   []text.Edit
	growth int

	source part            // the text being read
	block  strings.Builder // holds the new text of the last edits, so that none needs memory of its own
	isOpen bool            // the block ends with the last edit's text
}

// read starts on another text, to which no earlier edit is joined.
func (l *editList) read(source part) { l.source, l.isOpen = source, false }

func (l *editList) add(e text.Edit) {
	l.list, l.growth, l.isOpen = append(l.list, e), l.growth+e.Growth(), false
}

// join is add for lines that may become one edit with those directly above, once there are so many
// that the editor would get them combined anyway.
func (l *editList) join(span text.Span, out []byte) {
	if len(l.list) < manyEdits || len(out) == 0 {
		l.add(text.Edit{Span: span, New: string(out)})
		return
	}
	if needed := len("\r\n") + len(out); l.block.Cap()-l.block.Len() < needed {
		l.block, l.isOpen = strings.Builder{}, false
		l.block.Grow(max(blockBytes, needed))
	}
	last, start := &l.list[len(l.list)-1], l.block.Len()
	if ending := l.endingBefore(span); ending != "" {
		start -= len(last.New)
		l.block.WriteString(ending)
		l.block.Write(out)
		last.End, last.New = span.End, l.block.String()[start:]
		l.growth += len(out) - span.Len()
		return
	}
	l.block.Write(out)
	l.add(text.Edit{Span: span, New: l.block.String()[start:]})
	l.isOpen = true
}

// endingBefore returns the line ending between the open edit and a span, or "" if more or less lies there.
func (l *editList) endingBefore(span text.Span) string {
	if !l.isOpen {
		return ""
	}
	gap := l.source.text[l.list[len(l.list)-1].End-l.source.start : span.Start-l.source.start]
	if gap != "\n" && gap != "\r\n" {
		return ""
	}
	return gap
}

// ForEditor returns edits with the effect of a step's. More than separate are combined into few,
// within each selected span, unless that would rewrite mixed line endings, which editors normalise.
func ForEditor(t text.Text, step history.Step, separate int) []text.Edit {
	if len(step.Edits) <= separate || t.HasMixedEndings() {
		return step.Edits
	}
	var combined []text.Edit
	joins := func(a, b text.Span) bool {
		if gap := (text.Span{Start: a.End, End: b.Start}); len(step.Edits) >= manyEdits {
			return gap.Len() <= bridgedBytes && !repeat.IsLossy(t.Slice(gap))
		}
		return history.Adjoin(t, a, b)
	}
	selected, first := step.Selected, 0
	for i, e := range step.Edits {
		for len(selected) > 1 && selected[0].End < e.Start {
			selected = selected[1:]
		}
		next := i + 1
		endsSelection := next == len(step.Edits) || step.Edits[next].Start > selected[0].End
		if endsSelection || !joins(e.Span, step.Edits[next].Span) {
			combined, first = append(combined, t.Combine(step.Edits[first:next])), next
		}
	}
	return combined
}
