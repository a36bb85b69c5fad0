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
	Settled    bool   // a repeat has been made since
	Answer     bool   // they had been left in doubt by a repeat of the earlier edits
	// Stages holds what they were at the last saves and pauses since, the latest last. Unused ones are empty.
	Stages [8]string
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

// Example returns a trimmed edit as an example. New lines come with a neighbour on each side, which tell where they go,
// and lines within a long string or comment with its marks. An edit of blank lines, or one that fills one, is no example.
func (e Edit) Example(text string) (_ synth.Example, ok bool) {
	example, ok := e.bare(text)
	start, end := e.shown(text)
	before, after := synth.Enclosure(text, start, end)
	return Framed(example, before, after), ok
}

// shown returns the bounds of the lines that the edit's example shows.
func (e Edit) shown(text string) (start, end int) {
	if e.Before == "" {
		return e.Start - len(lastLine(text[:e.Start])), e.End + len(firstLine(text[e.End:]))
	}
	return e.Start, e.End
}

func (e Edit) bare(text string) (_ synth.Example, ok bool) {
	start, end := e.shown(text)
	example := synth.Example{In: body(text[start:e.Start] + e.Before + text[e.End:end]), Out: body(text[start:end]), Delete: start == end}
	return example, !isBlank(example.In) && (example.Delete || !isBlank(text[e.Start:e.End]))
}

// Framed returns an example with some lines before and after it, which stay.
func Framed(e synth.Example, before, after string) synth.Example {
	switch {
	case before+after == "":
		return Tidy(e)
	case e.Delete:
		if before == "" {
			return synth.Example{In: e.In + after, Out: after[len("\n"):]}
		}
		return synth.Example{In: before + e.In + after, Out: strings.TrimSuffix(before, "\n") + after}
	}
	return synth.Example{In: before + e.In + after, Out: before + e.Out + after}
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
