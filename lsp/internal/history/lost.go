package history

import (
	"hash/maphash"
	"maps"
	"slices"
	"strings"

	"tdx/lsp/internal/text"
)

// lostLines counts the results that have been taken out of a document, by their text. One that comes back, as after
// a cut and paste, a sort, a change of line endings or a reload, is a result again. A lostLines is never changed.
type lostLines map[uint64]int32

var lineSeed = maphash.MakeSeed()

// lineKey ignores white space at the edges, which a paste may change.
func lineKey(line string) uint64 { return maphash.String(lineSeed, strings.TrimSpace(line)) }

// followLines keeps an outcome's results known through a change that takes out or puts in whole lines.
// It is given the outcome before the change, and as [followOutcomes] has moved it.
func followLines(before text.Text, c Change, old Outcome, moved *Outcome) {
	gone, come := before.WholeLines(c.Span), c.After.WholeLines(text.Span{Start: c.Start, End: c.Start + len(c.New)})
	taken := Overlapping(old.Done, gone)
	if before.LineOf(gone.Start) == before.LineOf(gone.End) && !strings.Contains(c.New, "\n") && c.Span != gone && len(c.New) != come.Len() ||
		len(taken) == 0 && len(old.lost) == 0 {
		return
	}
	lost := maps.Clone(old.lost)
	if lost == nil {
		lost = lostLines{}
	}
	eachLine(before, gone, func(line text.Span, key uint64) {
		if len(Overlapping(taken, line)) > 0 {
			lost[key]++
		}
	})
	var found []text.Span
	eachLine(c.After, come, func(line text.Span, key uint64) {
		if lost[key] > 0 {
			if lost[key]--; lost[key] == 0 {
				delete(lost, key)
			}
			found = append(found, line)
		}
	})
	// What is left of a line that the change has cut into stays a result, unless the line is one whole.
	done := slices.DeleteFunc(moved.Done, func(s text.Span) bool {
		return slices.ContainsFunc(Overlapping(found, s), func(line text.Span) bool { return line.Start <= s.Start && s.End <= line.End })
	})
	moved.Done, moved.lost = Disjoint(append(done, found...)), lost
}

func eachLine(t text.Text, lines text.Span, visit func(line text.Span, key uint64)) {
	at := lines.Start
	for line := range strings.Lines(t.Slice(lines)) {
		if content := strings.TrimRight(line, "\r\n"); strings.TrimSpace(content) != "" {
			visit(text.Span{Start: at, End: at + len(content)}, lineKey(content))
		}
		at += len(line)
	}
}

// Disjoint sorts spans, and joins those that overlap or have only a line ending between them.
func Disjoint(spans []text.Span) (joined []text.Span) {
	slices.SortFunc(spans, func(a, b text.Span) int { return a.Start - b.Start })
	for _, s := range spans {
		if n := len(joined) - 1; n >= 0 && s.Start <= joined[n].End+len("\n") {
			joined[n].End = max(joined[n].End, s.End)
		} else {
			joined = append(joined, s)
		}
	}
	return joined
}
