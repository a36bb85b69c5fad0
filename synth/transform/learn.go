// Package transform learns the transforms of a .tdx file and words the outcome,
// for the language server and the command line alike.
//
// A [Learned] depends on a transform's examples and samples alone. It can be
// cached under the transform's [Key] and then placed, as diagnostics, in any
// version of any file where a transform has that key.
package transform

import (
	"context"
	"encoding/binary"
	"slices"
	"strconv"
	"strings"
	"sync"

	"tdx/synth"
	"tdx/synth/tdxfile"
)

// Key identifies what a transform teaches, apart from its name, layout and place.
type Key string

// KeyOf returns the transform's key.
func KeyOf(t *tdxfile.Transform) Key {
	key := make([]byte, 0, 256)
	add := func(text string) { key = append(binary.AppendUvarint(key, uint64(len(text))), text...) }
	mark := func(set bool) { key = strconv.AppendBool(key, set) }
	if mark(t.Only != nil); t.Only != nil {
		add(t.Only.String())
	}
	key = binary.AppendUvarint(key, uint64(len(t.Examples)))
	for i := range t.Examples {
		add(t.Examples[i].In.Value)
		add(t.Examples[i].Out.Value)
		mark(t.Examples[i].Delete)
	}
	for i := range t.Samples {
		add(t.Samples[i].In.Value)
		mark(t.Samples[i].Passed)
	}
	return Key(key)
}

// Learned is the outcome of learning a transform. It is safe for concurrent use.
type Learned struct {
	Rule *synth.Rule // nil if there is none
	Err  error       // why there is none: an error of [synth.Learn]

	// Lesson is what it was learned from.
	Lesson synth.Lesson

	examples    []synth.Example
	samples     []string // the transform's, in its order
	explanation func() synth.Explanation
	faults      []note
	doubts      func() []note
	predictions func() []synth.Result
}

// Learn learns from the examples and samples that could be read, even in a
// [tdxfile.Transform.Broken] transform. The error is the context's: any other
// failure is part of the outcome.
func Learn(ctx context.Context, t *tdxfile.Transform) (*Learned, error) {
	l, err := LearnLesson(ctx, t.Lesson())
	for i := 0; i < len(t.Samples) && err == nil; i++ {
		l.samples = append(l.samples, strings.Clone(t.Samples[i].In.Value))
	}
	return l, err
}

// LearnLesson is [Learn] for a transform that is in no file.
func LearnLesson(ctx context.Context, lesson synth.Lesson) (*Learned, error) {
	l := &Learned{Lesson: lesson, examples: lesson.Examples}
	l.Rule, l.Err = lesson.Learn(ctx)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	l.faults = l.findFaults()
	l.doubts = sync.OnceValue(l.findDoubts)
	l.explanation = sync.OnceValue(func() synth.Explanation { return l.Rule.Explain() })
	l.predictions = sync.OnceValue(l.predict)
	return l, nil
}

// Usable returns the rule if it may change text: it exists, and all of the
// transform could be read. Otherwise it returns nil.
func (l *Learned) Usable(t *tdxfile.Transform) *synth.Rule {
	if t.Broken() {
		return nil
	}
	return l.Rule
}

// Predictions returns the rule's answer for each sample, or nil if there is no
// rule. The first call works them out.
func (l *Learned) Predictions() []synth.Result { return l.predictions() }

func (l *Learned) predict() []synth.Result {
	if l.Rule == nil || len(l.samples) == 0 {
		return nil
	}
	results := make([]synth.Result, len(l.samples))
	applier := l.Rule.NewApplier()
	for i, sample := range l.samples {
		results[i] = applier.Apply(sample)
	}
	return results
}

// Problems returns the errors, near misses and suspect examples of a transform
// that has this outcome's key, in file order. It asks no questions.
func (l *Learned) Problems(t *tdxfile.Transform) []tdxfile.Diagnostic {
	return l.place(t, nil)
}

// Diagnostics returns the [Learned.Problems] together with the rule's questions
// and its doubts about samples. The first call works those out; later ones only place them.
func (l *Learned) Diagnostics(t *tdxfile.Transform) []tdxfile.Diagnostic {
	return l.place(t, l.doubts())
}

// note is a diagnostic that is not yet tied to a place in a file.
type note struct {
	code    tdxfile.Code
	input   string // the one that it asks about, if any
	message string
	span    func(*tdxfile.Transform) tdxfile.Span
	fixes   func(*tdxfile.Transform) []tdxfile.Fix // may be nil
}

func (l *Learned) place(t *tdxfile.Transform, doubts []note) []tdxfile.Diagnostic {
	faults := l.faults
	diagnostics := make([]tdxfile.Diagnostic, 0, len(t.Problems)+len(faults)+len(doubts))
	diagnostics = append(diagnostics, t.Problems...)
	if l.Rule != nil && l.Rule.Rewrites() {
		diagnostics = slices.DeleteFunc(diagnostics, func(d tdxfile.Diagnostic) bool { return d.OfRecords })
	}
	misread := misreadInputs(t)
	for _, notes := range [][]note{faults, doubts} {
		for i := range notes {
			n := &notes[i]
			if misread[n.input] {
				continue // Its near miss says what to do, or the user has passed it over.
			}
			var fixes func() []tdxfile.Fix
			if n.fixes != nil {
				fixes = func() []tdxfile.Fix { return n.fixes(t) }
			}
			diagnostics = append(diagnostics, tdxfile.NewDiagnostic(n.span(t), n.code, n.message, fixes))
		}
	}
	tdxfile.SortDiagnostics(diagnostics)
	return diagnostics
}

func misreadInputs(t *tdxfile.Transform) (inputs map[string]bool) {
	for i := range t.Samples {
		if s := &t.Samples[i]; s.Misread || s.Passed {
			if inputs == nil {
				inputs = map[string]bool{}
			}
			inputs[s.In.Value] = true
		}
	}
	return inputs
}

func atExample(i int) func(*tdxfile.Transform) tdxfile.Span {
	return func(t *tdxfile.Transform) tdxfile.Span { return t.Examples[i].Span }
}

func atSample(i int) func(*tdxfile.Transform) tdxfile.Span {
	return func(t *tdxfile.Transform) tdxfile.Span { return t.Samples[i].In.Span }
}
