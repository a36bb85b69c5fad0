package transduce

import (
	"strconv"
	"strings"
)

// maxRuns bounds a formula, and the text of a sequence that has none.
const maxRuns = 48

// formula is a sequence of runs whose counts and terms depend on L.
type formula struct {
	runs []runFormula
	cut  bool // there are more runs than are worth showing
}

type runFormula struct {
	count expression
	group []termFormula
}

// termFormula is a constant, the empty list, or a number that value gives.
type termFormula struct {
	term
	value expression
}

// literally compresses a sequence at its own length, for showing.
func literally(seq []term) *formula {
	runs, whole := compress(seq, maxRuns)
	f := &formula{cut: !whole}
	for _, r := range runs {
		group := make([]termFormula, len(r.group))
		for i, t := range r.group {
			group[i] = termFormula{t, expression{offset: t.n}}
		}
		f.runs = append(f.runs, runFormula{expression{offset: r.count}, group})
	}
	return f
}

// expand returns the sequence for a length. A count below one gives nothing.
func (f *formula) expand(length int) []term {
	var seq []term
	for _, r := range f.runs {
		for range r.count.at(length) {
			for _, t := range r.group {
				t.n = t.value.at(length)
				seq = append(seq, t.term)
			}
		}
	}
	return seq
}

func (f *formula) String() string {
	if len(f.runs) == 0 {
		return "empty"
	}
	text := join(f.runs)
	if f.cut {
		text += ",…"
	}
	return text
}

func (r runFormula) String() string {
	count := r.count.String()
	switch {
	case count == "1":
		return join(r.group)
	case len(count) > 1 && strings.Contains(count, "L"):
		count = "(" + count + ")"
	}
	return count + "*[" + join(r.group) + "]"
}

func (t termFormula) String() string {
	switch t.kind {
	case constantTerm:
		return strconv.Quote(t.text)
	case emptyListTerm:
		return "[]"
	default:
		return t.value.String()
	}
}

func join[T interface{ String() string }](parts []T) string {
	texts := make([]string, len(parts))
	for i, p := range parts {
		texts[i] = p.String()
	}
	return strings.Join(texts, ",")
}
