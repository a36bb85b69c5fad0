package synth

import (
	"context"
	"slices"
	"strings"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/doubt"
	"tdx/synth/internal/whole"
)

// Walks reports whether the rule reads a text from top to bottom, since what it does to a line may depend on others.
// Such a rule also counts as a rewrite, and is run by a [Walker].
func (r *Rule) Walks() bool { return r.document != nil }

// Reach says what a rule that walks takes from other lines.
type Reach struct {
	Around  bool // it looks at other lines at all
	Varies  bool // its examples show a value from other lines changing, or lines being grouped
	Hedges  bool // only its rivals look at other lines
	Records bool // its groups are paragraphs or a fixed number of lines
	Groups  bool
	Filters bool
	Code    bool // it was learned in a program
}

// Reach returns what the rule takes from other lines.
func (r *Rule) Reach() Reach {
	if d := r.document; d != nil {
		joins, plainly := d.Groups()
		return Reach{d.LooksAround(), d.Varies, d.Hedges, plainly, joins, d.Filters(), d.Code}
	}
	return Reach{}
}

// Text returns the lesson's only sample, if the first example is the start of that.
// The example then shows all that is done to that text as far as it goes, and the other examples may be later parts.
func (l Lesson) Text() string {
	if len(l.Samples) != 1 || len(l.Passed) > 0 || len(l.Examples) == 0 || !strings.Contains(l.Samples[0], "\n") {
		return ""
	}
	if !strings.HasPrefix(l.Samples[0]+"\n", l.Examples[0].In+"\n") {
		return ""
	}
	return l.Samples[0]
}

// LearnWalk returns the lesson's rule that walks, or nil if none fits or an ordinary rule would do as well.
func (l Lesson) LearnWalk(ctx context.Context) *Rule {
	rule, _ := l.once(ctx, true, func(ctx context.Context) (*Rule, error) { return l.learnWalk(ctx), nil })
	return rule
}

func (l Lesson) learnWalk(ctx context.Context) *Rule {
	if len(l.Examples) == 0 || checkLimits(l.Examples, l.Samples) != nil {
		return nil
	}
	lesson := whole.Lesson{Text: l.Text(), LearnBody: func(examples []whole.Example, samples []string) *whole.Body {
		return learnBody(ctx, examples, samples)
	}}
	var lines []string
	for _, e := range l.Examples {
		lesson.Examples = append(lesson.Examples, whole.Example{In: e.In, Out: e.Out, Deletes: e.Delete})
		lines = append(lines, strings.Split(e.In, "\n")...)
	}
	switch {
	case lesson.Text != "":
		lines = strings.Split(lesson.Text, "\n")
	case !strings.Contains(l.Examples[0].In, "\n"), len(l.Passed) > 0, l.samplesHaveInput():
		return nil
	default:
		lesson.Samples = slices.Collect(l.lines())
	}
	lesson.Code, lesson.Only = isProgram(lines), l.Only
	if d := whole.Learn(ctx, lesson); d != nil {
		return &Rule{document: d, only: l.Only, examples: slices.Clone(l.Examples)}
	}
	return nil
}

// IsProgram reports whether a text is source code or a manual, whose lines are seldom edited for where they stand.
func IsProgram(text string) bool { return isProgram(strings.Split(text, "\n")) }

// learnEither learns the rule that walks if the lesson is a text, or else whichever kind explains its examples better.
func (l Lesson) learnEither(ctx context.Context) (*Rule, error) {
	walk := l.LearnWalk(ctx)
	if walk != nil && l.Text() != "" {
		return walk, nil
	}
	plain, err := l.once(ctx, false, l.learnPlain)
	if walk == nil && ctx.Err() == nil {
		if stray := l.strayLine(ctx); stray >= 0 {
			const reason = "the other examples read the lines around them, and this one does not fit them alone"
			return nil, &NoRuleError{Example: stray, Reason: reason}
		}
	}
	if walk != nil && (err != nil || walk.outdoes(plain)) {
		return walk, nil
	}
	return plain, err
}

