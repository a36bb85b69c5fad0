package history

import (
	"slices"
	"strings"

	"tdx/lsp/internal/text"
	"tdx/synth"
	"tdx/synth/repeat"
)

const (
	maxHandEdits = 200
	// resumable is how many of the latest hand edits can be taken up again.
	// Going back to an older one is a new edit, whatever was done there before.
	resumable = 3
)

// HandEdit is some whole lines that the user has changed, added or deleted, however many keystrokes it took.
// Hand edits do not overlap, except that new lines hold the edits made by going back to one of them.
type HandEdit = repeat.Edit

// SpanOf returns where a hand edit's lines are now.
func SpanOf(e HandEdit) text.Span { return text.Span{Start: e.Start, End: e.End} }

// editByHand returns the hand edits after a change.
func (h History) editByHand(c Change) []HandEdit {
	lines, isEdit := h.linesEdited(c)
	if followed, ok := h.followRearranged(lines, c, isEdit); ok {
		return followed
	}
	// An edit of the last line is still that edit when saving gives the line an ending, or takes it away.
	if !isEdit && (lines.End < h.Text.Len() || h.Text.LineOf(lines.Start) < h.Text.Lines()-2) {
		return followHandEdits(h.HandEdits, []text.Edit{c.Edit})
	}
	kept, resumed := h.partition(lines, c.Growth())
	edit := h.merge(lines, resumed)
	edit.End += c.Growth()
	if edit = trimmed(edit, c.After); edit.Start == edit.End && edit.Before == "" || edit.End-edit.Start+len(edit.Before) > synth.MaxExampleBytes {
		return kept
	}
	if len(resumed) == 1 && resumed[0].Before == edit.Before {
		if edit.Stages = resumed[0].Stages; edit.Start == edit.End || resumed[0] != h.HandEdits[len(h.HandEdits)-1] {
			edit = staged(edit, h.Text.Slice(SpanOf(resumed[0])))
		}
	}
	if n := len(kept) - 1; n >= 0 && edit.Before == "" && wasCut(kept[n], c.After.Slice(SpanOf(edit))) {
		edit.Before, edit.Stages, kept = kept[n].Before, kept[n].Stages, kept[:n]
	} else if n >= 0 && kept[n].Before == "" && wasCut(edit, c.After.Slice(SpanOf(kept[n]))) {
		kept[n].Before, kept[n].Stages = edit.Before, edit.Stages // Vim moves lines by copying them first.
		return kept
	}
	if len(resumed) == 0 && strings.Count(edit.Before, "\n") > 1 && strings.Contains(c.New, "\n") {
		return last(append(kept, splitPaste(edit, c.After)...), maxHandEdits)
	}
	return last(append(kept, edit), maxHandEdits)
}

// linesEdited returns the whole lines that a change replaces, which are none if it only adds some.
// A change of line endings alone is no edit, and neither is one too large for a hand.
func (h History) linesEdited(c Change) (_ text.Span, isEdit bool) {
	lines := text.Span{Start: h.Text.WholeLines(c.Span).Start, End: c.End}
	if !h.Text.StartsLine(c.End) || !c.After.StartsLine(c.Start+len(c.New)) {
		lines.End = h.Text.PastLine(c.End)
	}
	if lines.Len()+len(c.New) > synth.MaxExampleBytes {
		return lines, false
	}
	e := trimmed(HandEdit{Start: lines.Start, End: lines.End + c.Growth(), Before: h.Text.Slice(lines)}, c.After)
	isEdit = e.Start < e.End || e.Before != ""
	if narrow := (text.Span{Start: e.Start, End: e.Start + len(e.Before)}); narrow.Len()+c.Growth() == e.End-e.Start && narrow.End <= lines.End && isEdit {
		lines = narrow
	}
	return lines, isEdit
}

func trimmed(e HandEdit, t text.Text) HandEdit {
	start := e.Start
	e.Start, e.End = 0, e.End-start
	e = e.Trimmed(t.Slice(text.Span{Start: start, End: start + e.End}))
	e.Start, e.End = e.Start+start, e.End+start
	return e
}

