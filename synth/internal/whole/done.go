package whole

import (
	"slices"
	"strings"
)

// done is what the examples have done to their text. A rule is mostly run on that very text, half edited,
// and must go on as if it had made those edits itself.
type done struct {
	inputs  map[string]string      // of each line that a line became
	made    map[string]bool        // lines that were put in, or made from a group
	deleted map[[2]string][]string // the lines that stood between two others
	lines   int                    // how far down a text any of that can be
}

func (l *learner) done(h *header) done {
	d := done{inputs: map[string]string{}, made: map[string]bool{}, deleted: map[[2]string][]string{}}
	for _, units := range l.units {
		var deleted []string
		above := ""
		for _, u := range units {
			if u.fate > kept {
				d.lines = max(d.lines, u.number+len(u.lines)+1)
			}
			if u.fate == dropped {
				deleted = append(deleted, u.lines...)
				continue
			}
			if deleted != nil && l.join == nil {
				d.deleted[[2]string{above, u.line}] = deleted
			}
			switch above, deleted = u.line, nil; {
			case u.fate != changed:
			case l.placing == instead && l.join == nil:
				d.inputs[u.out] = u.line
			default:
				for line := range strings.SplitSeq(u.out, "\n") {
					d.made[line] = !isBlank(line)
				}
			}
		}
	}
	for i := 0; h != nil && i < len(h.own); i++ {
		d.inputs[h.own[i].Out] = h.own[i].In
	}
	return d
}

// isMade reports whether the unit starts with a line that an example put in or made from a group.
func (w *Walker) isMade() bool {
	return w.state.number < w.rule.done.lines && w.rule.done.made[w.at.line]
}

// passDone passes the unit as the line that it came from, and reports whether an example wrote it.
// Either way it first passes the lines that an example deleted above it.
func (w *Walker) passDone() bool {
	if len(w.at.lines) > 1 {
		return false
	}
	if w.state.made = w.isMade(); w.state.made {
		return true
	}
	if input, ok := w.rule.done.inputs[w.at.next]; ok {
		w.at.next = input
	}
	if input, ok := w.rule.done.inputs[w.at.line]; ok {
		was := w.state
		w.state = was.clone()
		w.passDeleted(input)
		w.pass(&place{line: input, lines: []string{input}, next: w.at.next})
		if v := &w.verdicts[0]; v.changes && string(v.out) == w.at.line {
			return true
		}
		w.state = was
	}
	w.passDeleted(w.at.line)
	return false
}

func (w *Walker) passDeleted(below string) {
	deleted := w.rule.done.deleted[[2]string{w.state.previous, below}]
	if w.state.dropped || len(deleted) > 1 && strings.HasPrefix(w.text[w.change.Start:], strings.Join(deleted, "\n")) {
		return // They are still in the text.
	}
	for i, line := range deleted {
		w.pass(&place{line: line, lines: deleted[i : i+1], next: append(slices.Clip(deleted), below)[i+1]})
	}
}
