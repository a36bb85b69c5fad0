package synth

import (
	"fmt"
	"slices"

	"tdx/synth/internal/doubt"
	"tdx/synth/internal/site"
)

// Status says how far a result can be trusted.
type Status uint8

// The three answers of a rule.
const (
	Sure      = Status(doubt.Sure)
	Unsure    = Status(doubt.Unsure)
	Unmatched = Status(doubt.Unmatched)
)

func (s Status) String() string { return [...]string{"sure", "unsure", "unmatched"}[s] }

// Result is a rule's answer for one record.
type Result struct {
	Status   Status
	Out      string   // the best guess; empty if unmatched
	Readings []string // if unsure: the plausible outputs, Out first; none if a rewrite has no guess
	Deleted  bool     // the best guess is that the record's lines go, with their endings
	Reason   string   // unless sure: why, as a clause such as "no example has 3 words"
}

// mostReadings is as many as a person can choose among at a glance.
const mostReadings = 4

// Apply transforms one record. Whitespace at its edges is set aside and put
// back, and its indentation goes to every line of the output, unless the
// examples change that whitespace.
func (r *Rule) Apply(record string) Result { return r.NewApplier().Apply(record) }

// Applier applies one rule to many records, faster than [Rule.Apply] does. It is
// not safe for concurrent use: make one for each goroutine.
type Applier struct {
	rule   *Rule
	judge  *doubt.Judge
	sites  *site.Finder
	walker *Walker
	core   []byte

	text    string // whose changes are being found
	change  Change
	joined  Result // of the last record that had a change
	changed bool   // the last record had one
}

// NewApplier returns an [Applier] for the rule.
func (r *Rule) NewApplier() *Applier {
	a := &Applier{rule: r}
	if r.model != nil {
		a.judge = r.model.NewJudge()
	}
	if r.rewrite != nil {
		a.sites = r.rewrite.NewFinder()
	}
	if r.Walks() {
		a.walker = r.NewWalker()
	}
	return a
}

// Apply is [Rule.Apply].
func (a *Applier) Apply(record string) Result {
	out, status := a.Append(nil, record)
	result := Result{Status: status, Out: string(out)}
	switch {
	case a.changed:
		return a.joined
	case len(record) > MaxRecordBytes:
		result.Reason = fmt.Sprintf("it is longer than %d bytes", MaxRecordBytes)
	case status != Sure:
		result.Reason = a.judge.Why.String()
	}
	if status == Unsure {
		result.Readings = a.readings(record)
	}
	return result
}

func (a *Applier) readings(record string) []string {
	f := a.rule.edges.split(record)
	readings := a.judge.Readings(f.core, mostReadings)
	for i, reading := range readings {
		readings[i] = string(f.restore(nil, []byte(reading)))
	}
	return readings
}

// Append appends what [Rule.Apply] gives as Out, and returns the same status.
// It keeps no reference to record, and allocates nothing for a usual one.
func (a *Applier) Append(dst []byte, record string) ([]byte, Status) {
	if a.changed = false; len(record) > MaxRecordBytes {
		return dst, Unmatched
	}
	if a.walker != nil {
		a.joined, a.changed = a.walker.apply(record), true
		if i := slices.IndexFunc(a.rule.examples, func(e Example) bool { return e.In == record }); i >= 0 {
			a.joined = Result{Out: a.rule.examples[i].Out, Deleted: a.rule.examples[i].Delete}
		}
		return append(dst, a.joined.Out...), a.joined.Status
	}
	if a.sites != nil {
		if a.changed = a.joinChanges(record); a.changed {
			return append(dst, a.joined.Out...), a.joined.Status
		}
	}
	if a.judge == nil || a.rule.only != nil && !a.rule.only.MatchString(record) {
		return append(dst, record...), Sure
	}
	if !spaced(record) {
		return a.appendCore(dst, record)
	}
	f := a.rule.edges.split(record)
	var status Status
	if a.core, status = a.appendCore(a.core[:0], f.core); status != Unmatched {
		dst = f.restore(dst, a.core)
	}
	return dst, status
}

func (a *Applier) appendCore(dst []byte, core string) ([]byte, Status) {
	if known, ok := a.rule.shown.find(core); ok {
		return append(dst, known.out...), Sure
	}
	dst, status := a.judge.Append(dst, core)
	return dst, Status(status)
}

// Deleted reports whether the best guess for the last record is that its lines go.
func (a *Applier) Deleted() bool { return a.changed && a.joined.Deleted }
