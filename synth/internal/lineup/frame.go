package lineup

import (
	"slices"
	"strings"

	"tdx/synth/internal/lang"
	"tdx/synth/internal/lex"
)

// border is what a pattern takes in on one side of a draft, so that a site has a place and its holes an end.
type border struct {
	tokens span             // empty if it takes in none
	holes  []span           // among them
	line   bool             // the line must end there
	kind   lang.ElementKind // if the draft's own hole is the edge: how far that goes
}

// appendFramed appends the draft's clause for each pair of borders.
func (p *pair) appendFramed(clauses []*lang.Clause, d draft) []*lang.Clause {
	if len(d.holes) > mostHoles {
		return clauses
	}
	return p.appendBetween(clauses, d, p.borders(d, lex.Left), p.borders(d, lex.Right))
}

func (p *pair) appendBetween(clauses []*lang.Clause, d draft, lefts, rights []border) []*lang.Clause {
	for _, left := range lefts {
		for _, right := range rights {
			framed := d.clone()
			p.take(&framed, left, lex.Left)
			p.take(&framed, right, lex.Right)
			if clause := p.build(framed); clause != nil {
				clauses = append(clauses, clause)
			}
		}
	}
	return clauses
}

// edgeOf returns the place at which a draft's tokens end on one side.
func (p *pair) edgeOf(d draft, side lex.Direction) int {
	if side == lex.Left {
		return p.inSpan(d.region).lo
	}
	return p.inSpan(d.region).hi
}

func (p *pair) take(d *draft, b border, side lex.Direction) {
	if b.kind.IsHole() {
		d.holes[d.holeAt((-side).Beside(p.edgeOf(*d, side)))].kind = b.kind
	}
	if b.tokens.lo < b.tokens.hi {
		d.region = p.covering(d.region, b.tokens)
	}
	for _, s := range b.holes {
		kind, moved := lang.RunHole, 0
		if !p.In.Balanced(s.lo, s.hi) {
			kind = lang.LineHole
		}
		if side == lex.Right {
			moved = len(p.Out.Tokens) - len(p.In.Tokens)
		}
		d.holes = append(d.holes, hole{span: s, kind: kind})
		d.copies = append(d.copies, copying{span: span{s.lo + moved, s.hi + moved}, from: s.lo})
	}
	switch {
	case b.line && side == lex.Left:
		d.startsLine, d.region = true, d.widened(lex.LineStart(p.In.Text, d.lo), 0)
	case b.line:
		d.endsLine = true
	}
}

func (p *pair) borders(d draft, side lex.Direction) []border {
	in, place := p.inSpan(d.region), p.edgeOf(d, side)
	open := -1
	if in.lo < in.hi {
		open = d.holeAt((-side).Beside(place))
	}
	var borders []border
	switch {
	case p.breaksAtEdge(d, side):
	case open >= 0:
		borders = p.holeBorders(d.holes[open], side)
		// What a member is taken of is an operand, however much of the line the example shows.
		isOwner := side == lex.Left && p.In.IsJoint(d.holes[open].hi)
		if isOwner && slices.ContainsFunc(borders, func(b border) bool { return b.kind == lang.OperandHole }) {
			return []border{{kind: lang.OperandHole}}
		}
	case p.hasWord(d):
		return []border{{}}
	default:
		borders = []border{{}}
	}
	return append(borders, p.surroundings(d, side)...)
}

// breaksAtEdge reports whether a draft ends in a line break, which is a gap and needs a token after it.
func (p *pair) breaksAtEdge(d draft, side lex.Direction) bool {
	text := p.In.Text[d.lo:d.hi]
	if side == lex.Left {
		return strings.HasPrefix(strings.TrimLeft(text, " \t"), "\n")
	}
	return strings.HasSuffix(strings.TrimRight(text, " \t"), "\n")
}

// holeBorders returns the kinds of hole that end by themselves where this one does.
// One token that is no other kind is taken for a word.
func (p *pair) holeBorders(h hole, side lex.Direction) (borders []border) {
	from, to := h.lo, h.hi
	if side == lex.Left {
		from, to = to, from
	}
	for kind := lang.WordHole + 1; kind < lang.RunHole; kind++ {
		if kind.End(p.In, from, side) == to {
			borders = append(borders, border{kind: kind})
		}
	}
	if h.hi-h.lo == 1 && borders == nil {
		borders = append(borders, border{kind: lang.WordHole})
	}
	return borders
}

