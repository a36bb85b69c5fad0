package sample

import (
	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/constant"
	"tdx/synth/internal/search/work"
	"tdx/synth/internal/shape"
)

// repetition is the number of items from which a loop has shown that it repeats.
const repetition = 3

// Judge prices how unlike the examples a piece treats the samples. All the pieces that it is shown must do the same
// to the examples, and differ only in their spans.
type Judge struct {
	runner  *work.Runner
	samples []Sample
	in, out shape.Profile // of what the pieces read and write in the examples
	edits   bool          // the output keeps most of the input
	repeats bool          // the pieces are loops, and some example shows repetition
	last    []verdict     // for each sample
}

// verdict is the distance of a window. Most spans pick the same one as the span before.
type verdict struct {
	window   lang.Range
	distance int
	given    bool
}

// NewJudge returns a judge that has seen nothing yet, for a rule of which first is an example.
func NewJudge(runner *work.Runner, samples []Sample, first work.Row) *Judge {
	const editKeeps = 75 // percent of the input's length, at least
	edits := 100*len(first.Out) >= editKeeps*len(first.Text)
	return &Judge{runner: runner, samples: samples, edits: edits, last: make([]verdict, len(samples))}
}

// SeeInput shows the judge what the pieces read in an example. The loop is theirs, or nil.
func (j *Judge) SeeInput(text string, window lang.Range, loop *lang.Arrange) {
	j.in.Add(text, window.Lo, window.Hi)
	j.repeats = j.repeats || loop != nil && j.repeatsIn(loop, window.In(text))
}

// SeeOutput shows the judge what the pieces write in an example.
func (j *Judge) SeeOutput(out string) { j.out.Add(out, 0, len(out)) }

func (j *Judge) repeatsIn(loop *lang.Arrange, text string) bool {
	return len(j.runner.List(loop.View, text, repetition)) == repetition
}

// Evidence returns the piece's mean distance on the samples. It may stop early once that passes ceiling.
func (j *Judge) Evidence(piece *lang.Piece, ceiling int) int {
	sum := 0
	weight := Weight(j.samples) + 1 // One sample alone says less than many do.
	for i, s := range j.samples {
		sum += s.Weight * j.distance(piece, s.Text, &j.last[i])
		if sum/weight > ceiling {
			break
		}
	}
	return min((sum+weight-1)/weight, cost.SampleMost)
}

func (j *Judge) distance(piece *lang.Piece, text string, last *verdict) int {
	window, ok := j.runner.Select(piece.Span, text)
	switch {
	case !ok && piece.Optional:
		return cost.SampleLacksPiece
	case !ok:
		return cost.SampleFails
	case !last.given || window != last.window:
		*last = verdict{window, j.distanceAt(piece, text, window), true}
	}
	return last.distance
}

func (j *Judge) distanceAt(piece *lang.Piece, text string, window lang.Range) int {
	content := j.in.Content(window.In(text)) + j.in.Length(window.Len())
	if piece.Loop != nil || piece.Convert != nil {
		out, ok := j.runner.Emit(piece, &lang.Scope{Text: text}, window)
		if !ok {
			return cost.SampleFails
		}
		// What it writes counts twice as much as what it reads.
		content = (content + 2*(j.out.Content(out)+j.out.Length(len(out)))) / 3
	}
	if piece.Loop != nil && piece.Loop.Order != nil && !j.repeats && j.repeatsIn(piece.Loop, window.In(text)) {
		return cost.SampleUnrepeated
	}
	if j.edits {
		// An extracted part is known by its looks. In an edit, the parts are whatever stands in their places.
		content = content * cost.SampleEditShare / 10
	}
	return min(content+j.in.Context(text, window.Lo, window.Hi), cost.SampleFails)
}

// EchoEvidence prices a constant word that all the rows' inputs hold, by the share of samples that do not.
func EchoEvidence(text string, rows []work.Row, samples []Sample) int {
	if class, _ := chars.At(text, 0); class&chars.Alnum == 0 || len(samples) == 0 {
		return 0
	}
	if !work.All(rows, func(r work.Row) bool { return constant.Echo(text, r.Text) > 0 }) {
		return 0
	}
	lacking := 0
	for _, s := range samples {
		if constant.Echo(text, s.Text) == 0 {
			lacking += s.Weight
		}
	}
	return cost.SampleLacksEcho * lacking / Weight(samples)
}
