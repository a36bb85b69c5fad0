package whole

import (
	"slices"

	"tdx/synth/internal/cost"
)

// mostRivals bounds the tests, and the readings, that run on each line.
const mostRivals = 12

// mostAlike bounds those among them that only another text can tell from a cheaper one.
const mostAlike = 3

// choice is what the examples say about picking a unit.
type choice uint8

const (
	either choice = iota
	picked
	spared
)

// pick returns the tests that fit what is said of each unit, the cheapest first, as far as they are rivals.
func (l *learner) pick(say func(*unit) choice, deleting bool) []*test {
	var fitting []*test
	choices := make([][]choice, len(l.texts))
	for i, units := range l.units {
		for n := range units {
			choices[i] = append(choices[i], say(&units[n]))
		}
	}
	tests := l.proposeTests(choices, deleting)
	slices.SortStableFunc(tests, func(a, b *test) int { return a.cost - b.cost })
	best, margin := unaffordable, cost.DocumentRival
	for _, t := range tests {
		if t.cost > best+margin {
			break
		}
		taken, left, fits := l.try(t, choices)
		if !fits {
			continue
		}
		switch dearer := *t; {
		case taken == 0 && left > 0:
			dearer.cost += cost.NoOtherLine
			t = &dearer
		case deleting && left == 0 && taken > 0:
			dearer.cost += cost.NoLineLeft
			t = &dearer
		}
		if deleting && best == unaffordable && t.byField && l.count(dropped)+len(l.changed) == 1 {
			margin = cost.LoneDeletionRival
		}
		fitting, best = append(fitting, t), min(best, t.cost)
	}
	slices.SortStableFunc(fitting, func(a, b *test) int { return a.cost - b.cost })
	// In a table, the rows are the sites: what their other cells happen to start or end with is no rival.
	if len(fitting) > 0 && !deleting && (l.table != nil || l.rows() != nil) && fitting[0].cost == 0 {
		if l.rows() == nil && l.table.names == nil && slices.Contains(fitting, everyLine) {
			return []*test{everyLine}
		}
		return slices.DeleteFunc(fitting, func(t *test) bool { return t.cost > 0 && !t.byField })
	}
	plain := !deleting && len(fitting) > 0 && !fitting[0].byData
	fitting = slices.DeleteFunc(fitting, func(t *test) bool {
		return t.cost > best+margin || plain && t.byProse && t.cost+cost.SitesByProse > best+margin
	})
	return distinctFirst(fitting, l.picks)
}

const unaffordable = 1 << 20

// try runs a test on the texts. It counts the lines that no example shows, by whether they are taken or left.
func (l *learner) try(t *test, choices [][]choice) (taken, left int, fits bool) {
	for i, units := range l.units {
		var m memory
		for n := range units {
			u := &units[n]
			switch holds := t.holds(&u.place, &m); {
			case choices[i][n] == picked && !holds, choices[i][n] == spared && holds:
				return 0, 0, false
			case u.fate != unknown:
			case holds:
				taken++
			case !isBlank(u.line):
				left++
			}
		}
	}
	return taken, left, true
}

// picks tells for each unit whether a test picks it.
func (l *learner) picks(t *test) (picks []byte) {
	for _, units := range l.units {
		var m memory
		for n := range units {
			if picks = append(picks, 0); t.holds(&units[n].place, &m) {
				picks[len(picks)-1] = 1
			}
		}
	}
	return picks
}

// distinctFirst cuts rivals down to the most that are kept, sparing those with another effect than all before them.
func distinctFirst[T any](rivals []T, effect func(T) []byte) []T {
	var distinct, alike []T
	seen := map[string]bool{}
	for _, r := range rivals {
		if own := string(effect(r)); seen[own] {
			alike = append(alike, r)
		} else {
			seen[own], distinct = true, append(distinct, r)
		}
	}
	rivals = append(distinct, alike[:min(len(alike), mostAlike)]...)
	return rivals[:min(len(rivals), mostRivals)]
}

