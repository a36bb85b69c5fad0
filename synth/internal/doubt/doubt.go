// Package doubt decides how far a rule's output for a record can be trusted.
//
// A record is sure when the rivals that come close to the best rule agree on it,
// and nothing about it is new in a way that the rule ignores.
package doubt

import (
	"bytes"
	"slices"

	"tdx/synth/internal/lang"
	"tdx/synth/internal/search"
)

// Status is the answer for one record.
type Status uint8

// The answers.
const (
	Sure Status = iota
	Unsure
	Unmatched
)

// Model is a rule with its rivals and what its examples looked like. It is immutable.
type Model struct {
	Rule     lang.Rule
	Rivals   []lang.Rule // the most plausible first
	branches []familiar
}

// New returns the model of the best candidate.
func New(candidates []search.Candidate, examples []search.Example, samples []string) *Model {
	m := &Model{Rule: candidates[0].Rule}
	for _, c := range candidates[1:] {
		if c.Cost-candidates[0].Cost <= knob("margin", 5) {
			m.Rivals = append(m.Rivals, c.Rule)
		}
	}
	m.branches = observe(m.Rule, examples, samples)
	return m
}

// Judge applies a model to records. It serves one goroutine.
type Judge struct {
	*Model
	machine lang.Machine
	other   []byte
	// Why explains the last answer that was not Sure.
	Why Reason
}

// NewJudge returns a judge for the model.
func (m *Model) NewJudge() *Judge { return &Judge{Model: m} }

// Append appends the best guess for a record, unless it is unmatched.
func (j *Judge) Append(dst []byte, record string) ([]byte, Status) {
	start := len(dst)
	dst, branch := j.machine.Run(dst, j.Rule, record)
	if branch < 0 {
		return j.fallBack(dst, record)
	}
	switch j.Why = j.branches[branch].novelty(&j.machine, record); j.Why.kind {
	case familiarRecord:
	case lacksSeparator:
		return dst[:start], Unmatched
	default:
		return dst, Unsure
	}
	for _, rival := range j.Rivals {
		if j.other, branch = j.machine.Run(j.other[:0], rival, record); branch >= 0 && !bytes.Equal(j.other, dst[start:]) {
			j.Why = Reason{kind: rivalsDiffer}
			return dst, Unsure
		}
	}
	return dst, Sure
}

// fallBack guesses with a rival where the best rule does not apply.
func (j *Judge) fallBack(dst []byte, record string) ([]byte, Status) {
	for i := range j.branches {
		if j.Why = j.branches[i].separatorLacking(record); j.Why.kind == lacksSeparator && len(j.branches) == 1 {
			return dst, Unmatched
		}
	}
	for _, rival := range j.Rivals {
		if out, branch := j.machine.Run(dst, rival, record); branch >= 0 {
			j.Why = Reason{kind: onlyRivals}
			return out, Unsure
		}
	}
	j.Why = Reason{kind: doesNotApply}
	return dst, Unmatched
}

// Readings returns the different outputs of the rule and its rivals, the most plausible first.
func (j *Judge) Readings(record string) []string {
	var readings []string
	for _, rule := range append([]lang.Rule{j.Rule}, j.Rivals...) {
		if out, branch := j.machine.Run(j.other[:0], rule, record); branch >= 0 && !slices.Contains(readings, string(out)) {
			readings = append(readings, string(out))
		}
	}
	return readings
}
