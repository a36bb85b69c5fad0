package sequence

import (
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/search/guide"
	"tdx/synth/internal/search/work"
)

// unexplained is the estimate for a token that no piece makes and some other row's output lacks.
// It is above the cost of any real sequence, and yet two of them are worse than one.
const unexplained = 10_000

// estimator works out about the least that the rest of one row's output will cost.
type estimator struct {
	problem *problem
	known   [][]int // by row and offset; 0 until worked out
}

func newEstimator(p *problem) estimator { return estimator{p, make([][]int, len(p.rows))} }

// from returns the estimate from an offset of a row's output.
func (e estimator) from(r, at int) int {
	out := e.problem.rows[r].Out
	if at == len(out) {
		return 0
	}
	if e.known[r] == nil {
		e.known[r] = make([]int, len(out))
	}
	if e.known[r][at] != 0 {
		return e.known[r][at]
	}
	if e.problem.phase.Spent() {
		return unexplained // The output is too long to be explained piece by piece, so it is left to a loop.
	}
	proposals, best := e.problem.guides[r].Proposals(at), work.Unlimited
	for i := range proposals {
		// A piece that costs as much as a whole path already does cannot lead to a better one.
		if p := &proposals[i]; p.Least+cost.Space < best {
			best = min(best, p.Least+e.from(r, at+p.Length))
		}
	}
	if !guide.Certain(proposals) {
		best = e.throughConstant(r, at, best)
	}
	e.known[r][at] = best
	return best
}

// throughConstant returns the estimate for a path that starts with a constant, if that is better than best.
func (e estimator) throughConstant(r, at, best int) int {
	out := e.problem.rows[r].Out
	for _, end := range e.problem.guides[r].ConstantEnds(at, len(e.problem.rows) > 1) {
		price := unexplained
		if token := out[at:end]; e.problem.everyOutputHas(token) {
			price = e.problem.prices.Of(token)
		} else if end < chars.TokenEnd(out, at) {
			continue
		}
		if price < best {
			best = min(best, price+e.from(r, end))
		}
	}
	return best
}

// everyOutputHas reports whether text stands in the outputs of all rows, so that it may be a constant.
func (p *problem) everyOutputHas(text string) bool {
	for r := range p.rows {
		if !strings.Contains(p.rows[r].Out, text) {
			return false
		}
	}
	return true
}
