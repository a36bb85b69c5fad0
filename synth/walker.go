package synth

import (
	"slices"
	"strings"

	"tdx/synth/internal/whole"
)

// Above is what a rule that walks knows of the lines above a text. It is immutable, and nil at the top.
type Above = whole.State

// Log is the memory for the changes of one chunk of a stream.
type Log = whole.Log

// Walker applies a rule that walks to texts whose lines end with "\n". It is not safe for concurrent use.
type Walker struct {
	walker *whole.Walker
	change Change
}

// NewWalker returns a walker for the rule, which must be one that walks.
func (r *Rule) NewWalker() *Walker { return &Walker{walker: r.document.NewWalker()} }

// Start starts on the changes of a text. What lies before the offset from is only read, and no counter counts it.
// If the text is a chunk of a stream, above and end are what [Walker.Skim] knew at its two ends.
func (w *Walker) Start(text string, above, end *Above, from int) {
	if w.walker.Reset(text, above, from); end != nil {
		w.walker.Before(end)
	}
}

// Skim returns how much of a text has the same changes whatever follows it, and what is then known. It ends a walk.
// The changes that it finds on the way are kept in the log, which must last until that chunk is transformed.
func (w *Walker) Skim(text string, above *Above, log *Log) (int, *Above) {
	return w.walker.Skim(text, above, log)
}

// Next returns the next change, or nil. It lasts until the next call. All that no change covers is sure and stays.
func (w *Walker) Next() *Change {
	c := w.walker.Next()
	if c == nil {
		return nil
	}
	own := &w.change
	own.Start, own.End, own.Status, own.Out, own.Deleted = c.Start, c.End, Status(c.Status), c.Out, c.Deleted
	return own
}

// Result returns the whole answer for the change that [Walker.Next] has just given.
func (w *Walker) Result() Result {
	c := &w.change
	result := Result{Status: c.Status, Out: string(c.Out), Deleted: c.Deleted}
	if c.Status != Sure {
		result.Readings, result.Reason = w.walker.Doubt()
	}
	return result
}

// Context returns the lines to put around that change in an example. It needs none, since it is found in its text.
func (w *Walker) Context() (before, after string) { return "", "" }

// apply returns the answer for a record that is a whole text.
func (w *Walker) apply(record string) Result {
	var out strings.Builder
	var all Result
	text, copied := record+"\n", 0
	w.Start(text, nil, nil, 0)
	for c := w.Next(); c != nil; c = w.Next() {
		if c.Status > all.Status {
			if all = w.Result(); c.End-c.Start < len(record) {
				all.Readings = nil
			}
		}
		out.WriteString(text[copied:c.Start])
		out.Write(c.Out)
		if copied = c.End; c.Deleted {
			copied++
		}
	}
	out.WriteString(text[copied:])
	all.Out, all.Deleted = strings.TrimSuffix(out.String(), "\n"), out.Len() == 0
	switch {
	case all.Status == Unmatched:
		all.Out = ""
	case all.Status == Unsure && !slices.Contains(all.Readings, all.Out):
		all.Readings = []string{all.Out}
	}
	return all
}
