package exec

import (
	"hash/maphash"
	"slices"
	"unsafe"

	"tdx/synth/internal/lang"
	"tdx/synth/internal/shape"
	"tdx/synth/internal/view"
)

// mostGuards is where checking a class's guards costs as much as running its rules.
const mostGuards = 16

// Recorder makes scripts from one record, and gathers the guards under which they hold for others.
type Recorder struct {
	Record  string
	keyer   *shape.Keyer
	guards  []guard
	machine lang.Machine
	sources sources
}

// Script returns what a rule does to the records of the class, or nil if no guards can make that the same for all.
func (r *Recorder) Script(rule lang.Rule) *Script {
	t := &take{Recorder: r, guards: slices.Clone(r.guards)}
	machine := &r.machine
	machine.Witness, machine.Overflowed = t, false
	out, origins, applies := machine.Trace(rule, r.Record)
	s := &Script{branch: machine.Taken}
	if applies {
		s.parts = make([]part, 0, len(origins))
		r.sources.reset()
		for _, use := range machine.Uses {
			first := len(s.parts)
			for ; len(origins) > 0 && origins[0].Out.Lo < use.Out.Hi; origins = origins[1:] {
				t.add(s, origins[0], origins[0].Out.In(out))
			}
			s.parts = s.parts[:first+join(s.parts[first:])]
			s.pieces = append(s.pieces, piece{read: placesOf(use.In, t.keyer), items: use.Items, end: len(s.parts)})
		}
	}
	if t.spoilt || machine.Overflowed || len(t.guards) > mostGuards {
		return nil
	}
	r.guards, s.sources = t.guards, r.sources.sum()
	return s
}

// take is the recording of one script.
type take struct {
	*Recorder
	guards []guard
	spoilt bool // another record of the class might be treated in another way
}

// Read implements [lang.Witness].
func (t *take) Read() { t.spoilt = true }

// Listed implements [lang.Witness].
func (t *take) Listed(v lang.View, text string, limit int) {
	if _, borrows := v.(lang.Borrowing); borrows {
		t.Read()
	}
	start, inside := offsetIn(t.Record, text)
	if !inside || t.spoilt || view.ByShape(v) {
		return
	}
	g := guard{view: v, window: placesOf(lang.Range{Hi: len(text)}.Shift(start), t.keyer), limit: max(limit, -1)}
	if slices.ContainsFunc(t.guards, func(other guard) bool { return other.covers(&g) }) {
		return
	}
	for _, item := range v.Items(nil, text, limit) {
		g.items = append(g.items, placesOf(item.Shift(start), t.keyer))
	}
	// Guards keep their order, since the window of one may be an item of an earlier one.
	if i := slices.IndexFunc(t.guards, func(other guard) bool { return g.covers(&other) }); i >= 0 {
		t.guards[i] = g
	} else if !t.isFixed(&g) {
		t.guards = append(t.guards, g)
	}
}

// isFixed reports a guard that cannot fail, since it counts characters where the shape has one at each place.
func (t *take) isFixed(g *guard) bool {
	end := g.window.hi
	if len(g.items) == g.limit && g.limit > 0 {
		end = g.items[g.limit-1].hi
	}
	return view.Is(g.view, view.Counting) && t.keyer.Rigid(t.Record, g.window.lo, end)
}

// offsetIn returns where a text starts in the record, if it is a part of that very string, and not empty.
func offsetIn(record, text string) (int, bool) {
	offset := uintptr(unsafe.Pointer(unsafe.StringData(text))) - uintptr(unsafe.Pointer(unsafe.StringData(record)))
	return int(offset), text != "" && offset < uintptr(len(record))
}

// add appends to a script the part that wrote some text.
func (t *take) add(s *Script, origin lang.Origin, written string) {
	reader, _ := origin.Convert.(lang.Reader)
	if origin.Constant {
		t.spoilt = t.spoilt || reader != nil // A counter's traits would be lost.
		s.parts = append(s.parts, part{constant: written})
		t.sources.addText(written, fromAnywhere)
		return
	}
	p := part{read: placesOf(origin.In, t.keyer), convert: origin.Convert, reader: reader}
	if reader != nil {
		p.readerKey = maphash.Comparable(seed, reader)
	}
	s.parts = append(s.parts, p)
	if _, recases := p.convert.(lang.Recasing); p.convert == nil || recases && t.keyer.ASCII() {
		t.sources.addCopy(t.Record, origin.In, p.convert)
		return
	}
	s.Converts = true
	t.sources.addConversion(p.convert, origin.In)
}
