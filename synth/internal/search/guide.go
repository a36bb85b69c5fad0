package search

import (
	"slices"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
)

// unexplained is the estimate for a token that no piece makes and the other rows' outputs lack.
const unexplained = 10_000

// guide is what one row alone says about each offset of its output.
// The searches of one rule share it, since they try the same rows in different company.
type guide struct {
	proposals map[int][]proposal
	lists     []*list
	values    []*value
	alone     *sequence
}

func (l *learner) guideOf(r row) *guide {
	if l.guides[r] == nil {
		l.guides[r] = &guide{proposals: map[int][]proposal{}}
	}
	return l.guides[r]
}

// proposal is a piece that gives what comes next in one row. Its span is still to be found.
type proposal struct {
	piece      lang.Piece
	value      *value // if set, the conversion is still to be solved for as well
	window     lang.Range
	length     int  // of its output
	price      int  // of the conversion or loop
	separators bool // it copies nothing else
	leastSpan  int
	least      int // a low estimate of all that it costs
}

func (p *proposal) view() lang.View {
	if p.value != nil {
		return p.value.family.View
	}
	return nil
}

// makes reports whether an edge's piece is the proposal's, apart from the span.
func (p *proposal) makes(piece *lang.Piece) bool {
	if p.value != nil || piece.Source != p.piece.Source || (piece.Loop == nil) != (p.piece.Loop == nil) {
		return false
	}
	if a, b := piece.Loop, p.piece.Loop; a != nil {
		same := func(a, b lang.Rule) bool { return len(a) == len(b) && (a == nil || &a[0] == &b[0]) }
		return a.View == b.View && a.Order == b.Order && a.Separator == b.Separator && a.LastSeparator == b.LastSeparator &&
			same(a.Body, b.Body) && same(a.First, b.First) && !a.InPlace
	}
	return piece.Convert == p.piece.Convert
}

// proposer gathers the proposals at one offset of one row's output.
type proposer struct {
	*sequence
	r, at int
	rest  string
	found []proposal
}

func (p *proposer) add(piece lang.Piece, window lang.Range, length, price int) *proposal {
	row := &p.rows[p.r]
	span := leastSpanPrice(row.Read(piece.Source), window)
	least := cost.Piece + sourcePrice(piece.Source) + price + span + cutPrice(row.out, p.at) + cutPrice(row.out, p.at+length)
	p.found = append(p.found, proposal{piece: piece, window: window, length: length, price: price, leastSpan: span, least: least})
	return &p.found[len(p.found)-1]
}

func (s *sequence) sources() []lang.Source {
	all := []lang.Source{lang.Text, lang.Outer, lang.Counter}
	if s.depth == 0 {
		return all[:1]
	}
	return all
}

// longPiece is the length, in bytes, from which a match is no chance.
const longPiece = 96

// proposals returns the pieces that give what comes next at an offset of a row's output.
func (s *sequence) proposals(r, at int) []proposal {
	g := s.guides[r]
	if known, ok := g.proposals[at]; ok {
		return known
	}
	p := proposer{sequence: s, r: r, at: at, rest: s.rows[r].out[at:], found: s.proposed[:0]}
	if p.rest != "" {
		for _, source := range s.sources() {
			p.copies(source)
		}
		p.joins()
		p.values()
	}
	if longest := longestOf(p.found); longest > longPiece {
		p.found = slices.DeleteFunc(p.found, func(p proposal) bool { return p.length < longest/2 })
	}
	slices.SortStableFunc(p.found, func(a, b proposal) int { return b.length - a.length })
	s.proposed, g.proposals[at] = p.found, slices.Clone(p.found)
	return g.proposals[at]
}

func longestOf(proposals []proposal) (length int) {
	for i := range proposals {
		length = max(length, proposals[i].length)
	}
	return length
}

// estimate returns about the least that it costs to explain a row's output from an offset.
func (s *sequence) estimate(r, at int) int {
	out := s.rows[r].out
	if at == len(out) {
		return 0
	}
	if known, ok := s.estimates[[2]int{r, at}]; ok {
		return known
	}
	if s.spent() {
		// The output is too long to be explained piece by piece, so it is left to a loop.
		return unexplained
	}
	proposals, best := s.proposals(r, at), unreached
	for i := range proposals {
		// What costs more than a whole path already does cannot lead to a better one.
		if p := &proposals[i]; p.least+cost.Space < best {
			best = min(best, p.least+s.estimate(r, at+p.length))
		}
	}
	if longestOf(proposals) <= longPiece {
		for end := range s.constantEnds(r, at) {
			price := unexplained
			if token := out[at:end]; s.everyOutputHas(token) {
				price = s.constantPrice(token)
			} else if end < chars.TokenEnd(out, at) {
				continue
			}
			if price < best {
				best = min(best, price+s.estimate(r, end))
			}
		}
	}
	s.estimates[[2]int{r, at}] = best
	return best
}
