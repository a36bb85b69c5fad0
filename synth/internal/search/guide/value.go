package guide

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

// SolverSteps is about the work of reading one value, or of finding one conversion for it.
const SolverSteps = 10

const (
	// A long record has many values. Only so many at its start and its end are read: no others get counted to.
	firstValues, lastValues = 32, 16
	// mostFields is how many of a record's fields are read by the families that have no view.
	mostFields = 16
	// mostCharged is how many of a solver's conversions are charged for. Further ones come nearly free.
	mostCharged = 4
	// failSteps is the work of a solver that finds none.
	failSteps = 2
	// longCopy is the length, in bytes, past which a copy is no part of a date that is rewritten.
	longCopy = 12
)

// Value is a part of one row that a family can read, such as a number.
type Value struct {
	Family *lang.Family

	solver lang.Solver // for this row
	source lang.Source
	window lang.Range
}

// allValues lists the values in the row's text and counter.
func (g *Guide) allValues() []*Value {
	if g.values != nil {
		return g.values
	}
	g.values = make([]*Value, 0, len(families))
	for _, source := range g.row.Sources() {
		if source == lang.Outer {
			continue
		}
		text := g.row.Read(source)
		var fields []lang.Range
		if source == lang.Text {
			fields = fieldsOf(text)
		}
		for i := range families {
			family, windows := &families[i], fields
			g.runner.Scan(len(text))
			if family.View != nil {
				windows = g.runner.List(family.View, text, -1)
			}
			for j, window := range windows {
				if j >= firstValues && j < len(windows)-lastValues {
					continue
				}
				g.runner.Count(SolverSteps)
				inputs := g.store.texts.Take(1)
				inputs[0] = window.In(text)
				if solver := family.Read(inputs); solver != nil {
					g.values = append(g.values, g.store.values.New(Value{family, solver, source, window}))
				}
			}
		}
	}
	return g.values
}

// fieldsOf returns what a family without a view reads: the whole record, and its fields.
func fieldsOf(text string) []lang.Range {
	windows := []lang.Range{{Hi: len(text)}}
	for _, fields := range [...]view.Fields{{Delimiter: "\t"}, {Delimiter: ";", Trim: true}} {
		if strings.Contains(text, fields.Delimiter) {
			windows = fields.Items(windows, text, mostFields)
		}
	}
	return windows
}

// addValues proposes the values that some conversion turns into what comes next.
func (n *next) addValues() {
	if !n.mayBeValue() || n.copiesWord() {
		return
	}
	rest := []string{n.rest}
	for _, v := range n.allValues() {
		n.store.spareFits = v.solver(n.store.spareFits[:0], rest)
		n.runner.Count(failSteps + SolverSteps*min(len(n.store.spareFits), mostCharged))
		n.addValue(v, n.store.spareFits)
	}
}

// addValue adds one proposal for each length of output. It stands for all the conversions that give that.
func (n *next) addValue(v *Value, fits []lang.Fit) {
	text := v.window.In(n.row.Read(v.source))
	first := len(n.found)
	for _, fit := range fits {
		out, _ := n.runner.Convert(fit.Conversion, text)
		if out == "" || !strings.HasPrefix(n.rest, out) {
			continue
		}
		i := slices.IndexFunc(n.found[first:], func(other Proposal) bool { return other.Length == len(out) })
		if i < 0 {
			n.add(Proposal{Source: v.source, Window: v.window, Length: len(out), Value: v, Price: fit.Cost})
		} else if known := &n.found[first+i]; fit.Cost < known.Price {
			known.Least -= known.Price - fit.Cost
			known.Price = fit.Cost
		}
	}
	if len(n.found) > first {
		kept := n.store.fits.Keep(fits)
		for i := first; i < len(n.found); i++ {
			n.found[i].Fits = kept
		}
	}
}

// mayBeValue reports whether a value can start here: not inside a word, nor at marks other than a number's sign.
func (n *next) mayBeValue() bool {
	switch class, _ := chars.At(n.rest, 0); {
	case class&chars.Letter != 0:
		return !insideToken(n.row.Out, n.offset)
	case class&chars.Separator != 0 && n.offset > 0:
		beyond, _ := chars.At(n.rest, chars.Skip(n.rest, 0, chars.Separator))
		return beyond == chars.Digit
	}
	return true
}

// copiesWord reports whether a plain copy explains what comes next so well that no conversion is worth solving for.
func (n *next) copiesWord() bool {
	class, _ := chars.At(n.rest, 0)
	word := chars.Skip(n.rest, 0, ^chars.Space)
	if class&chars.Letter != 0 {
		word = chars.TokenEnd(n.rest, 0)
	}
	// A number that is the whole output may only look the same, as a rounded one does.
	loneNumber := n.offset == 0 && class == chars.Digit
	for i := range n.found {
		p := &n.found[i]
		plain := p.Convert == nil && p.Loop == nil && p.Source == lang.Text
		telling := p.Length > longCopy || p.Length == len(n.rest) && !loneNumber
		if plain && telling && p.Length >= word && !chars.CutsToken(n.row.Text, p.Window.Lo, p.Window.Hi) {
			return true
		}
	}
	return false
}
