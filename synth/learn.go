package synth

import (
	"context"
	"errors"
	"slices"

	"golang.org/x/text/unicode/norm"

	"tdx/synth/internal/doubt"
	"tdx/synth/internal/search"
)

// Example is an input and the output wanted for it. Lines are joined by "\n".
type Example struct{ In, Out string }

// Rule is a learned transformation.
type Rule struct {
	model    *doubt.Model
	edges    edges
	examples []Example        // as given
	learned  []search.Example // distinct, without edges and suspects
	source   []int            // the index in examples of each of learned
	samples  []string         // as given
	shown    shown
	suspects []Suspect
}

// Suspect is an example that looks mistyped. The rule returns it for that very
// input, and is otherwise learned without it.
type Suspect struct {
	Example    int
	Correction string // the output that the other examples suggest
}

// Suspects returns the examples that look mistyped.
func (r *Rule) Suspects() []Suspect { return slices.Clone(r.suspects) }

// Learn finds the simplest rule that fits the examples. Samples are inputs
// without outputs: evidence for choosing among rules. The error is
// [ErrNoExamples], a [*NoRuleError], a [*ConflictError], a [*LimitError] or the context's.
func Learn(ctx context.Context, examples []Example, samples []string) (*Rule, error) {
	if len(examples) == 0 {
		return nil, ErrNoExamples
	}
	if err := checkLimits(examples, samples); err != nil {
		return nil, err
	}
	r := &Rule{edges: edgesOf(examples), examples: slices.Clone(examples), samples: slices.Clone(samples)}
	if err := r.prepare(); err != nil {
		return nil, err
	}
	bare := make([]string, len(samples))
	for i, sample := range samples {
		bare[i] = r.edges.split(sample).core
	}
	result, err := search.Learn(ctx, r.learned, bare)
	if failure, ok := errors.AsType[*search.Failure](err); ok {
		return nil, r.noRule(failure)
	} else if err != nil {
		return nil, err
	}
	for _, typo := range slices.Backward(result.Typos) {
		index := r.source[typo.Example]
		correction := r.edges.split(examples[index].In).restore(nil, []byte(typo.Correction))
		r.suspects = slices.Insert(r.suspects, 0, Suspect{index, string(correction)})
		r.learned, r.source = slices.Delete(r.learned, typo.Example, typo.Example+1), slices.Delete(r.source, typo.Example, typo.Example+1)
	}
	r.model = doubt.New(result, r.learned)
	return r, nil
}

// prepare sets the examples' edges aside, and drops those that repeat.
func (r *Rule) prepare() error {
	for i, example := range r.examples {
		bare := r.edges.bare(example)
		if first, ok := r.shown.find(bare.In); ok {
			if first.out != bare.Out {
				return &ConflictError{first.example, i}
			}
			continue
		}
		r.shown.add(bare.In, answer{bare.Out, i})
		// An accent that is typed in two ways is still one letter.
		if in, out := norm.NFC.String(bare.In), norm.NFC.String(bare.Out); in != out && (in != bare.In) != (out != bare.Out) {
			bare = Example{in, out}
		}
		r.learned, r.source = append(r.learned, search.Example(bare)), append(r.source, i)
	}
	return nil
}
