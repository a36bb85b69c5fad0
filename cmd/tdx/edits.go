package main

import (
	"tdx/synth"
	"tdx/synth/records"
)

// edit is the rule's answer for text[start:end], which may be any range: it may take in line endings,
// or be empty. Edits come in order and do not overlap. Text that no edit covers is sure and unchanged.
type edit struct {
	start, end int
	text       []byte // the best guess, unless it is unmatched
	status     synth.Status
}

// finder is all that apply knows of the engine. It is not safe for concurrent use.
type finder struct {
	layout  synth.Layout
	applier *records.Applier
	record  *records.Record // that of the edit being yielded
	edit    edit
}

func newFinder(rule *synth.Rule) *finder {
	return &finder{layout: rule.Layout(), applier: records.NewApplier(rule)}
}

// edits yields the edits for a text of whole records. Each is valid until the next.
// --json prints those that it gets, so for it there must be one for each record.
func (f *finder) edits(text string, options records.Options, yield func(*edit) bool) {
	e, splitter := &f.edit, records.NewSplitter(text, f.layout, options)
	for r := splitter.Next(); r != nil; r = splitter.Next() {
		f.record, e.start, e.end = r, r.Start, r.End
		e.text, e.status = f.applier.Append(e.text[:0], r)
		if !yield(e) {
			return
		}
	}
}

// explain returns what the rule saw for the edit being yielded, and its whole answer. Their lines end with "\n".
func (f *finder) explain() (in string, result synth.Result) {
	return f.record.Text(), f.applier.Result(f.record)
}

// restore gives a reading of the edit being yielded the line endings of the text.
func (f *finder) restore(reading string) string { return f.record.Restore(reading) }
