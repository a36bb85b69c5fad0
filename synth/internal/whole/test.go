package whole

import (
	"strconv"
	"strings"
	"sync"

	"tdx/synth/internal/cost"
)

// place is a unit among its neighbours.
type place struct {
	line     string   // its first
	lines    []string // all of them
	previous string   // the line above it
	next     string   // the line below it, if a test needs that
	number   int      // of the lines above it
}

// memory is what a test or a value keeps from the lines that it has passed.
type memory struct {
	inside   bool // a block
	anchored bool // it has been set anew, and so owes nothing to the lines above that
	known    bool // text or amount has been set
	count    int64
	text     string
	parents  []string // never changed in place, so that a copy of the memory stays as it was
	amount   amount
	previous amount
	seen     *firstSeen
	doubt    string // why the value is not sure from here on
}

// test picks units. It must be asked about each one, in order.
type test struct {
	holds       func(at *place, m *memory) bool
	trait       func(line string) bool // the same, if the line is all that it goes by
	words       string
	cost        int
	looksAround bool
	looksBelow  bool
	remembers   bool // more of the lines above than the last
	picksRows   bool // of a table, once its memory is inside one
	byField     bool
	byCell      bool
	byData      bool
	byProse     bool
	open, shut  func(line string) bool // the ends of the blocks that it picks, if it does
	takesShut   bool                   // the line that shuts a block is a part of it
	mustShut    bool                   // a block that the end of the text cuts short is in doubt
}

func (t *test) picks(at *place, m *memory) bool {
	if t.trait != nil {
		return t.trait(at.line)
	}
	return t.holds(at, m)
}

var everyLine = &test{holds: func(at *place, _ *memory) bool { return !isBlank(at.line) }, words: "has text"}

func (t *trait) test() *test {
	holds := func(at *place, _ *memory) bool { return t.holds(at.line) }
	return &test{
		holds: holds, trait: t.holds, words: t.words, cost: t.cost,
		byField: t.byField, byCell: t.byCell, byData: t.byData, byProse: t.byProse,
	}
}

// isBelievedToDelete reports whether so many deleted lines are enough to show that the test is the reason.
// A line may go for anything that it says, so one edit does not single out a word of its data.
func (t *test) isBelievedToDelete(deleted, changed int) bool {
	return t.cost <= cost.Believed(deleted) && (deleted+changed > 1 || !t.byData)
}

func around(words string, price int, holds func(at *place, m *memory) bool) *test {
	return &test{holds: holds, words: words, cost: price, looksAround: true}
}

func remembering(words string, price int, holds func(at *place, m *memory) bool) *test {
	t := around(words, price, holds)
	t.remembers = true
	return t
}

func ahead(words string, price int, holds func(at *place, m *memory) bool) *test {
	t := around(words, price, holds)
	t.looksBelow = true
	return t
}

var firstOfParagraph = around("starts a paragraph", cost.FirstOfBlock, func(at *place, _ *memory) bool {
	return isBlank(at.previous) && !isBlank(at.line)
})

// belowTitle picks all lines but a first that stands apart, and the rule under it.
// A title is no reason to read a text from the top, so this does not count as looking around.
var belowTitle = &test{words: "is no title", cost: cost.BelowTitle, looksBelow: true, holds: isBelowTitle}

func isBelowTitle(at *place, _ *memory) bool {
	isTitle := at.number == 0 && (isBlank(at.next) || isUnderline(at.next)) || at.number == 1 && isUnderline(at.line)
	return !isTitle && !isBlank(at.line)
}

func isUnderline(line string) bool { return len(line) > 1 && strings.Trim(line, "-= ") == "" }

var paragraphTests = []*test{
	firstOfParagraph,
	around("goes on with a paragraph", cost.FirstOfBlock, func(at *place, _ *memory) bool {
		return !isBlank(at.previous) && !isBlank(at.line)
	}),
}

