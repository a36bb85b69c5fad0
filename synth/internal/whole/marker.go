package whole

import (
	"slices"
	"strings"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
)

// blockTest picks the lines between two markers, with or without each of them.
func blockTest(open, shut *trait, withOpen, withShut bool, price int) *test {
	from, to := "after", "before"
	if withOpen {
		from = "from"
	}
	if withShut {
		to = "through"
	}
	words := "lies " + from + " one that " + open.words + ", " + to + " the next that " + shut.words
	t := remembering(words, price, func(at *place, m *memory) bool {
		wasInside := m.inside
		if wasInside && shut.holds(at.line) {
			m.inside = !withShut && withOpen && open.holds(at.line)
			return withShut || m.inside
		}
		m.inside = wasInside || open.holds(at.line)
		return wasInside || m.inside && withOpen
	})
	t.open, t.shut, t.takesShut = open.holds, shut.holds, withShut
	t.mustShut = shut != blankLine && (withShut || !withOpen)
	return t
}

func lineIs(line string) *trait {
	text := strings.TrimSpace(line)
	return &trait{holds: func(l string) bool { return strings.TrimSpace(l) == text }, words: "is " + lang.Quote(text)}
}

// markers returns the ways to know a line again as the end of a block. One is cheap if it is the whole line and recurs.
func (s *survey) markers(line string) []*trait {
	if isBlank(line) {
		return []*trait{blankLine}
	}
	whole := lineIs(line)
	if s.count(whole.holds) < 2 {
		whole.cost = cost.RareBlock - cost.Block
	}
	markers := []*trait{whole}
	for _, t := range s.traitsOf(line) {
		atEdge := t.mark != "" || strings.HasPrefix(t.words, `starts with "`)
		if t.cost <= cost.LineRecurring && (atEdge || t.cost == cost.LineKeyword) {
			markers = append(markers, t)
		}
	}
	return markers
}

// blockTests returns the tests for blocks like the first run of units with some choice.
func (s *survey) blockTests(units []unit, choices []choice, inside choice) (tests []*test) {
	first := slices.Index(choices, inside)
	if first < 0 {
		return nil
	}
	last := first
	for last+1 < len(units) && choices[last+1] == inside {
		last++
	}
	for _, open := range []int{first, first - 1} {
		for _, shut := range []int{last, last + 1} {
			if open < 0 || shut >= len(units) || shut-open < 2 || isBlank(units[open].line) {
				continue
			}
			for _, opener := range s.markers(units[open].line) {
				for _, closer := range s.markers(units[shut].line) {
					price := cost.Block + opener.cost + closer.cost
					tests = append(tests, blockTest(opener, closer, open == first, shut == last, price))
				}
			}
		}
	}
	return tests
}

// strays reports a test whose later blocks are mostly far longer than its first. Its markers then recur by chance.
func (t *test) strays(units []unit) bool {
	const times = 5
	var m memory
	var lengths []int
	inside := false
	for n := range units {
		was := inside
		if inside = t.holds(&units[n].place, &m); inside && !was {
			lengths = append(lengths, 0)
		}
		if inside {
			lengths[len(lengths)-1]++
		}
	}
	if len(lengths) < 2 {
		return false
	}
	slices.Sort(lengths[1:])
	return lengths[1+(len(lengths)-1)/2] > times*lengths[0]
}

// outsideTest picks the lines that a test for blocks does not.
func outsideTest(inside *test) *test {
	holds := func(at *place, m *memory) bool { return !inside.holds(at, m) }
	return remembering("is not one that "+inside.words, inside.cost+cost.LineNot, holds)
}

// onwardTests returns the tests for a job that starts at some line, below others that are just like it.
func onwardTests(line string) []*test {
	start := lineIs(line)
	words := "lies at or below " + lang.Quote(strings.TrimSpace(line))
	onward := remembering(words, cost.FromLine+1, func(at *place, m *memory) bool {
		m.inside = m.inside || start.holds(at.line)
		return m.inside
	})
	return []*test{blockTest(start, blankLine, true, false, cost.FromLine), onward}
}
