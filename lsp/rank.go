package lsp

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"tdx/lsp/internal/catalog"
	"tdx/lsp/internal/history"
	"tdx/lsp/internal/plan"
	"tdx/lsp/internal/rpc"
	"tdx/synth/tdxfile"
)

const (
	// learningPatience bounds how long a menu waits for transforms that are not learned yet. The next menu carries on.
	learningPatience = 2 * time.Second
	// rankingBytes bounds the selected bytes times the transforms that are run on all of them.
	// Past it, the transforms are first tried on an excerpt.
	rankingBytes = 4 << 20
	excerptLines = 128
	// fewestFinalists are run on the whole selection however large it is.
	fewestFinalists = 5
	// plannedBytes is the selection from which the favourite's edits are kept while ranking, to spare a second pass.
	plannedBytes = 64 << 10
)

// candidate is a transform that is ready to be run on a selection.
type candidate struct {
	plan.Job
	choice catalog.Choice
	tally  plan.Tally
	sure   *plan.Plan // without guesses; kept where ranking has worked it out
	// earlier marks the second of two hand edits that could be repeated.
	earlier bool
	byHand  int // the edits that a repeat is learned from
}

// id and name tell a candidate from the others of one menu.
func (c candidate) id() string {
	if c.earlier {
		return earlierID
	}
	return c.Source.ID
}

func (c candidate) name() string {
	if c.earlier {
		return earlierName
	}
	return c.Source.Name
}

func (c candidate) plan(ctx context.Context, guesses bool) (plan.Plan, error) {
	if c.sure != nil && !guesses {
		return *c.sure, nil
	}
	return c.Bulk(ctx, guesses)
}

// choices returns the transforms that a document can use, nearest first. It may be nil.
func (s *server) choices(ctx context.Context, v view, d *document) []catalog.Choice {
	return s.catalog.Choices(ctx, v.files(), cmp.Or(d, &document{}).home())
}

// find returns the transform with an ID or a label, or else the nearest with a name.
func (s *server) find(ctx context.Context, v view, d *document, wanted string) (catalog.Choice, error) {
	choices := s.choices(ctx, v, d)
	i := slices.IndexFunc(choices, func(c catalog.Choice) bool { return c.ID == wanted || c.Label() == wanted || c.Name == wanted })
	if i < 0 {
		return catalog.Choice{}, rpc.Failure("There is no transform named %s.", tdxfile.Quote(wanted))
	}
	return choices[i], nil
}

// prepare learns a transform, or says why it cannot change text.
func prepare(ctx context.Context, choice catalog.Choice, selection plan.Selection) (candidate, error) {
	learned, err := choice.Learn(ctx)
	if err != nil {
		return candidate{}, err
	}
	if learned.Usable(choice.Transform) != nil {
		source := history.Source{ID: choice.ID, Name: choice.Name, Learned: learned, Appliers: choice.Appliers()}
		return candidate{Job: plan.Job{Source: source, Selection: selection}, choice: choice}, nil
	}
	cause := "It has no examples."
	for _, problem := range learned.Problems(choice.Transform) {
		if problem.Severity == tdxfile.Error {
			cause = problem.Message
			break
		}
	}
	return candidate{}, rpc.Failure("%s cannot be used. %s", tdxfile.Quote(choice.Name), cause)
}

// usable learns the transforms, and returns those that have a rule. After the deadline, if any, it starts on no new one.
func (s *server) usable(ctx context.Context, choices []catalog.Choice, selection plan.Selection, deadline time.Time) []candidate {
	candidates := make([]candidate, len(choices))
	s.inParallel(ctx, len(choices), func(i int) {
		if deadline.IsZero() || choices[i].IsLearned() || time.Now().Before(deadline) {
			candidates[i], _ = prepare(ctx, choices[i], selection) // the file's diagnostics give the cause
		}
	})
	return slices.DeleteFunc(candidates, func(c candidate) bool { return c.Source.Learned == nil })
}