// strayLine returns the last example if it is one line, and without such the lesson would walk; or else -1.
// An ordinary rule that took it in would have nothing to do with what the others show.
func (l Lesson) strayLine(ctx context.Context) int {
	last := len(l.Examples) - 1
	if last == 0 || strings.Contains(l.Examples[last].In, "\n") && l.Text() == "" {
		return -1
	}
	passages := l
	oneLine := func(e Example) bool { return !strings.Contains(e.In, "\n") }
	passages.Examples = slices.DeleteFunc(slices.Clone(l.Examples), oneLine)
	if l.Text() != "" {
		passages.Examples = l.Examples[:1]
	}
	if walk := passages.LearnWalk(ctx); walk != nil && (l.Text() != "" || walk.document.Varies && !walk.document.Uniform) {
		return last
	}
	return -1
}

// outdoes reports whether a rule that walks is a better account of examples of several lines than an ordinary one.
func (r *Rule) outdoes(plain *Rule) bool {
	d := r.document
	joins, plainly := d.Groups()
	filters := d.FiltersPlainly() && d.Evidence > 1
	switch {
	case joins && (plainly && !r.showsParagraphs() || d.Uniform && d.Evidence == len(r.examples)):
		return false // Each example is one record.
	case plain.model == nil:
		return d.Varies || !d.Code && (len(plain.rewrite.Cases()) > 1 || filters || d.Tabular())
	}
	layout := plain.Layout()
	const fewestLines = 4 // Fewer are as likely to be one record.
	switch {
	case d.Tabular():
		return true
	case d.Uniform && !joins && layout.AnyLines && plain.price < d.Price+cost.LoopOverLines:
		return false
	case d.Varies && d.Evidence > len(r.examples):
		return true
	case len(r.examples) > 1 && layout.Lines > 0, layout.Lines > 0 && layout.Lines < fewestLines:
		return false
	}
	return plain.price > d.Price+cost.Walk || filters
}

// showsParagraphs reports an example of several paragraphs that has several lines of output.
func (r *Rule) showsParagraphs() bool {
	return slices.ContainsFunc(r.examples, func(e Example) bool {
		return strings.Contains(e.In, "\n\n") && strings.Contains(e.Out, "\n")
	})
}

func learnBody(ctx context.Context, examples []whole.Example, samples []string) *whole.Body {
	lesson := Lesson{Samples: samples}
	for _, e := range examples {
		lesson.Examples = append(lesson.Examples, Example{In: e.In, Out: e.Out})
	}
	rule, err := lesson.once(ctx, false, lesson.learnPlain)
	if err != nil || len(rule.suspects) > 0 {
		return nil
	}
	body := &whole.Body{Words: rule.words, MindsColumn: rule.MindsColumn()}
	body.NewRunner = func() whole.Runner { return &bodyRunner{rule, rule.NewApplier()} }
	if rule.model != nil {
		body.Price, body.Cases = rule.price, len(rule.model.Rule)
	} else {
		body.Cases = len(rule.rewrite.Cases())
	}
	return body
}

// words describes an ordinary rule on one line.
func (r *Rule) words() string {
	var branches []string
	for _, b := range r.Explain().Branches {
		branches = append(branches, strings.TrimPrefix(b.When+": "+b.Words, ": "))
	}
	return strings.Join(branches, "; ")
}

type bodyRunner struct {
	rule    *Rule
	applier *Applier
}

func (b *bodyRunner) Settle(lines []string) { b.applier = b.rule.ForColumn(lines).NewApplier() }

func (b *bodyRunner) Append(dst []byte, line string) ([]byte, doubt.Status) {
	dst, status := b.applier.AppendRow(dst, line)
	return dst, doubt.Status(status)
}

func (b *bodyRunner) Doubt(line string) ([]string, string) {
	result := b.applier.Apply(line)
	return result.Readings, result.Reason
}

func (r *Rule) explainWalk() (branches []Branch) {
	for _, step := range r.document.Steps() {
		branches = append(branches, Branch{When: step.When, Words: step.Words})
	}
	return branches
}
