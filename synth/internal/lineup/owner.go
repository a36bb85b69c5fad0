package lineup

import (
	"tdx/synth/internal/lang"
	"tdx/synth/internal/lex"
)

// ForAnyName returns the clause that gives an owner, such as "self.", to any name which starts a line and has
// the same mark after it as the example's. It is nil unless the example starts with a name and a mark.
func ForAnyName(e Example, owner string) *lang.Clause {
	if len(e.In.Tokens) < 2 || e.In.Tokens[0].Kind != lex.Word || e.In.Tokens[1].IsWord() || e.In.Breaks(1) {
		return nil
	}
	const start, name, mark = 0, 1, 2
	return &lang.Clause{
		Pattern: lang.Pattern{Anchor: mark, Elements: []lang.Element{
			start: {Kind: lang.LineStart},
			name:  {Kind: lang.WordHole, Gap: e.In.Gap(0)},
			mark:  {Text: e.In.At(1), Gap: e.In.Gap(1)},
		}},
		Body: []lang.Part{
			{Kind: lang.Copy, Element: start}, {Kind: lang.Gap, Element: name}, {Text: owner},
			{Kind: lang.Copy, Element: name}, {Kind: lang.Gap, Element: mark}, {Kind: lang.Copy, Element: mark},
		},
	}
}
