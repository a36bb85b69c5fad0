package records

import (
	"strings"
	"unicode/utf8"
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

func isBlank(line string) bool {
	if line != "" && line[0] > ' ' && line[0] < utf8.RuneSelf {
		return false
	}
	return strings.TrimSpace(line) == ""
}
