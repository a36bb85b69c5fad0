package site

import (
	"slices"
	"strings"

	"tdx/synth/internal/lang"
	"tdx/synth/internal/lex"
)

// longestPassage is where a passage ends even if a bracket is still open. It bounds what a stream holds back.
const longestPassage = 1 << 20

// longList is how many lines with needles, among lines that close all their brackets, are no part of another site.
// No open bracket is followed past them, so a stream that is dense with sites can be cut without reading all of it.
const longList = 64

// scope says which lines some readings must look at.
type scope struct {
	needles       []string // each site holds one
	before, after int      // lines around the needle's
	brackets      bool     // and on until the brackets close
	blocks        bool     // and the blocks too
}

func (s *scope) spansLines() bool { return s.before+s.after > 0 }

func scopeOf(readings []*reading) (s scope) {
	for _, r := range readings {
		if anchor := r.Pattern.Elements[r.Pattern.Anchor]; anchor.Kind == lang.Name {
			s.needles = append(s.needles, anchor.Renames.Needles()...)
		} else {
			s.needles = append(s.needles, anchor.Text)
		}
		before, after := r.Pattern.Lines()
		if r.Inserts {
			added := max(r.addedLines(), 1)
			before, after = before+added, after+added
		} else if r.Spaced {
			after++
		}
		s.before, s.after = max(s.before, before), max(s.after, after)
		s.brackets = s.brackets || r.changesItems || slices.ContainsFunc(r.Pattern.Elements, func(e lang.Element) bool {
			return e.Kind.IsHole() || e.Enclosed
		})
		s.blocks = s.blocks || r.behind == 0 && r.mayTakeBlock()
	}
	s.blocks = s.blocks || s.spansLines()
	slices.Sort(s.needles)
	s.needles = slices.Compact(s.needles)
	return s
}

// mayTakeBlock reports a pattern with a brace, or with a hole after its anchor that none of its own brackets ends.
func (r *reading) mayTakeBlock() bool {
	for i, e := range r.Pattern.Elements {
		if e.Text == "{" || e.Kind.IsHole() && !e.Enclosed && i > r.Pattern.Anchor {
			return true
		}
	}
	return false
}

func (r *reading) addedLines() (n int) {
	for _, part := range r.Body {
		n += strings.Count(part.Text, "\n")
	}
	return n
}

// passages yields the parts of a text that may hold a site. All else is passed over at the speed of a string search.
type passages struct {
	scope
	scanner lex.Scanner
	finders []lex.Finder
	text    string
	start   int  // of the latest
	needle  int  // its first
	cut     bool // it met the end of the text before its own
}

func (ps *passages) reset(s scope, text string) {
	ps.scope, ps.text = s, text
	ps.finders = append(ps.finders[:0], make([]lex.Finder, len(s.needles))...)
	ps.scanner.Reset(text)
}

func (ps *passages) needleFrom(at int) int {
	first := len(ps.text)
	for i := 0; i < len(ps.needles) && at < len(ps.text); i++ {
		first = min(first, ps.finders[i].From(ps.text, at, ps.needles[i]))
	}
	return first
}

// seek finds the start of the next passage, and reports whether there is one.
func (ps *passages) seek() bool {
	from := ps.scanner.Next()
	if ps.needle = ps.needleFrom(from); ps.needle == len(ps.text) {
		return false
	}
	ps.start = linesBack(ps.text, from, ps.needle, ps.before)
	return true
}

// next returns the next passage, or nil.
func (ps *passages) next() *lex.Passage {
	if !ps.seek() {
		return nil
	}
	return ps.read()
}

// read returns the passage that has been sought.
func (ps *passages) read() *lex.Passage {
	p, needle, listed := ps.scanner.Start(ps.start), ps.needle, 0
	for wanted := 0; ; wanted-- {
		ps.scanner.AddLine()
		at := ps.scanner.Next()
		if needle < at {
			needle, wanted = ps.needleFrom(at), ps.after
			listed++
		}
		if listed > 0 && ps.brackets && !p.IsClosed(p.Lines[len(p.Lines)-1], ps.blocks) {
			listed = 0
		}
		open := wanted > 0 || ps.followsBracket() && listed < longList && !isBarrier(ps.text[at:])
		if ps.cut = open && at == len(ps.text); at == len(ps.text) || len(p.Text) > longestPassage {
			return p
		}
		if open {
			continue
		}
		// The lines that the next needle looks back on cannot be read twice, so it joins this passage.
		if ps.before == 0 || needle == len(ps.text) || linesBack(ps.text, ps.start, needle, ps.before) >= at {
			return p
		}
	}
}

