package sequence

import (
	"tdx/synth/internal/search/constant"
	"tdx/synth/internal/search/guide"
	"tdx/synth/internal/search/span"
	"tdx/synth/internal/search/work"
)

// The steps that each phase of a search gets, for short rows. Most searches end long before; these bound the rest.
// Cutting any of the last three to a third or a quarter left two of 1,760 tasks unsolved.
const (
	estimateSteps = 40_000 // for working out what the leading rows would cost alone
	diveSteps     = 8_000  // for plain pieces, before loops are tried
	loopSteps     = 40_000 // for loops
	passSteps     = 16_000 // for plain pieces again
)

const (
	// doublingBytes is the size of rows at which a phase gets its steps twice over.
	doublingBytes = 600
	// mostStepsPerByte caps that growth, so that the phases together fit in what the rule's budget gains for each byte.
	mostStepsPerByte = 13
	// bodyShare is how many searches for a body take the steps of one for the sequence around it.
	bodyShare = 8
)

// problem is the rows of one search, with the tools for them.
type problem struct {
	rows   []work.Row
	depth  int // of loops around the sequence
	runner *work.Runner
	guides []*guide.Guide // one for each row
	finder *span.Finder
	prices *constant.Prices
	phase  work.Allowance
}

func (f *Fitter) newProblem(rows []work.Row, depth int) *problem {
	p := &problem{
		rows:   rows,
		depth:  depth,
		runner: f.runner,
		guides: make([]*guide.Guide, len(rows)),
		finder: span.NewFinder(f.runner, &f.spans, rows),
		prices: constant.NewPrices(&f.runner.Meter, rows),
	}
	for r, row := range rows {
		p.guides[r] = f.guides.Of(f.runner, row)
	}
	return p
}

// begin starts a phase, with more steps for long rows and fewer inside a loop.
func (p *problem) begin(steps int) {
	bytes := 0
	for _, row := range p.rows {
		bytes += len(row.Text) + len(row.Out)
	}
	steps += min(steps*bytes/doublingBytes, mostStepsPerByte*bytes)
	for range p.depth {
		steps /= bodyShare
	}
	p.phase = p.runner.Allow(steps)
}

// leads reports whether a row's proposals are tried first. The last row leads, like the first,
// since it is the one that the user's earlier rule got wrong.
func (p *problem) leads(r int) bool { return r == 0 || r == len(p.rows)-1 }

// rest returns what remains to be explained of a row's output.
func (p *problem) rest(n *state, r int) string { return p.rows[r].Out[n.At[r]:] }
