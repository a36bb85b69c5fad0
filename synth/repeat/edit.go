// Package repeat learns from the edits that were made to a text by hand, for an editor's Repeat last edit
// and for tdx repeat alike. The text is evidence too: it shows what else there is, and what was passed over.
package repeat

import (
	"strings"

	"tdx/synth"
	"tdx/synth/records"
)

// Edit is some whole lines that were changed, added or deleted.
type Edit struct {
	Start, End int    // where they are now, with their line endings; empty if they were deleted
	Before     string // what they were; empty if they were added
}

// Trimmed returns the edit without the lines that it leaves as they were at its start and end.
func (e Edit) Trimmed(text string) Edit {
	for e.Start < e.End && e.Before != "" {
		old, now := firstLine(e.Before), firstLine(text[e.Start:e.End])
		if !sameLine(old, now) {
			break
		}
		e.Start, e.Before = e.Start+len(now), e.Before[len(old):]
	}
	for e.Start < e.End && e.Before != "" {
		old, now := lastLine(e.Before), lastLine(text[e.Start:e.End])
		if !sameLine(old, now) {
			break
		}
		e.End, e.Before = e.End-len(now), e.Before[:len(e.Before)-len(old)]
	}
	return e
}

// Example returns a trimmed edit as an example. New lines come with a neighbour on each side, which tell where they go.
// An edit of blank lines alone, or one that fills a blank line, is no example.
func (e Edit) Example(text string) (_ synth.Example, ok bool) {
	in, out := body(e.Before), body(text[e.Start:e.End])
	switch {
	case e.Before == "":
		above, below := lastLine(text[:e.Start]), firstLine(text[e.End:])
		in, out = body(above+below), body(above+text[e.Start:e.End]+below)
		return dedented(in, out), !isBlank(in) && !isBlank(text[e.Start:e.End])
	case e.Start == e.End:
		return synth.Example{In: dedented(in, in).In, Delete: true}, !isBlank(in)
	}
	return dedented(in, out), !isBlank(in) && !isBlank(out)
}

// Tidy returns an example without the white space that its sides share at their edges.
// That means nothing to a rule, but would force the raw form.
func Tidy(e synth.Example) synth.Example {
	if e.Delete {
		return synth.Example{In: dedented(e.In, e.In).In, Delete: true}
	}
	return dedented(e.In, e.Out)
}

func dedented(in, out string) synth.Example {
	core, coreOut := strings.TrimSpace(in), strings.TrimSpace(out)
	lead, trail, _ := strings.Cut(in, core)
	if strings.ContainsAny(core+coreOut, "\t\n") || coreOut == "" || out != lead+coreOut+trail {
		return synth.Example{In: in, Out: out}
	}
	return synth.Example{In: core, Out: coreOut}
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }

// body returns lines as a rule sees them.
func body(lines string) string { return strings.TrimSuffix(records.Normalize(lines), "\n") }

// sameLine ignores line endings, which saving may add or change.
func sameLine(a, b string) bool { return strings.TrimRight(a, "\r\n") == strings.TrimRight(b, "\r\n") }

func firstLine(text string) string {
	if end := strings.IndexByte(text, '\n'); end >= 0 {
		return text[:end+1]
	}
	return text
}

func lastLine(text string) string {
	return text[strings.LastIndexByte(strings.TrimSuffix(text, "\n"), '\n')+1:]
}