// partition sorts the hand edits into those that an edit of some lines leaves
// alone, at their new places, and those that it takes up again, in text order.
func (h History) partition(lines text.Span, growth int) (kept, resumed []HandEdit) {
	startsOver := h.isDone(lines)
	for i, e := range h.HandEdits {
		switch {
		case h.goesBackInto(e, lines):
			e.End += growth
			kept = append(kept, e)
		case !h.isReopened(i, lines):
			if e.Start >= lines.End && (e.Start > lines.Start || e.End > e.Start) {
				e.Start, e.End = e.Start+growth, e.End+growth
			}
			kept = append(kept, e)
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

// isReopened reports whether an edit of some lines touches a hand edit's own.
// New lines carry on the latest edit too if that added the lines beside them, or deleted some in their place.
func (h History) isReopened(index int, lines text.Span) bool {
	e := h.HandEdits[index]
	carriesOn := index == len(h.HandEdits)-1 && !e.Settled && lines.Len() == 0 && (e.Before == "" || e.Start == e.End)
	return SpanOf(e).Overlaps(lines) || carriesOn && SpanOf(e).Touches(lines)
}

// goesBackInto reports whether the user has written or pasted several lines, and now returns to one of them.
// That may mend the new lines or be an edit of its own, so both are kept.
func (h History) goesBackInto(e HandEdit, lines text.Span) bool {
	if strings.TrimSpace(e.Before) != "" || e.Start > lines.Start || e.End < lines.End || lines.Len() == 0 || lines == SpanOf(e) {
		return false
	}
	within := func(other HandEdit) bool { return other != e && SpanOf(other).Overlaps(lines) }
	isTyping := lines.Start <= h.caret && h.caret < lines.End || h.caret == h.Text.Len() && lines.End == h.caret
	return slices.ContainsFunc(h.HandEdits, within) || !isTyping && strings.TrimSpace(h.Text.Slice(lines)) != ""
}

// merge returns one hand edit that covers the lines and the resumed edits.
func (h History) merge(lines text.Span, resumed []HandEdit) HandEdit {
	merged := HandEdit{Answer: h.awaitsRepeat(lines)}
	for _, e := range resumed {
		lines = text.Span{Start: min(lines.Start, e.Start), End: max(lines.End, e.End)}
	}
	at := lines.Start
	for _, e := range resumed {
		if e.Start >= at { // Any other lies within new lines, and goes with them.
			merged.Before, at = merged.Before+h.Text.Slice(text.Span{Start: at, End: e.Start})+e.Before, e.End
		}
		merged.Answer = merged.Answer || e.Answer
	}
	merged.Start, merged.End = lines.Start, lines.End
	merged.Before += h.Text.Slice(text.Span{Start: at, End: lines.End})
	return merged
}

// splitPaste handles lines replaced by lines in one stroke, as an edit of each line if each has kept its place.
func splitPaste(edit HandEdit, after text.Text) []HandEdit {
	before, now := slices.Collect(strings.Lines(edit.Before)), slices.Collect(strings.Lines(after.Slice(SpanOf(edit))))
	moved := false
	for i, line := range now[:min(len(now), len(before))] {
		moved = moved || line != before[i] && slices.Contains(before, line)
	}
	if edit.Settled = true; len(before) != len(now) || moved {
		return []HandEdit{edit}
	}
	var edits []HandEdit
	for i, line := range before {
		if edit.End, edit.Before = edit.Start+len(now[i]), line; now[i] != line {
			edits = append(edits, edit)
		}
		edit.Start = edit.End
	}
	return edits
}

// followHandEdits moves hand edits past edits that are not the user's examples, and drops those that they change.
func followHandEdits(hand []HandEdit, edits []text.Edit) []HandEdit {
	m := newMover(edits, text.Text{})
	var kept []HandEdit
	for _, e := range hand {
		next := m.firstEndingAfter(e.Start)
		if next == len(edits) || !edits[next].Overlaps(SpanOf(e)) {
			e.Start, e.End = e.Start+m.shift[next], e.End+m.shift[next]
			kept = append(kept, e)
		}
	}
	return kept
}
