package site

import (
	"cmp"
	"slices"
	"strings"

	"tdx/synth/internal/lang"
	"tdx/synth/internal/lex"
)

// place is where a reading's pattern matches: a site, if its guard agrees.
type place struct {
	*reading
	captures []capture
	lo, hi   int // the bytes that change, which leaves out what the body keeps at its ends
	finished bool
	verdict
}

func (p *place) start() int { return p.captures[0].lo }
func (p *place) end() int   { return p.captures[len(p.captures)-1].hi }

// tokens returns the bounds of the tokens that the pattern matched.
func (p *place) tokens() (first, end int) {
	return p.captures[0].first, p.captures[len(p.captures)-1].end
}

// touches reports whether two places are about the same text. New text lies between the
// two tokens or lines that may anchor it.
func (p *place) touches(other *place) bool {
	slack := 0
	if p.lo == p.hi && other.lo == other.hi || p.Inserts && other.Inserts {
		first, end := p.tokens()
		if otherFirst, otherEnd := other.tokens(); first <= otherEnd && otherFirst <= end {
			slack = 2
		}
	}
	return p.start() < other.end()+slack && other.start() < p.end()+slack
}

func byChange(a, b place) int {
	return cmp.Or(a.lo-b.lo, b.end()-a.end(), len(b.captures)-len(a.captures))
}

// locator finds the places in one passage at a time, reusing its memory.
type locator struct {
	matcher
	writer
	arena []capture
}

func (l *locator) enter(p *lex.Passage) {
	l.Passage, l.passage, l.text, l.arena = p, p, p.Text, l.arena[:0]
}

// appendPlaces appends a reading's places, in the order of their anchors.
func (l *locator) appendPlaces(places []place, r *reading) []place {
	anchor := &r.Pattern.Elements[r.Pattern.Anchor]
	for token := range l.Tokens {
		if !l.isAnchor(anchor, token) || !l.match(&r.Pattern, token) {
			continue
		}
		l.arena = append(l.arena, l.captures...)
		p := place{reading: r, captures: slices.Clip(l.arena[len(l.arena)-len(l.captures):])}
		p.lo, p.hi = l.changed(&p)
		p.finished = r.Result != nil && l.match(r.Result, token) || r.Inserts && l.hasNewLines(&p)
		places = append(places, p)
	}
	return places
}

// changed returns the bytes of a place that its body does not simply keep.
func (l *locator) changed(p *place) (lo, hi int) {
	lo, hi = p.start(), p.end()
	if p.Deletes {
		if next := int(l.Tokens[p.captures[len(p.captures)-1].end-1].Line) + 1; p.Spaced && next < len(l.Lines) {
			if line := l.Lines[next]; line.First == line.End && line.Lo < len(l.text) {
				hi = line.Hi
			}
		}
		return lo, hi + len("\n")
	}
	if p.keptHead > 0 {
		lo = extentOf(p.captures, p.Body[p.keptHead-1]).Hi
	}
	if p.keptTail > 0 {
		hi = extentOf(p.captures, p.Body[len(p.Body)-p.keptTail]).Lo
	}
	return lo, hi
}

// extentOf returns the bytes that a copy or a gap reads.
func extentOf(captures []capture, part lang.Part) lang.Range {
	if part.Kind == lang.Gap {
		return lang.Range{Lo: captures[part.Element-1].hi, Hi: captures[part.Element].lo}
	}
	return lang.Range{Lo: captures[part.Element].lo, Hi: captures[part.Element].hi}
}

// keptEnds counts the parts at each end of a body that write the pattern's own start and end again.
func keptEnds(c *lang.Clause) (head, tail int) {
	// The pattern is a sequence of steps: element 0, the gap before element 1, element 1 and so on.
	stepOf := func(part lang.Part) int {
		switch {
		case part.Kind == lang.Gap:
			return 2*part.Element - 1
		case part.Kind == lang.Copy && part.Shift == lang.Shift{} && c.Pattern.Elements[part.Element].Kind != lang.Name:
			return 2 * part.Element
		}
		return -1
	}
	for head < len(c.Body) && stepOf(c.Body[head]) == head {
		head++
	}
	last := 2*len(c.Pattern.Elements) - 2
	for head+tail < len(c.Body) && last-tail >= head && stepOf(c.Body[len(c.Body)-1-tail]) == last-tail {
		tail++
	}
	return head, tail
}

// hasNewLines reports whether the lines that a place would get stand there already.
func (l *locator) hasNewLines(p *place) bool {
	written := string(l.appendBody(l.scratch[:0], p, nil))
	text := l.text
	old := text[p.lo:p.hi]
	if strings.HasPrefix(written, old+"\n") && strings.HasPrefix(text[p.lo:]+"\n", written+"\n") {
		return true
	}
	line := text[p.start():p.lo] + written
	return p.Pattern.Elements[0].Kind == lang.LineStart && strings.HasSuffix(text[:p.hi], line)
}

// leavesAsItIs reports a short place that rewriting would not change, such as f(a, a) for a swap.
func (l *locator) leavesAsItIs(p *place) bool {
	// Writing out each of many nested places would take quadratic time. On a line with an outline, all are short.
	if p.stub || p.Deletes || p.inner != nil || p.hi-p.lo > lex.LongestOutlined {
		return false
	}
	l.scratch = l.appendBody(l.scratch[:0], p, nil)
	return string(l.scratch) == l.text[p.lo:p.hi]
}
