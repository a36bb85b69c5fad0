package search

import (
	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/shape"
)

// judge prices how unlike the examples a piece treats the samples.
type judge struct {
	*sequence
	samples []sample
	in, out shape.Profile
	edits   bool // the outputs are about as long as the inputs, or longer
	items   int  // the most, up to 3, that its loop is given in an example
	weight  int
	known   []verdict // the last for each sample
}

type verdict struct {
	window   lang.Range
	distance int
}

func (s *sequence) newJudge(e *edge[link], samples []sample) *judge {
	// One sample alone says less than many do.
	j := &judge{sequence: s, weight: 1, edits: 4*len(s.rows[0].out) >= 3*len(s.rows[0].Text), samples: samples, known: make([]verdict, len(samples))}
	for r, window := range e.value.place.windows {
		if window != missing {
			j.in.Add(s.rows[r].Text, window.Lo, window.Hi)
			if loop := e.value.piece.Loop; loop != nil {
				j.items = max(j.items, len(s.machine.List(loop.View, window.In(s.rows[r].Text), 3)))
			}
		}
		out := s.rows[r].out[e.from.at[r]:e.to.at[r]]
		j.out.Add(out, 0, len(out))
	}
	for i, sample := range samples {
		j.weight += sample.weight
		j.known[i].window = missing
	}
	return j
}

// evidence returns the piece's mean distance on the samples. It may stop early once that passes ceiling.
func (j *judge) evidence(piece *lang.Piece, ceiling int) int {
	sum := 0
	for i, sample := range j.samples {
		sum += sample.weight * j.distance(piece, sample.text, &j.known[i])
		if sum/j.weight > ceiling {
			break
		}
	}
	return min((sum+j.weight-1)/j.weight, cost.SampleMost)
}

func (j *judge) distance(piece *lang.Piece, text string, known *verdict) int {
	j.spend(len(text))
	window, ok := j.machine.Select(piece.Span, text)
	switch {
	case !ok && piece.Optional:
		return cost.SampleNewContext
	case !ok:
		return cost.SampleFails
	case window == known.window:
		return known.distance
	}
	content := j.in.Content(window.In(text)) + j.in.Length(window.Len())
	if piece.Loop != nil || piece.Convert != nil {
		if j.buffer, ok = j.machine.Emit(j.buffer[:0], piece, &lang.Scope{Text: text}, window); !ok {
			return cost.SampleFails
		}
		content = (content + 2*(j.out.Content(string(j.buffer))+j.out.Length(len(j.buffer)))) / 3
	}
	// Two items show no repetition, so a loop earns nothing by taking more.
	if piece.Loop != nil && piece.Loop.Order != nil && j.items <= 2 && len(j.machine.List(piece.Loop.View, window.In(text), 3)) > 2 {
		return cost.SampleUnrepeated
	}
	// An extracted part is known by its looks. In an edit, the parts are whatever stands in their places.
	if j.edits {
		content = content * cost.SampleEditShare / 10
	}
	distance := min(content+j.in.Context(text, window.Lo, window.Hi), cost.SampleFails)
	*known = verdict{window, distance}
	return distance
}

// echoEvidence prices a constant that the examples' inputs hold, by the share of samples that do not.
func (s *sequence) echoEvidence(constant string, samples []sample) int {
	if class, _ := chars.At(constant, 0); class&chars.Alnum == 0 || len(samples) == 0 ||
		!s.everyInput(func(text string) bool { return echoPrice(constant, text) > 0 }) {
		return 0
	}
	lacking, weight := 0, 0
	for _, sample := range samples {
		if weight += sample.weight; echoPrice(constant, sample.text) == 0 {
			lacking += sample.weight
		}
	}
	return cost.SampleLacksEcho * lacking / weight
}

// nearestGroups returns for each sample the search of the group with the most similar input, or nil where none stands out.
func nearestGroups(groups []*group, samples []sample) []*sequence {
	profiles := make([]shape.Profile, len(groups))
	for i, g := range groups {
		for _, input := range g.inputs() {
			profiles[i].Add(input, 0, len(input))
		}
	}
	nearest := make([]*sequence, len(samples))
	for i, s := range samples {
		least := unreached
		for j, g := range groups {
			switch distance := profiles[j].Distance(s.text, 0, len(s.text)); {
			case distance < least:
				nearest[i], least = g.search, distance
			case distance == least:
				nearest[i] = nil
			}
		}
	}
	return nearest
}

// routingEvidence prices the samples that a test parts from the examples that they resemble, or sends where they fail.
func (l *learner) routingEvidence(test *lang.Test, g *group, samples []sample, nearest []*sequence) int {
	sum, weight := 0, 1
	for i, s := range samples {
		taken := l.leads(test, g, s.text)
		if weight += s.weight; taken && !l.applies(g, s.text) {
			sum += s.weight * cost.SampleFails
		} else if nearest[i] != nil && taken != (nearest[i] == g.search) {
			sum += s.weight * cost.SampleMisrouted
		}
	}
	return min(sum/weight, cost.SampleMost)
}
