package plan

import (
	"cmp"
	"context"
	"sync"

	"tdx/lsp/internal/history"
	"tdx/synth"
)

// leastShare is some milliseconds of work. Less is not worth another core, whose applier has met no record yet.
const leastShare = 256 << 10

// share is what one core does of a job.
type share struct {
	passages []passage
	walker
	err      error
	finished bool
}

// run works out a job on up to so many cores.
func (j Job) run(ctx context.Context, want wanted, cores int) (Plan, error) {
	done := j.done()
	passages, skipped := j.passages(done)
	var shares []*share
	for _, own := range deal(passages, j.Source.Rule, cores) {
		shares = append(shares, &share{passages: own})
	}
	walk := func(s *share) {
		s.walker = walker{wanted: want, job: j, done: done}
		s.err = s.walk(ctx, s.passages)
		s.finished = true
	}
	var others sync.WaitGroup
	for _, s := range shares[1:] {
		others.Go(func() {
			defer func() { _ = recover() }() // The share is done again below, where the caller can catch its panic.
			walk(s)
		})
	}
	walk(shares[0])
	others.Wait()

	p := Plan{Step: history.Step{Source: j.Source, Selected: j.Selection.Spans}}
	if p.Done = skipped; j.Source.Rule.Rewrites() {
		p.Scope = j.Selection.Spans
	}
	var err error
	growth := 0
	for _, s := range shares {
		if !s.finished {
			walk(s)
		}
		p.take(&s.walker)
		err, growth = cmp.Or(err, s.err), growth+s.edits.growth
	}
	if err == nil && growth > maxGrowth {
		err = errGrowth
	}
	return p, err
}

// take adds what a walker has found after all that the plan has.
func (p *Plan) take(w *walker) {
	p.add(w.Tally)
	if p.Edits == nil {
		p.Edits = w.edits.list
	} else {
		p.Edits = append(p.Edits, w.edits.list...)
	}
	p.Left = append(p.Left, w.left...)
}

// deal parts the passages, in order, into at least one share, and at most one for each core.
func deal(passages []passage, rule *synth.Rule, cores int) [][]passage {
	total := 0
	for _, p := range passages {
		total += len(p.text)
	}
	count := min(cores, total/leastShare)
	if count < 2 || rule.Walks() {
		return [][]passage{passages}
	}
	shares, size := make([][]passage, 1, count), total/count
	room := size
	for _, p := range passages {
		for len(p.text) > room && len(shares) < count {
			var head passage
			head, p = p.cut(rule, room)
			shares[len(shares)-1] = append(shares[len(shares)-1], head)
			shares, room = append(shares, nil), size
		}
		shares[len(shares)-1] = append(shares[len(shares)-1], p)
		room -= len(p.text)
	}
	return shares
}
