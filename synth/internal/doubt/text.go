package doubt

import (
	"strings"
	"unicode/utf8"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/shape"
)

func kindsIn(text string) shape.Kinds { return shape.Of(text).Kinds }

// solid returns the number of letters and digits in text.
func solid(text string) int { return chars.CountOf(text, chars.Alnum) }

// balanced reports whether text closes as many brackets as it opens.
func balanced(text string) bool {
	return strings.Count(text, "(") == strings.Count(text, ")") && strings.Count(text, "[") == strings.Count(text, "]")
}

// paired is balanced for braces and double quotes too.
func paired(text string) bool {
	return balanced(text) && strings.Count(text, "{") == strings.Count(text, "}") && strings.Count(text, `"`)%2 == 0
}

func openers(text string) int { return strings.Count(text, "(") + strings.Count(text, "[") }

func accented(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool {
		return r >= utf8.RuneSelf && (chars.Base(r) != r || chars.Of(r) == chars.Mark)
	})
}

func startsWithAcronym(text string) bool {
	return chars.Count(text[:chars.Skip(text, 0, chars.Upper)]) > 1
}
