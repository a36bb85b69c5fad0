package doubt

import (
	"slices"

	"tdx/synth/internal/lang"
	"tdx/synth/internal/search"
)

func takesAfterOddity(f *familiar) check {
	return onlyIf(f.contested, func(j *Judge, g *guess) Reason {
		if odd := j.takesAfter(g.record, g.branch); odd != nil {
			return Reason{kind: likeOddity, word: odd.In}
		}
		return Reason{}
	})
}

// takesAfter returns the first odd example that a record resembles, or nil. The record takes the given branch.
func (j *Judge) takesAfter(record string, branch int) *search.Oddity {
	for i := range j.Oddities {
		odd := &j.Oddities[i]
		holds := func(test *lang.Test) bool { return j.second.Holds(test, record) }
		if odd.Kept && j.branches[branch].restsOn(odd.In) || slices.ContainsFunc(odd.Marks, holds) {
			return odd
		}
	}
	return nil
}

// restsOn reports whether an input is the branch's only example.
func (f *familiar) restsOn(input string) bool { return len(f.runs) == 1 && f.runs[0].In == input }
