package repeat

import (
	"slices"
	"strings"

	"tdx/synth"
	"tdx/synth/tdxfile"
)

// steps returns the edits that can teach, trimmed, with those joined that are one step of the user's,
// and the parts of each that was joined.
func (j Job) steps() (steps []Edit, parts map[Edit][]Edit) {
	parts = map[Edit][]Edit{}
	var moved *Edit // the lines that the edits just before have put in another order
	for _, e := range j.Edits {
		if e = e.Trimmed(j.Text); !j.teaches(e) {
			continue
		}
		if n := len(steps) - 1; n >= 0 {
			// The first half of a move may have been taken for a part of the edit before.
			if own := parts[steps[n]]; len(own) == 2 && j.isMove(own[1], e) {
				steps = append(steps[:n], own...)
			}
		}
		if n := len(steps) - 1; n >= 0 && j.isMove(steps[n], e) {
			moved, steps = j.shuffle(steps[n], e), steps[:n]
			if n > 0 && j.opens(steps[n-1], moved) {
				head := steps[n-1]
				steps[n-1] = j.join(head, *moved)
				parts[steps[n-1]] = []Edit{head}
			}
			continue
		}
		if j.opens(e, moved) {
			whole := j.join(e, *moved)
			parts[whole], e = []Edit{e}, whole
		}
		moved = nil
		if n := len(steps) - 1; n >= 0 && j.continues(steps[n], e, parts[steps[n]] != nil) {
			if whole := j.join(steps[n], e); j.teaches(whole) {
				parts[whole], steps[n] = []Edit{steps[n], e}, whole
				continue
			}
		}
		steps = append(steps, e)
	}
	return steps, parts
}

func (j Job) teaches(e Edit) bool {
	const mostAdded = 20 // More new lines than this are being written, and are no edit.
	example, ok := e.bare(j.Text)
	if e.Before == "" && strings.Count(j.Text[e.Start:e.End], "\n") > mostAdded {
		return false
	}
	return ok && CanTeach(example.In) && CanTeach(example.Out)
}

// CanTeach reports whether a text from an editor can be one side of an example.
func CanTeach(side string) bool {
	return len(side) <= synth.MaxExampleBytes && tdxfile.CanHold(side) && !IsLossy(side)
}

// IsLossy reports whether a text may have lost bytes on its way from an editor, which shows them as U+FFFD.
func IsLossy(text string) bool { return strings.Contains(text, "\uFFFD") }

// continues reports whether an edit belongs to the one before it: it adds or deletes lines right beside
// a changed one, or the reverse, or it mends the brackets that the first left unpaired.
func (j Job) continues(first, next Edit, joined bool) bool {
	if first.Settled != next.Settled || first.Start < next.End && next.Start < first.End {
		return false
	}
	const farthest = 200 // lines between two ends of a block
	if open := j.unpaired(first); open != [3]int{} && j.linesApart(first, next) <= farthest {
		closes := j.unpaired(next)
		return closes != open && (open[0]*closes[0] < 0 || open[1]*closes[1] < 0 || open[2]*closes[2] < 0)
	}
	touches := first.End == next.Start || next.End == first.Start
	if first.Start == first.End && next.Start == next.End {
		return touches // dd, and dd again
	}
	return touches && !joined && first.movesLines() != next.movesLines()
}

// isMove reports whether one edit puts in the lines that the other took out.
func (j Job) isMove(a, b Edit) bool {
	moved := func(e Edit) []string { return strings.Fields(e.Before + j.Text[e.Start:e.End]) }
	return a.movesLines() && b.movesLines() && (a.Before == "") != (b.Before == "") && slices.Equal(moved(a), moved(b))
}

// shuffle returns the two halves of a move as one edit, or nil if the lines went farther than within one site.
func (j Job) shuffle(a, b Edit) *Edit {
	const farthest = 4
	if j.linesApart(a, b) > farthest {
		return nil
	}
	return new(j.join(a, b))
}

// opens reports whether some moved lines, if any, lie right in the brackets that an edit's lines open.
// They are then the rest of its site.
func (j Job) opens(e Edit, moved *Edit) bool {
	if moved == nil || e.movesLines() || moved.Settled != e.Settled || moved.Start != e.End {
		return false
	}
	open := j.unpaired(Edit{Start: e.Start, End: e.End})
	return slices.Max(open[:]) > 0
}

// movesLines reports an edit that only adds or only deletes lines.
func (e Edit) movesLines() bool { return e.Before == "" || e.Start == e.End }

// unpaired returns, for each kind of bracket, how many more openers than closers an edit adds.
func (j Job) unpaired(e Edit) (open [3]int) {
	now := j.Text[e.Start:e.End]
	for i, pair := range [...][2]string{{"(", ")"}, {"[", "]"}, {"{", "}"}} {
		open[i] = strings.Count(now, pair[0]) - strings.Count(now, pair[1]) - strings.Count(e.Before, pair[0]) + strings.Count(e.Before, pair[1])
	}
	return open
}

func (j Job) join(a, b Edit) Edit {
	if b.Start < a.Start || b.Start == a.Start && b.End < a.End {
		a, b = b, a
	}
	before := a.Before + j.Text[min(a.End, b.Start):b.Start] + b.Before
	whole := Edit{Start: a.Start, End: b.End, Before: before, Settled: a.Settled, Answer: a.Answer || b.Answer}
	return whole.Trimmed(j.Text)
}
