package whole

import (
	"slices"
	"strings"

	"tdx/synth/internal/cost"
)

// replacesRuns reports whether the examples put one text in the place of some lines, whatever those say.
// Which of them counts as changed and which as deleted is then chance, and only where they stand can tell them apart.
func (l *learner) replacesRuns() bool {
	if l.join != nil || l.placing != instead || len(l.changed) == 0 {
		return false
	}
	for _, u := range l.changed {
		ownWords := slices.Contains(u.newWords, false) && !l.isMarker(u.line)
		if unindented(u.out) != unindented(l.changed[0].out) || ownWords {
			return false
		}
	}
	return l.firstReplacedRun() != nil
}

// isMarker reports a line that comes again as it is, and the first changed line is.
func (l *learner) isMarker(line string) bool {
	same := lineIs(line).holds
	return same(l.changed[0].line) && l.survey.count(same) > 1
}

// firstReplacedRun returns the first changed unit that deleted ones follow, and those.
func (l *learner) firstReplacedRun() []unit {
	for _, units := range l.units {
		for n := 0; n+1 < len(units); n++ {
			if units[n].fate != changed || units[n+1].fate != dropped {
				continue
			}
			end := n + 1
			for end < len(units) && units[end].fate == dropped {
				end++
			}
			return units[n:end]
		}
	}
	return nil
}

// replacedRunTests returns the tests for the first line of a replaced run, or for the others, which are deleted.
// A run is the lines between two markers, or neighbours with one trait.
func (l *learner) replacedRunTests(deleting bool) (tests []*test) {
	run := l.firstReplacedRun()
	above, below := run[0].previous, run[len(run)-1].next
	for _, t := range l.survey.traitsOf(run[0].line) {
		tests = append(tests, runTest(t, !deleting))
	}
	if !deleting && l.isMarker(run[0].line) {
		tests = append(tests, lineIs(run[0].line).test())
	}
	if isBlank(above) {
		return tests
	}
	for _, opener := range l.survey.markers(above) {
		for _, closer := range l.survey.markers(below) {
			tests = append(tests, innerTest(opener, closer, !deleting))
		}
	}
	return tests
}

// runTest picks the first line of each run with a trait, or else the others.
func runTest(t *trait, first bool) *test {
	words := "goes on with a run in which each line " + t.words
	if first {
		words = "starts a run in which each line " + t.words
	}
	return around(words, t.cost+cost.RunOfTrait, func(at *place, _ *memory) bool {
		return t.holds(at.line) && first != (at.number > 0 && t.holds(at.previous))
	})
}

// innerTest picks the first line between two markers, or else the others.
func innerTest(open, shut *trait, first bool) *test {
	t := blockTest(open, shut, false, false, cost.Block+open.cost+shut.cost)
	between := t.holds
	t.holds = func(at *place, m *memory) bool { return between(at, m) && first == open.holds(at.previous) }
	if first {
		t.words = strings.Replace(t.words, "lies", "comes first", 1)
	} else {
		t.words += ", but for the first"
	}
	return t
}