// positionTests returns the other tests that go by where a line stands.
func positionTests(where placing) []*test {
	tests := []*test{
		around("is blank, like the line above", cost.LineBlank+cost.SameLine, func(at *place, _ *memory) bool {
			return isBlank(at.previous) && isBlank(at.line)
		}),
	}
	const longestPeriod = 5
	for period := 2; period <= longestPeriod; period++ {
		for phase := range period {
			words := "is line " + strconv.Itoa(phase+1) + " of every " + strconv.Itoa(period)
			tests = append(tests, around(words, cost.EveryNth+period-2, func(at *place, _ *memory) bool {
				return at.number%period == phase
			}))
		}
		if where != before {
			continue
		}
		words := "follows a multiple of " + strconv.Itoa(period) + " lines"
		tests = append(tests, around(words, cost.EveryNth+period-2, func(at *place, _ *memory) bool {
			return at.number > 0 && at.number%period == 0
		}))
	}
	return tests
}

// keyTests returns the tests that compare a line's key with those above.
func (s *survey) keyTests(k *key, deleting bool) []*test {
	price := cost.SameKey + k.cost
	if k == wholeLine {
		price = cost.SameLine
	}
	seen := price + cost.SeenBefore
	if k != wholeLine {
		seen += cost.SeenBefore
	}
	if !s.runs(k) {
		price += cost.NoRuns
	}
	// Where only neighbours have been deleted, nothing shows that repeats from further up go too.
	if deleting {
		price = min(price, seen+cost.DocumentRival)
	}
	both := func(at *place) bool { return !isBlank(at.line) && !isBlank(at.previous) }
	differs := func(at *place, _ *memory) bool { return both(at) && !k.same(at.line, at.previous) }
	goesOn := func(at *place, _ *memory) bool {
		return !isBlank(at.line) && !isBlank(at.next) && k.same(at.line, at.next)
	}
	tests := []*test{
		ahead("has the same "+k.words+" as the line below", price+cost.LookBelow, goesOn),
		around("has the same "+k.words+" as the line above", price, func(at *place, _ *memory) bool {
			return both(at) && k.same(at.line, at.previous)
		}),
		around("has another "+k.words+" than the line above", price+cost.LaterField, differs),
		around("is the first of a run with one "+k.words, price+cost.LaterField, func(at *place, m *memory) bool {
			return at.number == 0 && !isBlank(at.line) || differs(at, m)
		}),
		around("has another "+k.words+" than the row above", price+cost.LineNot, func(at *place, m *memory) bool {
			return at.number > 1 && differs(at, m)
		}),
		remembering("has the same "+k.words+" as an earlier line", seen, func(at *place, m *memory) bool {
			part, ok := k.of(at.line)
			return ok && !isBlank(at.line) && m.sawBefore(part, at.number)
		}),
	}
	if !deleting {
		last := func(at *place, m *memory) bool { return !isBlank(at.line) && !goesOn(at, m) }
		tests = append(tests, ahead("is the last of a run with one "+k.words, price+cost.LookBelow+cost.LineNot, last))
	}
	for _, t := range tests {
		t.byCell = k.isCell
	}
	return tests
}

// mostSeen bounds the memory for finding repeats that are not neighbours.
const mostSeen = 1 << 20

// firstSeen holds the line on which each key came first. That is true at any point of a walk, so its copies share one.
type firstSeen struct {
	sync.Mutex
	lines map[string]int
}

func (m *memory) sawBefore(part string, number int) bool {
	if m.seen == nil {
		m.seen = &firstSeen{lines: map[string]int{}}
	}
	m.seen.Lock()
	defer m.seen.Unlock()
	first, ok := m.seen.lines[part]
	switch m.doubt = ""; {
	case ok:
	case len(m.seen.lines) < mostSeen:
		m.seen.lines[strings.Clone(part)] = number
	default:
		m.doubt = "there are too many different lines above to tell whether it repeats one"
	}
	return ok && first < number
}

func afterTest(t *trait) *test {
	return around("follows one that "+t.words, t.cost+cost.AfterTrait, func(at *place, _ *memory) bool {
		return at.number > 0 && t.holds(at.previous) && !isBlank(at.line)
	})
}
