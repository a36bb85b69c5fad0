package search

import (
	"cmp"
	"slices"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
)

// reading is a sequence that fits, with its cost.
type reading struct {
	seq      lang.Seq
	cost     int
	evidence int // the part of cost that the samples add
}

// option is one piece for an edge.
type option struct {
	piece    *lang.Piece
	cost     int
	evidence int
}

// cheapest returns the best sequence, regardless of samples.
func (s *sequence) cheapest() lang.Seq {
	var seq lang.Seq
	for e := s.goal.via; e != nil; e = e.from.via {
		seq = append(seq, s.options(e, 0, 1, nil)[0].piece)
	}
	slices.Reverse(seq)
	return tidy(seq)
}

// readings returns the best sequence in the light of the samples, then the best through each other decision.
func (s *sequence) readings(samples []sample, most int) []reading {
	if s.goal == s.nodes[0] {
		return []reading{{}}
	}
	const mostEdges, mostSpans = 120, 40
	margin, keep := cost.Rival, cost.Rival
	if len(samples) > 0 {
		margin, keep = cost.Contender, 2*cost.Rival
	}
	edges := s.contenders(margin)
	edges = edges[:min(len(edges), mostEdges)]
	options, best := map[*edge[link]][]option{}, s.goal.cost
	for _, e := range edges {
		for _, on := range e.path() {
			if options[on] == nil {
				options[on] = s.options(on, best+margin-on.total(), mostSpans, samples)
			}
		}
	}
	defer s.reprice(options)()

	var found []reading
	var seen [][]*edge[link]
	for _, e := range s.contenders(keep) {
		path := e.path()
		add := func(changed option) {
			r := reading{seq: make(lang.Seq, len(path))}
			for i, on := range path {
				o := options[on][0]
				if on == e {
					o = changed
				}
				r.seq[i], r.cost, r.evidence = o.piece, r.cost+o.cost, r.evidence+o.evidence
			}
			if found == nil {
				found = append(found, r)
				return
			}
			// Samples choose the best guess, but they are too soft to rule a rival out, so half of their say is kept.
			if r.cost = max(found[0].cost, r.cost-max(0, r.evidence-found[0].evidence)/2); r.cost <= found[0].cost+cost.Rival {
				found = append(found, r)
			}
		}
		if !slices.ContainsFunc(seen, func(other []*edge[link]) bool { return slices.Equal(other, path) }) {
			seen = append(seen, path)
			add(options[e][0])
		}
		for _, o := range options[e][1:] {
			if e.total()-e.cost+o.cost <= s.goal.cost+keep {
				add(o)
			}
		}
	}
	if mirror, ok := mirrored(seen[0], options); ok {
		found = append(found, mirror)
	}
	slices.SortStableFunc(found, func(a, b reading) int { return cmp.Compare(a.cost, b.cost) })
	found = found[:min(len(found), most)]
	for i := range found {
		found[i].seq = tidy(found[i].seq)
	}
	return found
}

// mirrored returns the reading that counts all of a path's cuts from the other end. Pieces on the
// two sides of a cut must change together, so it is one decision, and as dear as its dearest part.
func mirrored(path []*edge[link], options map[*edge[link]][]option) (mirror reading, ok bool) {
	side := func(o option) int {
		if span := o.piece.Span; len(span) == 1 && span[0].Take != lang.Item {
			return cmp.Compare(span[0].Index, 0)
		}
		return 0
	}
	flipped, dearest := 0, 0
	for _, e := range path {
		chosen := options[e][0]
		mirror.cost += chosen.cost
		if own := side(chosen); own != 0 {
			i := slices.IndexFunc(options[e], func(o option) bool { return side(o) == -own })
			if i < 0 {
				return reading{}, false
			}
			flipped, dearest, chosen = flipped+1, max(dearest, options[e][i].cost-chosen.cost), options[e][i]
		}
		mirror.seq = append(mirror.seq, chosen.piece)
	}
	mirror.cost += dearest
	return mirror, flipped > 1 && dearest <= cost.Rival
}

// reprice gives each edge the cost of its best option and drops the others. It returns the function that undoes this.
func (s *sequence) reprice(options map[*edge[link]][]option) (undo func()) {
	for _, n := range s.nodes {
		for _, e := range n.edges {
			if e.cost = unreached; options[e] != nil {
				e.cost = options[e][0].cost
			}
		}
	}
	return func() {
		for _, n := range s.nodes {
			for _, e := range n.edges {
				if e.cost = e.value.price; e.value.place != nil {
					e.cost += e.value.place.cost
				}
			}
		}
		s.settle()
	}
}

// options returns an edge's pieces that cost at most slack more than its cheapest, best first on the samples.
func (s *sequence) options(e *edge[link], slack, most int, samples []sample) []option {
	if e.value.place == nil {
		evidence := s.echoEvidence(e.value.piece.Constant, samples)
		// A copy, so that a rule does not keep the whole lattice alive.
		return []option{{new(e.value.piece), e.cost + evidence, evidence}}
	}
	at := e.value.place
	ceiling := at.cost + max(slack, 0)
	s.find(at.target, ceiling)
	spans := at.spans(ceiling, most)
	options, pieces := make([]option, len(spans)), make([]lang.Piece, len(spans))
	var judge *judge
	if len(samples) > 0 {
		judge = s.newJudge(e, samples)
	}
	least := unreached
	for i, span := range spans {
		pieces[i] = e.value.piece
		pieces[i].Span = span.span
		options[i] = option{&pieces[i], e.value.price + span.price, 0}
		if options[i].cost > least+cost.Rival {
			options = options[:i]
			break
		}
		if judge != nil {
			options[i].evidence = judge.evidence(&pieces[i], 2*(least+cost.Rival-options[i].cost))
			options[i].cost += options[i].evidence
		}
		least = min(least, options[i].cost)
	}
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(a.cost, b.cost) })
	return options
}
