package site

import (
	"strings"

	"tdx/synth/internal/lang"
	"tdx/synth/internal/lex"
)

// capture is what one element of a pattern matched.
type capture struct {
	first, end int // tokens
	lo, hi     int // bytes
}

// mostSteps bounds one attempt at one anchor, so that matching is linear in the text however its holes backtrack.
// A bracketed group is one step, whatever it holds.
const mostSteps = 1000

// matcher matches patterns in a passage, from their anchors outward.
type matcher struct {
	*lex.Passage
	elements  []lang.Element
	anchor    int
	captures  []capture
	inComment bool
	steps     int
	scratch   []byte
}

// match reports whether a pattern matches with its anchor at a token, and leaves the captures.
func (m *matcher) match(pattern *lang.Pattern, token int) bool {
	m.elements, m.anchor, m.steps = pattern.Elements, pattern.Anchor, 0
	m.inComment = m.Tokens[token].Setting == lex.Comment
	m.captures = append(m.captures[:0], make([]capture, len(m.elements))...)
	m.captures[m.anchor] = capture{first: token, end: token + 1}
	if !m.extend(m.anchor+1, token+1, lex.Right) {
		return false
	}
	m.placeCaptures()
	return true
}

// isAnchor reports whether a token could be a pattern's anchor.
func (m *matcher) isAnchor(anchor *lang.Element, token int) (ok bool) {
	if anchor.Kind == lang.Name {
		if m.Tokens[token].Kind == lex.Word {
			m.scratch, ok = anchor.Renames.Append(m.scratch[:0], m.At(token))
		}
		return ok
	}
	t := &m.Tokens[token]
	return m.Text[t.Lo:t.Hi] == anchor.Text
}

// extend matches the elements from one on, at a place between tokens: those to the right, and then those to the left.
func (m *matcher) extend(n, place int, d lex.Direction) bool {
	switch {
	case n == len(m.elements):
		return m.extend(m.anchor-1, m.captures[m.anchor].first, lex.Left)
	case n < 0:
		return m.twinsAgree()
	}
	if m.steps++; m.steps > mostSteps {
		return false
	}
	e := &m.elements[n]
	if d == lex.Right && e.Closes && m.isTrailingComma(place) && m.elements[n-1].Text != "," {
		place++
	}
	if !m.gapFits(n, place, d) {
		return false
	}
	switch e.Kind {
	case lang.Literal:
		i := d.Beside(place)
		fitsSetting := func() bool { return e.Comment || m.inComment || m.Tokens[i].Setting != lex.Comment }
		return m.At(i) == e.Text && fitsSetting() && m.take(n, place, place+int(d), d)
	case lang.Space:
		return m.take(n, place, place, d)
	case lang.LineStart:
		return m.Breaks(place) && m.take(n, place, place, d)
	case lang.LineEnd:
		return m.lineEnd(n, place)
	case lang.RunHole, lang.LineHole:
		return m.run(n, place, d)
	}
	end := e.Kind.End(m.Passage, place, d)
	return end != place && m.take(n, place, end, d)
}

// take gives an element the tokens between two places, and goes on.
func (m *matcher) take(n, from, to int, d lex.Direction) bool {
	m.captures[n] = capture{first: min(from, to), end: max(from, to)}
	return m.extend(n+int(d), to, d)
}

// isTrailingComma reports the comma after the last item of a list that has an item on each line.
func (m *matcher) isTrailingComma(i int) bool {
	return m.At(i) == "," && i+1 < len(m.Tokens) && m.Tokens[i+1].Kind == lex.Close && m.Breaks(i+1)
}

