// Package span finds the spans that pick a given part out of one row, and sorts them by what they pick in the others.
//
// There are thousands of such spans, and few different results. So they are kept as a graph: a [Place] is a result,
// one window in each row; a way leads to it from a wider place; and a move is the step that the way takes.
// A search works with places, and has spans spelled out only for the few that end up in a good rule.
package span

import (
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
)

// Missing is the window of a row in which a span finds nothing.
var Missing = lang.Range{Lo: -1, Hi: -1}

// Place is one window in each row. Spans that agree on all rows share a place.
type Place struct {
	Target  *Target // what it was found for
	Windows []lang.Range
	Cost    int // of its cheapest span; only the whole text costs nothing

	first, last *way
}

// way is a step to a place from a wider one.
type way struct {
	from    *Place
	move    *move
	lenient bool // in a row where the step finds nothing, the window stays as it is
	next    *way // to the same place
}

// move is a step with its price.
type move struct {
	step  lang.Step
	price int
}

func (w *way) price() int {
	if w.lenient {
		return w.move.price + cost.Lenient
	}
	return w.move.price
}

func (p *Place) add(w *way) {
	p.Cost = min(p.Cost, w.from.Cost+w.price())
	if p.first == nil {
		p.first = w
	} else {
		p.last.next = w
	}
	p.last = w
}

// Spans appends up to limit of the spans that lead to the place and cost just so much.
// They are complete up to the price that [Finder.Find] or [Finder.Widen] was asked for.
func (p *Place) Spans(dst []lang.Span, price, limit int) []lang.Span {
	var room [mostSteps]*way
	return p.appendSpans(dst, room[:0], price, len(dst)+limit)
}

// appendSpans adds, until dst has limit of them, the spans that reach p for just what is left and then follow chain,
// which lists its ways from the last to the first.
func (p *Place) appendSpans(dst []lang.Span, chain []*way, left, limit int) []lang.Span {
	if p.Cost == 0 {
		if left == 0 {
			dst = append(dst, spell(chain))
		}
		return dst
	}
	for w := p.first; w != nil && len(dst) < limit; w = w.next {
		if w.price()+w.from.Cost <= left {
			dst = w.from.appendSpans(dst, append(chain, w), left-w.price(), limit)
		}
	}
	return dst
}

func spell(chain []*way) lang.Span {
	if len(chain) == 0 {
		return nil
	}
	span := make(lang.Span, len(chain))
	for i, w := range chain {
		step := &span[len(chain)-1-i]
		*step = w.move.step
		step.Lenient = w.lenient
	}
	return span
}
