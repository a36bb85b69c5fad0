package synth

import (
	"errors"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search"
)

// ErrNoExamples is returned by [Learn] when it is given none.
var ErrNoExamples = errors.New("no examples")

// ConflictError reports two examples with one input and different outputs.
type ConflictError struct{ First, Second int }

func (e *ConflictError) Error() string { return "one input has two outputs" }

// NoRuleError reports that no rule fits all the examples.
type NoRuleError struct {
	Example    int // the example that breaks the rule
	Start, End int // the part of its output that cannot be explained; may be empty
	Reason     string
}

func (e *NoRuleError) Error() string { return e.Reason }

func (r *Rule) noRule(failure *search.Failure) *NoRuleError {
	index := r.source[failure.Example]
	out := r.examples[index].Out
	err := &NoRuleError{Example: index, End: len(out), Reason: "the rule of the other examples does not apply to this one, and nothing tells it apart"}
	switch {
	case failure.Matched:
		expected := string(r.edges.split(r.examples[index].In).restore(nil, []byte(failure.Expected)))
		err.Start, err.End = differing(out, expected)
		const longestQuote = 80
		if err.Reason = "the other examples suggest another output"; len(expected) <= longestQuote {
			err.Reason = "the other examples suggest " + lang.Quote(expected)
		}
	case failure.GaveUp:
		err.Reason = "the search passed its step limit"
	}
	return err
}

// differing returns the whole tokens of text that lie outside what it shares with other at both ends.
func differing(text, other string) (start, end int) {
	start, end = chars.Shared(text, other), len(text)
	for end > start {
		token := text[max(start, chars.TokenStart(text, end)):end]
		rest, ok := strings.CutSuffix(other, token)
		if !ok || len(rest) < start {
			break
		}
		end, other = end-len(token), rest
	}
	if chars.EdgeAt(text, start) == chars.Inside {
		start = chars.TokenStart(text, start)
	}
	return start, end
}
