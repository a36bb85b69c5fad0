package lineup

import (
	"slices"
	"strings"

	"tdx/synth/internal/lang"
	"tdx/synth/internal/lex"
)

// lineChange is the lines of each side that lie between those which the sides start and end with.
type lineChange struct{ in, out span }

func (c lineChange) onlyGo() bool   { return c.out.lo == c.out.hi }
func (c lineChange) onlyCome() bool { return c.in.lo == c.in.hi }

func (e Example) changedLines() lineChange {
	c := lineChange{span{0, len(e.In.Lines)}, span{0, len(e.Out.Lines)}}
	if e.Deletes {
		return lineChange{in: c.in}
	}
	same := func(i, j int) bool {
		return c.in.lo < c.in.hi && c.out.lo < c.out.hi && lineText(e.In, i) == lineText(e.Out, j)
	}
	for same(c.in.lo, c.out.lo) {
		c.in.lo, c.out.lo = c.in.lo+1, c.out.lo+1
	}
	for same(c.in.hi-1, c.out.hi-1) {
		c.in.hi, c.out.hi = c.in.hi-1, c.out.hi-1
	}
	return c
}

func lineText(p *lex.Passage, line int) string { return p.Text[p.Lines[line].Lo:p.Lines[line].Hi] }

// AddsOrDropsLines reports whether an example only inserts or deletes whole lines.
func (e Example) AddsOrDropsLines() bool {
	c := e.changedLines()
	return c.onlyGo() || c.onlyCome()
}

// insertions returns the clauses that put the new lines after the line above them, or before the one below.
func (p *pair) insertions(c lineChange) (clauses []*lang.Clause) {
	added := p.Out.Lines[c.out.hi-1].Hi + 1 - p.Out.Lines[c.out.lo].Lo
	add := func(at int, side lex.Direction) {
		drafts := []draft{{region: region{at, at, at, at + added}}}
		for _, pinned := range p.calls(at, side) {
			if echoing, ok := p.withEchoes(drafts[0], pinned); ok && echoing.hi-echoing.lo <= p.lineBeside(at, side) {
				drafts = append(drafts, echoing)
			}
		}
		for _, d := range drafts {
			own, others := []border{{line: true}}, p.borders(d, side)
			if side == lex.Left {
				clauses = p.appendBetween(clauses, d, others, own)
			} else {
				clauses = p.appendBetween(clauses, d, own, others)
			}
		}
	}
	if above := c.in.lo - 1; above >= 0 && hasTokens(p.In.Lines[above]) {
		add(p.In.Lines[above].Hi, lex.Left)
	}
	if below := c.in.hi; below < len(p.In.Lines) && hasTokens(p.In.Lines[below]) {
		add(p.In.Lines[below].Lo, lex.Right)
	}
	for _, clause := range clauses {
		clause.Inserts, clause.Result = true, nil
	}
	return clauses
}

// calls returns nothing, and then the dotted name of the first call on the line beside an
// offset, if the examples share it.
func (p *pair) calls(at int, side lex.Direction) []span {
	line := p.In.LineOf(side.Beside(placeOf(p.In, at)))
	for _, word := range p.sharedWords(span{line.First, line.End}) {
		if p.In.At(word+1) != "(" || !p.In.Glued(word+1) {
			continue
		}
		name := span{word, word + 1}
		for name.lo-2 >= line.First && p.In.IsJoint(name.lo-1) && p.everyInputHas(p.In.At(name.lo-2)) {
			name.lo -= 2
		}
		return []span{{}, name}
	}
	return []span{{}}
}

// lineBeside returns how far the line goes from an offset.
func (p *pair) lineBeside(at int, side lex.Direction) int {
	if side == lex.Left {
		return at - lex.LineStart(p.In.Text, at)
	}
	return lex.LineEnd(p.In.Text, at) - at
}

func hasTokens(line lex.Line) bool { return line.First < line.End }

// deletions returns the clauses that delete lines like those that go.
func (p *pair) deletions(c lineChange) (clauses []*lang.Clause) {
	lines := p.In.Lines[c.in.lo:c.in.hi]
	spaced := len(lines) > 1 && !hasTokens(lines[len(lines)-1])
	if spaced {
		lines = lines[:len(lines)-1]
	}
	if len(lines) == 0 || !hasTokens(lines[0]) || !hasTokens(lines[len(lines)-1]) {
		return nil
	}
	// Several lines may be one block, or as many sites.
	for _, taken := range slices.Compact([]int{len(lines), 1}) {
		first, last := lines[0], lines[taken-1]
		d := draft{region: region{lo: first.Lo, hi: last.Hi}, startsLine: true, endsLine: true}
		tokens := span{first.First, last.End}
		hasCode := p.In.Tokens[last.First].Setting != lex.Comment
		for hasCode && tokens.hi > last.First && p.In.Tokens[tokens.hi-1].Setting == lex.Comment {
			tokens.hi-- // The end of the line takes it.
		}
		if tokens.hi-tokens.lo > mostTokens {
			continue
		}
		d.hi = int(p.In.Tokens[tokens.hi-1].Hi)
		for _, holes := range p.lineHoles(d, tokens) {
			open := d
			open.holes = holes
			if clause := p.build(open); clause != nil {
				clause.Body, clause.Result, clause.Deletes, clause.Spaced = nil, nil, true, spaced
				clauses = append(clauses, clause)
			}
		}
	}
	return clauses
}

