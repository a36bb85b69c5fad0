package history

import (
	"slices"
	"strings"

	"tdx/lsp/internal/text"
)

// Rest returns the history after a save or a pause. What is done to an edited line from now on may be another edit.
func (h History) Rest() History {
	h.HandEdits = slices.Clone(h.HandEdits)
	for i := max(len(h.HandEdits)-resumable, 0); i < len(h.HandEdits); i++ {
		h.HandEdits[i] = staged(h.HandEdits[i], h.Text.Slice(SpanOf(h.HandEdits[i])))
	}
	return h
}

func latestStage(e HandEdit) string { return e.Stages[len(e.Stages)-1] }

// staged returns a hand edit with one more stage, in the place of its oldest.
func staged(e HandEdit, lines string) HandEdit {
	if lines != "" && lines != latestStage(e) {
		copy(e.Stages[:], e.Stages[1:])
		e.Stages[len(e.Stages)-1] = lines
	}
	return e
}

// wasCut reports whether a hand edit has changed some lines, and then deleted them.
func wasCut(e HandEdit, lines string) bool {
	return e.Start == e.End && latestStage(e) != "" && strings.TrimSpace(latestStage(e)) == strings.TrimSpace(lines)
}

// followRearranged follows the hand edits through a change that only puts some lines in another order,
// or changes the white space at their ends, as saving may. Neither is an edit to repeat.
func (h History) followRearranged(lines text.Span, c Change, isEdit bool) (_ []HandEdit, ok bool) {
	const mostCompared = 4 << 20
	if len(h.HandEdits) == 0 || lines.Len()+len(c.New) > mostCompared || lines.Len() == 0 {
		return nil, false
	}
	now := text.Span{Start: lines.Start, End: lines.End + c.Growth()}
	old, fresh := trimmedLines(h.Text.Slice(lines)), trimmedLines(c.After.Slice(now))
	isTyping := isEdit && len(old) == 1 && (c.Growth() > 0 || SpanOf(h.HandEdits[len(h.HandEdits)-1]).Overlaps(lines))
	trims := slices.Equal(old, fresh) && !isTyping
	const fewestSorted = 3 // Two lines that change places may be the parts of a site.
	holdsEdit := slices.ContainsFunc(h.HandEdits, func(e HandEdit) bool { return SpanOf(e).Overlaps(lines) })
	reorders := !slices.Equal(old, fresh) && (holdsEdit || len(old) >= fewestSorted) &&
		slices.Equal(slices.Sorted(slices.Values(old)), slices.Sorted(slices.Values(fresh)))
	if !trims && !reorders {
		return nil, false
	}
	var followed []HandEdit
	for _, e := range h.HandEdits {
		if !SpanOf(e).Overlaps(lines) {
			followed = append(followed, followHandEdits([]HandEdit{e}, []text.Edit{c.Edit})...)
			continue
		}
		own := trimmedLines(h.Text.Slice(SpanOf(e)))
		if e.Start < lines.Start || e.End > lines.End {
			if trims {
				e.End += c.Growth()
				followed = append(followed, e)
				continue
			}
			return nil, false // The user works within the edit.
		}
		from := 0
		if trims {
			from = h.Text.LineOf(e.Start) - h.Text.LineOf(lines.Start)
		}
		for i := from; len(own) > 0 && i+len(own) <= len(fresh); i++ {
			if first := c.After.LineOf(now.Start) + i; slices.Equal(fresh[i:i+len(own)], own) {
				e.Start, e.End = c.After.Line(first).Start, c.After.PastLine(c.After.Line(first+len(own)-1).End)
				followed = append(followed, e)
				break
			}
		}
	}
	return followed, true
}

func trimmedLines(lines string) (trimmed []string) {
	for line := range strings.Lines(lines) {
		trimmed = append(trimmed, strings.TrimRight(line, " \t\r\n"))
	}
	return trimmed
}