// gapFits checks the white space between an element and the one matched before it.
func (m *matcher) gapFits(n, place int, d lex.Direction) bool {
	if d == lex.Left {
		n++
	}
	left, right := &m.elements[n-1], &m.elements[n]
	switch {
	case left.Kind == lang.LineStart, left.Kind == lang.Space, right.Kind == lang.LineEnd, right.Kind == lang.Space:
		return true
	case place <= 0 || place >= len(m.Tokens):
		return false
	case right.Tight:
		return m.Glued(place)
	}
	want, breaks := strings.Count(right.Gap, "\n"), int(m.Tokens[place].Line-m.Tokens[place-1].Line)
	return breaks == want || want == 0 && right.Enclosed
}

func (m *matcher) lineEnd(n, place int) bool {
	end := place
	if m.StartsComment(place) && !m.inComment {
		if end = m.LineOf(place).End; m.Tokens[end-1].Setting != lex.Comment || m.LineOf(place).Leaves != 0 {
			return false
		}
	}
	return m.Breaks(end) && m.take(n, place, end, lex.Right)
}

// run gives a hole as little as lets the rest match.
func (m *matcher) run(n, place int, d lex.Direction) bool {
	e := &m.elements[n]
	if d == lex.Right && m.elements[n+1].Closes && place < len(m.Tokens) {
		if t := &m.Tokens[place]; t.Kind != lex.Close && t.Parent != lex.None && t.Setting != lex.Comment {
			end := int(m.Tokens[t.Parent].Pair)
			if end > place+1 && m.isTrailingComma(end-1) {
				end--
			}
			return end > place && m.take(n, place, end, d)
		}
	}
	for at, breaks := place, 0; m.steps < mostSteps; m.steps++ {
		// A hole that starts a line of the pattern must have some of it.
		if (at != place || !strings.Contains(e.Gap, "\n")) && m.take(n, place, at, d) {
			return true
		}
		if at != place && m.Breaks(at) && !e.Enclosed {
			if breaks++; breaks > e.Lines {
				return false
			}
		}
		next, ok := m.Step(at, d)
		if i := d.Beside(at); e.Kind == lang.LineHole && i >= 0 && i < len(m.Tokens) && (!ok || !m.IsQuote(i)) {
			next, ok = at+int(d), true
		}
		if !ok || at == place && m.Breaks(at) && !e.Enclosed && !m.followsBreak(n, d) {
			return false
		}
		at = next
	}
	return false
}

// followsBreak reports whether the pattern has a line break where a hole starts, going one way.
func (m *matcher) followsBreak(n int, d lex.Direction) bool {
	if d == lex.Left {
		return strings.Contains(m.elements[n+1].Gap, "\n")
	}
	return strings.Contains(m.elements[n].Gap, "\n")
}

func (m *matcher) twinsAgree() bool {
	for i := range m.elements {
		for j := 0; j < i && m.elements[i].Twin != 0; j++ {
			a, b := m.captures[i], m.captures[j]
			if m.elements[j].Twin == m.elements[i].Twin && m.Run(a.first, a.end) != m.Run(b.first, b.end) {
				return false
			}
		}
	}
	return true
}

// placeCaptures works out the captures' bytes.
func (m *matcher) placeCaptures() {
	for n := range m.captures {
		c := &m.captures[n]
		switch kind := m.elements[n].Kind; {
		case kind == lang.LineEnd:
			c.lo, c.hi = int(m.Tokens[c.first-1].Hi), m.LineOf(c.end-1).Hi
		case c.first < c.end:
			c.lo, c.hi = int(m.Tokens[c.first].Lo), int(m.Tokens[c.end-1].Hi)
		case n == 0 && m.Breaks(c.first):
			c.lo = m.LineOf(c.first).Lo
			c.hi = c.lo
		case n == 0:
			c.lo = int(m.Tokens[c.first-1].Hi)
			c.hi = c.lo
		case kind != lang.Space:
			c.lo, c.hi = m.captures[n-1].hi, m.captures[n-1].hi
		case m.Breaks(c.first):
			c.lo = m.LineOf(c.first - 1).Hi
			c.hi = c.lo
		default:
			c.lo = int(m.Tokens[c.first].Lo)
			c.hi = c.lo
		}
	}
}
