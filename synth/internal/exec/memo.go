package exec

import "tdx/synth/internal/shape"

// Class is the records that have one shape and pass some guards.
type Class[Note any] struct {
	Script *Script // nil if the rule must be evaluated
	Note   Note
	guards []guard
}

const (
	// fewRecords are run without a memo, which takes as long to make as they do.
	fewRecords = 256
	memoSlots  = 1 << 13
	// sightings of a class come before it is recorded, since that costs as much as some dozen runs.
	sightings = 8
	// mostTries bounds the classes whose guards one record is put through.
	mostTries = 3
	// longestKeyed keeps a script's output, which is not checked, far below [lang.MaxOutput].
	longestKeyed = 4 << 10
	// Once mostCredit more records have missed a class than found one, only one in retryEvery is looked up.
	mostCredit = 1 << 12
	retryEvery = 16
)

// memo finds classes by their keys. Where two keys meet in a slot, the later takes it.
type memo[Note any] struct {
	slots   []slot[Note]
	keyer   shape.Keyer
	checker checker
	records int
	credit  int
}

type slot[Note any] struct {
	key   uint64
	class *Class[Note]
	seen  int
}

// Class returns a record's class, or nil if it has none yet.
func (r *Runner[Note]) Class(record string) *Class[Note] {
	m := &r.memo
	m.records++
	if m.records < fewRecords || len(record) > longestKeyed || m.credit < -mostCredit && m.records%retryEvery != 0 {
		return nil
	}
	if m.slots == nil {
		m.slots = make([]slot[Note], memoSlots)
	}
	key := m.keyer.Key(record)
	for range mostTries {
		s := &m.slots[key%memoSlots]
		if s.key != key || s.class == nil {
			r.sight(s, key, record)
			break
		}
		// A record that fails a guard belongs with those that fail it alike.
		if failure := m.checker.check(s.class.guards, record, &m.keyer); failure != 0 {
			key += failure
			continue
		}
		m.credit = min(m.credit+1, mostCredit)
		return s.class
	}
	m.credit = max(m.credit-1, -2*mostCredit)
	return nil
}

// sight counts a record that has no class, and makes one for it once enough like it have been seen.
func (r *Runner[Note]) sight(s *slot[Note], key uint64, record string) {
	if s.key != key {
		*s = slot[Note]{key: key}
	}
	s.seen++
	if s.seen < sightings {
		return
	}
	recorder := newRecorder(record, &r.memo.keyer)
	script := recorder.Script(r.rule)
	s.class = &Class[Note]{Script: script, Note: r.note(recorder, script)}
	s.class.guards = recorder.guards
	if script != nil && !script.Applies() {
		s.class.Script = nil
	}
}
