// Package doubt decides how far a rule's output for a record can be trusted.
//
// A record is sure when the plausible rivals agree on it, nothing about it is new in a way that the rule
// ignores, and its lesser signs do not add up to more risk than the rule can bear.
package doubt

import (
	"math/bits"
	"slices"

	"tdx/synth/internal/cost"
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
	Rule      lang.Rule
	rivals    []rival // the most plausible first
	outputs   shape.Profile
	lossless  bool // the examples drop no letters or digits but keywords
	steady    bool // each gains the same number of them,
	growth    int  // which is this
	branches  []familiar
	allRivals uint64 // a bit for each
	routed    bool
	byShape   bool // some branch or rival can be settled by shape
	tolerated int  // the risk up to which a record is sure
}

const mostRivals = 32 // More add time and no safety.

// New returns the model of the best candidate.
func New(result search.Result, examples []search.Example) *Model {
	candidates := result.Candidates
	m := &Model{Rule: candidates[0].Rule, rivals: make([]rival, min(len(candidates)-1, mostRivals))}
	m.branches = observe(result, examples)
	m.tolerated = cost.Tolerated(len(examples))
	for i := range m.rivals {
		m.rivals[i] = m.newRival(candidates[i+1].Rule, candidates[i+1].Cost-candidates[0].Cost)
	}
	m.allRivals, m.routed = 1<<len(m.rivals)-1, routed(m.Rule)
	m.byShape = slices.ContainsFunc(m.branches, func(f familiar) bool { return f.byShape }) || slices.ContainsFunc(m.rivals, func(r rival) bool { return r.byShape })
	f := &m.branches[0]
	m.lossless = len(m.Rule) == 1 && (len(f.parts) > 1 || f.loops) && (f.dropped&shape.Alnum == 0 || len(f.runs) > 1 && !f.dropsData)
	m.growth, m.steady = solid(examples[0].Out)-solid(examples[0].In), true
	for _, example := range examples {
		m.outputs.Add(example.Out, 0, len(example.Out))
		m.steady = m.steady && solid(example.Out)-solid(example.In) == m.growth
	}
	return m
}

// Judge applies a model to records. It serves one goroutine.
type Judge struct {
	*Model
	// Why explains the last answer that was not Sure.
	Why Reason

	machine lang.Machine // runs the best rule, and keeps what its pieces read
	second  lang.Machine // runs all else
	scope   lang.Scope
	other   []byte
	finder  itemFinder
	memo    memo
}

// NewJudge returns a judge for the model.
func (m *Model) NewJudge() *Judge {
	j := &Judge{Model: m, memo: memo{useful: m.byShape}}
	j.machine.Inspecting = true
	return j
}

// Append appends the best guess for a record, unless it is unmatched.
func (j *Judge) Append(dst []byte, record string) ([]byte, Status) {
	start, key, branch := len(dst), j.memo.key(record), 0
	var e *entry
	if key != 0 && j.routed {
		if j.Rule[0].Test != nil {
			branch = j.machine.Route(j.Rule, record)
		}
		e = j.memo.entry(key + uint64(branch))
	}
	switch {
	case e == nil || e.script == nil:
		j.machine.Overflowed = false
		if dst, branch = j.machine.Run(dst, j.Rule, record); branch < 0 {
			return j.fallBack(dst, record)
		}
	case e.sure:
		return play(dst, record, j.memo.keyer.Offsets(), e.script.parts), Sure
	default:
		dst = j.replay(dst, e.script, record)
	}
	if key != 0 && e == nil {
		e = j.memo.entry(key + uint64(branch))
	}
	if e != nil && e.seen < sightings {
		if e.seen++; e.seen == sightings {
			j.settle(e, record, branch, dst[start:])
		}
	}
	return j.judge(dst, start, record, branch, e)
}

// judge gives the status of dst[start:], which a branch has just written for the record. The memo's entry may be nil.
func (j *Judge) judge(dst []byte, start int, record string, branch int, e *entry) ([]byte, Status) {
	f, open, calm := &j.branches[branch], j.allRivals, j.branches[branch].indifferent
	if e != nil {
		open, calm = open&e.open, calm || e.calm
	}
	var look shape.Shape
	if !calm {
		look = shape.Of(record)
		if j.Why = f.shapeNovelty(j.machine.Uses, record, look); j.Why.kind == lacksSeparator {
			return dst[:start], Unmatched
		} else if j.Why.kind != familiarRecord {
			return dst, Unsure
		}
	}
	// What is decisive comes first, since it makes the plainer reason.
	if j.contentNovelty(f, record, dst[start:]) {
		return dst, Unsure
	}
	if !calm {
		if j.Why = j.shapeRisk(f, record, look, dst[start:]); j.Why.kind != familiarRecord {
			return dst, Unsure
		}
	}
	for ; open != 0; open &= open - 1 {
		if r := &j.rivals[bits.TrailingZeros64(open)]; !j.agrees(r, record, branch, dst) && j.contests(r, record, dst[start:]) {
			j.Why = Reason{kind: rivalsDiffer}
			return dst, Unsure
		}
	}
	return dst, Sure
}

// fallBack guesses with a rival where the best rule does not apply.
func (j *Judge) fallBack(dst []byte, record string) ([]byte, Status) {
	if j.machine.Overflowed {
		j.Why = Reason{kind: tooLarge}
		return dst, Unmatched
	}
	if len(j.branches) == 1 {
		if j.Why = j.branches[0].separatorLacking(shape.Of(record).Kinds); j.Why.kind == lacksSeparator {
			return dst, Unmatched
		}
	}
	for i := range j.rivals {
		if out, branch := j.second.Run(dst, j.rivals[i].rule, record); branch >= 0 {
			j.Why = Reason{kind: onlyRivals}
			return out, Unsure
		}
	}
	j.Why = Reason{kind: doesNotApply}
	return dst, Unmatched
}

// Readings returns the best guess for a record, then the other outputs that are serious readings.
func (j *Judge) Readings(record string, most int) []string {
	var readings []string
	best, branch := j.machine.Run(nil, j.Rule, record)
	if branch >= 0 {
		readings = append(readings, string(best))
	}
	for i := 0; i < len(j.rivals) && len(readings) < most; i++ {
		// Where the best rule does not apply, all that do are readings.
		r := &j.rivals[i]
		var applied int
		j.other, applied = j.second.Run(j.other[:0], r.rule, record)
		if applied >= 0 && !slices.Contains(readings, string(j.other)) && (branch < 0 || j.plausible(r, record, best)) {
			readings = append(readings, string(j.other))
		}
	}
	return readings
}

// Close reports whether a rival that is about as simple as the rule gives the record another output.
func (j *Judge) Close(record string) bool {
	best, branch := j.machine.Run(nil, j.Rule, record)
	for i := 0; i < len(j.rivals) && j.rivals[i].behind <= cost.CloseRival && branch >= 0; i++ {
		if j.contests(&j.rivals[i], record, best) {
			return true
		}
	}
	return false
}
