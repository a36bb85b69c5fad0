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

// Apply yields the answer for each record of the text, in order, as [Applier.Edits] finds them.
func Apply(rule *synth.Rule, text string, options Options) iter.Seq[Outcome] {
	return func(yield func(Outcome) bool) {
		a := NewApplier(rule)
		a.Edits(text, options, func(e *Edit) bool { return yield(Outcome{*e.Record, a.Result()}) })
	}
}

// Edit is a rule's answer for one record.
type Edit struct {
	*Record
	Status  synth.Status
	Out     []byte // the best guess, with the record's line endings; empty if it is unmatched
	Deleted bool   // that is for the record to go, as far as Cut
	Cut     int    // the end of the text that Out replaces: End or, if it is deleted, the end of its line ending
	Joined  int    // if it stands for many records, how many of them it changes
}

// Changes reports whether the best guess differs from the record.
func (e *Edit) Changes() bool {
	return e.Deleted || e.Status != synth.Unmatched && string(e.Out) != e.Raw
}

// Applier applies a rule to texts. It is not safe for concurrent use.
type Applier struct {
	rule    *synth.Rule
	settled *synth.Rule // for the last column, as the engine applies it
	column  string
	layout  synth.Layout
	engine  *synth.Applier
	walker  *synth.Walker // nil unless the rule walks
	finder  finder        // whichever of the two finds changes
	edit    Edit
	site    Record
	found   bool // the edit is a change that the engine has found, and not a record given to it
	scratch []byte
}

// NewApplier returns an applier for the rule.
func NewApplier(rule *synth.Rule) *Applier {
	a := &Applier{rule: rule, settled: rule, layout: rule.Layout(), engine: rule.NewApplier()}
	if a.finder = a.engine; rule.Walks() {
		a.walker = rule.NewWalker()
		a.finder = a.walker
	}
	return a
}

// Edits yields the answer for each record of a text, in order. Each lasts until the next, and a record of one line
// allocates nothing. A rewrite's records are the lines with its sites and near misses: all else is sure and stays.
func (a *Applier) Edits(text string, options Options, yield func(*Edit) bool) {
	if a.layout.Sites && !options.NUL {
		a.siteEdits(text, options, yield)
		return
	}
	a.settle(text, options)
	e, splitter := &a.edit, NewSplitter(text, a.layout, options)
	a.found = false
	for e.Status = synth.Sure; ; {
		// A record in doubt ends a stretch and is then judged again, so none is tried straight after one.
		if options.Join && e.Status == synth.Sure && a.stretch(splitter) {
			if !yield(e) {
				return
			}
			continue
		}
		if e.Record, e.Joined = splitter.Next(), 0; e.Record == nil {
			return
		}
		e.Out, e.Status = a.append(e.Out[:0], e.Record)
		if e.Deleted, e.Cut = a.engine.Deleted() && !e.leftover, e.End; e.Deleted {
			e.Cut = PastEnding(text, e.End)
		}
		if !yield(e) {
			return
		}
	}
}

// PastEnding returns the end of the line ending, or the NUL, at an offset.
func PastEnding(text string, at int) int {
	if strings.HasPrefix(text[at:], "\r\n") {
		return at + len("\r\n")
	}
	return min(at+1, len(text))
}

// Context returns the lines to put around the record being yielded, in an example, for it to be read as it is here.
func (a *Applier) Context() (before, after string) {
	if a.found {
		return a.finder.Context()
	}
	return "", ""
}

// append appends the best guess for the record, with the record's line endings,
// or nothing if it is unmatched.
func (a *Applier) append(dst []byte, r *Record) ([]byte, synth.Status) {
	if r.leftover || a.couldBeGroups(r) {
		result := a.Result()
		return append(dst, r.Restore(result.Out)...), result.Status
	}
	start := len(dst)
	var status synth.Status
	if r.row {
		dst, status = a.engine.AppendRow(dst, r.Text())
	} else {
		dst, status = a.engine.Append(dst, r.Text())
	}
	if !r.plainEndings() && bytes.IndexByte(dst[start:], '\n') >= 0 {
		a.scratch = append(a.scratch[:0], dst[start:]...)
		dst = r.appendRestored(dst[:start], a.scratch)
	}
	return dst, status
}

// Result returns the whole answer for the record being yielded, with readings and a reason.
func (a *Applier) Result() synth.Result {
	r := a.edit.Record
	switch {
	case a.found:
		return a.finder.Result()
	case a.layout.Sites && r.plain:
		return synth.Result{Out: r.Text()}
	}
	if r.leftover {
		reason := fmt.Sprintf("the rule takes %d lines at a time, which leaves %d over", a.layout.Lines, r.lines)
		return synth.Result{Status: synth.Unmatched, Reason: reason}
	}
	if r.row {
		if out, status := a.engine.AppendRow(nil, r.Text()); status == synth.Sure {
			return synth.Result{Out: string(out)}
		}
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