// surroundings returns the borders that take in something.
func (p *pair) surroundings(d draft, side lex.Direction) (borders []border) {
	place := p.edgeOf(d, side)
	if p.endsLine(d, side) {
		return []border{{line: true}}
	}
	next := side.Beside(place)
	if next < 0 || next >= len(p.In.Tokens) {
		return nil
	}
	if !p.In.Tokens[next].IsWord() {
		borders = append(borders, border{tokens: span{next, next + 1}})
		if beyond := place + int(side); p.In.Breaks(beyond) {
			borders = append(borders, border{tokens: span{next, next + 1}, line: true})
		}
	}
	if p.hasWord(d) && borders != nil {
		return borders
	}
	borders = append(borders, p.bracketBorders(place, side)...)
	return append(borders, p.wordBorders(place, side)...)
}

// endsLine reports whether the draft's line has nothing more on one side, but for a comment.
func (p *pair) endsLine(d draft, side lex.Direction) bool {
	if p.breaksAtEdge(d, side) {
		return false
	}
	if side == lex.Left {
		return strings.TrimSpace(p.In.Text[lex.LineStart(p.In.Text, d.lo):d.lo]) == ""
	}
	return strings.TrimSpace(p.In.Text[d.hi:lex.LineEnd(p.In.Text, d.hi)]) == "" ||
		p.In.StartsComment(p.edgeOf(d, side))
}

// between returns the tokens from a place as far as a token, with that token.
func between(place, token int) span { return span{min(place, token), max(place, token+1)} }

// bracketBorders returns the borders that reach the call which ends at a place, or the brackets around the place.
func (p *pair) bracketBorders(place int, side lex.Direction) (borders []border) {
	next := side.Beside(place)
	t := p.In.Tokens[next]
	bracket, inner := int(t.Parent), span{int(t.Parent) + 1, place}
	switch {
	case side == lex.Left && t.Kind == lex.Close:
		if t.Pair != lex.None {
			borders = p.appendCall(borders, place, int(t.Pair), []span{{int(t.Pair) + 1, next}})
		}
	case t.Kind >= lex.Open && (t.Kind == lex.Open) == (side == lex.Left):
		return nil
	}
	if bracket == lex.None {
		return borders
	}
	if side == lex.Left {
		return p.appendCall(borders, place, bracket, p.items(inner, p.In.At(next) == "," || p.In.At(place) == ","))
	}
	if closer := int(p.In.Tokens[bracket].Pair); closer > place {
		holes := p.items(span{place, closer}, p.In.At(next) == ",")
		borders = append(borders, border{tokens: between(place, closer), holes: holes})
	}
	return borders
}

// appendCall appends the borders that reach back to a bracket, with the word before it and without.
func (p *pair) appendCall(borders []border, place, opener int, holes []span) []border {
	holes = slices.DeleteFunc(holes, func(s span) bool { return s.lo >= s.hi })
	borders = append(borders, border{tokens: between(place, opener), holes: holes})
	callee := opener - 1
	if p.In.At(callee) == "!" {
		callee--
	}
	if callee >= 0 && p.In.Tokens[callee].Kind == lex.Word && !p.In.Breaks(opener) {
		borders = append(borders, border{tokens: between(place, callee), holes: holes})
	}
	return borders
}

// items returns a span whole, or as the items between its commas.
func (p *pair) items(s span, apart bool) (items []span) {
	lo := s.lo
	for i := s.lo; i < s.hi && apart; i++ {
		if p.In.At(i) == "," {
			items, lo = append(items, span{lo, i}), i+1
		}
		i = max(i, int(p.In.Tokens[i].Pair))
	}
	return slices.DeleteFunc(append(items, span{lo, s.hi}), func(s span) bool { return s.lo >= s.hi })
}

// wordBorders returns the borders that reach a word of the line: the nearest by literals, and a few by a hole.
func (p *pair) wordBorders(place int, side lex.Direction) (borders []border) {
	const mostMarks, mostWords = 4, 5
	line := p.In.LineOf(side.Beside(place))
	words := p.sharedWords(span{place, line.End})
	if side == lex.Left {
		words = p.sharedWords(span{line.First, place})
	}
	for i := side.Beside(place); i >= line.First && i < line.End && max(i-place, place-i) <= mostMarks; i += int(side) {
		if p.In.Tokens[i].IsWord() {
			borders = append(borders, border{tokens: between(place, i)})
			break
		}
	}
	for _, word := range words[:min(len(words), mostWords)] {
		filler := span{place, word}
		if side == lex.Left {
			filler = span{word + 1, place}
		}
		// The borders of brackets say it better where the hole would be just those of a call.
		isCall := side == lex.Left && p.In.At(filler.lo) == "(" && int(p.In.Tokens[filler.lo].Pair) >= filler.hi-1
		if hasWord(p.In, filler) && !isCall {
			borders = append(borders, border{tokens: between(place, word), holes: []span{filler}})
		}
	}
	return borders
}
