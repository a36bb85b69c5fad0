package doubt

import (
	"tdx/synth/internal/chars"
	"tdx/synth/internal/exec"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/shape"
)

// guess is what the rule has made of a record, as it is put to vetoes, signs and rivals.
type guess struct {
	exec.Run
	tools
	branch *branch

	shape  shape.Shape // of the record,
	shaped bool        // once it has been asked for
}

// look returns the record's shape.
func (g *guess) look() shape.Shape {
	if !g.shaped {
		g.shape, g.shaped = shape.Of(g.Record), true
	}
	return g.shape
}

// tools is memory to work in. What a method returns lasts until that method is next called.
type tools struct {
	machine lang.Machine
	items   []lang.Range
	text    []byte
}

// list returns the first limit items of a text, or all if limit is negative.
func (t *tools) list(v lang.View, text string, limit int) []lang.Range {
	return t.machine.List(v, text, limit)
}

// replaced returns where the items lie that a part's loop replaced in a run.
func (t *tools) replaced(p *part, r *exec.Run) []lang.Range {
	loop, window := p.piece.Loop, p.window(r)
	t.items = lang.Bind(loop.View, r.Record).Items(t.items[:0], p.read(r), -1)
	items := t.machine.Choose(loop, t.items, p.read(r))
	for i := range items {
		items[i] = items[i].Shift(window.Lo)
	}
	return items
}

// unread returns the text that no piece read in a run.
func (t *tools) unread(r *exec.Run) string {
	t.text = appendUnread(t.text[:0], r)
	return chars.AsText(t.text)
}