// lineHoles returns the ways to leave the text of deleted lines open, all but the name
// that each starts with, or one word.
func (p *pair) lineHoles(d draft, tokens span) (ways [][]hole) {
	const mostWords = 4
	heads := map[int]bool{}
	for i := tokens.lo; i < tokens.hi; i++ {
		if p.In.Breaks(i) && int(p.In.Tokens[i].Parent) < tokens.lo {
			p.markHead(heads, i)
		}
	}
	ways = append(ways, withHoles(d, p.dropped(d, func(i int) bool { return !heads[i] }, false)).holes)
	words := p.sharedWords(span{tokens.lo, min(tokens.hi, p.In.LineOf(tokens.lo).End)})
	for _, word := range words[:min(len(words), mostWords)] {
		ways = append(ways, p.holesAround(word, tokens, false), p.holesAround(word, tokens, true))
	}
	if words == nil || p.In.Tokens[tokens.lo].Kind == lex.Mark {
		ways = append(ways, p.holesAround(tokens.lo, tokens, false))
	}
	return ways
}

// markHead marks the dotted name that a line starts with, as far as the examples share it.
func (p *pair) markHead(heads map[int]bool, i int) {
	end := p.In.LineOf(i).End
	for i < end && !p.In.Tokens[i].IsWord() {
		i++
	}
	for ; i < end && p.everyInputHas(p.In.At(i)); i += 2 {
		if heads[i] = true; !p.In.IsJoint(i + 1) {
			return
		}
	}
}

// holesAround makes holes of all but one token: one for each line or, as a block, for each statement.
func (p *pair) holesAround(token int, tokens span, block bool) (holes []hole) {
	lo := tokens.lo
	for i := lo; i <= tokens.hi; i++ {
		ends := i == tokens.hi || i == token || p.In.Breaks(i) && (!block || int(p.In.Tokens[i].Parent) < lo)
		if !ends {
			continue
		}
		if lo < i {
			kind := lang.RunHole
			if !p.In.Balanced(lo, i) {
				kind = lang.LineHole
			}
			holes = append(holes, hole{span: span{lo, i}, kind: kind})
		}
		if lo = i; i == token {
			lo++
		}
	}
	return holes
}

// firstSites returns the example with only its first changes made, since it may show several sites.
func (p *pair) firstSites() (pairs []*pair) {
	const mostCuts = 4
	c := p.changedLines()
	if c.onlyGo() || c.onlyCome() {
		return nil
	}
	add := func(in, out int) {
		if text := p.Out.Text[:out] + p.In.Text[in:]; text != p.In.Text && text != p.Out.Text && len(pairs) < mostCuts {
			pairs = append(pairs, &pair{Example{In: p.In, Out: lex.Read(text)}, p.others})
		}
	}
	// The first line that stays, or else each line, ends a site.
	for i := c.in.lo + 1; i < c.in.hi; i++ {
		j := slices.IndexFunc(p.Out.Lines[c.out.lo:], func(l lex.Line) bool {
			return p.Out.Text[l.Lo:l.Hi] == lineText(p.In, i)
		})
		if j >= 0 && strings.TrimSpace(lineText(p.In, i)) != "" {
			add(p.In.Lines[i].Lo, p.Out.Lines[c.out.lo+j].Lo)
			break
		}
	}
	if c.in == c.out && c.in.hi-c.in.lo > 1 {
		add(p.In.Lines[c.in.lo].Hi, p.Out.Lines[c.out.lo].Hi)
	}
	// A word that goes twice in a row has nothing between to fall into step on.
	r := p.narrowest()[0]
	in, out := p.inSpan(r), p.outSpan(r)
	if half := (out.hi - out.lo) / 2; in.hi-in.lo == 2 && half > 0 && p.In.At(in.lo) == p.In.At(in.lo+1) {
		add(int(p.In.Tokens[in.lo+1].Lo), int(p.Out.Tokens[out.lo+half].Lo))
	}
	for _, cut := range p.cuts() {
		add(int(p.In.Tokens[cut.in].Lo), int(p.Out.Tokens[cut.out].Lo))
	}
	return pairs
}

// cuts returns where the sides fall into step again after each change.
func (p *pair) cuts() (cuts []run) {
	r := p.narrowest()[0]
	in, out := p.inSpan(r), p.outSpan(r)
	if max(in.hi-in.lo, out.hi-out.lo) > mostTokens {
		in.hi, out.hi = min(in.hi, in.lo+mostTokens), min(out.hi, out.lo+mostTokens)
	}
	kept := commonOrder(in.hi-in.lo, out.hi-out.lo, func(i, j int) int {
		if p.In.At(in.lo+i) == p.Out.At(out.lo+j) {
			return 1
		}
		return 0
	})
	last := [2]int{-1, -1}
	for _, k := range kept {
		i, j := in.lo+k[0], out.lo+k[1]
		if k[0] > last[0]+1 || k[1] > last[1]+1 || p.In.Gap(i) != p.Out.Gap(j) {
			cuts = append(cuts, run{in: i, out: j})
		}
		last = k
	}
	return cuts
}

// commonOrder returns the pairs of indices, rising on both sides, whose weights add up to most.
func commonOrder(n, m int, weight func(i, j int) int) (pairs [][2]int) {
	width := m + 1
	best := make([]int32, (n+1)*width)
	for i := n - 1; i >= 0; i-- {
		for j := m - 1; j >= 0; j-- {
			at := i*width + j
			best[at] = max(best[at+1], best[at+width], best[at+width+1]+int32(weight(i, j)))
		}
	}
	for i, j := 0, 0; i < n && j < m; {
		at := i*width + j
		switch w := int32(weight(i, j)); {
		case w > 0 && best[at] == best[at+width+1]+w:
			pairs = append(pairs, [2]int{i, j})
			i, j = i+1, j+1
		case best[at] == best[at+width]:
			i++
		default:
			j++
		}
	}
	return pairs
}
