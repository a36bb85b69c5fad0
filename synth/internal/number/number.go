// Package number converts numbers: it reads them as exact decimals, computes,
// rounds and writes them, and solves for all of that from examples.
//
// A number that needs more than 63 bits of digits is rounded correctly or
// refused. Floating point only ever proposes a parameter.
package number

import (
	"slices"
	"strings"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
)

// Families are the kinds of number that rules can convert.
var Families = []lang.Family{
	{View: syntax{}, Read: readPointed},
	{View: DigitRuns{}, Read: readDigitRuns},
	{View: syntax{decimalComma: true}, Read: readCommaed},
	{View: syntax{thousand: 1000}, Read: readSuffixed},
	{View: hexWords{}, Read: readRadix},
	{View: hexWords{bytes: true}, Read: readHexPairs},
	{View: spelledNumbers{}, Read: readSpelled},
	{Read: readFormulas},
}

// Parse reads all of text as a decimal number, or returns [Invalid].
func Parse(text string) Decimal {
	if n, ok := scan(text, 0, pointed); ok && n.end == len(text) && n.currency == 0 {
		return n.value
	}
	return Invalid
}

// First returns the first number in text, read as conversions read it, or [Invalid].
func First(text string) Decimal {
	return syntax{}.Read(syntax{}.Find(text, 0).In(text)).Decimal
}

func anyHas(inputs []string, s syntax, traits uint64) bool {
	return slices.ContainsFunc(inputs, func(input string) bool { return s.Read(input).Traits&traits != 0 })
}

func readPointed(inputs []string) lang.Solver {
	c := Choice{Source: syntax{}, Reach: AnyArithmetic}
	if anyHas(inputs, syntax{}, traitOddGroups) {
		c.Cost = cost.NumberOddGroups
	}
	return NewSolver(inputs, c)
}

func readDigitRuns(inputs []string) lang.Solver {
	if slices.ContainsFunc(inputs, func(input string) bool { return SkipDigits(input, 0) < len(input) }) {
		return nil
	}
	return NewSolver(inputs, Choice{syntax{}, cost.NumberDigitRun, AddOnly})
}

func readCommaed(inputs []string) lang.Solver {
	s := syntax{decimalComma: true}
	c := Choice{s, cost.NumberDecimalComma, AnyArithmetic}
	if !slices.ContainsFunc(inputs, func(input string) bool { return strings.ContainsAny(input, ",.") }) {
		return nil
	}
	// Where a point reads every input too, the examples must insist on the comma.
	if !slices.ContainsFunc(inputs, func(input string) bool { return !syntax{}.Read(input).valid() }) {
		c.Cost = cost.NumberDigitRun
	}
	return NewSolver(inputs, c)
}

func readSuffixed(inputs []string) lang.Solver {
	if !anyHas(inputs, syntax{thousand: 1000}, traitSuffix) {
		return nil
	}
	return NewSolver(inputs,
		Choice{syntax{thousand: 1000}, cost.NumberSuffixed, AnyArithmetic},
		Choice{syntax{thousand: 1024}, cost.NumberSuffixed + cost.NumberBinarySuffix, AnyArithmetic})
}

func readHexPairs(inputs []string) lang.Solver {
	if len(inputs[0]) != 2 {
		return nil
	}
	return NewSolver(inputs, hexadecimal(inputs))
}

func readSpelled(inputs []string) lang.Solver {
	if !IsLetter(inputs[0], 0) {
		return nil
	}
	return NewSolver(inputs, Choice{roman{}, cost.NumberRoman, FormatOnly}, Choice{english{}, cost.NumberWords, FormatOnly})
}
