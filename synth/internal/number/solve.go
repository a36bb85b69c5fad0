package number

import (
	"cmp"
	"slices"
	"strings"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
)

// Reach is how much a conversion may do to the number that it reads.
type Reach uint8

// The reaches, each including the one before.
const (
	FormatOnly Reach = iota // round to places, and write
	AddOnly
	AnyArithmetic
)

// Choice is a source that a solver may use.
type Choice struct {
	Source Source
	Cost   int
	Reach  Reach
}

// problem is a solver's inputs and its working memory, which is why a solver
// serves one goroutine.
type problem struct {
	inputs  []string
	choices []Choice
	table   []Value // for each choice, the value of each input

	outputs []string
	fits    []lang.Fit
	before  int // the fits from before the current choice and reading
	choice  Choice
	values  []Value
	shown   shown
	results []Decimal // the values after arithmetic
	formats variants
	trial   format // a conversion that is kept gets a copy
	buffer  []byte
}

// NewSolver returns the solver over those choices that read every input, or nil if none does.
func NewSolver(inputs []string, choices ...Choice) lang.Solver {
	var p *problem
	for _, c := range choices {
		if len(inputs) == 0 || !c.Source.Read(inputs[0]).valid() {
			continue
		}
		if p == nil {
			p = &problem{inputs: slices.Clone(inputs)}
		}
		p.addChoice(c, func(i int) Value { return c.Source.Read(inputs[i]) })
	}
	if p == nil || len(p.choices) == 0 {
		return nil
	}
	return p.solve
}

// addChoice adds a choice if it has a value for every input.
func (p *problem) addChoice(c Choice, value func(input int) Value) {
	row := p.table
	for i := range p.inputs {
		if row = append(row, value(i)); !row[len(row)-1].valid() {
			return
		}
	}
	p.choices, p.table = append(p.choices, c), row
}

func (p *problem) solve(dst []lang.Fit, outputs []string) []lang.Fit {
	if slices.Contains(outputs, "") {
		return dst
	}
	p.outputs, p.fits = Heads(p.outputs[:0], outputs), dst
	p.eachChoice((*problem).solveSpellings)
	if p.shown.read(p.outputs, punctuation{point: "."}) {
		p.solveShown()
	}
	return Best(p.fits, len(dst), p.inputs[0])
}

func (p *problem) eachChoice(solve func(*problem)) {
	for i, c := range p.choices {
		p.choice, p.values, p.before = c, p.table[i*len(p.inputs):][:len(p.inputs)], len(p.fits)
		solve(p)
	}
}

// solveShown solves for each way to punctuate the outputs, starting from the plainest.
func (p *problem) solveShown() {
	var next string // a mark that may belong to the number
	for _, t := range p.shown.tokens {
		for _, mark := range marks {
			if hasAt(t.rest, 0, mark) && IsDigit(t.rest, len(mark)) {
				next = mark
			}
		}
	}
	fraction := p.shown.any(func(t *token) bool { return t.places > 0 })
	p.eachChoice((*problem).solveTokens)
	p.eachChoice((*problem).solveGlued)
	reread := func(as punctuation, price int) {
		if p.shown.read(p.outputs, as) && p.shown.usesItsMarks() {
			p.shown.cost = price
			p.eachChoice((*problem).solveTokens)
		}
	}
	if next != "" && next != "." {
		reread(punctuation{".", next}, 0)
		if next == "," {
			reread(punctuation{point: ","}, cost.NumberOtherPoint)
		} else {
			reread(punctuation{",", next}, cost.NumberOtherPoint)
		}
	}
	if fraction {
		reread(commaed, cost.NumberOtherPoint)
		// The point may be a separator, as in a version.
		reread(punctuation{}, cost.NumberGlued)
	}
}

var marks = append([]string{",", "."}, oddGroups[:]...)

func (p *problem) solveTokens() {
	if gap := p.values[0].estimate() - p.shown.tokens[0].value.estimate(); p.choice.Reach == FormatOnly && max(gap, -gap) > 1 {
		return
	}
	if p.choice.Reach < AnyArithmetic {
		p.try(arithmetic{}, 0, toPlacesOnly)
	} else {
		p.try(arithmetic{}, 0, toAnyStep)
	}
	same := p.reaches(rounding{})
	if p.choice.Reach == AnyArithmetic {
		p.solveBuckets()
		p.solveScientific()
		p.solveAbbreviated()
	}
	if p.choice.Reach > FormatOnly && !same {
		p.solveArithmetic()
	}
}

