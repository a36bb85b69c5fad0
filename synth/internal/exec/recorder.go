package exec

import (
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
	out     []byte
}

func newRecorder(record string, keyer *shape.Keyer) *Recorder {
	return &Recorder{Record: record, keyer: keyer}
}

// Script returns what a rule does to the records of the class, or nil if no guards can make that the same for all.
func (r *Recorder) Script(rule lang.Rule) *Script {
	t := &take{Recorder: r, guards: slices.Clone(r.guards)}
	machine := &r.machine
	machine.Witness, machine.Overflowed = nil, false
	s := &Script{}
	r.out, s.branch = machine.Run(r.out[:0], rule, r.Record)
	machine.Witness = t
	if out, origins, applies := machine.Trace(rule, r.Record); applies {
		s.parts, s.sources = make([]part, 0, len(origins)), make([]source, 0, len(out))
		for _, use := range machine.Uses {
			first := len(s.parts)
			for ; len(origins) > 0 && origins[0].Out.Lo < use.Out.Hi; origins = origins[1:] {
				t.add(s, origins[0], origins[0].Out.In(out))
			}
			s.parts = s.parts[:first+join(s.parts[first:])]
			s.pieces = append(s.pieces, piece{read: t.places(use.In), items: use.Items, end: len(s.parts)})
		}
	}
	if t.spoilt || machine.Overflowed || len(t.guards) > mostGuards {
		return nil
	}
	r.guards = t.guards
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
	if !inside || t.spoilt {
		return
	}
	// Even a view that goes by shape needs its text to be the same part of each record.
	g := guard{view: v, window: t.places(lang.Range{Hi: len(text)}.Shift(start)), limit: max(limit, -1)}
	if view.ByShape(v) || slices.ContainsFunc(t.guards, func(other guard) bool { return other.covers(&g) }) {
		return
	}
	for _, item := range v.Items(nil, text, limit) {
		g.items = append(g.items, t.places(item.Shift(start)))
	}
	if !t.isFixed(&g) {
		t.guards = append(slices.DeleteFunc(t.guards, func(other guard) bool { return g.covers(&other) }), g)
	}
}

// isFixed reports a guard that cannot fail, since it counts characters where the shape has one at each place.
func (t *take) isFixed(g *guard) bool {
	end := g.window.hi
	if len(g.items) == g.limit && g.limit > 0 {
		end = g.items[g.limit-1].hi
	}
	return view.CountsCharacters(g.view) && t.keyer.Rigid(int(g.window.lo), int(end))
}

// offsetIn returns where a text starts in the record, if it is a part of that very string, and not empty.
func offsetIn(record, text string) (int, bool) {
	offset := uintptr(unsafe.Pointer(unsafe.StringData(text))) - uintptr(unsafe.Pointer(unsafe.StringData(record)))
	return int(offset), text != "" && offset < uintptr(len(record))
}

func (t *take) places(r lang.Range) places {
	lo, starts := t.keyer.Place(r.Lo)
	hi, ends := t.keyer.Place(r.Hi)
	t.spoilt = t.spoilt || !starts || !ends
	return places{int32(lo), int32(hi)}
}

// add appends to a script the part that wrote some text.
func (t *take) add(s *Script, origin lang.Origin, written string) {
	reader, _ := origin.Convert.(lang.Reader)
	if origin.Constant {
		t.spoilt = t.spoilt || reader != nil // A counter's traits would be lost.
		s.parts = append(s.parts, part{constant: written})
		s.sources = appendSources(s.sources, written, nowhere)
		return
	}
	p := part{read: t.places(origin.In), convert: origin.Convert, reader: reader}
	s.parts = append(s.parts, p)
	// A recasing treats a first letter apart, so that must not stand for more.
	_, recases := p.convert.(lang.Recasing)
	if p.convert == nil || recases && t.keyer.ASCII() && t.keyer.Rigid(int(p.read.lo), int(p.read.lo)+1) {
		s.sources = appendSources(s.sources, written, origin.In.Lo)
		return
	}
	s.Converts = true
	s.sources = append(s.sources, source{from: origin.In, conversion: p.convert.Describe("")})
}
