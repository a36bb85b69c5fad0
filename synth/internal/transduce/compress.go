package transduce

import "slices"

// maxGroup is the longest group of terms whose repetition is looked for.
const maxGroup = 24

// run is a group of terms and the number of times that it stands in a row.
type run struct {
	count int
	group []term
}

// compress splits a sequence into at most limit runs, taking at each point the
// repetition that saves most. It reports whether they cover the sequence.
func compress(seq []term, limit int) ([]run, bool) {
	var runs []run
	for len(seq) > 0 && len(runs) < limit {
		best := run{1, seq[:1]}
		for size := 1; size <= maxGroup && 2*size <= len(seq); size++ {
			if r := (run{repeats(seq, seq[:size]), seq[:size]}); r.saving() > best.saving() {
				best = r
			}
		}
		runs = append(runs, best)
		seq = seq[best.size():]
	}
	return runs, len(seq) == 0
}

// compressFromEnd is compress with groups aligned to the end of the sequence,
// as the digits of a number are grouped.
func compressFromEnd(seq []term, limit int) ([]run, bool) {
	backwards := slices.Clone(seq)
	slices.Reverse(backwards)
	runs, whole := compress(backwards, limit)
	slices.Reverse(runs)
	for _, r := range runs {
		slices.Reverse(r.group)
	}
	return runs, whole
}

func (r run) size() int { return r.count * len(r.group) }

func (r run) saving() int { return r.size() - len(r.group) }

// repeats counts the copies of group that seq starts with.
func repeats(seq, group []term) int {
	count := 0
	for ; len(seq) >= len(group) && slices.Equal(seq[:len(group)], group); seq = seq[len(group):] {
		count++
	}
	return count
}
