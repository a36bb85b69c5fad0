package whole

import (
	"strconv"
	"strings"

	"tdx/synth/internal/cost"
)

// outlineCounters proposes the numbers of an outline: 2.1, 2.2 and so on under a line that is numbered 2.
func (l *learner) outlineCounters() []proposal {
	v := &value{name: "n", counts: true, cost: cost.Counting}
	v.words = fixed(`the number of the last heading, "." and a counter that goes 1, 2, … under it`)
	v.pass = func(at *place, m *memory, site bool) {
		if site {
			m.count++
		} else if number := headingNumber(at.line); number != "" {
			m.text, m.known, m.count, m.doubt = number, true, 0, ""
		}
	}
	v.write = func(dst []byte, _ *place, m *memory) ([]byte, bool) {
		return strconv.AppendInt(append(append(dst, m.text...), '.'), m.count, 10), m.known
	}
	return l.propose(nil, v, false)
}

// headingNumber returns the number, such as 2 or 2.1, that a line starts with after at most one word, or "".
func headingNumber(line string) string {
	start := indexDigit(line)
	if start < 0 || len(wordsOf(line[:start])) > 1 {
		return ""
	}
	end := len(line) - len(strings.TrimLeft(line[start:], "0123456789."))
	return strings.TrimRight(line[start:end], ".")
}
