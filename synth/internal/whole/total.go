package whole

import (
	"maps"
	"slices"
	"strings"

	"tdx/synth/internal/cost"
)

const tooLarge = "a number above it cannot be added exactly"

// totals proposes the running totals and the differences that give a new number in each output.
func (l *learner) totals() (proposals []proposal) {
	for _, u := range l.changed {
		if _, fresh := altered(u.line, u.out); !slices.ContainsFunc([]byte(fresh.In(u.out)), isDigit) {
			return nil
		}
	}
	if !slices.ContainsFunc(l.changed, (*unit).gainsNumber) {
		return nil
	}
	restarts := l.restarts()
	for _, k := range l.survey.keys {
		for _, r := range restarts {
			for _, lenient := range l.leniencies() {
				proposals = l.propose(proposals, runningTotal(k, r), lenient)
			}
		}
		for _, first := range []firstDifference{none, zero, itself} {
			more := l.propose(proposals, difference(k, first, true), false)
			if len(more) == len(proposals) {
				more = l.propose(proposals, difference(k, first, false), false)
			}
			proposals = more
		}
	}
	return proposals
}

// gainsNumber reports whether a unit's output has a number that its line lacks, or has fewer times.
// One that has only lost a leading zero, as the day of a date may, is the same number.
func (u *unit) gainsNumber() bool {
	gains := map[string]int{}
	count := func(text string, each int) {
		for digits := range strings.FieldsFuncSeq(text, func(r rune) bool { return r < '0' || r > '9' }) {
			gains[strings.TrimLeft(digits, "0")] += each
		}
	}
	count(u.out, 1)
	count(u.line, -1)
	return slices.ContainsFunc(slices.Collect(maps.Values(gains)), func(gain int) bool { return gain > 0 })
}

func (k *key) amount(line string) (amount, bool) {
	part, _ := k.of(line)
	return amountIn(part)
}

func runningTotal(k *key, r restart) *value {
	v := &value{name: "total", counts: true, cost: cost.Running + k.cost + r.cost, writing: "amount"}
	v.words = fixed("the running total of the " + k.words + r.words)
	if !r.byKey {
		v.stepping = k.words
	}
	v.pass = func(at *place, m *memory, site bool) {
		if r.at(at, m, site) {
			m.amount, m.doubt = amount{}, ""
		}
		if !site {
			return
		}
		var own amount
		if own, m.known = k.amount(at.line); !m.known {
			// A header stands above the first number, and spoils nothing.
			if m.inside || hasDigit(at.line) {
				m.doubt = "a line above it has no number to add"
			}
			return
		}
		m.inside = true
		if m.amount, m.known = m.amount.plus(own); !m.known {
			m.amount, m.doubt = amount{}, tooLarge
		}
	}
	v.write = func(dst []byte, _ *place, m *memory) ([]byte, bool) { return m.amount.append(dst), m.known }
	return v
}

// firstDifference is what the first number gets, which has none before it.
type firstDifference uint8

const (
	none firstDifference = iota
	zero
	itself
)

func difference(k *key, first firstDifference, signed bool) *value {
	v := &value{name: "difference", cost: cost.Running + k.cost + int(first)}
	v.words = fixed("the " + k.words + " less that of the line above")
	v.pass = func(at *place, m *memory, _ bool) {
		own, ok := k.amount(at.line)
		if m.known = false; !ok {
			return
		}
		if m.count++; m.count == 1 && first == zero {
			m.previous = own
		}
		m.amount, ok = own.plus(m.previous.negated())
		m.previous, m.known = own, ok && (m.count > 1 || first != none)
	}
	v.write = func(dst []byte, _ *place, m *memory) ([]byte, bool) {
		if signed && m.amount.units >= 0 {
			dst = append(dst, '+')
		}
		return m.amount.append(dst), m.known
	}
	return v
}
