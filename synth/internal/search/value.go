package search

import (
	"slices"
	"strings"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

// value is a part of the first row that a family can read, such as a number.
type value struct {
	family *lang.Family
	target target
	alone  lang.Solver // for the first row alone
	joint  map[*place]lang.Solver
}

// findValues lists the values of the first row that has any output.
func (s *sequence) findValues() []*value {
	const mostPerFamily = 12
	r := max(0, slices.IndexFunc(s.rows, func(r row) bool { return r.out != "" }))
	values := []*value{}
	for _, source := range s.sources() {
		text := s.rows[r].Read(source)
		for i := range families {
			family := &families[i]
			s.spend(len(text))
			var windows []lang.Range
			if family.View != nil {
				windows = family.View.Items(nil, text, mostPerFamily)
			}
			if family.View == nil && source == lang.Text {
				windows = append(windows, lang.Range{Hi: len(text)})
			}
			for _, fields := range [...]view.Fields{{Delimiter: "\t"}, {Delimiter: ";", Trim: true}} {
				if family.View == nil && source == lang.Text && strings.Contains(text, fields.Delimiter) {
					windows = fields.Items(windows, text, mostPerFamily)
				}
			}
			for _, window := range windows {
				if solver := family.Read([]string{window.In(text)}); solver != nil && source != lang.Outer {
					values = append(values, &value{family: family, target: target{source, r, window, family.View}, alone: solver})
				}
			}
		}
	}
	return values
}

// proposeValues proposes the conversions of values that give what comes next.
func (s *sequence) proposeValues(n *state) {
	if s.values == nil {
		s.values = s.findValues()
	}
	rests := make([]string, len(s.rows))
	for r := range rests {
		rests[r] = s.rest(n, r)
	}
	var fits []lang.Fit
	for _, v := range s.values {
		if rests[v.target.row] == "" || !s.affords(n, cost.Piece) || s.spent() {
			return
		}
		s.steps += solverSteps
		if fits = v.alone(fits[:0], rests[v.target.row:][:1]); len(fits) == 0 {
			continue
		}
		const mostPlaces = 12
		places := s.find(v.target)
		for _, p := range places[:min(len(places), mostPlaces)] {
			if len(s.rows) > 1 {
				fits = s.solveJointly(fits[:0], v, p, rests)
			}
			for _, fit := range fits {
				if s.affords(n, cost.Piece+fit.Cost+p.cost) {
					s.extend(n, p, lang.Piece{Source: v.target.source, Convert: fit.Conversion}, fit.Cost)
				}
			}
		}
	}
}

// solveJointly appends the conversions that fit all the rows in which the place exists.
func (s *sequence) solveJointly(dst []lang.Fit, v *value, p *place, rests []string) []lang.Fit {
	var inputs, outputs []string
	for r, window := range p.windows {
		if window != missing {
			inputs, outputs = append(inputs, window.In(s.rows[r].Read(v.target.source))), append(outputs, rests[r])
		}
	}
	solver, ok := v.joint[p]
	if !ok {
		if solver = v.family.Read(inputs); v.joint == nil {
			v.joint = map[*place]lang.Solver{}
		}
		v.joint[p] = solver
	}
	if s.steps += solverSteps * len(inputs); solver == nil {
		return dst
	}
	return solver(dst, outputs)
}
