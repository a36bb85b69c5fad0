package sample

import (
	"slices"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/work"
)

// Losses counts the texts of which a sequence loses letters or digits. Its constants make up for none.
func Losses(runner *work.Runner, seq lang.Seq, texts []string) (count int) {
	isConstant := func(p *lang.Piece) bool { return p.Source == lang.Constant }
	rule := lang.Only(slices.DeleteFunc(slices.Clone(seq), isConstant)...)
	for _, text := range texts {
		out, applies := runner.Run(rule, text)
		if applies && chars.CountOf(out, chars.Alnum) < chars.CountOf(text, chars.Alnum) {
			count++
		}
	}
	return count
}

// Texts returns the text of each sample.
func Texts(samples []Sample) []string {
	texts := make([]string, len(samples))
	for i, s := range samples {
		texts[i] = s.Text
	}
	return texts
}
