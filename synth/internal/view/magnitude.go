package view

import (
	"strconv"

	"tdx/synth/internal/lang"
	"tdx/synth/internal/number"
)

func wholeIf(dst []lang.Range, text string, limit int, holds bool) []lang.Range {
	if holds && limit != 0 {
		dst = append(dst, lang.Range{Hi: len(text)})
	}
	return dst
}

// NumberAbove yields the whole text if its first number is above a limit.
type NumberAbove struct {
	Limit   float64
	OrEqual bool
}

// Noun implements [lang.View].
func (v NumberAbove) Noun() string {
	limit := strconv.FormatFloat(v.Limit, 'g', 12, 64)
	if v.OrEqual {
		return "number of " + limit + " or more"
	}
	return "number above " + limit
}

// Items implements [lang.View].
func (v NumberAbove) Items(dst []lang.Range, text string, limit int) []lang.Range {
	value, ok := number.First(text).Estimate()
	return wholeIf(dst, text, limit, ok && (value > v.Limit || v.OrEqual && value == v.Limit))
}

// EvenNumber yields the whole text if its first number is even.
type EvenNumber struct{}

// Noun implements [lang.View].
func (EvenNumber) Noun() string { return "even number" }

// Items implements [lang.View].
func (EvenNumber) Items(dst []lang.Range, text string, limit int) []lang.Range {
	return wholeIf(dst, text, limit, number.First(text).Even())
}
