// Package search finds the rules that fit examples, and ranks them by description length.
//
// One lattice search builds a sequence of pieces for all examples at once: it
// proposes pieces from one example and runs them on the others. Loops search for
// their order or body in the same way, and conditions split the examples among
// sequences. Work is bounded by counted steps, so results repeat.
package search

import (
	"context"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
)

// A step is about the work of scanning bytesPerStep bytes.
const (
	bytesPerStep = 24
	solverSteps  = 10
	briefSteps   = 30_000  // for all of a brief search
	guideSteps   = 40_000  // for estimating what a sequence's leading rows cost
	diveSteps    = 8_000   // for a sequence, before it turns to loops
	loopSteps    = 40_000  // for its loops
	passSteps    = 16_000  // and after them
	orderSteps   = 10_000  // for one order
	typoSteps    = 100_000 // for a rule without one example, however many went into one with it
	totalSteps   = 400_000 // for all of one rule, plus stepsPerByte for each byte of its examples
	stepsPerByte = 40
	// bytesPerAllowance is the size of examples at which a sequence gets its steps twice over.
	bytesPerAllowance = 600
)

// Example is an input and its output.
type Example struct{ In, Out string }

// Candidate is a rule that fits, with its description length.
type Candidate struct {
	Rule lang.Rule
	Cost int
	// Dearest is, for the best rule if it has one branch, the cost of its dearest piece other than a constant or a loop.
	Dearest int
	// Excess is how much more it costs than its examples would alone.
	Excess int
	// DearestTest is, for the best rule if it has several branches, the cost of its dearest test.
	DearestTest int
}

// Typo is an example that the rule was learned without, and the output that the rule gives it.
type Typo struct {
	Example    int
	Correction string
}

// Oddity is a lone example whose output is one slip away from what the others suggest.
// It may be a typo or an exception, and only the user can say which.
type Oddity struct {
	In         string
	Correction string       // the output that the others suggest
	Kept       bool         // the rule takes it in; otherwise it is among the typos
	Marks      []*lang.Test // each tells it from the other examples; none if it has a branch to itself
	Other      lang.Rule    // what holds if it was taken the wrong way; may be empty
}

// Result is the outcome of a search.
type Result struct {
	// Candidates holds the best rule and then its rivals, each differing from it in one decision.
	Candidates []Candidate
	Typos      []Typo
	Oddities   []Oddity
	// Header is set if each rule starts with a branch for the very text of a table's header.
	Header bool
}

// Failure tells which example no rule could take in.
type Failure struct {
	Example  int
	Expected string // what the other examples' rule gives for it, if Matched
	Matched  bool
	GaveUp   bool // the step budget ran out
}

func (*Failure) Error() string { return "no rule fits" }

// learner is the state that all the searches for one rule share.
type learner struct {
	ctx      context.Context
	machine  lang.Machine
	buffer   []byte
	arena    arena
	moves    []move // being gathered
	guides   map[row]*guide
	proposed []proposal
	fits     []lang.Fit
	margin   int // how far behind the best a rule is still wanted
	steps    int
	budget   int
	checked  int // the step count when the context was last looked at
}

// Learn returns the rules that fit the examples, whose inputs are distinct. The error is a [*Failure] or the context's.
func Learn(ctx context.Context, examples []Example, samples []string) (Result, error) {
	return learn(ctx, examples, samples, totalSteps)
}

// LearnBriefly is [Learn] for a caller that wants only a plain rule, and seldom has one to find.
func LearnBriefly(ctx context.Context, examples []Example) (Result, error) {
	return learn(ctx, examples, nil, briefSteps)
}

func learn(ctx context.Context, examples []Example, samples []string, budget int) (Result, error) {
	l := &learner{ctx: ctx, guides: map[row]*guide{}, budget: budget, margin: cost.Rival}
	if len(samples) > 0 {
		l.margin = cost.Contender
	}
	rows := make([]row, len(examples))
	for i, example := range examples {
		rows[i] = row{lang.Scope{Text: example.In}, example.Out}
		l.budget += stepsPerByte * (len(example.In) + len(example.Out))
	}
	result, err := l.learnTable(rows, pickSamples(samples))
	if ctx.Err() != nil {
		return Result{}, ctx.Err()
	}
	return result, err
}

func (l *learner) spend(bytes int) { l.steps += 1 + bytes/bytesPerStep }

// stopped reports whether the budget is spent or the caller has given up.
func (l *learner) stopped() bool {
	const checkEvery = 2000
	if l.steps > l.checked+checkEvery {
		if l.checked = l.steps; l.ctx.Err() != nil {
			l.budget = 0
		}
	}
	return l.steps > l.budget
}
