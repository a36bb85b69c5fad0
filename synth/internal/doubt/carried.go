package doubt

import (
	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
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

// observeCarrying notes whether the part is free text, such as the message of a log line: the examples show
// that it runs on past what would otherwise end it, and for no fixed distance.
func (p *part) observeCarrying(runs []run) {
	if !carries(p.piece) {
		return
	}
	items := func(r run) int { return len(p.piece.Span[0].View.Items(nil, r.uses[p.index].In.In(r.In), -1)) }
	for _, r := range runs[1:] {
		p.carried = p.carried || items(r) != items(runs[0])
	}
}

// onlyCarriedDiffers reports whether a rival would agree with the rule if the record had an example's free text.
// Such a rival has merely found something in that text, which the rule is right to ignore.
func (j *Judge) onlyCarriedDiffers(r *rival, g *guess) bool {
	if r.retests {
		return false
	}
	f := &j.branches[g.branch]
	for i := range f.parts {
		p := &f.parts[i]
		if !p.carried {
			continue
		}
		window, example := g.uses[p.index].In, f.runs[0]
		j.unread = append(j.unread[:0], g.record[:window.Lo]...)
		j.unread = append(j.unread, example.uses[p.index].In.In(example.In)...)
		j.unread = append(j.unread, g.record[window.Hi:]...)
		tamed := chars.AsText(j.unread)
		own, _ := j.second.Run(j.other[:0], j.Rule, tamed)
		both, branch := j.second.Run(own, r.rule, tamed)
		j.other = both
		return branch >= 0 && string(both[len(own):]) == string(both[:len(own)])
	}
	return false
}
