package synth

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"slices"

	"golang.org/x/text/unicode/norm"

	"tdx/synth/internal/doubt"
	"tdx/synth/internal/search"
	"tdx/synth/internal/site"
	"tdx/synth/internal/whole"
)

// Example is an input and the output wanted for it. Lines are joined by "\n".
type Example struct {
	In, Out string
	Delete  bool // the input's lines go, with their endings, and Out is empty
}

// Lesson is all that a rule is learned from.
type Lesson struct {
	Examples []Example
	// Samples are inputs without outputs: evidence for choosing among rules. Where the examples
	// are single lines, a sample of several is as many samples, in the order that they have in a text.
	Samples []string
	// Passed are samples that the user has seen and left as they were, without saying that they must stay.
	Passed []string
	// Only, unless it is nil, limits the rule to the records that it matches. All others are sure and unchanged.
	Only *regexp.Regexp
}

// Rule is a learned transformation: a reshape of every record, or a rewrite of its own sites in a text.
type Rule struct {
	rewrite  *site.Rewrite // nil for a reshape, unless that deletes some records
	model    *doubt.Model  // nil for a rewrite
	document *whole.Rule   // nil unless it walks, and then the two above are nil
	open     *openModel    // of which model is the form for the samples
	price    int           // of a reshape
	only     *regexp.Regexp
	edges    edges
	examples []Example        // as given
	learned  []search.Example // distinct, without edges and suspects
	source   []int            // the index in examples of each of learned
	samples  []string
	shown    shown
	suspects []Suspect
}

// Rewrites reports whether the rule finds its own sites, so that a line without one is none of its business.
func (r *Rule) Rewrites() bool { return r.model == nil }

// Suspect is an example that looks mistyped. The rule returns it for that very
// input, and is otherwise learned without it.
type Suspect struct {
	Example    int
	Correction string // the output that the other examples suggest
}

// Suspects returns the examples that look mistyped.
func (r *Rule) Suspects() []Suspect { return slices.Clone(r.suspects) }

// Learn is [Lesson.Learn] for just examples and samples.
func Learn(ctx context.Context, examples []Example, samples []string) (*Rule, error) {
	return Lesson{Examples: examples, Samples: samples}.Learn(ctx)
}

// Learn finds the simplest rule that fits the examples. The error is [ErrNoExamples],
// a [*NoRuleError], a [*ConflictError], a [*LimitError] or the context's.
func (l Lesson) Learn(ctx context.Context) (*Rule, error) {
	if len(l.Examples) == 0 {
		return nil, ErrNoExamples
	}
	if err := checkLimits(l.Examples, slices.Concat(l.Samples, l.Passed)); err != nil {
		return nil, err
	}
	return l.learnEither(ctx)
}

// learnPlain learns a rule that takes each record or site by itself.
func (l Lesson) learnPlain(ctx context.Context) (*Rule, error) {
	r := &Rule{only: l.Only, edges: edgesOf(l.Examples), examples: slices.Clone(l.Examples), samples: l.records()}
	if err := r.prepare(); err != nil {
		return nil, err
	}
	if err := r.choose(ctx, l); err != nil {
		return nil, cmp.Or(ctx.Err(), err)
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return r, nil
}

// learnReshape learns the rule for records, from the examples that delete none, and returns its description length.
func (r *Rule) learnReshape(ctx context.Context) (price int, _ error) {
	examples, samples := r.examples, r.cores(r.samples)
	result, err := search.Learn(ctx, r.learned, samples)
	if failure, ok := errors.AsType[*search.Failure](err); ok {
		return 0, r.noRule(failure)
	} else if err != nil {
		return 0, err
	}
	for _, typo := range slices.Backward(result.Typos) {
		index := r.source[typo.Example]
		correction := r.edges.split(examples[index].In).restore(nil, []byte(typo.Correction))
		r.suspects = slices.Insert(r.suspects, 0, Suspect{index, string(correction)})
		r.learned, r.source = slices.Delete(r.learned, typo.Example, typo.Example+1), slices.Delete(r.source, typo.Example, typo.Example+1)
	}
	r.open = newOpenModel(result, r.learned, samples)
	r.model, r.price = r.open.modelFor(nil, r.learned), result.Candidates[0].Cost
	return r.price, nil
}

// prepare sets the examples' edges aside, and drops those that repeat.
func (r *Rule) prepare() error {
	for i, example := range r.examples {
		bare := r.edges.bare(example)
		if first, ok := r.shown.find(bare.In); ok {
			if first.out != bare.Out || r.examples[first.example].Delete != example.Delete {
				return &ConflictError{first.example, i}
			}
			continue
		}
		r.shown.add(bare.In, answer{bare.Out, i})
		if example.Delete {
			continue
		}
		// An accent that is typed in two ways is still one letter.
		if in, out := norm.NFC.String(bare.In), norm.NFC.String(bare.Out); in != out && (in != bare.In) != (out != bare.Out) {
			bare = Example{In: in, Out: out}
		}
		r.learned, r.source = append(r.learned, search.Example{In: bare.In, Out: bare.Out}), append(r.source, i)
	}
	return nil
}
