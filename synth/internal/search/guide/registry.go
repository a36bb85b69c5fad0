package guide

import (
	"slices"

	"tdx/synth/internal/convert"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/date"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/number"
)

// families lists the conversions that are solved for. A new one takes a line here.
var families = slices.Concat(
	number.Families,
	date.Families,
	[]lang.Family{convert.Counts, convert.Positions, convert.Escapes, convert.Digraphs},
	convert.Shifts,
)

// recasings lists the conversions that change only case.
var recasings = []lang.Fit{
	{Conversion: convert.Lower, Cost: cost.Case},
	{Conversion: convert.Upper, Cost: cost.Case},
	{Conversion: convert.Title, Cost: cost.TitleCase},
	{Conversion: convert.Capitalised, Cost: cost.RareCase},
	{Conversion: convert.Sentence, Cost: cost.RarerCase},
	{Conversion: convert.EachCapital, Cost: cost.RarerCase},
	{Conversion: convert.Uncapitalised, Cost: cost.RarerCase},
	{Conversion: convert.Swapped, Cost: cost.SwappedCase},
}

// unaccentings lists those that drop accents too.
var unaccentings = []lang.Fit{
	{Conversion: convert.Unaccented{}, Cost: cost.Unaccent},
	{Conversion: convert.Unaccented{Case: convert.Lower}, Cost: cost.Unaccent + cost.Case},
	{Conversion: convert.Unaccented{Case: convert.Upper}, Cost: cost.Unaccent + cost.Case},
	{Conversion: convert.Unaccented{Case: convert.Title}, Cost: cost.Unaccent + cost.RareCase},
}
