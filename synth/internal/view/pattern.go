package view

import (
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
)

// Pattern yields the texts of a shape: 9 stands for digits, A for capitals, a for
// small letters, x for any letters, a space for spaces, and punctuation for itself.
// A match neither starts nor ends inside a run of letters or digits.
type Pattern struct {
	Shape string
	Exact bool // 9 and A stand for one character each
}

// PatternOf returns the pattern that text has.
func PatternOf(text string, exact bool) Pattern {
	shape := make([]byte, 0, 32)
	for i := 0; i < len(text); {
		end := chars.TokenEnd(text, i)
		token, times := text[i:end], 1
		if exact {
			times = chars.Count(token)
		}
		switch kinds := chars.Kinds(token); {
		case kinds == chars.Digit:
			token = strings.Repeat("9", times)
		case kinds == chars.Upper:
			token = strings.Repeat("A", times)
		case kinds == chars.Space:
			token = " "
		case kinds == chars.Lower:
			token = "a"
		case kinds == chars.Upper|chars.Lower && chars.Kinds(token[chars.Next(token, 0):]) == chars.Lower:
			token = "Ax"
		case kinds&chars.Letter != 0:
			token = "x"
		}
		shape = append(shape, token...)
		i = end
	}
	return Pattern{string(shape), exact}
}

// Noun implements [lang.View].
func (v Pattern) Noun() string {
	switch {
	case v.Shape == "Ax":
		return "capitalised word"
	case v.Exact:
		return "text like exactly " + lang.Quote(v.Shape)
	}
	return "text like " + lang.Quote(v.Shape)
}

// Items implements [lang.View].
func (v Pattern) Items(dst []lang.Range, text string, limit int) []lang.Range {
	for i := 0; i < len(text) && limit != 0; {
		if v.Shape[0] == '9' {
			i = chars.Skip(text, i, ^chars.Digit)
		}
		if i == len(text) {
			break
		}
		end := v.match(text, i)
		if end > i && chars.EdgeAt(text, end) != chars.Inside {
			dst = append(dst, lang.Range{Lo: i, Hi: end})
			i = end
			limit--
		} else {
			i = chars.TokenEnd(text, i)
		}
	}
	return dst
}

var shapeClasses = [256]chars.Class{
	'9': chars.Digit, 'A': chars.Upper, 'a': chars.Lower, 'x': chars.Letter, ' ': chars.Space,
}

// match returns the end of the match that starts at i, or 0.
func (v Pattern) match(text string, i int) int {
	for n := range len(v.Shape) {
		symbol := v.Shape[n]
		class := shapeClasses[symbol]
		if class == 0 {
			if i == len(text) || text[i] != symbol {
				return 0
			}
			i++
			continue
		}
		kind, size := chars.At(text, i)
		if kind&class == 0 {
			return 0
		}
		single := v.Exact && (symbol == '9' || symbol == 'A') || symbol == 'A' && strings.HasPrefix(v.Shape[n:], "Ax")
		i += size
		if !single {
			i = chars.Skip(text, i, class)
		}
	}
	return i
}
