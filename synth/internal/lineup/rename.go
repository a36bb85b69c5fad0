package lineup

import (
	"slices"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/convert"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/lex"
)

// renames returns the clauses that replace some parts of a name wherever they stand, if one word is all that changes.
func (p *pair) renames() (clauses []*lang.Clause) {
	r := p.narrowest()[0]
	in, out := p.inSpan(r), p.outSpan(r)
	if in.hi-in.lo != 1 || out.hi-out.lo != 1 || p.In.Tokens[in.lo].Kind != lex.Word {
		return nil
	}
	old, renamed := convert.NameParts(p.In.At(in.lo)), convert.NameParts(p.Out.At(out.lo))
	if slices.Equal(old, renamed) {
		return nil
	}
	head, tail := 0, 0
	for shorter := min(len(old), len(renamed)); head+tail < shorter; {
		if old[head] == renamed[head] {
			head++
		} else if old[len(old)-1-tail] == renamed[len(renamed)-1-tail] {
			tail++
		} else {
			break
		}
	}
	const mostParts = 4 // that are kept on either side, and may be left out
	for lo := max(head-mostParts, 0); lo <= head; lo++ {
		for kept := max(tail-mostParts, 0); kept <= tail; kept++ {
			rename := &convert.Rename{Old: old[lo : len(old)-kept], New: renamed[lo : len(renamed)-kept]}
			if len(rename.Old) > 0 && len(rename.New) > 0 {
				name, _ := rename.Names()
				pattern := lang.Pattern{Elements: []lang.Element{{Kind: lang.Name, Text: name, Renames: rename}}}
				clauses = append(clauses, &lang.Clause{Pattern: pattern, Body: []lang.Part{{Kind: lang.Copy}}})
			}
		}
	}
	return clauses
}

// SplitRenames returns an example that renames several words apart from each other as one example for each.
// Any other is returned as it is.
func SplitRenames(e Example) []Example {
	if e.Deletes || len(e.In.Tokens) != len(e.Out.Tokens) || len(e.In.Tokens) > mostTokens {
		return []Example{e}
	}
	var olds []string
	joined := false // to a word that changes
	for i := range e.In.Tokens {
		old := e.In.At(i)
		inPhrase := old != e.Out.At(i) && chars.Kinds(old) == chars.Lower
		joined = joined && (inPhrase || e.In.IsJoint(i) || e.In.IsJoint(i-1))
		switch {
		case e.In.Gap(i) != e.Out.Gap(i):
			return []Example{e}
		case old == e.Out.At(i):
			continue
		case joined || e.In.Tokens[i].Kind != lex.Word || count(e.Out, old) > 0:
			return []Example{e}
		}
		if joined = true; !slices.Contains(olds, old) {
			olds = append(olds, old)
		}
	}
	if len(olds) < 2 {
		return []Example{e}
	}
	examples := make([]Example, len(olds))
	for n, old := range olds {
		text := ""
		for i := range e.In.Tokens {
			if text += e.In.Gap(i); e.In.At(i) == old {
				text += e.Out.At(i)
			} else {
				text += e.In.At(i)
			}
		}
		examples[n] = Example{In: e.In, Out: lex.Read(text + e.In.Gap(len(e.In.Tokens)))}
		examples[n].Partners = slices.Delete(slices.Clone(olds), n, n+1)
	}
	return examples
}