// rank counts what each candidate would do, and sorts them best first. Ties keep their order.
func (s *server) rank(ctx context.Context, candidates []candidate, selection plan.Selection) []candidate {
	finalists := max(rankingBytes/max(selection.Len(), 1), fewestFinalists)
	if len(candidates) > finalists || len(candidates) > 1 && selection.Len() >= plannedBytes {
		excerpt := selection.Excerpt(excerptLines)
		s.sortBy(ctx, candidates, func(c *candidate) (plan.Tally, error) {
			if c.Source.Rule.Rewrites() {
				return c.Count(ctx) // It passes over most lines, and an excerpt would miss its sites.
			}
			return plan.Job{Source: c.Source, Selection: excerpt}.Count(ctx)
		})
		candidates = candidates[:min(finalists, len(candidates))]
	}
	s.sortBy(ctx, candidates, func(c *candidate) (plan.Tally, error) {
		if c != &candidates[0] || selection.Len() < plannedBytes {
			return c.Count(ctx)
		}
		p, err := c.Bulk(ctx, false)
		if err != nil {
			return c.Count(ctx) // choosing it will say what is wrong
		}
		c.sure = &p
		return p.Tally, nil
	})
	return candidates
}

func (s *server) sortBy(ctx context.Context, candidates []candidate, count func(*candidate) (plan.Tally, error)) {
	s.inParallel(ctx, len(candidates), func(i int) {
		candidates[i].tally = plan.Tally{}
		if tally, err := count(&candidates[i]); err == nil {
			candidates[i].tally = tally
		}
	})
	slices.SortStableFunc(candidates, func(a, b candidate) int {
		return cmp.Or(b.class()-a.class(), b.fit()-a.fit(), b.tally.Sure-a.tally.Sure, b.tally.Guesses-a.tally.Guesses)
	})
}

// class puts sure changes before guesses and, within each, what the user has just done by hand first.
func (c candidate) class() int {
	class := 0
	if c.tally.Sure > 0 {
		class = 4
	} else if c.tally.Guesses > 0 {
		class = 2
	}
	if c.id() == repeatID {
		class++
	}
	return class
}

// fit counts the records that the transform knows what to do with.
func (c candidate) fit() int { return c.tally.Sure + c.tally.Same + c.tally.Done }

// ways returns whether each offer of the candidate takes the guesses too.
func (c candidate) ways() (guesses []bool) {
	if c.tally.Sure > 0 {
		guesses = append(guesses, false)
	}
	if c.tally.Guesses > 0 {
		guesses = append(guesses, true)
	}
	return guesses
}

func (c candidate) changesNothing() bool { return c.tally.Changes(true) == 0 }

// inParallel runs jobs 0 to n-1 until ctx ends. A panic in one leaves the others alone.
func (s *server) inParallel(ctx context.Context, n int, job func(i int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(n, runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < n && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				_ = rpc.Guard(s.log, func() error { job(i); return nil }) // it logs the panic
			}
		})
	}
	workers.Wait()
}

// candidatesFor runs Repeat last edit and the transforms on what is selected in a document.
func (s *server) candidatesFor(ctx context.Context, v view, t target, deadline time.Time) []candidate {
	// A transform would rewrite its own examples.
	choices := slices.DeleteFunc(s.choices(ctx, v, t.document), func(c catalog.Choice) bool { return c.File == t.file })
	candidates := s.usable(ctx, choices, t.selection, deadline)
	_ = rpc.Guard(s.log, func() error { // with no edit to repeat, the others still stand
		ctx, cancel := context.WithTimeout(ctx, learningPatience)
		defer cancel()
		repeats, err := t.repeats(ctx, 2)
		candidates = append(repeats, candidates...)
		return err
	})
	candidates = s.withoutStrangers(ctx, candidates, t.selection)
	return worthOffering(s.rank(ctx, candidates, t.selection))
}
