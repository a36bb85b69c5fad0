package search

import (
	"context"
	"sync"

	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/sample"
	"tdx/synth/internal/search/sequence"
	"tdx/synth/internal/search/work"
)

// The budgets for all the searches of one rule. A step takes a tenth to a fifth of a microsecond.
const (
	// totalSteps keeps the hardest lesson within what a person waits for without noticing.
	totalSteps = 400_000
	// briefSteps is enough for a few plain pieces.
	briefSteps = 30_000
	// stepsPerByte is added for each byte of the examples, so that long ones can be read at all.
	stepsPerByte = 40
)

// Example is an input and its output.
type Example struct{ In, Out string }

// Candidate is a rule that fits, with its description length.
type Candidate struct {
	Rule lang.Rule
	Cost int
	// Dearest is, for the best rule if it has one branch, the cost of its dearest piece
	// other than a constant or a loop.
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

// Learn returns the rules that fit the examples, whose inputs are distinct. The error is a [*Failure] or the context's.
func Learn(ctx context.Context, examples []Example, samples []string) (Result, error) {
	return learn(ctx, examples, samples, totalSteps)
}

// LearnBriefly is [Learn] for a caller that wants only a plain rule, and seldom has one to find.
func LearnBriefly(ctx context.Context, examples []Example) (Result, error) {
	return learn(ctx, examples, nil, briefSteps)
}

// learner is what all the searches for one rule share.
type learner struct {
	runner  *work.Runner
	fitter  sequence.Fitter
	samples []sample.Sample
}

// learners keeps their memory from one keystroke to the next. Nothing in a [Result] points into it.
var learners = sync.Pool{New: func() any { return &learner{runner: &work.Runner{}} }}

func learn(ctx context.Context, examples []Example, samples []string, budget int) (Result, error) {
	rows := make([]work.Row, len(examples))
	for i, example := range examples {
		rows[i] = work.NewRow(example.In, example.Out)
		budget += stepsPerByte * (len(example.In) + len(example.Out))
	}
	l := learners.Get().(*learner)
	l.runner.Meter = work.NewMeter(ctx, budget)
	l.samples = sample.Pick(samples)
	l.fitter.Begin(l.runner, len(samples) > 0)
	result, err := l.learnTable(rows)
	l.fitter.End()
	l.runner.Meter, l.samples = work.Meter{}, nil
	learners.Put(l) // Not deferred: one that has panicked may be in any state.
	if ctx.Err() != nil {
		return Result{}, ctx.Err()
	}
	return result, err
}
