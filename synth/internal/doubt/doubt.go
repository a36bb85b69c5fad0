// Package doubt decides how far a rule's output for a record can be trusted.
//
// A record is sure when the plausible rivals agree on it, no veto holds, and its lesser signs
// do not add up to more risk than the rule can bear.
//
//   - A veto is a finding that decides by itself, such as dropped text that differs from the examples' (veto.go).
//   - A sign is a weak finding. Its weight is fitted, and the weights add up to a risk (sign.go).
//   - A rival is another rule that fits. It counts unless it is dismissed (dismiss.go) or its signs are light.
package doubt

import (
	"math/bits"
	"slices"

	"tdx/synth/internal/chars"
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
	Oddities  []search.Oddity
	rivals    []rival // the most plausible first
	outputs   shape.Profile
	lossless  bool // the examples drop no letters or digits but keywords
	paired    bool // their outputs close every bracket and quote
	steady    bool // each gains the same number of letters and digits,
	growth    int  // which is this
	branches  []familiar
	cases     int    // its branches, apart from a header's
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
	m.branches, m.Oddities = observe(result, examples), result.Oddities
	m.tolerated = cost.Tolerated(len(examples))
	m.cases = len(m.Rule)
	if result.Header {
		m.cases--
		isHeader := func(e search.Example) bool { return m.branches[0].restsOn(e.In) }
		examples = slices.DeleteFunc(slices.Clone(examples), isHeader)
	}
	for i := range m.rivals {
		m.rivals[i] = m.newRival(candidates[i+1].Rule, candidates[i+1].Cost-candidates[0].Cost)
	}
	m.allRivals, m.routed = 1<<len(m.rivals)-1, routed(m.Rule)
	m.byShape = slices.ContainsFunc(m.branches, func(f familiar) bool { return f.byShape }) ||
		slices.ContainsFunc(m.rivals, func(r rival) bool { return r.byShape })
	m.observeOutputs(examples)
	return m
}

// observeOutputs notes what the examples' outputs look like, and what they keep of their inputs.
func (m *Model) observeOutputs(examples []search.Example) {
	f := &m.branches[len(m.branches)-1]
	dropsNoData := f.dropped&shape.Alnum == 0 || len(f.runs) > 1 && !f.dropsData
	m.lossless = m.cases == 1 && (len(f.parts) > 1 || f.loops) && dropsNoData
	m.growth = solid(examples[0].Out) - solid(examples[0].In)
	m.steady, m.paired = true, true
	for _, example := range examples {
		m.outputs.Add(example.Out, 0, len(example.Out))
		m.steady = m.steady && solid(example.Out)-solid(example.In) == m.growth
		m.paired = m.paired && paired(example.Out)
	}
}

// Judge applies a model to records. It serves one goroutine.
type Judge struct {
	*Model
	// Why explains the last answer that was not Sure.
	Why Reason

	machine lang.Machine // runs the best rule, and keeps what its pieces read
	second  lang.Machine // runs all else
	scope   lang.Scope
	guess   guess
	other   []byte // a rival's output
	unread  []byte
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
			j.settle(e, j.newGuess(record, dst[start:], branch))
		}
	}
	why := j.doubt(j.newGuess(record, dst[start:], branch), dst, e)
	if !why.given() {
		return dst, Sure
	}
	if j.Why = why; why.kind == lacksSeparator {
		return dst[:start], Unmatched
	}
	return dst, Unsure
}

// newGuess describes the output that the best rule has just written. It lasts until the next call.
func (j *Judge) newGuess(record string, out []byte, branch int) *guess {
	g := &j.guess
	g.record, g.out, g.branch, g.uses = record, chars.AsText(out), branch, j.machine.Uses
	return g
}

// doubt tells why a branch's guess, which ends dst, is not sure. The memo's entry may be nil.
func (j *Judge) doubt(g *guess, dst []byte, e *entry) Reason {
	branch := g.branch
	f, open, calm := &j.branches[branch], j.allRivals, j.branches[branch].indifferent
	from := onMarks
	if e != nil {
		open, calm = open&e.open, calm || e.calm
		if e.text {
			from = onTrace
		}
	}
	// What is decisive comes first, since it makes the plainer reason.
	if !calm {
		g.look = shape.Of(g.record)
		if why := j.shapeVeto(f, g); why.given() {
			return why
		}
	}
	if why := j.contentVeto(f, g, from); why.given() {
		return why
	}
	if !calm {
		if why := j.shapeRisk(f, g); why.given() {
			return why
		}
	}
	for ; open != 0; open &= open - 1 {
		if r := &j.rivals[bits.TrailingZeros64(open)]; !j.agrees(r, g.record, branch, dst) && j.contests(r, g) {
			return Reason{kind: rivalsDiffer}
		}
	}
	return Reason{}
}

// fallBack guesses with a rival where the best rule does not apply.
func (j *Judge) fallBack(dst []byte, record string) ([]byte, Status) {
	if j.machine.Overflowed {
		j.Why = Reason{kind: tooLarge}
		return dst, Unmatched
	}
	if j.cases == 1 {
		if j.Why = j.branches[len(j.branches)-1].separatorLacking(shape.Of(record).Kinds); j.Why.kind == lacksSeparator {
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
		if odd := j.takesAfter(record, branch); odd != nil && most > 1 {
			if other, applied := j.second.Run(nil, odd.Other, record); applied >= 0 && string(other) != readings[0] {
				readings = append(readings, string(other))
			}
		}
	}
	g := j.newGuess(record, best, branch)
	for i := 0; i < len(j.rivals) && len(readings) < most; i++ {
		r := &j.rivals[i]
		serious := branch >= 0 && j.contests(r, g)
		if branch < 0 {
			// Where the best rule does not apply, all that do are readings.
			var applied int
			j.other, applied = j.second.Run(j.other[:0], r.rule, record)
			serious = applied >= 0
		}
		if serious && !slices.Contains(readings, string(j.other)) {
			readings = append(readings, string(j.other))
		}
	}
	return readings
}

// Close reports whether a rival that is about as simple as the rule gives the record another output.
func (j *Judge) Close(record string) bool {
	best, branch := j.machine.Run(nil, j.Rule, record)
	for i := 0; i < len(j.rivals) && j.rivals[i].behind <= cost.CloseRival && branch >= 0; i++ {
		if j.contests(&j.rivals[i], j.newGuess(record, best, branch)) {
			return true
		}
	}
	return false
}
