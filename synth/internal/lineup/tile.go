package lineup

import (
	"slices"
	"strings"

	"tdx/synth/internal/lang"
	"tdx/synth/internal/lex"
)

// run is some tokens that two sides share.
type run struct{ in, out, length int }

// tile adds to a draft a hole for each run that the output carries over, longest first.
// The pinned tokens of the input stay literals.
func (p *pair) tile(d draft, pinned span) draft {
	in, out := p.inSpan(d.region), p.outSpan(d.region)
	freeIn := free(p.In, in, func(i int) bool { return !pinned.holds(i) && d.holeAt(i) < 0 })
	freeOut := free(p.Out, out, func(i int) bool { return d.copyAt(i) < 0 })
	for len(d.holes) <= mostHoles {
		r := longestRun(p.In, p.Out, freeIn, freeOut)
		if r.length == 0 {
			return d
		}
		for _, s := range p.countable(carried(p.In, span{r.in, r.in + r.length})) {
			d.holes = append(d.holes, hole{span: s, kind: lang.RunHole})
			d.copies = append(d.copies, copying{span: span{s.lo - r.in + r.out, s.hi - r.in + r.out}, from: s.lo})
		}
		clear(freeIn.marks[r.in-in.lo:][:r.length])
		clear(freeOut.marks[r.out-out.lo:][:r.length])
	}
	return d
}

// countable splits a span into its items where a comma follows it, since a hole ends at the first.
func (p *pair) countable(spans []span) (split []span) {
	for _, s := range spans {
		split = append(split, p.items(s, p.In.At(s.hi) == ",")...)
	}
	return split
}

// freeTokens marks the tokens of a span that a run may still take.
type freeTokens struct {
	lo    int
	marks []bool
}

func free(p *lex.Passage, s span, isFree func(token int) bool) freeTokens {
	f := freeTokens{s.lo, make([]bool, min(s.hi, len(p.Tokens))-s.lo)}
	for i := range f.marks {
		f.marks[i] = isFree(s.lo + i)
	}
	return f
}

// longestRun returns the longest run of free tokens that has a word. Of equals it takes
// the first, so that equal texts keep their order.
func longestRun(a, b *lex.Passage, freeA, freeB freeTokens) (best run) {
	type cell struct {
		length int
		worded bool
	}
	above, row := make([]cell, len(freeB.marks)+1), make([]cell, len(freeB.marks)+1)
	for i, isFree := range freeA.marks {
		x := freeA.lo + i
		for j := range freeB.marks {
			y := freeB.lo + j
			if row[j+1] = (cell{}); !isFree || !freeB.marks[j] || a.At(x) != b.At(y) {
				continue
			}
			c := above[j]
			if c.length > 0 && !sameGap(a.Gap(x), b.Gap(y)) {
				c = cell{}
			}
			c = cell{c.length + 1, c.worded || a.Tokens[x].IsWord()}
			row[j+1] = c
			if c.worded && c.length > best.length {
				best = run{x + 1 - c.length, y + 1 - c.length, c.length}
			}
		}
		above, row = row, above
	}
	return best
}

// sameGap ignores indentation, which changes when lines are wrapped in a block.
func sameGap(a, b string) bool {
	breaks := strings.Count(a, "\n")
	return a == b || breaks > 0 && breaks == strings.Count(b, "\n")
}

// carried returns the parts of a span that can be holes: balanced, with a word, and with no separator at an edge.
func carried(p *lex.Passage, s span) (parts []span) {
	lo := s.lo
	for i := s.lo; i <= s.hi; i++ {
		if i < s.hi {
			if t := p.Tokens[i]; t.Kind < lex.Open {
				continue
			} else if int(t.Pair) > i && int(t.Pair) < s.hi {
				i = int(t.Pair)
				continue
			}
		}
		if part := trimmed(p, span{lo, i}); hasWord(p, part) {
			parts = append(parts, part)
		}
		lo = i + 1
	}
	return parts
}

// trimmed drops the marks at a span's edges that belong to no operand.
func trimmed(p *lex.Passage, s span) span {
	for s.lo < s.hi && p.Tokens[s.lo].Kind == lex.Mark && (p.IsJoint(s.lo) || p.Operand(s.lo, lex.Right) == s.lo) {
		s.lo++
	}
	for s.lo < s.hi && p.Tokens[s.hi-1].Kind == lex.Mark {
		s.hi--
	}
	// The brackets of a call belong with its name.
	if s.hi-s.lo > 2 && p.At(s.lo) == "(" && int(p.Tokens[s.lo].Pair) == s.hi-1 && s.lo > 0 &&
		p.Tokens[s.lo-1].Kind == lex.Word {
		return span{s.lo + 1, s.hi - 1}
	}
	return s
}

func hasWord(p *lex.Passage, s span) bool {
	return slices.ContainsFunc(p.Tokens[s.lo:s.hi], func(t lex.Token) bool { return t.IsWord() })
}

// withEchoes returns the draft in which a text that stands once more, on either side, is the same hole again:
// the second x of x = x + 1 => x += 1, or the f of a new line that closes f.
func (p *pair) withEchoes(plain draft, pinned span) (draft, bool) {
	const mostEchoes = 3
	in, out, all := p.inSpan(plain.region), p.outSpan(plain.region), span{0, len(p.In.Tokens)}
	if all.hi > mostTokens {
		return draft{}, false
	}
	goes := func(i int) bool { return in.holds(i) && plain.holeAt(i) < 0 }
	comes := func(i int) bool { return plain.copyAt(i) < 0 }
	sources := free(p.In, all, func(i int) bool { return !goes(i) && !pinned.holds(i) })
	d, echoes := draft{region: plain.region}, 0
	for _, side := range []struct {
		text *lex.Passage
		free freeTokens
	}{{p.In, free(p.In, in, goes)}, {p.Out, free(p.Out, out, comes)}} {
		for echoes < mostEchoes {
			r := longestRun(p.In, side.text, sources, side.free)
			if r.length == 0 {
				break
			}
			clear(side.free.marks[r.out-side.free.lo:][:r.length])
			source := carried(p.In, span{r.in, r.in + r.length})[0]
			if p.overlapsHole(d, source) {
				continue
			}
			echoes++
			d.region = p.covering(d.region, source)
			d.holes = append(d.holes, hole{source, lang.RunHole, echoes})
		}
	}
	p.addEchoes(&d)
	return p.tile(d, pinned), echoes > 0
}

func (p *pair) overlapsHole(d draft, s span) bool {
	return slices.ContainsFunc(d.holes, func(h hole) bool { return h.lo < s.hi && s.lo < h.hi })
}

// addEchoes finds each hole's text wherever else it stands in the region, on both sides.
func (p *pair) addEchoes(d *draft) {
	in, out := p.inSpan(d.region), p.outSpan(d.region)
	for _, h := range slices.Clone(d.holes) {
		text, length := p.In.Run(h.lo, h.hi), h.hi-h.lo
		for i := in.lo; i+length <= in.hi; i++ {
			if s := (span{i, i + length}); p.In.Run(s.lo, s.hi) == text && !p.overlapsHole(*d, s) {
				d.holes = append(d.holes, hole{s, lang.RunHole, h.twin})
			}
		}
		for i := out.lo; i+length <= out.hi; i++ {
			if p.Out.Run(i, i+length) == text && d.copyAt(i) < 0 && d.copyAt(i+length-1) < 0 {
				d.copies = append(d.copies, copying{span: span{i, i + length}, from: h.lo})
			}
		}
	}
}
