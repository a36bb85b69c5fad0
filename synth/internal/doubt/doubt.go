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
	"tdx/synth/internal/shape"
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
	rivals   []search.Candidate // the most plausible first, each with its cost above the rule's
	outputs  shape.Profile
	branches []familiar
}

// New returns the model of the best candidate.
func New(candidates []search.Candidate, examples []search.Example, samples []string) *Model {
	m := &Model{Rule: candidates[0].Rule}
	for _, c := range candidates[1:] {
		m.rivals = append(m.rivals, search.Candidate{Rule: c.Rule, Cost: c.Cost - candidates[0].Cost})
	}
	for _, example := range examples {
		m.outputs.Add(example.Out, 0, len(example.Out))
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
	for _, rival := range j.rivals {
		if j.other, branch = j.machine.Run(j.other[:0], rival.Rule, record); branch >= 0 && !bytes.Equal(j.other, dst[start:]) && j.plausible(rival.Cost, dst[start:]) {
			j.Why = Reason{kind: rivalsDiffer}
			return dst, Unsure
		}
	}
	return dst, Sure
}

// plausible reports whether the rival output in j.other is a serious reading.
// The record is evidence too: an output that looks less like the examples' than the best guess counts for less.
func (j *Judge) plausible(behind int, best []byte) bool {
	odder := j.outputs.Distance(string(j.other), 0, len(j.other)) - j.outputs.Distance(string(best), 0, len(best))
	return behind+max(-knob("rescue", 2), odder*knob("odd", 2)/10) <= knob("margin", 5)
}

// fallBack guesses with a rival where the best rule does not apply.
func (j *Judge) fallBack(dst []byte, record string) ([]byte, Status) {
	for i := range j.branches {
		if j.Why = j.branches[i].separatorLacking(record); j.Why.kind == lacksSeparator && len(j.branches) == 1 {
			return dst, Unmatched
		}
	}
	for _, rival := range j.rivals {
		if out, branch := j.machine.Run(dst, rival.Rule, record); branch >= 0 {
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
	for _, c := range append([]search.Candidate{{Rule: j.Rule}}, j.rivals...) {
		var branch int
		j.other, branch = j.machine.Run(j.other[:0], c.Rule, record)
		if branch >= 0 && !slices.Contains(readings, string(j.other)) && (readings == nil || j.plausible(c.Cost-knob("more", 1), []byte(readings[0]))) {
			readings = append(readings, string(j.other))
		}
	}
	return readings
}
