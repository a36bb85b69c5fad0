package records

import (
	"bytes"
	"fmt"
	"iter"
	"slices"
	"strings"

	"tdx/synth"
)

// Outcome is a record with a rule's answer for it. The answer's lines are
// joined by "\n"; [Record.Restore] makes one fit to replace the record.
type Outcome struct {
	Record
	synth.Result
}

// Apply yields the answer for each record of the text, in order.
func Apply(rule *synth.Rule, text string, options Options) iter.Seq[Outcome] {
	return func(yield func(Outcome) bool) {
		a := NewApplier(rule)
		s := NewSplitter(text, a.layout, options)
		for r := s.Next(); r != nil; r = s.Next() {
			if !yield(Outcome{*r, a.Result(r)}) {
				return
			}
		}
	}
}

// Applier applies a rule to records. It is not safe for concurrent use.
type Applier struct {
	layout  synth.Layout
	engine  *synth.Applier
	scratch []byte
}

// NewApplier returns an applier for the rule.
func NewApplier(rule *synth.Rule) *Applier {
	return &Applier{layout: rule.Layout(), engine: rule.NewApplier()}
}

// Append appends the best guess for the record, with the record's line endings,
// or nothing if it is unmatched. It does not allocate for a record of one line.
func (a *Applier) Append(dst []byte, r *Record) ([]byte, synth.Status) {
	if r.leftover || a.couldBeGroups(r) {
		result := a.Result(r)
		return append(dst, r.Restore(result.Out)...), result.Status
	}
	start := len(dst)
	dst, status := a.engine.Append(dst, r.Text())
	if !r.plainEndings() && bytes.IndexByte(dst[start:], '\n') >= 0 {
		a.scratch = append(a.scratch[:0], dst[start:]...)
		dst = r.appendRestored(dst[:start], a.scratch)
	}
	return dst, status
}

// Result returns the whole answer for the record, with readings and a reason.
func (a *Applier) Result(r *Record) synth.Result {
	if r.leftover {
		reason := fmt.Sprintf("the rule takes %d lines at a time, which leaves %d over", a.layout.Lines, r.lines)
		return synth.Result{Status: synth.Unmatched, Reason: reason}
	}
	result := a.engine.Apply(r.Text())
	if !a.couldBeGroups(r) {
		return result
	}
	grouped, ok := a.applyInGroups(r)
	if !ok || result.Status != synth.Unmatched && grouped == result.Out {
		return result
	}
	readings := []string{grouped}
	if result.Status != synth.Unmatched {
		readings = []string{result.Out, grouped}
	}
	for _, reading := range result.Readings {
		if !slices.Contains(readings, reading) {
			readings = append(readings, reading)
		}
	}
	reason := fmt.Sprintf("its %d lines may be one record, or %d records of %d lines", r.lines, r.lines/a.layout.Lines, a.layout.Lines)
	return synth.Result{Status: synth.Unsure, Out: readings[0], Readings: readings, Reason: reason}
}

// couldBeGroups reports a paragraph that is also several records as long as the examples.
func (a *Applier) couldBeGroups(r *Record) bool {
	size := a.layout.Lines
	return size > 1 && r.lines > size && r.lines%size == 0
}

func (a *Applier) applyInGroups(r *Record) (out string, ok bool) {
	var outs []string
	for group := range slices.Chunk(strings.Split(r.Text(), "\n"), a.layout.Lines) {
		var status synth.Status
		if a.scratch, status = a.engine.Append(a.scratch[:0], strings.Join(group, "\n")); status == synth.Unmatched {
			return "", false
		}
		outs = append(outs, string(a.scratch))
	}
	return strings.Join(outs, "\n"), true
}
