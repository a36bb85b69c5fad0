package view

import (
	"strconv"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
)

// FirstNumber returns the value of the first number in text. It serves comparisons alone, so its rounding reaches no output.
func FirstNumber(text string) (float64, bool) {
	value, err := strconv.ParseFloat(firstNumeral(text), 64)
	return value, err == nil
}

func firstNumeral(text string) string {
	lo := strings.IndexAny(text, "0123456789")
	if lo < 0 {
		return ""
	}
	hi := chars.Skip(text, lo, chars.Digit)
	if strings.HasPrefix(text[hi:], ".") {
		hi = chars.Skip(text, hi+1, chars.Digit)
	}
	if before, _ := chars.Before(text, max(lo-1, 0)); strings.HasSuffix(text[:lo], "-") && before&chars.Alnum == 0 {
		lo--
	}
	return text[lo:hi]
}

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
	value, ok := FirstNumber(text)
	return wholeIf(dst, text, limit, ok && (value > v.Limit || v.OrEqual && value == v.Limit))
}

// EvenNumber yields the whole text if its first number is even.
type EvenNumber struct{}

// Noun implements [lang.View].
func (EvenNumber) Noun() string { return "even number" }

// Items implements [lang.View].
func (EvenNumber) Items(dst []lang.Range, text string, limit int) []lang.Range {
	// The last digit decides, and a long number's would be lost in a float.
	whole, fraction, _ := strings.Cut(firstNumeral(text), ".")
	return wholeIf(dst, text, limit, whole != "" && strings.Contains("02468", whole[len(whole)-1:]) && strings.Trim(fraction, "0") == "")
}
