package text

import "strings"

// Lines returns the number of lines. What follows the last line ending counts as one, even if empty.
func (t Text) Lines() int { return t.size().lines + 1 }

// HasMixedEndings reports whether the text has carriage returns, but not one for each line.
func (t Text) HasMixedEndings() bool {
	whole := t.size()
	return whole.returns != 0 && whole.returns != whole.lines
}

// EndingNear returns the ending of the line that holds an offset, or else of the line before.
func (t Text) EndingNear(offset int) string {
	line := min(t.LineOf(offset), t.size().lines-1)
	if line < 0 {
		return "\n"
	}
	return t.Slice(Span{t.Line(line).End, t.lineStart(line + 1)})
}

// LineOf returns the line, from 0, that holds an offset.
func (t Text) LineOf(offset int) int { return t.sizeBefore(offset).lines }

// Line returns the span of a line without its ending. Past the last line it is empty, at the end.
func (t Text) Line(line int) Span {
	if line >= t.size().lines {
		return Span{t.lineStart(line), t.Len()}
	}
	s := Span{t.lineStart(line), t.lineStart(line+1) - 1}
	if s.Len() > 0 && t.byteAt(s.End-1) == '\r' {
		s.End--
	}
	return s
}

// WholeLines widens a span to the lines that hold its ends, without the last one's ending.
func (t Text) WholeLines(s Span) Span {
	return Span{t.lineStart(t.LineOf(s.Start)), max(s.End, t.Line(t.LineOf(s.End)).End)}
}

// StartsLine reports whether an offset is the first of its line.
func (t Text) StartsLine(offset int) bool { return offset == 0 || t.byteAt(offset-1) == '\n' }

// PastLine returns the offset after the ending of the line that holds an offset.
func (t Text) PastLine(offset int) int {
	if next := t.LineOf(offset) + 1; next < t.Lines() {
		return t.Line(next).Start
	}
	return t.Len()
}

func (t Text) lineStart(line int) int {
	if line <= 0 {
		return 0
	}
	if line > t.size().lines {
		return t.Len()
	}
	n, before := t.root.seek(func(s size) bool { return s.lines >= line })
	at := 0
	for range line - before.lines {
		at += strings.IndexByte(n.leaf[at:], '\n') + 1
	}
	return before.bytes + at
}

func (t Text) byteAt(offset int) byte {
	n, before := t.root.seek(func(s size) bool { return s.bytes > offset })
	return n.leaf[offset-before.bytes]
}
