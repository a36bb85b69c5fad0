package exec

import (
	"sync"
	"sync/atomic"

	"tdx/synth/internal/shape"
)

// Class is the records that have one shape and pass some guards. It is immutable.
type Class[Note any] struct {
	Script *Script // nil if the rule must be evaluated
	Note   Note
	key    uint64
	guards []guard
}

const (
	// fewBytes of records are run without a memo, which takes as long to make as they do.
	fewBytes    = 4 << 10
	memoSlots   = 1 << 13
	nearbySlots = 8
	// classWorth is how many keys can be made in the time that a class saves.
	classWorth = 4
	// mostTries bounds the classes whose guards one record is put through.
	mostTries = 3
)

// Memo holds the classes of one rule, for all its runners. Its zero value is ready, and it is safe for concurrent use.
type Memo[Note any] struct {
	once  sync.Once
	table *table[Note]
}

type table[Note any] struct {
	classes [memoSlots]atomic.Pointer[Class[Note]]
	// sighted holds keys that had no class. One is made at a second sighting, since many shapes never recur.
	sighted [memoSlots]atomic.Uint64
}

// find returns the class with a key, or else the slot for it: a free one nearby, or the last that was tried.
func (t *table[Note]) find(key uint64) (class *Class[Note], slot *atomic.Pointer[Class[Note]]) {
	for i := range uint64(nearbySlots) {
		slot = &t.classes[(key+i)%memoSlots]
		if class = slot.Load(); class == nil || class.key == key {
			return class, slot
		}
	}
	return nil, slot
}

// finder is a runner's share of the work of finding classes.
type finder struct {
	keyer   shape.Keyer
	checker checker
	payoff  payoff
}

// Class returns a record's class, or nil if it has none yet.
func (r *Runner[Note]) Class(record string) *Class[Note] {
	if r.finder == nil && !r.start(record) || !r.finder.payoff.worthTrying() {
		return nil
	}
	f := r.finder
	key, keyed := f.keyer.Key(record)
	if !keyed {
		return nil
	}
	for range mostTries {
		class, slot := r.memo.table.find(key)
		if class == nil {
			f.payoff.miss()
			if r.memo.table.sighted[key%memoSlots].Swap(key) == key {
				class = r.record(key, record)
				slot.Store(class)
			}
			return class
		}
		// A record that fails a guard belongs with those that fail it alike.
		if class.guards != nil {
			if failure := f.checker.check(class.guards, record, &f.keyer); failure != 0 {
				key += failure
				continue
			}
		}
		f.payoff.hit(classWorth)
		return class
	}
	f.payoff.miss()
	return nil
}

// start counts a record, and makes what finding classes needs once there have been enough.
func (r *Runner[Note]) start(record string) bool {
	r.bytes += len(record) + 1
	if r.bytes < fewBytes {
		return false
	}
	r.memo.once.Do(func() { r.memo.table = new(table[Note]) })
	r.finder = new(finder)
	return true
}

// record makes the class of a record, which has just been keyed.
func (r *Runner[Note]) record(key uint64, record string) *Class[Note] {
	recorder := &Recorder{Record: record, keyer: &r.finder.keyer}
	script := recorder.Script(r.rule)
	class := &Class[Note]{key: key, Note: r.note(recorder, script)}
	if script != nil && script.Applies() {
		class.Script = script
	}
	class.guards = recorder.guards
	return class
}
