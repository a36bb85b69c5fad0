package records

import (
	"strings"

	"tdx/synth"
	"tdx/synth/internal/chars"
)

// lineReader reads lines that end with LF, CRLF or CR, as editors do.
type lineReader struct {
	text  string
	hasCR bool
	at    int
	lf    int // the first LF at or after some earlier offset, so that CR-only text is scanned once
}

func (l *lineReader) done() bool { return l.at >= len(l.text) }

// next returns the next line and its ending, which is empty at the end of the text.
func (l *lineReader) next() (start, end int, ending string) {
	start = l.at
	if l.lf <= start {
		l.lf = len(l.text)
		if n := strings.IndexByte(l.text[start:], '\n'); n >= 0 {
			l.lf = start + n
		}
	}
	end, l.at = l.lf, min(l.lf+1, len(l.text))
	if l.hasCR {
		if n := strings.IndexByte(l.text[start:end], '\r'); n >= 0 {
			if end = start + n; end+1 < l.lf {
				l.at = end + 1
			}
		}
	}
	return start, end, l.text[end:l.at]
}

func isBlank(line string) bool { return !startsWithText(line) && strings.TrimSpace(line) == "" }

// startsWithText reports a first byte that can start neither whitespace nor a byte order mark.
func startsWithText(s string) bool {
	return s != "" && !chars.MayStartSpace(s[0]) && s[0] != byteOrderMark[0]
}

// grouping decides where records end, one line at a time.
type grouping struct {
	size        int // the lines of a record, or 0 for any number
	holdsBlanks bool
	taken       int // the lines of the record so far
}

func newGrouping(layout synth.Layout) grouping {
	switch {
	case !layout.SeveralLines:
		return grouping{size: 1}
	case layout.AnyLines:
		return grouping{holdsBlanks: layout.BlankLines}
	default:
		return grouping{size: layout.Lines, holdsBlanks: layout.BlankLines}
	}
}

// add takes the next line, and reports whether that completes a record.
func (g *grouping) add(blank bool) (complete bool) {
	if g.taken == 0 && blank {
		return false
	}
	g.taken++
	if g.taken == g.size || blank && !g.holdsBlanks {
		g.taken = 0
		return true
	}
	return false
}
