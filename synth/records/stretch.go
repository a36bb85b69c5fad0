package records

import (
	"strings"

	"tdx/synth"
)

// stretchBytes keeps a stretch's output in a core's nearest cache.
const stretchBytes = 16 << 10

// stretch makes one edit of the sure lines that the splitter has next, and reports whether there are any.
// A short line takes half as long again if it is given a record and an edit of its own.
func (a *Applier) stretch(s *Splitter) bool {
	e, text, start := &a.edit, s.lines.text, s.lines.at
	out, changed := e.Out[:0], 0
	for len(out) < stretchBytes {
		line, plain := s.plainLine()
		if !plain {
			break
		}
		before := len(out)
		more, status := a.engine.Append(out, line)
		if status != synth.Sure || a.engine.Deleted() {
			break
		}
		if string(more[before:]) != line {
			changed++
		}
		out = append(more, '\n')
		s.pass(line)
	}
	if s.lines.at == start {
		return false
	}
	end := s.lines.at - 1
	a.site = Record{Start: start, End: end, Raw: text[start:end], newline: "\n"}
	*e = Edit{Record: &a.site, Out: out[:len(out)-1], Cut: end, Joined: changed}
	return true
}

// plainLine returns the next record if that is one line with an LF, as nearly all those of a large stream are.
func (s *Splitter) plainLine() (line string, ok bool) {
	if !s.plain || !startsWithText(s.lines.text[s.lines.at:]) {
		return "", false
	}
	rest := s.lines.text[s.lines.at:]
	n := strings.IndexByte(rest, '\n')
	return rest[:max(n, 0)], n >= 0
}

// pass moves past the line that plainLine has given.
func (s *Splitter) pass(line string) {
	s.lines.at += len(line) + 1
	if s.newline != "\n" {
		s.newline = "\n"
	}
}
