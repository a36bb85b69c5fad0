package search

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

// recasings lists the conversions that change only case and accents.
var recasings = []lang.Fit{
	{Conversion: convert.Lower, Cost: cost.Case},
	{Conversion: convert.Upper, Cost: cost.Case},
	{Conversion: convert.Title, Cost: cost.Case + 1},
	{Conversion: convert.Capitalised, Cost: cost.RareCase},
	{Conversion: convert.Sentence, Cost: cost.RareCase + 1},
	{Conversion: convert.EachCapital, Cost: cost.RareCase + 1},
	{Conversion: convert.Uncapitalised, Cost: cost.RareCase + 1},
	{Conversion: convert.Swapped, Cost: cost.RareCase + cost.Rival},
	{Conversion: convert.Unaccented{}, Cost: cost.Unaccent},
	{Conversion: convert.Unaccented{Case: convert.Lower}, Cost: cost.Unaccent + cost.Case},
	{Conversion: convert.Unaccented{Case: convert.Upper}, Cost: cost.Unaccent + cost.Case},
	{Conversion: convert.Unaccented{Case: convert.Title}, Cost: cost.Unaccent + cost.RareCase},
}

// valueViews are the values that spans and loops count, as they do words.
var valueViews = []pricedView{
	{number.Families[0].View, cost.CommonView},
	{date.Families[0].View, cost.CommonView + 1},
	{date.Families[1].View, cost.CommonView + 1},
}
