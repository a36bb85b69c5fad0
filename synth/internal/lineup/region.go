package lineup

import (
	"slices"
	"sort"

	"tdx/synth/internal/lex"
)

// region is the bytes in which an example's sides differ: before and after it they are the same.
type region struct{ lo, hi, outLo, outHi int }

// widened returns the region with at least the given bytes of the input.
func (r region) widened(lo, hi int) region {
	left, right := max(r.lo-lo, 0), max(hi-r.hi, 0)
	return region{r.lo - left, r.hi + right, r.outLo - left, r.outHi + right}
}

func (p *pair) inSpan(r region) span  { return spanOf(p.In, r.lo, r.hi) }
func (p *pair) outSpan(r region) span { return spanOf(p.Out, r.outLo, r.outHi) }

func spanOf(p *lex.Passage, lo, hi int) span { return span{placeOf(p, lo), placeOf(p, hi)} }

// placeOf returns the first token that starts at or after an offset.
func placeOf(p *lex.Passage, offset int) int {
	return sort.Search(len(p.Tokens), func(i int) bool { return int(p.Tokens[i].Lo) >= offset })
}

// covering returns the region with a span of the input.
func (p *pair) covering(r region, s span) region {
	return r.widened(int(p.In.Tokens[s.lo].Lo), int(p.In.Tokens[s.hi-1].Hi))
}

// atEdge reports whether an offset lies neither within a token nor within a gap.
func atEdge(p *lex.Passage, offset int) bool {
	i := placeOf(p, offset)
	return offset == 0 || offset == len(p.Text) ||
		i < len(p.Tokens) && int(p.Tokens[i].Lo) == offset || i > 0 && int(p.Tokens[i-1].Hi) == offset
}

// regions returns the narrowest regions, and the wider ones that keep brackets whole.
func (p *pair) regions() (regions []region) {
	add := func(r region) {
		if p.isSmall(r) && !slices.Contains(regions, r) {
			regions = append(regions, r)
		}
	}
	for _, r := range p.narrowest() {
		add(r)
		r = p.balanced(r)
		add(r)
		if p.isSmall(r) && p.moves(r) {
			add(p.balanced(p.wholeOperands(r)))
			add(p.wholeBrackets(r))
		}
	}
	return regions
}

func (p *pair) isSmall(r region) bool {
	in, out := p.inSpan(r), p.outSpan(r)
	return max(in.hi-in.lo, out.hi-out.lo) <= mostTokens
}

// narrowest returns one region or, where text only comes or only goes, each place that it can slide to.
func (p *pair) narrowest() (regions []region) {
	const mostSlides = 6
	in, out := p.In.Text, p.Out.Text
	shorter := min(len(in), len(out))
	head, tail := 0, 0
	for head < shorter && in[head] == out[head] {
		head++
	}
	for tail < shorter && in[len(in)-1-tail] == out[len(out)-1-tail] {
		tail++
	}
	for lo := head; lo >= 0 && len(regions) < mostSlides; lo-- {
		if !atEdge(p.In, lo) || !atEdge(p.Out, lo) {
			continue
		}
		kept := min(tail, shorter-lo)
		for !atEdge(p.In, len(in)-kept) || !atEdge(p.Out, len(out)-kept) {
			kept--
		}
		r := region{lo, len(in) - kept, lo, len(out) - kept}
		if len(regions) == 0 || r.hi != regions[len(regions)-1].hi && r.hi-r.lo <= regions[0].hi-regions[0].lo {
			regions = append(regions, r)
		}
		if lo+tail <= shorter {
			break
		}
	}
	return regions
}

// balanced widens a region until each of its brackets has its pair in it, as far as the example has one.
func (p *pair) balanced(r region) region {
	for {
		wider := r
		lo, hi := reachOfPairs(p.In, p.inSpan(r), r.lo, r.hi)
		wider = wider.widened(lo, hi)
		lo, hi = reachOfPairs(p.Out, p.outSpan(r), r.outLo, r.outHi)
		if wider = wider.widened(lo, hi-r.outHi+r.hi); wider == r {
			return r
		}
		r = wider
	}
}

func reachOfPairs(p *lex.Passage, s span, lo, hi int) (int, int) {
	for _, t := range p.Tokens[s.lo:s.hi] {
		if t.Pair != lex.None {
			lo, hi = min(lo, int(p.Tokens[t.Pair].Lo)), max(hi, int(p.Tokens[t.Pair].Hi))
		}
	}
	return lo, hi
}

// moves reports whether a word at an edge of the region is carried over, so that the edge may cut what is moved.
func (p *pair) moves(r region) bool {
	in, d := p.inSpan(r), p.tile(draft{region: r}, span{})
	return d.holeAt(in.lo) >= 0 || d.holeAt(in.hi-1) >= 0
}

func (p *pair) wholeOperands(r region) region {
	in := p.inSpan(r)
	if in.lo == in.hi {
		return r
	}
	lo, hi := p.In.Operand(in.lo+1, lex.Left), p.In.Operand(in.hi-1, lex.Right)
	return p.covering(r, span{min(lo, in.lo), max(hi, in.hi)})
}

// wholeBrackets widens a region to all that the brackets around it hold.
func (p *pair) wholeBrackets(r region) region {
	in := p.inSpan(r)
	if in.lo == in.hi {
		return r
	}
	opener := int(p.In.Tokens[in.lo].Parent)
	if opener == lex.None || int(p.In.Tokens[opener].Pair) < in.hi {
		return r
	}
	return p.covering(r, span{opener + 1, int(p.In.Tokens[opener].Pair)})
}
