package whole

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tdx/synth/internal/cost"
)

// counter numbers the sites, or all lines.
type counter struct {
	style
	start, step int64
	restart     restart
	overLines   bool
}

func (c counter) value() *value {
	v := &value{name: "n", counts: !c.overLines, words: c.words, cost: c.cost()}
	v.writing = fmt.Sprint(c.style, c.start, c.step)
	if !c.overLines && !c.restart.byKey {
		v.stepping = "count"
	}
	v.pass = func(at *place, m *memory, site bool) {
		if c.restart.at(at, m, site) {
			m.count, m.doubt, m.anchored = 0, "", !c.restart.byKey
		}
		if c.overLines {
			m.count = int64(at.number) + 1
		} else if site {
			m.count++
		}
	}
	v.write = func(dst []byte, _ *place, m *memory) ([]byte, bool) { return c.append(dst, c.start+c.step*(m.count-1)) }
	return v
}

func (c counter) words() string {
	what := "a counter"
	if c.overLines {
		what = "a counter of all lines"
	}
	if c.padding == ' ' {
		what += ", right-aligned in " + strconv.Itoa(c.width) + " columns,"
	}
	return what + " that goes " + c.show(c.start) + ", " + c.show(c.start+c.step) + ", …" + c.restart.words
}

func (c counter) cost() int {
	price := cost.Counting + c.restart.cost
	if c.start > 1 && c.start != c.step {
		price += cost.OddStart
	}
	if c.step != 1 {
		price += cost.OddStep
	}
	if c.padding == ' ' {
		price += cost.SpacePadded
	}
	if c.overLines {
		price += cost.OverLines
	}
	return price
}

var roundStarts = []int64{0, 1, 10, 100, 1000}

// roundSteps are believed from two numbers. Any two make some step, so the others take three.
var roundSteps = []int64{1, -1, 2, 4, 5, 8, 10, 20, 50, 100, 1000}

// counters proposes the counters that give a new number in each output.
func (l *learner) counters() (proposals []proposal) {
	numerals := make([][]numeral, len(l.changed))
	for i, u := range l.changed {
		_, fresh := altered(u.line, u.out)
		if numerals[i] = numeralsIn(u.out, fresh); len(numerals[i]) == 0 || len(numerals[i]) > mostFields {
			return nil
		}
	}
	proposals = slices.Concat(l.holeCounters(numerals), l.outlineCounters())
	numerals[0] = withAligned(numerals[0], l.changed[0])
	kinds := []counter{{restart: never, overLines: true}}
	for _, r := range l.restarts() {
		kinds = append(kinds, counter{restart: r})
	}
	for _, lenient := range l.leniencies() {
		for _, c := range kinds {
			c.style, c.step = style{digits: "1"}, 1
			var ordinals []int64
			for _, text := range l.written(c.value(), lenient) {
				n, _ := strconv.ParseInt(text, 10, 64)
				ordinals = append(ordinals, n)
			}
			for _, solved := range l.solveCounter(c, ordinals, numerals) {
				proposals = l.propose(proposals, solved.value(), lenient)
			}
		}
	}
	return proposals
}

// solveCounter returns the counters of a kind that give the first two changed units with different ordinals a numeral.
func (l *learner) solveCounter(c counter, ordinals []int64, numerals [][]numeral) (solved []counter) {
	second := slices.IndexFunc(ordinals, func(n int64) bool { return n != ordinals[0] })
	distinct := len(slices.Compact(slices.Sorted(slices.Values(ordinals))))
	for _, first := range numerals[0] {
		var steps []int64
		goesOn := !l.Code && !c.overLines && len(ordinals) == 1 && ordinals[0] > 0 && first.n == ordinals[0]+1
		if goesOn || len(ordinals) == 1 && l.mayStartCounter(first) {
			steps = []int64{1}
		}
		for i := 0; second > 0 && i < len(numerals[second]); i++ {
			other, apart := numerals[second][i], ordinals[second]-ordinals[0]
			step := (other.n - first.n) / apart
			if other.digits == first.digits && step != 0 && (distinct > 2 || slices.Contains(roundSteps, step)) {
				steps = append(steps, step)
			}
		}
		for _, step := range steps {
			c.style, c.step, c.start = first.style, step, first.n-step*ordinals[0]
			plain := c.start <= 1 && step == 1
			const shortestCountdown = 3
			if c.start >= 0 && (step > 0 || c.start >= shortestCountdown) &&
				(!c.overLines || plain) && (c.digits == "1" || plain && c.start == 1) {
				solved = append(solved, c)
			}
		}
	}
	return solved
}

// mayStartCounter reports whether a numeral in a lone example could as well be the first of many.
func (l *learner) mayStartCounter(first numeral) bool {
	u := l.changed[0]
	gone, fresh := altered(u.line, u.out)
	text := first.In(u.out)
	abbreviates := func(word string) bool {
		return strings.EqualFold(word[:1], text) && find(u.out, word, 0) < 0
	}
	switch {
	case find(gone.In(u.line), text, 0) >= 0:
		return false
	case first.digits != "1" && slices.ContainsFunc(wordsOf(u.line), abbreviates):
		return false
	case first.digits != "1":
		return first.n == 1 && !l.Code && len(wordsOf(fresh.In(u.out))) <= len(wordsOf(gone.In(u.line)))+2 &&
			(strings.ContainsAny(u.out[first.Hi:min(first.Hi+1, len(u.out))], ".):]") || strings.ToUpper(text) == text)
	case l.Code:
		return first.n <= 1 && (first.width > 0 || l.startsList(u)) ||
			slices.Contains(roundStarts, first.n) && namesOrdinal(u.out[:first.Lo])
	case strings.ContainsAny(gone.In(u.line), "0123456789"):
		// Any other number that takes the place of one is more likely made from it.
		return len(numeralsIn(u.line, gone)) == 1 && slices.Contains(roundStarts, first.n)
	}
	return true
}

// holeCounters proposes the counters that go on within a line, from the line before or from the start in each.
func (l *learner) holeCounters(numerals [][]numeral) (proposals []proposal) {
	if !slices.ContainsFunc(numerals, func(found []numeral) bool { return len(found) > 1 }) || numerals[0][0].n > 1 {
		return nil
	}
	eachLine := restart{func(*place, *memory, bool) bool { return true }, ", and again in each line", cost.Restart, false}
next:
	for _, r := range []restart{never, eachLine} {
		c := counter{style: numerals[0][0].style, start: numerals[0][0].n, step: 1, restart: r}
		p, n, several := proposal{value: c.value(), varies: true}, c.start, false
		for i, u := range l.changed {
			if r.cost > 0 {
				n = c.start
			}
			out, copied, from := "", 0, n
			for _, found := range numerals[i] {
				if found.digits == c.digits && found.n == n && find(u.line, found.In(u.out), 0) < 0 {
					out, copied, n = out+u.out[copied:found.Lo]+hole, found.Hi, n+1
				}
			}
			if several = several || n > from+1; n == from {
				continue next
			}
			p.examples = append(p.examples, Example{In: u.line, Out: out + u.out[copied:]})
		}
		if p.value.perHole = true; several {
			proposals = append(proposals, p)
		}
	}
	return proposals
}