// solveGlued pads whole numbers that more digits follow, as in 20240307.
func (p *problem) solveGlued() {
	if p.choice.Reach == FormatOnly {
		return
	}
	for i, t := range p.shown.tokens {
		n, ok := p.values[i].whole()
		if !ok || !t.padded || n < 0 {
			continue
		}
		f := *plain
		f.digits = max(len(p.outputs[i])-len(strings.TrimLeft(p.outputs[i], "0"))+countDigits(n), 2)
		if n == 0 {
			f.digits = 2
		}
		if f.digits < t.digits {
			p.offerPrefix(conversion{notation: &f}, cost.NumberZeroPad+cost.NumberGlued)
		}
		return
	}
}

// try offers every rounding and format that gives the tokens after a computation.
func (p *problem) try(a arithmetic, price int, f freedom) {
	p.results = p.results[:0]
	for _, v := range p.values {
		p.results = append(p.results, a.apply(v.Decimal))
	}
	var roundings [16]priced[rounding]
	for i, r := range p.roundings(roundings[:0], f) {
		if i == 0 {
			p.formats = p.shown.formats(p.formats[:0], p.values)
		}
		var options [3]priced[int]
		for _, option := range p.shown.placeOptions(options[:0], a, r.part) {
			for _, v := range p.formats {
				v.part.places = option.part
				if a.term.coef != 0 && v.part.digits == 1 && !p.anyPadded() {
					v.part.digits = asGiven
				}
				p.trial = v.part
				p.offer(conversion{arithmetic: a, rounding: r.part, notation: &p.trial}, price+r.cost+option.cost+v.cost)
			}
		}
	}
}

func (p *problem) anyPadded() bool {
	return slices.ContainsFunc(p.values, func(v Value) bool { return v.width > 0 })
}

// offer adds a conversion if it writes at least the tokens.
func (p *problem) offer(c conversion, price int) {
	p.check(c, price, func(i int) int { return p.shown.tokens[i].end })
}

// offerPrefix adds a conversion if it writes the start of every output.
func (p *problem) offerPrefix(c conversion, price int) {
	p.check(c, price, func(int) int { return 1 })
}

func (p *problem) check(c conversion, price int, least func(example int) int) {
	c.source = p.choice.Source
	unchanged := true
	for i, v := range p.values {
		var ok bool
		p.buffer, ok = c.write(p.buffer[:0], v)
		if !ok || len(p.buffer) < least(i) || !StartsWith(p.outputs[i], p.buffer) {
			return
		}
		unchanged = unchanged && p.inputs[i] == string(p.buffer)
	}
	price += cost.NumberBase + p.choice.Cost
	switch {
	case !unchanged:
	case c.rounding.step.places() > 0:
		// Only places are ever meant by a number that looks the same.
		price = max(price, cost.NumberUnchanged)
	case len(p.fits) == p.before && p.choice.Cost == 0:
		price = cost.NumberSame
	default:
		return
	}
	p.fits = append(p.fits, lang.Fit{Conversion: keep(c), Cost: price})
}

// keep copies a conversion and its format out of the working memory.
func keep(c conversion) *conversion {
	kept := &struct {
		conversion
		format format
	}{conversion: c}
	if f, ok := c.notation.(*format); ok {
		kept.format, kept.notation = *f, &kept.format
		if c.source == Source(syntax{}) {
			kept.ignored = When(f.digits > 1 || f.zeros, traitPadded) | When(f.sign == plusToo, traitPlus)
		}
	}
	return &kept.conversion
}

// Heads appends as much of each output as a conversion could write, so that
// the work of a solver does not grow with what follows.
func Heads(dst, outputs []string) []string {
	for _, output := range outputs {
		dst = append(dst, output[:min(len(output), 3*maxWidth)])
	}
	return dst
}

// StartsWith reports whether an output begins with what was written.
func StartsWith(output string, written []byte) bool {
	return len(written) <= len(output) && output[:len(written)] == string(written)
}

// Best keeps, of the fits from the given index, the cheapest of each length of
// output and its near rivals: more of them for the longest, which is most often the one meant.
func Best(fits []lang.Fit, from int, input string) []lang.Fit {
	const mostOfLongest, mostOfOthers = 12, 5
	if len(fits)-from < 2 {
		return fits
	}
	type measured struct {
		lang.Fit
		length int
	}
	all, buffer := make([]measured, 0, 32), make([]byte, 0, 64)
	for _, fit := range fits[from:] {
		buffer, _ = fit.Conversion.Append(buffer[:0], input)
		all = append(all, measured{fit, len(buffer)})
	}
	slices.SortStableFunc(all, func(a, b measured) int { return cmp.Or(b.length-a.length, a.Cost-b.Cost) })
	fits = fits[:from]
	first, most := 0, mostOfLongest
	for i, fit := range all {
		if fit.length != all[first].length {
			first, most = i, mostOfOthers
		}
		if i-first < most && fit.Cost <= all[first].Cost+cost.NumberRivals {
			fits = append(fits, fit.Fit)
		}
	}
	return fits
}