func (ps *passages) followsBracket() bool { return ps.brackets && ps.scanner.Unfinished(ps.blocks) }

// standsAlone reports whether the latest passage is one line, which would be read alike whatever followed it.
func (ps *passages) standsAlone(p *lex.Passage) bool {
	return len(p.Lines) == 1 && !ps.followsBracket() && !ps.scanner.Peeked()
}

// linesBack returns the start of the nth line before the one that holds an offset, but no less than floor.
func linesBack(text string, floor, at, n int) int {
	at = floor + lex.LineStart(text[floor:], at-floor)
	for ; n > 0 && at > floor; n-- {
		at = floor + lex.LineStart(text[floor:], at-1-floor)
	}
	return at
}

// isBarrier reports a blank line with an unindented word after it. No open bracket is followed past one.
func isBarrier(text string) bool {
	return len(text) > 1 && text[0] == '\n' && text[1]|' ' >= 'a' && text[1]|' ' <= 'z'
}

// whole returns how much of a text, which ends with a line, gives the same sites whatever follows it.
func (ps *passages) whole(s scope, text string) int {
	end := linesBack(text, 0, len(text), s.before)
	ps.reset(s, text)
	var spans []lang.Range
	if s.spansLines() || s.brackets && !ps.endsInList() {
		ps.reset(s, text)
		ps.scanner.SkipTo(restartIn(s, text))
		for p := ps.next(); p != nil; p = ps.next() {
			spans = append(spans, lang.Range{Lo: ps.start, Hi: ps.scanner.Next()})
			if ps.cut {
				end = min(end, ps.start)
			}
		}
	}
	ps.scanner.SkipTo(len(text))
	end = min(end, ps.scanner.Undecided())
	// Stepping out of a passage may lead into a comment, and the reverse.
	for moved := end < len(text); moved; {
		ps.scanner.Reset(text)
		outside := lex.LineStart(text, ps.scanner.SkipTo(end))
		if i := slices.IndexFunc(spans, func(r lang.Range) bool { return r.Lo < outside && outside < r.Hi }); i >= 0 {
			outside = spans[i].Lo
		}
		moved, end = outside < end, outside
	}
	return end
}

// endsInList reports whether the text ends with a [longList], and can be cut at its end.
func (ps *passages) endsInList() bool {
	const widestGap = 32 // lines; a text with fewer needles is quickly read
	start := len(ps.text)
	for listed, gap := 0, 0; listed < longList; gap++ {
		if start == 0 || gap > widestGap {
			return false
		}
		end := start - 1
		start = lex.LineStart(ps.text, end)
		line := ps.text[start:end]
		if slices.ContainsFunc(ps.needles, func(needle string) bool { return strings.Contains(line, needle) }) {
			listed, gap = listed+1, 0
		}
	}
	for ; start < len(ps.text); start = ps.scanner.Next() {
		p := ps.scanner.Start(start)
		if ps.scanner.AddLine(); !p.IsClosed(p.Lines[0], ps.blocks) {
			return false
		}
	}
	return ps.scanner.Undecided() == len(ps.text)
}

// restartIn returns an offset far on in a text at which no passage can be under way.
func restartIn(s scope, text string) int {
	// A longer look back would cost a text without blank lines a second reading.
	const reach = 1 << 14
	end := len(text) - lex.LongestFence
	if s.spansLines() || end <= 0 {
		return 0
	}
	floor := max(end-reach, 0)
	for at := end; at > floor; {
		at = floor + strings.LastIndex(text[floor:at], "\n\n")
		if at >= floor && isBarrier(text[at+1:]) {
			return at + 1
		}
	}
	return 0
}
