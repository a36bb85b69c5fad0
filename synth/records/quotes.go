package records

import (
	"strings"

	"tdx/synth"
	engine "tdx/synth/internal/whole"
)

func mayBreakCell(text string) bool { return engine.MayBreakCell(text) }

// wholeRows returns how much of a text, which ends with a line, is rows whose quoted cells are closed.
func wholeRows(delimiters synth.Delimiters, text string) int {
	if delimiters == "" || !mayBreakCell(text) {
		return len(text)
	}
	for lines := (lineReader{text: text, hasCR: strings.Contains(text, "\r")}); !lines.done(); {
		start, end, _ := lines.next()
		line := strings.TrimPrefix(text[start:end], byteOrderMark)
		length, complete := delimiters.Row(text[end-len(line):], len(line))
		if !complete {
			return start
		}
		lines.at = PastEnding(text, end-len(line)+length)
	}
	return len(text)
}
