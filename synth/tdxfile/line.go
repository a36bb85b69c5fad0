package tdxfile

import (
	"strings"
	"unicode"
)

const (
	arrow            = "=>"
	byteOrderMark    = "\ufeff"
	nonBreakingSpace = "\u00a0"
)

type lineKind uint8

const (
	blankLine lineKind = iota
	rawInputLine
	rawOutputLine
	commentLine
	directiveLine
	headerLine
	exampleLine
	sampleLine
	twoArrowsLine
	noInputLine
)

// line is one line of a file, read with no regard to its neighbours.
type line struct {
	kind    lineKind
	span    Span // without the line ending
	content Span // without the whitespace at its edges
	text    Span // a raw line's text, a header's name or an input
	arrow   Span
	output  Span
}

// readLine says what the span of the source holds: the first kind that fits.
func readLine(source string, span Span) line {
	l := line{span: span, content: trim(source, span)}
	whole, content := source[span.Start:span.End], source[l.content.Start:l.content.End]
	if text, ok := afterMarker(whole, '<'); ok {
		l.kind, l.text = rawInputLine, Span{span.End - len(text), span.End}
		return l
	}
	if text, ok := afterMarker(whole, '>'); ok {
		l.kind, l.text = rawOutputLine, Span{span.End - len(text), span.End}
		return l
	}
	_, isComment := afterMarker(content, '#')
	switch {
	case content == "":
		l.kind = blankLine
	case isComment:
		l.kind = commentLine
	case strings.HasPrefix(content, "#!"):
		l.kind = directiveLine
	case headerLength(content) == len(content):
		l.kind, l.text = headerLine, trim(source, Span{l.content.Start + 1, l.content.End - 1})
	default:
		l.readOneLineForm(source)
	}
	return l
}

func (l *line) readOneLineForm(source string) {
	before, after, found := strings.Cut(source[l.span.Start:l.span.End], arrow)
	l.text = trimInput(source, Span{l.span.Start, l.span.Start + len(before)})
	if found {
		l.arrow = Span{l.span.Start + len(before), l.span.End - len(after)}
		l.output = trim(source, Span{l.arrow.End, l.span.End})
	}
	switch {
	case strings.Contains(after, arrow):
		l.kind = twoArrowsLine
	case l.text.Start == l.text.End:
		l.kind = noInputLine
	case l.output.Start == l.output.End:
		l.kind = sampleLine
	default:
		l.kind = exampleLine
	}
}

// afterMarker returns what follows the marker and one space. Text that is
// copied from a web page often has a non-breaking space there.
func afterMarker(s string, marker byte) (text string, ok bool) {
	if s == "" || s[0] != marker {
		return "", false
	}
	if text, ok = strings.CutPrefix(s[1:], " "); ok || text == "" {
		return text, true
	}
	return strings.CutPrefix(text, nonBreakingSpace)
}

// headerLength returns the length of the "[name]" that starts s, or -1.
func headerLength(s string) int {
	if !strings.HasPrefix(s, "[") {
		return -1
	}
	end := 1 + strings.IndexAny(s[1:], "[]")
	if s[end] != ']' || strings.TrimSpace(s[1:end]) == "" {
		return -1
	}
	return end + 1
}

func trim(source string, s Span) Span {
	text := strings.TrimLeftFunc(source[s.Start:s.End], unicode.IsSpace)
	start := s.End - len(text)
	return Span{start, start + len(strings.TrimRightFunc(text, unicode.IsSpace))}
}

// trimInput keeps the leading tabs of tab-separated columns: they are empty cells.
func trimInput(source string, s Span) Span {
	trimmed := trim(source, s)
	tab := strings.IndexByte(source[s.Start:trimmed.Start], '\t')
	if tab >= 0 && strings.Contains(source[trimmed.Start:trimmed.End], "\t") {
		trimmed.Start = s.Start + tab
	}
	return trimmed
}
