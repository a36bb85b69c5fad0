package whole

import (
	"slices"
	"strings"

	"tdx/synth/internal/convention"
)

// Settler is a [Runner] that may read dates and numbers as the first lines of a text show them to be written.
type Settler interface {
	Settle(lines []string)
}

// topBytes is the most of a text's start that settles its conventions.
const topBytes = 64 << 10

// top is the first rows of a text, as the rule sees them.
type top struct{ rows []string }

// readTop returns the top of the text, or nil if no body minds it. The walk must not have started.
func (w *Walker) readTop() *top {
	if !slices.ContainsFunc(w.rule.readings, func(r *reading) bool { return r.body.MindsColumn }) {
		return nil
	}
	t, start := &top{}, w.state
	w.state = w.rule.newState()
	for w.offset < min(len(w.text), topBytes) && len(t.rows) < convention.MostRecords {
		w.incomplete = false
		row := w.rowAt(w.offset)
		if w.rule.header != nil {
			w.followHeader(row)
		}
		t.rows, w.offset = append(t.rows, strings.Clone(w.arranged(row))), w.offset+len(row)+1
	}
	w.state, w.offset = start, 0
	return t
}

// settle hands the bodies the top of the text, which all the chunks of a stream share.
func (w *Walker) settle(t *top) {
	if w.state.top = t; t == nil || t == w.settled {
		return
	}
	w.settled = t
	for i, body := range w.bodies {
		if s, ok := body.Runner.(Settler); ok && slices.Index(w.bodies, body) == i {
			s.Settle(t.rows)
		}
	}
}
