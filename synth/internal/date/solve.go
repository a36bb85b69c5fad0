package date

import (
	"slices"
	"strings"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/number"
)

// option is one reading of the inputs.
type option struct {
	priced[reading]
	moments []moment
}

// problem is a solver's inputs and its working memory, which is why a solver
// serves one goroutine.
type problem struct {
	inputs  []string
	options []option

	matcher matcher
	mover   mover
	option  *option
	move    priced[move]
	fits    []lang.Fit
}

func readAll(r *reading, inputs []string) []moment {
	first, ok := r.read(inputs[0])
	if !ok {
		return nil
	}
	moments := append(make([]moment, 0, len(inputs)), first)
	for _, input := range inputs[1:] {
		m, ok := r.read(input)
		if !ok {
			return nil
		}
		moments = append(moments, m)
	}
	return moments
}

// appendOptions appends a reading in each order that the inputs allow, if it reads them all.
func appendOptions(options []option, inputs []string, base reading, price int) []option {
	moments := readAll(&base, inputs)
	if moments == nil {
		return options
	}
	if !slices.ContainsFunc(moments, func(m moment) bool { return m.orders != 0 }) {
		return append(options, option{priced[reading]{base, price}, moments})
	}
	for _, r := range variations(priced[reading]{base, price}, moments) {
		if moments := readAll(&r.part, inputs); moments != nil {
			options = append(options, option{r, moments})
		}
	}
	return options
}

func newSolver(inputs []string, options []option) lang.Solver {
	if len(options) == 0 {
		return nil
	}
	p := &problem{inputs: slices.Clone(inputs), options: options}
	p.matcher.found = p.found
	return p.solve
}

func (p *problem) solve(dst []lang.Fit, outputs []string) []lang.Fit {
	for _, output := range outputs {
		if !number.IsDigit(output, 0) && !number.IsLetter(output, 0) {
			return dst
		}
	}
	p.fits, p.matcher.outputs = dst, number.Heads(p.matcher.outputs[:0], outputs)
	for i := range p.options {
		if o := &p.options[i]; o.part.suits(outputs[0]) {
			p.solveCenturies(o)
		}
	}
	return number.Best(p.fits, len(dst), p.inputs[0])
}

// suits rules out the outputs that a bare number could explain only by chance.
func (r *reading) suits(output string) bool {
	switch r.bare {
	case asMonth, asWeekday, asWeekdayFromSunday:
		return number.IsLetter(output, 0)
	case asClock:
		return timeLike(output) || compactLike(output)
	case asHour, asMillis, asSeconds, asMinutes, asHours:
		return timeLike(output)
	}
	return r.between == 0 || timeLike(output)
}

func (o *option) shortYears() bool {
	return slices.ContainsFunc(o.moments, func(m moment) bool { return m.traits&traitShortYear != 0 })
}

// solveCenturies tries another century for two-digit years only where it gets further.
func (p *problem) solveCenturies(o *option) {
	p.solveOption(o)
	if !o.shortYears() {
		return
	}
	previous := o.moments
	for i, pivot := range pivots[1:] {
		other := *o
		other.part.pivot, other.cost = pivot, o.cost+(i+1)*cost.DateOtherPivot
		other.moments = readAll(&other.part, p.inputs)
		if other.moments != nil && !slices.Equal(other.moments, previous) && !slices.Equal(other.moments, o.moments) {
			previous = other.moments
			p.solveOption(&other)
		}
	}
}

func (p *problem) solveOption(o *option) {
	m := &p.matcher
	p.option, p.move = o, priced[move]{}
	m.inputs, m.starts, m.ends, m.bare = o.moments, o.moments, nil, o.part.bare
	m.search()
	if o.part.bare >= asMillis && !o.part.spelled {
		// Any number is some rounding away from some duration.
		return
	}
	for _, p.move = range p.mover.propose(o.moments, &o.part, m.outputs) {
		m.starts, m.ends = slices.Clone(o.moments), nil
		for i := range m.starts {
			if end, _ := p.move.part.apply(&m.starts[i]); p.move.part.ranged {
				m.ends = append(m.ends, end)
			}
		}
		m.search()
	}
}

// found turns a layout that fits into conversions.
func (p *problem) found(layout []draft, reached []int) {
	o, last := p.option, &layout[len(layout)-1]
	counted := o.part.bare == asClock || o.part.bare == asHour || o.part.bare >= asMillis || o.part.between != 0
	if !last.moved || counted && len(layout) < 2 {
		return
	}
	outline := outlineOf(layout)
	price := cost.DateBase + o.cost + p.move.cost + last.cost + outline.cost(layout, &o.moments[0])
	if number.IsDigit(p.matcher.outputs[0], reached[0]) && last.field < monthName {
		if last.width == 1 || last.field > fraction {
			return
		}
		price += cost.DateMidNumber
	}
	c := conversion{reading: o.part, move: p.move.part, copied: p.move.cost == 0 && !outline.standard, shortYears: o.shortYears()}
	c.standard, c.moves = outline.standard, c.move != move{}
	for _, d := range layout {
		c.needs |= about[d.field].needs
		c.copied = c.copied && !d.ordinal && p.copies(&d.token)
	}
	if price > cost.DateBase+o.cost+p.move.cost+maxLayoutCost {
		return
	}
	if c.copied && len(layout) > 1 && (last.odd || c.shortYears && o.moments[0].orders != 0) {
		// Numbers that only change places need more than this to be taken for a moment.
		price += cost.DateCopied
	}
	if p.inInputs(reached) {
		floor := cost.DateCopied
		if len(layout) == 1 {
			floor = cost.DateCopiedField
		}
		price += max(floor-cost.DateBase-cost.DateField*len(layout), 0)
	}
	outline.settle(layout, func(tokens []token, extra int) {
		settled := c
		settled.layout = tokens
		p.fits = append(p.fits, lang.Fit{Conversion: &settled, Cost: price + extra})
	})
}

// copies reports whether a token's field stands in every input as the token writes it.
func (p *problem) copies(t *token) bool {
	for i := range p.inputs {
		m, part := &p.option.moments[i], about[t.field].needs
		var buffer [16]byte
		if t.width == 1 && m.zeroLed&part != 0 && t.field != minutes && t.field != seconds ||
			!strings.Contains(p.inputs[i], string(t.appendField(buffer[:0], m))) {
			return false
		}
	}
	return true
}

// inInputs reports whether a plain copy of whole words and numbers would explain as much.
func (p *problem) inInputs(reached []int) bool {
	for i, input := range p.inputs {
		written := p.matcher.outputs[i][:reached[i]]
		at := strings.Index(input, written)
		if at < 0 || number.IsDigit(input, at-1) && !strings.HasSuffix(input, written) {
			return false
		}
	}
	return true
}