func (l *learner) proposeTests(choices [][]choice, deleting bool) (tests []*test) {
	const mostLines = 24
	var yes, no, above []string
	for i, units := range l.units {
		for n, c := range choices[i] {
			switch c {
			case picked:
				yes, above = append(yes, units[n].line), append(above, units[n].previous)
			case spared:
				no = append(no, units[n].line)
			}
		}
	}
	s := l.survey
	traits := slices.Concat([]*trait{blankLine}, s.traitsOf(yes[0]))
	for _, t := range s.partings(yes, no) {
		if t.byField && !deleting {
			t.cost += cost.SitesByValues
		}
		traits = append(traits, t)
	}
	// What sets lines apart may be something that the others have, and that only the rest of the text shows.
	others := slices.Concat(no[max(len(no)-mostLines, 0):], s.lines[:min(len(s.lines), mostLines)])
	for _, t := range slices.Concat(s.traitsOf(others...), s.partings(no, yes)) {
		if traits = append(traits, t.negated()); t.cost == cost.LineThreshold {
			traits = append(traits[:len(traits)-1], t)
		}
	}
	if deleting && l.extracts() {
		// To extract from some lines is to say what those have, and the others may be anything.
		for _, t := range s.traitsOf(l.changed[0].line) {
			lacks := t.negated()
			lacks.cost = t.cost - 1
			traits = append(traits, lacks)
		}
	}
	for _, t := range traits {
		if tests = append(tests, t.test()); l.placing == before {
			tests = append(tests, around(t.words+" and is not the first", t.cost, func(at *place, _ *memory) bool {
				return at.number > 0 && t.holds(at.line)
			}))
		}
	}
	for _, t := range s.traitsOf(above[0]) {
		tests = append(tests, afterTest(t))
	}
	for _, k := range slices.Concat([]*key{wholeLine}, s.keys, edgeKeys()) {
		tests = append(tests, s.keyTests(k, deleting)...)
	}
	for i, units := range l.units {
		if slices.Contains(choices[i], picked) {
			for _, t := range s.blockTests(units, choices[i], picked) {
				if tests = append(tests, t); !deleting && t.strays(units) {
					t.cost += cost.StrayBlock
				}
			}
			for _, inside := range s.blockTests(units, choices[i], spared) {
				if l.count(kept) > 0 || l.extracts() {
					tests = append(tests, outsideTest(inside))
				}
			}
			break
		}
	}
	if l.replacesRuns() {
		tests = slices.DeleteFunc(tests, func(t *test) bool { return !t.looksAround })
		tests = append(tests, l.replacedRunTests(deleting)...)
	}
	if t := l.rows(); !deleting && t != nil {
		tests = append(tests, t.rowTest())
	}
	if !deleting {
		tests = append(append(tests, everyLine), onwardTests(yes[0])...)
	}
	if !deleting && len(no) > 0 && l.isTitledList() {
		tests = append(tests, belowTitle)
	}
	if !l.hasParagraphs() && len(no) > 0 && s.recursApart(no[0], yes) {
		return append(tests, positionTests(l.placing)...)
	}
	return slices.Concat(tests, paragraphTests, positionTests(l.placing))
}

// isTitledList reports a text that has one title, and no more parts that could have their own.
func (l *learner) isTitledList() bool {
	const titleLines = 3 // with its rule and a blank line
	lines := l.texts[0].lines
	for len(lines) > 0 && isBlank(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	divides := func(line string) bool { return isBlank(line) || isUnderline(line) }
	return !l.Code && len(lines) > titleLines && divides(lines[1]) && !slices.ContainsFunc(lines[titleLines:], divides)
}

// recursApart reports a line whose shape comes again and is none of some others'.
// It is then not spared for being the first.
func (s *survey) recursApart(line string, others []string) bool {
	own := outline(line)
	alike := func(other string) bool { return outline(other) == own }
	return !slices.ContainsFunc(others, alike) && s.count(alike) > 1
}

// extracts reports whether the examples change some lines of a text and delete all others.
// Where each gives just one line, it is as likely a record.
func (l *learner) extracts() bool {
	return l.count(kept) == 0 && (len(l.changed) > len(l.texts) || len(l.changed) > 0 && l.Text != "")
}
