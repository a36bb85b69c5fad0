package history

import (
	"slices"
	"strings"

	"tdx/lsp/internal/text"
	"tdx/synth"
)

const (
	maxHandEdits = 200
	// resumable is how many of the latest hand edits can be taken up again.
	// Going back to an older one is a new edit, whatever was done there before.
	resumable = 3
)

// HandEdit is some whole lines that the user has changed, however many keystrokes it took.
type HandEdit struct {
	text.Span        // where they are now, without the last line's ending
	Before    string // what they were
	Settled   bool   // editing them again starts a new edit
	Answer    bool   // they had been left behind by a repeat of the earlier edits
}

// Example returns a hand edit as an example, unless it changed nothing or is only new or deleted text.
func (h History) Example(e HandEdit) (synth.Example, bool) {
	example := synth.Example{
		In:  strings.ReplaceAll(e.Before, "\r\n", "\n"),
		Out: strings.ReplaceAll(h.Text.Slice(e.Span), "\r\n", "\n"),
	}
	return example, example.In != example.Out && !isBlank(example.In) && !isBlank(example.Out)
}

func isBlank(s string) bool { return strings.TrimSpace(s) == "" }

func (h History) editByHand(c Change) []HandEdit {
	lines, isEdit := h.linesEdited(c)
	if !isEdit || lines.Len()+len(c.New) > synth.MaxExampleBytes {
		return followHandEdits(h.HandEdits, []text.Edit{c.Edit}, c.After)
	}
	kept, resumed := h.partition(lines, c.Growth())
	edit := h.merge(lines, resumed)
	edit.End += c.Growth()
	if edit.Len()+len(edit.Before) > synth.MaxExampleBytes || isNewText(edit.Before, c.After.Slice(edit.Span)) {
		return kept
	}
	if len(resumed) == 0 && strings.Contains(edit.Before, "\n") && strings.Contains(c.New, "\n") {
		return last(append(kept, splitPaste(edit, c.After)...), maxHandEdits)
	}
	return last(append(kept, edit), maxHandEdits)
}

// linesEdited returns the lines that a change edits. Adding or removing whole
// lines edits none, unless it carries on the latest edit: Neovim joins and splits lines in two steps.
func (h History) linesEdited(c Change) (text.Span, bool) {
	adds, removes := c.Len() == 0 && strings.HasSuffix(c.New, "\n"), c.New == "" && h.Text.StartsLine(c.End)
	if !adds && !removes || !h.Text.StartsLine(c.Start) {
		return h.Text.WholeLines(c.Span), true
	}
	if len(h.HandEdits) == 0 {
		return text.Span{}, false
	}
	latest := h.HandEdits[len(h.HandEdits)-1]
	first, next := h.Text.LineOf(c.Start), h.Text.LineOf(c.End)
	if latest.Settled || c.Start <= latest.Start || first > h.Text.LineOf(latest.End)+1 || next-first+strings.Count(c.New, "\n") > 1 {
		return text.Span{}, false
	}
	return text.Span{Start: latest.Start, End: max(latest.End, h.Text.Line(next-1).End)}, true
}

// partition sorts the hand edits into those that an edit of some lines leaves
// alone, at their new places, and those that it takes up again, in text order.
func (h History) partition(lines text.Span, growth int) (kept, resumed []HandEdit) {
	startsOver := h.isDone(lines)
	for i, e := range h.HandEdits {
		switch {
		case !e.Touches(lines):
			if e.Start > lines.End {
				e.Span = e.Shift(growth)
			}
			if !isBlank(e.Before) {
				kept = append(kept, e)
			}
		case e.Settled:
			startsOver = true
		case i >= len(h.HandEdits)-resumable:
			resumed = append(resumed, e)
		}
	}
	if startsOver {
		kept = nil // the user works on results now, so the edits that led to them are over
	}
	slices.SortFunc(resumed, func(a, b HandEdit) int { return a.Start - b.Start })
	return kept, resumed
}

// merge returns one hand edit that covers the lines and the resumed edits.
func (h History) merge(lines text.Span, resumed []HandEdit) HandEdit {
	merged := HandEdit{Answer: h.awaitsRepeat(lines)}
	if len(resumed) > 0 {
		lines = text.Span{Start: min(lines.Start, resumed[0].Start), End: max(lines.End, resumed[len(resumed)-1].End)}
	}
	undo := []text.Edit{{Span: text.Span{Start: lines.Start, End: lines.Start}}}
	for _, e := range resumed {
		undo = append(undo, text.Edit{Span: e.Span, New: e.Before})
		merged.Answer = merged.Answer || e.Answer
	}
	undo = append(undo, text.Edit{Span: text.Span{Start: lines.End, End: lines.End}})
	merged.Span, merged.Before = lines, h.Text.Combine(undo).New
	return merged
}

// isNewText reports whether lines are being written, not edited: several where there was nothing, or after an unchanged one.
func isNewText(before, after string) bool {
	if isBlank(before) {
		return strings.Contains(after, "\n")
	}
	added, isAppended := strings.CutPrefix(after, before)
	return isAppended && strings.HasPrefix(strings.TrimPrefix(added, "\r"), "\n") && strings.Count(added, "\n") > 1
}

// splitPaste handles lines replaced by lines in one stroke, as an edit of each line if their number is the same.
func splitPaste(edit HandEdit, after text.Text) []HandEdit {
	edit.Settled = true
	before, first := strings.Split(edit.Before, "\n"), after.LineOf(edit.Start)
	if after.LineOf(edit.End)-first+1 != len(before) {
		return []HandEdit{edit}
	}
	var edits []HandEdit
	for i, line := range before {
		edit.Span, edit.Before = after.Line(first+i), strings.TrimSuffix(line, "\r")
		if after.Slice(edit.Span) != edit.Before {
			edits = append(edits, edit)
		}
	}
	return edits
}

// followHandEdits moves hand edits past edits that are not the user's examples, and drops those that they change.
func followHandEdits(hand []HandEdit, edits []text.Edit, after text.Text) []HandEdit {
	m := newMover(edits, after)
	var kept []HandEdit
	for _, e := range hand {
		if span, intact := m.move(e.Span); intact {
			e.Span = span
			kept = append(kept, e)
		}
	}
	return kept
}
