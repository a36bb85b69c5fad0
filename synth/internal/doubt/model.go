package doubt

import (
	"slices"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/exec"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search"
)

// Model is a rule with its rivals and what its examples looked like. It is safe for concurrent use.
type Model struct {
	Rule     lang.Rule
	Oddities []search.Oddity

	best      search.Candidate // without a header's branch
	branches  []*branch        // one for each of the rule's
	cases     []*branch        // those apart from a header's
	outputs   outputs          // of the cases
	rivals    []*rival         // the most plausible first
	offered   int              // the rivals that the search found
	tolerated int              // the risk up to which a record is sure
	memo      exec.Memo[settled]
}

// mostRivals is where more add time and no safety. A set of them fits in a word.
const mostRivals = 32

// New returns the model of the best candidate.
func New(result search.Result, examples []search.Example) *Model {
	best, others := result.Candidates[0], result.Candidates[1:]
	m := &Model{
		Rule: best.Rule, Oddities: result.Oddities,
		best: best, offered: min(len(others), mostRivals), tolerated: cost.Tolerated(len(examples)),
	}
	m.branches = observe(m, examples)
	m.cases = m.branches
	if result.Header {
		m.best.Rule, m.cases = best.Rule[1:], m.branches[1:]
		isHeader := func(e search.Example) bool { return m.branches[0].restsOn(e.In) }
		examples = slices.DeleteFunc(slices.Clone(examples), isHeader)
	}
	m.outputs = observeOutputs(m.cases, examples)
	for _, b := range m.branches {
		b.prior = priorOf(b)
		b.checks = prepareVetoes(b)
	}
	for _, other := range others[:m.offered] {
		m.rivals = append(m.rivals, m.newRival(other.Rule, other.Cost-best.Cost))
	}
	return m
}

// branched reports whether the rule has several cases, apart from a header.
func (m *Model) branched() bool { return len(m.cases) > 1 }
