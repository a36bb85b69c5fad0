package transduce

import "slices"

const (
	// margin is how much longer than the example the fitted lists are, so that
	// every run repeats and no term that grows with L equals its neighbour.
	margin = 3 * maxDivisor
	// maxExampleLength keeps the fitted lists short however long the example is.
	maxExampleLength = 100
	// minObservations is the fewest lengths that vouch for a formula.
	minObservations = 4
)

// generalise fits a formula to each of an order's sequences (the paper's 3.4),
// or nil where it finds none. One length cannot show that a term depends on L,
// so it looks at two periods of every divisor, and then further out.
func generalise(order Order, example observation, exists bool) [sequenceKinds]*formula {
	var seen []observation
	look := func(length int) {
		if o, ok := observe(order, length); ok {
			seen = append(seen, o)
		}
	}
	first := min(example.length, maxExampleLength) + margin
	for i := range 2*maxDivisor + 1 {
		look(first + i)
	}
	far := (first/margin + 3) * margin // Some orders need a length that divides evenly.
	look(far)
	look(far + margin)
	if exists && example.length > maxExampleLength {
		seen = append(seen, example)
	}

	var formulas [sequenceKinds]*formula
	if len(seen) >= minObservations {
		for kind := range formulas {
			formulas[kind] = fitFormula(seen, kind)
		}
	}
	return formulas
}

// fitFormula takes the runs at one length as a pattern for all the others. A
// run may be empty at some lengths, so it tries a whole period of them.
func fitFormula(seen []observation, kind int) *formula {
	for _, o := range seen[:min(len(seen), maxDivisor)] {
		for _, split := range []func([]term, int) ([]run, bool){compress, compressFromEnd} {
			pattern, whole := split(o.sequences[kind], maxRuns)
			if !whole {
				return nil
			}
			if f := fitPattern(pattern, seen, kind); f != nil {
				return f
			}
		}
	}
	return nil
}

func fitPattern(pattern []run, seen []observation, kind int) *formula {
	aligned := make([][]run, len(seen))
	var a aligner
	for i := range seen {
		i = len(seen) - 1 - i // A wrong pattern fails soonest on the farthest length.
		var ok bool
		if aligned[i], ok = a.align(pattern, seen[i].sequences[kind]); !ok {
			return nil
		}
	}
	f := &formula{runs: make([]runFormula, len(pattern))}
	column := make([]run, len(seen))
	for r := range pattern {
		for i := range seen {
			column[i] = aligned[i][r]
		}
		var ok bool
		if f.runs[r], ok = fitRun(column, seen); !ok {
			return nil
		}
	}
	return f
}

// fitRun fits the count and the terms of one run, given as it is at each length.
func fitRun(column []run, seen []observation) (runFormula, bool) {
	points := make([]point, len(column))
	for i, r := range column {
		points[i] = point{seen[i].length, r.count}
	}
	count, ok := fitExpression(points)
	group := make([]termFormula, len(column[0].group))
	for t := 0; ok && t < len(group); t++ {
		points = points[:0]
		for i, r := range column {
			if r.count > 0 {
				points = append(points, point{seen[i].length, r.group[t].n})
			}
		}
		group[t].term = column[0].group[t]
		group[t].value, ok = fitExpression(points)
	}
	return runFormula{count, group}, ok
}

// What it costs for a run to differ from its pattern in more than its count.
const (
	otherNumbersCost = 1
	absentCost       = 2
)

// aligner splits sequences into the runs of a pattern, as cheaply as possible.
type aligner struct{ steps []step }

// step is one way to match a pattern's runs so far, up to end in the sequence.
type step struct {
	run                 run
	end, cost, previous int
}

func (a *aligner) align(pattern []run, seq []term) ([]run, bool) {
	a.steps = append(a.steps[:0], step{})
	from := 0
	for _, want := range pattern {
		to := len(a.steps)
		for i := from; i < to; i++ {
			rest := seq[a.steps[i].end:]
			if count := repeats(rest, want.group); count > 0 {
				a.extend(i, to, run{count, want.group}, 0)
			} else if r, ok := withOtherNumbers(want, rest); ok {
				a.extend(i, to, r, otherNumbersCost)
			}
			a.extend(i, to, run{0, want.group}, absentCost)
		}
		from = to
	}
	last := slices.IndexFunc(a.steps[from:], func(s step) bool { return s.end == len(seq) })
	if last < 0 {
		return nil, false
	}
	runs := make([]run, len(pattern))
	for r, i := len(runs)-1, from+last; r >= 0; r, i = r-1, a.steps[i].previous {
		runs[r] = a.steps[i].run
	}
	return runs, true
}

// extend adds a step after previous, unless one from rivals on reaches as far as cheaply.
func (a *aligner) extend(previous, rivals int, r run, cost int) {
	next := step{r, a.steps[previous].end + r.size(), a.steps[previous].cost + cost, previous}
	for i := rivals; i < len(a.steps); i++ {
		if rival := &a.steps[i]; rival.end == next.end {
			if next.cost < rival.cost {
				*rival = next
			}
			return
		}
	}
	a.steps = append(a.steps, next)
}

// withOtherNumbers returns the run at the start of seq that is like want but for its numbers.
func withOtherNumbers(want run, seq []term) (run, bool) {
	group := seq[:min(len(seq), len(want.group))]
	if !slices.EqualFunc(group, want.group, func(a, b term) bool { return a.kind == b.kind && a.text == b.text }) {
		return run{}, false
	}
	if want.count == 1 {
		return run{1, group}, true
	}
	count := repeats(seq, group)
	return run{count, group}, count > 1
}
