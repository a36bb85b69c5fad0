package sequence

import (
	"cmp"
	"slices"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/sample"
	"tdx/synth/internal/search/span"
	"tdx/synth/internal/search/work"
)

// option is one piece for an edge: its link, with a span.
type option struct {
	piece    *lang.Piece
	cost     int
	evidence int // the part of cost that the samples add
}

// options returns up to most of an edge's pieces, the best on the samples first. Their spans cost at most slack more
// than the cheapest, and none is listed that could not rival the best so far.
func (p *problem) options(e *edge, slack, most int, samples []sample.Sample) []option {
	at := e.Value.place
	if at == nil {
		evidence := sample.EchoEvidence(e.Value.piece.Constant, p.rows, samples)
		// A copy, so that a rule does not keep the whole lattice alive.
		return []option{{new(e.Value.piece), e.Cost + evidence, evidence}}
	}
	judge := p.newJudge(e, samples)
	var options []option
	var spans []lang.Span
	ceiling, best := at.Cost+max(slack, 0), work.Unlimited
	for price := at.Cost; price <= ceiling && len(options) < most; price++ {
		if price > at.Cost {
			p.finder.Widen(at, price, ceiling)
		}
		spans = at.Spans(spans[:0], price, most-len(options))
		for _, s := range spans {
			o := option{piece: new(e.Value.piece), cost: e.Value.price + price}
			o.piece.Span = s
			if judge != nil {
				o.evidence = judge.Evidence(o.piece, evidenceShare*(best+cost.Rival-o.cost))
				o.cost += o.evidence
			}
			options, best = append(options, o), min(best, o.cost)
		}
		ceiling = min(ceiling, best+cost.Rival-e.Value.price)
	}
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(a.cost, b.cost) })
	return options
}

// newJudge returns the judge of an edge's pieces, or nil if there are no samples.
func (p *problem) newJudge(e *edge, samples []sample.Sample) *sample.Judge {
	if len(samples) == 0 {
		return nil
	}
	judge := sample.NewJudge(p.runner, samples, p.rows[0])
	for r, window := range e.Value.place.Windows {
		if window != span.Missing {
			judge.SeeInput(p.rows[r].Text, window, e.Value.piece.Loop)
		}
		judge.SeeOutput(p.rows[r].Out[e.From.At[r]:e.To.At[r]])
	}
	return judge
}
