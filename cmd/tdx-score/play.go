package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"tdx/synth"
)

const (
	maxExamples = 5
	maxSamples  = 50
	timeout     = 5 * time.Second
)

type verdict string

const (
	solved   verdict = "solved"
	unsolved verdict = "unsolved"
	silent   verdict = "silent" // it ends with a wrong row that the rule is sure of
	crashed  verdict = "crashed"
)

// rule is what a player needs of a [synth.Rule].
type rule interface {
	Apply(record string) synth.Result
	Explain() synth.Explanation
}

func learnWithEngine(ctx context.Context, examples []synth.Example, samples []string) (rule, error) {
	return synth.Learn(ctx, examples, samples)
}

// player starts with a task's first row as the only example. A checking one
// reads every output and corrects the first wrong row. A trusting one reads
// nothing, and answers the first row that the rule is not sure of.
type player struct {
	learn       func(context.Context, []synth.Example, []string) (rule, error)
	trusting    bool
	withSamples bool
}

// outcome is how a task stands after its last example.
type outcome struct {
	task    task
	verdict verdict
	given   []int           // the rows that were examples
	times   []time.Duration // of each learning, failures too
	rule    rule
	err     error          // why there is no rule
	guesses []synth.Result // for each row, if there is a rule
}

// playAll skips the tasks that are too short to keep a row unseen.
func (p player) playAll(ctx context.Context, tasks []task) []outcome {
	var outcomes []outcome
	for _, t := range tasks {
		if len(t.Rows) > maxExamples || !p.trusting && len(t.Rows) > 1 {
			outcomes = append(outcomes, p.play(ctx, t))
		}
	}
	return outcomes
}

func (p player) play(ctx context.Context, t task) outcome {
	o := outcome{task: t, given: []int{0}}
	troubles := o.wrong
	if p.trusting {
		troubles = o.doubtful
	}
	for {
		if p.attempt(ctx, &o); o.err != nil && !isRefusal(o.err) {
			o.verdict = crashed
			return o
		}
		next := o.firstRow(func(row int) bool { return troubles(row) && !slices.Contains(o.given, row) })
		if next < 0 || len(o.given) == min(maxExamples, len(t.Rows)-1) {
			break
		}
		o.given = append(o.given, next)
	}
	switch {
	case o.firstRow(o.silentlyWrong) >= 0:
		o.verdict = silent
	case o.firstRow(troubles) >= 0:
		o.verdict = unsolved
	default:
		o.verdict = solved
	}
	return o
}

// attempt learns from the rows given so far, and applies the rule to all of them.
func (p player) attempt(ctx context.Context, o *outcome) {
	defer func() {
		if cause := recover(); cause != nil {
			o.err = fmt.Errorf("panic: %v", cause)
		}
	}()
	var examples []synth.Example
	for _, row := range o.given {
		examples = append(examples, o.task.Rows[row])
	}
	var samples []string
	for row, e := range o.task.Rows {
		if p.withSamples && len(samples) < maxSamples && !slices.Contains(o.given, row) {
			samples = append(samples, e.In)
		}
	}

	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	start := time.Now()
	o.rule, o.err = p.learn(ctx, examples, samples)
	o.times = append(o.times, time.Since(start))
	if o.err != nil {
		return
	}
	o.guesses = make([]synth.Result, len(o.task.Rows))
	for row, e := range o.task.Rows {
		if o.guesses[row] = o.rule.Apply(e.In); o.guesses[row].Status == synth.Unmatched {
			o.guesses[row].Out = e.In // It is left as it is.
		}
	}
}

// isRefusal reports whether the engine said in good order that it has no rule.
func isRefusal(err error) bool {
	return errors.As(err, new(*synth.NoRuleError)) || errors.As(err, new(*synth.LimitError))
}

func (o *outcome) wrong(row int) bool {
	return o.err != nil || o.guesses[row].Out != o.task.Rows[row].Out
}

func (o *outcome) doubtful(row int) bool { return o.err != nil || o.guesses[row].Status != synth.Sure }

func (o *outcome) silentlyWrong(row int) bool { return o.wrong(row) && !o.doubtful(row) }

// firstRow returns the first row that passes the test, or -1.
func (o *outcome) firstRow(test func(row int) bool) int {
	for row := range o.task.Rows {
		if test(row) {
			return row
		}
	}
	return -1
}
