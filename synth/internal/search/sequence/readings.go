package sequence

import (
	"cmp"
	"slices"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/lattice"
	"tdx/synth/internal/search/sample"
	"tdx/synth/internal/search/work"
)

const (
	// evidenceShare divides what the samples say against a rival. They choose the best guess, but they are too soft
	// to rule another out.
	evidenceShare = 2
	// mostEdges and mostSpans bound the work of ranking. With 16 spans, doubt marks more rows that are right.
	mostEdges, mostSpans = 120, 40
)

// Reading is a sequence that fits, with its cost in the light of the samples.
type Reading struct {
	Seq  lang.Seq
	Cost int

	evidence int // the part of the cost that the samples add
}

// choice is an edge with its options, the best first.
type choice = lattice.Edge[[]option]

// Readings returns up to most sequences: the best, and then its rivals, each the best that makes one other decision.
func (f *Fit) Readings(samples []sample.Sample, most int) []Reading {
	if len(f.best) == 0 {
		return []Reading{{}}
	}
	margin := cost.Rival
	if len(samples) > 0 {
		margin *= evidenceShare
	}
	found := rivals(f.choices(samples), margin)
	slices.SortStableFunc(found, func(a, b Reading) int { return cmp.Compare(a.Cost, b.Cost) })
	found = work.First(found, most)
	for i := range found {
		found[i].Seq = f.explorer.tidy(found[i].Seq)
	}
	return found
}

// choices returns the lattice of the edges that may be in a reading, each priced as its best option.
func (f *Fit) choices(samples []sample.Sample) *lattice.Graph[[]option] {
	e := f.explorer
	options := map[*edge][]option{}
	margin := cost.Rival
	if len(samples) > 0 {
		// A sequence can rival the cheapest only by making up what the samples hold against that. Mostly it is little.
		for _, on := range f.best {
			options[on] = e.options(on, cost.Contender, mostSpans, samples)
			margin += options[on][0].cost - on.Cost
		}
		margin = min(margin, cost.Contender)
		e.explore(passSteps, margin)
	}
	var path []*edge
	for _, contender := range work.First(e.paths.Contenders(margin), mostEdges) {
		path = contender.AppendPath(path[:0])
		for _, on := range path {
			if options[on] == nil {
				options[on] = e.options(on, e.paths.Goal.Cost+margin-on.Total(), mostSpans, samples)
			}
		}
	}
	return lattice.Recast(e.paths.Graph, func(on *edge) ([]option, int, bool) {
		if own := options[on]; own != nil {
			return own, own[0].cost, true
		}
		return nil, 0, false
	})
}

// rivals returns the best reading, and those within margin of it that differ in one edge or one option.
func rivals(choices *lattice.Graph[[]option], margin int) (found []Reading) {
	add := func(path []*choice, at *choice, o option) {
		r := weigh(path, at, o)
		if found != nil {
			best := &found[0]
			forgiven := max(0, r.evidence-best.evidence) / evidenceShare
			r.Cost = max(best.Cost, r.Cost-forgiven)
			if r.Cost > best.Cost+cost.Rival {
				return
			}
		}
		r.Seq = spell(path, at, o)
		found = append(found, r)
	}
	var seen [][]*choice
	var path []*choice
	for _, at := range choices.Contenders(margin) {
		path = at.AppendPath(path[:0])
		if !slices.ContainsFunc(seen, func(other []*choice) bool { return slices.Equal(other, path) }) {
			seen = append(seen, slices.Clone(path))
			add(path, at, at.Value[0])
		}
		for _, o := range at.Value[1:] {
			if at.Total()-at.Cost+o.cost <= choices.Goal.Cost+margin {
				add(path, at, o)
			}
		}
	}
	if mirror, ok := mirrored(seen[0]); ok {
		found = append(found, mirror)
	}
	return found
}

// weigh prices the reading that takes the best option all along a path, but for o at one edge.
func weigh(path []*choice, at *choice, o option) Reading {
	r := Reading{Cost: o.cost, evidence: o.evidence}
	for _, on := range path {
		if on != at {
			r.Cost += on.Value[0].cost
			r.evidence += on.Value[0].evidence
		}
	}
	return r
}

// spell returns that reading's pieces.
func spell(path []*choice, at *choice, o option) lang.Seq {
	seq := make(lang.Seq, len(path))
	for i, on := range path {
		seq[i] = on.Value[0].piece
		if on == at {
			seq[i] = o.piece
		}
	}
	return seq
}

// mirrored returns the reading that counts all of a path's cuts from the other end. Pieces on the
// two sides of a cut must change together, so it is one decision, and as dear as its dearest part.
func mirrored(path []*choice) (mirror Reading, ok bool) {
	flipped, dearest := 0, 0
	for _, on := range path {
		chosen := on.Value[0]
		mirror.Cost += chosen.cost
		if own := cutsFrom(chosen); own != 0 {
			i := slices.IndexFunc(on.Value, func(o option) bool { return cutsFrom(o) == -own })
			if i < 0 {
				return Reading{}, false
			}
			flipped++
			dearest = max(dearest, on.Value[i].cost-chosen.cost)
			chosen = on.Value[i]
		}
		mirror.Seq = append(mirror.Seq, chosen.piece)
	}
	mirror.Cost += dearest
	return mirror, flipped > 1 && dearest <= cost.Rival
}

// cutsFrom returns 1 for a span that is one cut counted from the start, -1 for one counted from the end, or else 0.
func cutsFrom(o option) int {
	if span := o.piece.Span; len(span) == 1 && span[0].Take != lang.Item {
		return cmp.Compare(span[0].Index, 0)
	}
	return 0
}
