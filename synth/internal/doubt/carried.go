package doubt

import (
	"slices"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

// carries reports whether a piece copies one end of the record, up to a place that it finds from the other end.
// Nothing in that text can move the cut.
func carries(piece *lang.Piece) bool {
	if !copies(piece) || len(piece.Span) != 1 || contrived(piece) {
		return false
	}
	switch step := piece.Span[0]; step.Take {
	case lang.After, lang.From:
		return step.Index > 0
	case lang.Before, lang.Through:
		return step.Index < 0
	}
	return false
}

// encloses reports whether a piece copies what brackets or quotes hold, or an argument.
func encloses(piece *lang.Piece) bool {
	if !copies(piece) || len(piece.Span) != 1 || contrived(piece) {
		return false
	}
	step := piece.Span[0]
	list, isList := step.View.(view.Arguments)
	return step.Take == lang.Item && byEnclosure(step) && (!isList || list.Open != 0)
}

// observeCarrying notes whether the part is free text, which may hold anything. An argument is, and so is the
// message of a log line once the examples show that it has no fixed number of words.
func (p *part) observeCarrying(runs []run) {
	if !carries(p.piece) {
		p.carried = encloses(p.piece)
		return
	}
	cut := p.piece.Span[0].View
	count := func(v lang.View, r run) int { return len(v.Items(nil, r.uses[p.index].In.In(r.In), -1)) }
	for _, r := range runs {
		for _, v := range [...]lang.View{cut, view.Words} {
			p.carried = p.carried || count(v, r) != count(v, runs[0])
		}
	}
	if !slices.ContainsFunc(runs, func(r run) bool { return count(cut, r) > 0 }) {
		p.unshownCut = cut
	}
}

// holdsCut reports whether some free text has what the rule cuts at, as no example's does. The cut may be meant there.
func (j *Judge) holdsCut(f *familiar, g *guess) bool {
	return f.some(func(p *part) bool {
		return p.carried && p.unshownCut != nil && len(j.second.List(p.unshownCut, g.read(p), 1)) > 0
	})
}

// onlyCarriedDiffers reports whether a rival would agree with the rule if the record had an example's free text.
// Such a rival has merely found something in that text, which the rule is right to ignore.
func (j *Judge) onlyCarriedDiffers(r *rival, g *guess) bool {
	f := &j.branches[g.branch]
	if r.retests || f.carriers == nil || j.holdsCut(f, g) {
		return false
	}
	example, end := f.runs[0], 0
	j.unread = j.unread[:0]
	for _, index := range f.carriers {
		if window := g.uses[index].In; window.Lo >= end {
			j.unread = append(j.unread, g.record[end:window.Lo]...)
			j.unread = append(j.unread, example.uses[index].In.In(example.In)...)
			end = window.Hi
		}
	}
	j.unread = append(j.unread, g.record[end:]...)
	tamed := chars.AsText(j.unread)
	own, _ := j.second.Run(j.other[:0], j.Rule, tamed)
	both, branch := j.second.Run(own, r.rule, tamed)
	j.other = both
	return branch >= 0 && string(both[len(own):]) == string(both[:len(own)])
}
