package search

import "tdx/synth/internal/lang"

// fit searches on a few of the rows, and adds the first that the result fails until none does.
// It returns nil if no sequence of at most the ceiling's cost fits.
func (l *learner) fit(rows []row, depth, ceiling int) *sequence {
	const mostRows = 10
	firstRows := 5 - 2*min(depth, 1)
	working := rows[:min(len(rows), firstRows):min(len(rows), firstRows)]
	for len(working) <= mostRows && !l.stopped() {
		s := l.searchSequence(working, depth, ceiling)
		if !s.solved() {
			return nil
		}
		s.settle()
		if len(working) == len(rows) {
			return s
		}
		wrong := l.firstWrong(lang.Only(s.cheapest()...), rows)
		if wrong < 0 {
			return s
		}
		working = append(working, rows[wrong])
	}
	return nil
}

// gives reports whether a rule turns the row's input into its output.
func (l *learner) gives(rule lang.Rule, r *row) bool {
	l.spend(len(r.Text))
	var branch int
	l.buffer, branch = l.machine.RunIn(l.buffer[:0], rule, &r.Scope)
	return branch >= 0 && string(l.buffer) == r.out
}

func (l *learner) firstWrong(rule lang.Rule, rows []row) int {
	for i := range rows {
		if !l.gives(rule, &rows[i]) {
			return i
		}
	}
	return -1
}

// fitAlone is fit for one example. A search without a ceiling is made once.
func (l *learner) fitAlone(r row, ceiling int) *sequence {
	g := l.guideOf(r)
	if ceiling < unreached {
		return l.fit([]row{r}, 0, ceiling)
	}
	if g.alone == nil {
		g.alone = l.fit([]row{r}, 0, ceiling)
	}
	return g.alone
}
