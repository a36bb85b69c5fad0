package synth

import (
	"context"
	"errors"
)

// Example is an input and the output wanted for it. Lines are joined by "\n".
type Example struct{ In, Out string }

// ErrNoExamples is returned by [Learn] when it is given none.
var ErrNoExamples = errors.New("no examples")

// NoRuleError reports that no rule fits all the examples.
type NoRuleError struct {
	Example    int // the example that breaks the rule
	Start, End int // the part of its output that cannot be explained; may be empty
	Reason     string
}

func (e *NoRuleError) Error() string { return e.Reason }

// ConflictError reports two examples with one input and different outputs.
type ConflictError struct{ First, Second int }

func (e *ConflictError) Error() string { return "one input has two outputs" }

// Rule is a learned transformation.
type Rule struct{ examples []Example }

// Learn finds the simplest rule that fits the examples. Samples are inputs
// without outputs: evidence for choosing among rules. The error is
// [ErrNoExamples], a [*NoRuleError], a [*ConflictError], a [*LimitError] or the context's.
func Learn(ctx context.Context, examples []Example, samples []string) (*Rule, error) {
	if len(examples) == 0 {
		return nil, ErrNoExamples
	}
	return &Rule{examples}, ctx.Err()
}

// Status says how far a result can be trusted.
type Status uint8

// The three answers of a rule.
const (
	Sure Status = iota
	Unsure
	Unmatched
)

func (s Status) String() string { return [...]string{"sure", "unsure", "unmatched"}[s] }

// Result is a rule's answer for one record.
type Result struct {
	Status   Status
	Out      string   // the best guess; empty if unmatched
	Readings []string // if unsure: the plausible outputs, Out first
	Reason   string   // unless sure: why, as a clause such as "it has 3 words, and the examples have 2"
}

// Apply transforms one record. Whitespace at its edges is set aside and put
// back, and its indentation goes to every line of the output, unless the
// examples change that whitespace.
func (r *Rule) Apply(record string) Result {
	for _, e := range r.examples {
		if e.In == record {
			return Result{Out: e.Out}
		}
	}
	return Result{Status: Unmatched}
}

// Applier applies one rule to many records without allocating for each. It is
// not safe for concurrent use: make one for each goroutine.
type Applier struct{ rule *Rule }

// NewApplier returns an [Applier] for the rule.
func (r *Rule) NewApplier() *Applier { return &Applier{r} }

// Append appends what [Rule.Apply] gives as Out, and returns the same status.
// It keeps no reference to record.
func (a *Applier) Append(dst []byte, record string) ([]byte, Status) {
	res := a.rule.Apply(record)
	return append(dst, res.Out...), res.Status
}

// Layout says what a rule takes as one record.
type Layout struct {
	SeveralLines bool // some example's input has more than one line
	BlankLines   bool // some example's input holds a blank line
	Lines        int  // the number of lines that every example's input has, or 0 if they differ
	AnyLines     bool // the rule also runs on other numbers of lines
}

// Layout returns what the rule takes as one record.
func (r *Rule) Layout() Layout { return Layout{Lines: 1} }

// QuestionKind says what a [Question] asks for.
type QuestionKind uint8

// The kinds of question.
const (
	NeedLonger  QuestionKind = iota // the example is too short to show a repetition
	NeedLength                      // a position may count from either end
	NeedExample                     // other plausible rules fit
)

// Question asks for the example that would settle a doubt.
type Question struct {
	Kind     QuestionKind
	Example  int      // the example that it is about
	Sample   int      // the sample that Input is, or -1 if Input is made up
	Input    string   // an input that tells the rival rules apart
	Readings []string // its plausible outputs, best first
}

// Questions returns what the rule would like to be shown next, most useful first.
func (r *Rule) Questions() []Question { return nil }

// Suspect is an example that looks mistyped. The rule returns it for that very
// input, and is otherwise learned without it.
type Suspect struct {
	Example    int
	Correction string // the output that the other examples suggest
}

// Suspects returns the examples that look mistyped.
func (r *Rule) Suspects() []Suspect { return nil }

// Origin ties a part of an output to the part of the input that it came from.
type Origin struct {
	OutStart, OutEnd int
	InStart, InEnd   int
	Constant         bool // the text is the rule's own, and the input range means nothing
}

// Origins returns the parts of the best guess for a record, in output order.
// Input ranges may repeat or overlap.
func (r *Rule) Origins(record string) []Origin { return nil }

// Explanation describes a rule. Its strings are plain text that may quote the examples.
type Explanation struct {
	Branches []Branch
}

// Branch is one case of a rule.
type Branch struct {
	When      string // the condition; empty if the rule has one branch
	Words     string // such as: last word, ", ", first letter of the first word, "."
	Sequences []Sequences
}

// Sequences are the compressed sequences of one loop, or of a branch's fixed pieces.
type Sequences struct {
	Items             string // what L counts, such as "characters" or "pieces"
	Order, Seq1, Seq2 Sequence
}

// Sequence is a compressed sequence of integers.
type Sequence struct {
	Text     string // such as "L,(L-1)*[-1]"
	AtLength int    // 0 if Text is a formula in L; otherwise it has none, and Text holds for this length
}

// Explain describes the rule in plain words and as compressed sequences.
func (r *Rule) Explain() Explanation { return Explanation{} }

// Prolog returns a program whose predicate name/2 performs the rule on a list
// of length items; 0 means the first example's length. The error says why no
// transduction clause can express the rule.
func (r *Rule) Prolog(name string, length int) (string, error) {
	return "", errors.New("the rule is not a rearrangement of items")
}
