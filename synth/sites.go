package synth

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lex"
)

// Change is some whole lines of a text in which a rewrite has found sites or near misses.
// A line is never left half done: if one of them is in doubt, the change is.
type Change struct {
	Start, End int // without the last line's ending
	Status     Status
	Out        []byte // the best guess
	Deleted    bool   // that is for the lines to go, with their endings
}

// Search starts on the changes of a text whose lines end with "\n". The rule must be a rewrite.
// All that no change covers is sure and stays.
func (a *Applier) Search(text string) {
	a.text = text
	a.sites.Reset(text)
}

// Whole returns how much of a text, which ends with "\n", has the same changes whatever follows it. It ends a search.
func (a *Applier) Whole(text string) int { return a.sites.Whole(text) }

// Next returns the next change, or nil. It lasts until the next call.
func (a *Applier) Next() *Change {
	for found := a.sites.Next(); found != nil; found = a.sites.Next() {
		c, in := &a.change, a.text[found.Start:found.End]
		// Field by field, since a new struct would be built aside and then copied, at every line.
		c.Start, c.End, c.Status, c.Out, c.Deleted = found.Start, found.End, Sure, found.Out, found.Deleted
		switch {
		case a.rule.only != nil && !a.rule.only.MatchString(in):
			continue
		case found.Unmatched:
			c.Status, c.Out, c.Deleted = Unmatched, nil, false
		case !found.Sure:
			c.Status = Unsure
		}
		if a.answerAsShown(c, in); c.Status != Sure || c.Deleted || chars.AsText(c.Out) != in {
			return c
		}
	}
	return nil
}

// answerAsShown gives a change the output of an example with the same lines, if that shows them in the same setting.
func (a *Applier) answerAsShown(c *Change, in string) {
	if a.sites.IsOneLine() && !a.rule.mayShow(in) {
		return
	}
	f := a.rule.edges.split(in)
	known, ok := a.rule.shown.find(f.core)
	if !ok || a.sites.InFence() {
		return
	}
	c.Status, c.Deleted = Sure, a.rule.examples[known.example].Delete
	if a.core = a.core[:0]; !c.Deleted {
		a.core = f.restore(a.core, []byte(known.out))
	}
	c.Out = a.core
}

// mayShow spares most lines the search for their edges: it is false only if no example has the line as its input.
func (r *Rule) mayShow(in string) bool {
	if r.edges != (edges{leading: true, trailing: true}) {
		return true
	}
	_, ok := r.shown.find(strings.TrimSpace(in))
	return ok
}

// Result returns the whole answer for the change that [Applier.Next] has just given.
func (a *Applier) Result() Result {
	c := &a.change
	result := Result{Status: c.Status, Out: string(c.Out), Deleted: c.Deleted}
	if c.Status != Sure {
		result.Reason = a.sites.Why()
	}
	if c.Status == Unsure {
		for _, reading := range a.sites.Readings() {
			if reading.Deleted == c.Deleted && len(result.Readings) < mostReadings {
				result.Readings = append(result.Readings, reading.Out)
			}
		}
	}
	return result
}

// Context returns the lines to put around that change in an example, for it to be read as it is in its text.
func (a *Applier) Context() (before, after string) { return a.sites.Context() }

// joinChanges leaves in a.joined the answer for all the changes in one record, and reports whether it has any.
func (a *Applier) joinChanges(record string) bool {
	f := a.rule.edges.split(record)
	if known, ok := a.rule.shown.find(f.core); ok && (a.rule.only == nil || a.rule.only.MatchString(record)) {
		if a.joined = (Result{Deleted: a.rule.examples[known.example].Delete}); !a.joined.Deleted {
			a.joined.Out = string(f.restore(nil, []byte(known.out)))
		}
		return true
	}
	var out strings.Builder
	var doubt Result
	var doubted [2]int // where the first doubt's guess lies in the output
	text, copied, status := record+"\n", 0, Sure
	a.Search(record)
	for c := a.Next(); c != nil; c = a.Next() {
		out.WriteString(text[copied:c.Start])
		if c.Status > status {
			doubt, doubted, status = a.Result(), [2]int{out.Len(), out.Len() + len(c.Out)}, c.Status
		}
		out.Write(c.Out)
		if copied = c.End; c.Deleted {
			copied++
		}
	}
	if copied == 0 {
		return false
	}
	whole := out.String() + text[copied:]
	a.joined = Result{Status: status, Out: strings.TrimSuffix(whole, "\n"), Deleted: whole == "", Reason: doubt.Reason}
	for _, reading := range doubt.Readings {
		reading = strings.TrimSuffix(whole[:doubted[0]]+reading+whole[doubted[1]:], "\n")
		if !slices.Contains(a.joined.Readings, reading) {
			a.joined.Readings = append(a.joined.Readings, reading)
		}
	}
	if status == Unmatched {
		a.joined.Out = ""
	}
	return true
}

// Enclosure returns the lines to put before and after some whole lines of a text, in an example,
// for them to stand in the same long string or comment as they do there.
func Enclosure(text string, start, end int) (before, after string) {
	var s lex.Scanner
	s.Reset(text)
	return lex.Frame(s.FenceAt(start), s.FenceAt(end))
}
