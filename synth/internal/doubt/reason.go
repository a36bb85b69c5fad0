package doubt

import (
	"fmt"
	"strings"

	"tdx/synth/internal/lang"
	"tdx/synth/internal/shape"
)

// Reason says why a record is not sure. Every check of every record returns one, so it is worded only when asked for.
type Reason struct {
	clause string // with {word}, {quoted} or {kind} for the fields below
	word   string
	kinds  shape.Kinds
}

// The clauses that are given, or looked for, in more than one place.
const (
	byChance       = "the rule may fit the examples by chance"
	lacksSeparator = "it lacks {kind}, which every example has"
	newKind        = "it has {kind}, which no example has"
	unrepeated     = "it is longer than the examples, which show no repetition"
)

func reasonf(format string, values ...any) Reason {
	return Reason{clause: fmt.Sprintf(format, values...)}
}

// unshown is the reason that no example has something.
func unshown(what string) Reason { return Reason{clause: "no example has {word}", word: what} }

func (r Reason) given() bool { return r.clause != "" }

// when returns the reason if it holds, and otherwise none.
func (r Reason) when(holds bool) Reason {
	if !holds {
		return Reason{}
	}
	return r
}

// Unrepeated reports whether the examples are too short to show what the rule does at this length.
func (r Reason) Unrepeated() bool { return r.clause == unrepeated }

// String words the reason as a clause.
func (r Reason) String() string {
	before, rest, _ := strings.Cut(r.clause, "{")
	switch field, after, _ := strings.Cut(rest, "}"); field {
	case "word":
		return before + r.word + after
	case "quoted":
		return before + lang.Quote(r.word) + after
	case "kind":
		return before + r.kinds.Name() + after
	}
	return r.clause
}
