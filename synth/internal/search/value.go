package search

import (
	"reflect"
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

// value is a part of one row that a family can read, such as a number.
type value struct {
	family *lang.Family
	source lang.Source
	window lang.Range
	alone  lang.Solver // for its own row
	joint  map[*place]lang.Solver
}

// valuesOf lists the values of a row.
func (s *sequence) valuesOf(r int) []*value {
	const mostPerFamily = 16
	g := s.guides[r]
	if g.values != nil {
		return g.values
	}
	g.values = []*value{}
	var windows []lang.Range
	for _, source := range s.sources() {
		text := s.rows[r].Read(source)
		for i := range families {
			family := &families[i]
			s.spend(2 * len(text))
			switch windows = windows[:0]; {
			case source == lang.Outer:
			case family.View != nil:
				// Long records have many values, and the first and last are the ones that can be counted to.
				windows = family.View.Items(windows, text, -1)
				windows = slices.Delete(windows, min(len(windows), 2*mostPerFamily), max(len(windows)-mostPerFamily, min(len(windows), 2*mostPerFamily)))
			case source == lang.Text:
				windows = append(windows, lang.Range{Hi: len(text)})
				for _, fields := range [...]view.Fields{{Delimiter: "\t"}, {Delimiter: ";", Trim: true}} {
					if strings.Contains(text, fields.Delimiter) {
						windows = fields.Items(windows, text, mostPerFamily)
					}
				}
			}
			for _, window := range windows {
				s.steps += solverSteps
				if solver := family.Read([]string{window.In(text)}); solver != nil {
					g.values = append(g.values, &value{family: family, source: source, window: window, alone: solver})
				}
			}
		}
	}
	return g.values
}

// values proposes the values that some conversion turns into what comes next.
func (p *proposer) values() {
	if !p.mayBeValue() {
		return
	}
	rest := []string{p.rest}
	for _, v := range p.valuesOf(p.r) {
		p.fits = v.alone(p.fits[:0], rest)
		p.steps += 2 + solverSteps*min(len(p.fits), 4)
		// One proposal for each length of output stands for all the conversions that give it.
		first := len(p.found)
		for _, fit := range p.fits {
			p.buffer, _ = fit.Conversion.Append(p.buffer[:0], v.window.In(p.rows[p.r].Read(v.source)))
			if len(p.buffer) == 0 || !startsWith(p.rest, p.buffer) {
				continue
			}
			switch i := slices.IndexFunc(p.found[first:], func(other proposal) bool { return other.length == len(p.buffer) }); {
			case i < 0:
				p.add(lang.Piece{Source: v.source}, v.window, len(p.buffer), fit.Cost).value = v
			case fit.Cost < p.found[first+i].price:
				known := &p.found[first+i]
				known.least, known.price = known.least+fit.Cost-known.price, fit.Cost
			}
		}
	}
}

// mayBeValue reports whether a conversion is worth solving for: not inside a token, nor where a copy explains a whole word.
func (p *proposer) mayBeValue() bool {
	out := p.rows[p.r].out
	class, _ := chars.At(out, p.at)
	if class&chars.Letter != 0 && chars.EdgeAt(out, p.at) == chars.Inside && !afterBasePrefix(out, p.at) {
		return false
	}
	if class&chars.Separator != 0 && p.at > 0 {
		if next, _ := chars.At(p.rest, chars.Skip(p.rest, 0, chars.Separator)); next != chars.Digit {
			return false
		}
	}
	word := chars.Skip(p.rest, 0, ^chars.Space)
	if class&chars.Letter != 0 {
		word = chars.TokenEnd(p.rest, 0)
	}
	text := p.rows[p.r].Text
	return !slices.ContainsFunc(p.found, func(copied proposal) bool {
		plain := copied.piece.Convert == nil && copied.piece.Loop == nil && copied.piece.Source == lang.Text
		// A month's name or a day may be copied here and yet be part of a date that is rewritten.
		return plain && copied.length >= word && !cutsToken(text, copied.window) && (copied.length == len(p.rest) && (p.at > 0 || class != chars.Digit) || copied.length > 12)
	})
}

// afterBasePrefix reports whether an offset follows "0x", after which a number may well start with a letter.
func afterBasePrefix(out string, at int) bool { return strings.HasSuffix(out[:at], "0x") }

// tryValue adds the edges for the conversions that fit all the rows in which the place exists.
func (s *sequence) tryValue(n *state, p *proposal, at *place) (fitted bool) {
	v := p.value
	var inputs, outputs []string
	for r, window := range at.windows {
		if window != missing {
			inputs, outputs = append(inputs, window.In(s.rows[r].Read(v.source))), append(outputs, s.rest(n, r))
		}
	}
	solver, ok := v.joint[at]
	if len(s.rows) == 1 {
		solver = v.alone
	} else if !ok {
		if solver = v.family.Read(inputs); v.joint == nil {
			v.joint = map[*place]lang.Solver{}
		}
		v.joint[at] = solver
	}
	if s.steps += solverSteps * len(inputs); solver == nil {
		return false
	}
	own := at.windows[at.row].In(s.rows[at.row].Read(v.source))
	for _, fit := range solver(nil, outputs) {
		if !s.affords(n, cost.Piece+fit.Cost+at.cost) {
			continue
		}
		// One digit from one example is easily had by chance.
		if len(s.rows) == 1 && p.length == 1 && len(s.rows[0].out) > 1 && cutPrice(s.rows[0].out, n.at[0]+1) > 0 {
			fit.Cost += cost.SmallCount
		}
		if s.buffer, _ = fit.Conversion.Append(s.buffer[:0], own); len(s.buffer) == p.length && !s.hasConversion(n, at, fit) {
			fitted = s.extend(n, at, lang.Piece{Source: v.source, Convert: fit.Conversion}, fit.Cost) || fitted
		}
	}
	return fitted
}

// hasConversion reports whether another row has proposed the same conversion of the same windows.
func (s *sequence) hasConversion(n *state, at *place, fit lang.Fit) bool {
	return slices.ContainsFunc(n.edges, func(e *edge[link]) bool {
		other := e.value.place
		return other != nil && other.row != at.row && other.view == at.view && slices.Equal(other.windows, at.windows) &&
			reflect.DeepEqual(e.value.piece.Convert, fit.Conversion)
	})
}
