// Package date converts dates, times of day and durations. One parser reads
// all the usual layouts, so a rule learned from one of them reads the others;
// the layout to write is matched against the examples' outputs.
//
// Nothing here depends on the clock, the zone or the locale.
package date

import (
	"slices"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/number"
)

// Families are the kinds of date and time that rules can convert.
var Families = []lang.Family{
	{View: dates, Read: dates.read},
	{View: clocks, Read: clocks.read},
	{View: names, Read: names.read},
	{View: numbers, Read: readBare},
	{View: durations, Read: readDurations},
	{Read: solveBetween},
	{Read: solveColumns},
}

// read solves for the inputs that are this view's to explain, although the
// conversions read any moment.
func (v view) read(inputs []string) lang.Solver {
	options := appendOptions(nil, inputs, usual, 0)
	if len(options) == 0 {
		return nil
	}
	var has parts
	for _, m := range options[0].moments {
		has |= m.has
	}
	owner := names
	switch {
	case has == hasYear:
		return nil
	case has&(hasYear|hasDay) != 0:
		owner = dates
	case has&hasClock != 0:
		owner = clocks
	}
	if owner != v {
		return nil
	}
	return newSolver(inputs, options)
}

// bareMeanings are what a number may stand for, by the digits that the longest input has.
var bareMeanings = [...]struct {
	meaning      meaning
	fewest, most int
	cost         int
}{
	{asMonth, 1, 2, cost.DateBareName},
	{asWeekday, 1, 1, cost.DateBareWeekday},
	{asWeekdayFromSunday, 1, 1, cost.DateBareWeekday + 1},
	{asHour, 1, 2, cost.DateBareHour},
	{asClock, 3, 6, cost.DateBareClock},
	{asShortDate, 6, 7, cost.DateBareDate},
	{asYearMonth, 6, 6, cost.DateBareDate},
	{asYearDay, 7, 7, cost.DateBareDate},
	{asSerial, 5, 5, cost.DateSerial},
	{asUnixSeconds, 8, 10, cost.DateUnix},
	{asUnixMillis, 11, 13, cost.DateUnix},
	{asSeconds, 1, 9, cost.DateBareSpan},
	{asMinutes, 1, 7, cost.DateBareSpan},
	{asMillis, 4, 12, cost.DateOddSpan},
	{asHours, 1, 9, cost.DateOddSpan},
}

// readBare solves for inputs among which are plain numbers. Most numbers are
// no moments, so they are read as such only once an output looks like one.
func readBare(inputs []string) lang.Solver {
	longest, whole := 0, false
	for _, input := range inputs {
		if number.Parse(input) != number.Invalid && len(input) >= longest {
			longest, whole = len(input), number.SkipDigits(input, 0) == len(input)
		}
	}
	if longest == 0 {
		return nil
	}
	inputs = slices.Clone(inputs)
	var solver lang.Solver
	built := false
	return func(dst []lang.Fit, outputs []string) []lang.Fit {
		if (longest < 5 || !whole) && !timeLike(outputs[0]) && !compactLike(outputs[0]) && !nameLike(outputs[0]) {
			return dst
		}
		if !built {
			solver, built = newSolver(inputs, bareOptions(inputs, longest, whole)), true
		}
		if solver == nil {
			return dst
		}
		return solver(dst, outputs)
	}
}

func bareOptions(inputs []string, longest int, whole bool) (options []option) {
	for _, bare := range bareMeanings {
		fractional := bare.meaning == asClock || bare.meaning >= asMillis
		if r := usual; longest >= bare.fewest && longest <= bare.most && (whole || fractional) {
			r.bare = bare.meaning
			options = appendOptions(options, inputs, r, bare.cost)
		}
	}
	return options
}

func nameLike(output string) bool {
	word := number.WordAt(output, 0)
	return lookUp(word, monthNames, monthKeys) >= 0 || lookUp(word, weekdayNames, weekdayKeys) >= 0 || labelOf(output) != ""
}

func readDurations(inputs []string) lang.Solver {
	if !slices.ContainsFunc(inputs, func(input string) bool { return durations.Find(input, 0) == lang.Range{Hi: len(input)} }) {
		return nil
	}
	var options []option
	for _, last := range [...]meaning{asSeconds, asMinutes} {
		r := usual
		r.bare, r.spelled = last, true
		options = appendOptions(options, inputs, r, 0)
	}
	if len(options) == 2 && slices.Equal(options[0].moments, options[1].moments) {
		options = options[:1]
	}
	choices := measures(options, cost.DateAmount)
	if readAll(&usual, inputs) != nil {
		for i := range options {
			options[i].cost += cost.DateClockAsSpan
		}
	}
	return both(newSolver(inputs, options), number.NewSolver(inputs, choices...))
}

// measures returns each unit in which to count the durations of the options.
func measures(options []option, price int) (choices []number.Choice) {
	for _, o := range options {
		for _, unit := range measureUnits {
			if unit.part.months > 0 && o.part.between == 0 {
				continue
			}
			unit.part.reading = o.part
			c := number.Choice{Source: &unit.part, Cost: price + o.cost + unit.cost}
			if unit.part.seconds == day {
				// Days are often counted with both ends.
				c.Reach = number.AddOnly
			}
			choices = append(choices, c)
		}
	}
	return choices
}

var measureUnits = [...]priced[measure]{
	{measure{unit: "seconds", seconds: 1}, 0},
	{measure{unit: "minutes", seconds: minute}, 0},
	{measure{unit: "hours", seconds: hour}, 0},
	{measure{unit: "days", seconds: day}, 0},
	{measure{unit: "weeks", seconds: week}, cost.DateOddUnit},
	{measure{unit: "milliseconds"}, cost.DateOddUnit},
	{measure{unit: "whole months", months: 1}, cost.DateOddUnit},
	{measure{unit: "whole years", months: 12}, 0},
}

func both(a, b lang.Solver) lang.Solver {
	switch {
	case a == nil:
		return b
	case b == nil:
		return a
	}
	return func(dst []lang.Fit, outputs []string) []lang.Fit { return b(a(dst, outputs), outputs) }
}
