// Package calibrate fits the weights of the signs of a place to places that are known to be sites or not.
// The program does not link it.
//
// The weighted sum is to be the logarithm of the odds that a place is no site. But a user is served by a whole
// repeat, so the fit also asks that all the sites of a round be sure, and above all that nothing else be.
package calibrate

import (
	"math"
	"slices"

	"tdx/synth/internal/descent"
	"tdx/synth/internal/site"
)

// Place is what was seen of a place, and whether rewriting it is wrong.
type Place struct {
	site.Evidence
	Wrong bool
}

// Round is the places that some hand edits give in one text.
type Round struct {
	Places   []Place
	Edits    int
	Complete bool // every site is among the places
	Samples  bool // without any, the round counts for its places alone
	Weight   float64
}

// What a round is worth that is right after one, two or three hand edits, and what one costs that changes a
// line wrongly. A miss after the first edit costs the user only another. Yet what is sure then stays so, and
// a wrong line there is paid for again in each later round, so the first must be worth enough to offset that.
var solvedWorth = [...]float64{1.5, 1.2, 2}

const (
	wrongCost = 2.6
	softness  = 0.4 // how far from the tolerated risk a place counts as all but decided
	sparsity  = 1.5 // drives a weak sign's weight to zero
	shrink    = 1.0
)

type term struct {
	sign   int
	amount float64
}

// stage is a [site.Stage], in units of the logarithm of the odds.
type stage struct {
	terms           []term
	risk, tolerated float64
}

type row struct {
	Place
	stages []stage
	surest *stage
	weight float64
}

type round struct {
	rows         []row
	worth, price float64 // of its being solved, and of its being wrong
}

// Fit returns the weight of each of [site.Signs], as [cost.SiteSigns] has them.
func Fit(rounds []Round) []int {
	const warmSteps = 300 // Whole rounds tell nothing until most of their places are right.
	data := prepare(rounds)
	p := descent.Problem{Steps: 700, Shrink: shrink, Sparsity: sparsity}
	for _, sign := range site.Signs {
		p.Leans = append(p.Leans, int(sign.Lean))
	}
	p.AddSlope = func(slope, weights []float64, step int) {
		for i := range data {
			data[i].addSlope(slope, weights, step > warmSteps)
		}
	}
	return p.Solve()
}

func prepare(rounds []Round) (data []round) {
	for _, r := range rounds {
		made := round{rows: append(rowsOf(r, false), rowsOf(r, true)...)}
		if r.Samples {
			made.price = r.Weight * wrongCost
		}
		vetoesSite := slices.ContainsFunc(r.Places, func(p Place) bool { return p.Vetoed && !p.Wrong })
		if r.Samples && r.Complete && !vetoesSite {
			made.worth = r.Weight * solvedWorth[min(r.Edits, len(solvedWorth))-1]
		}
		data = append(data, made)
	}
	return data
}

// rowsOf returns the distinct places of a round that are wrong, or those that are right.
// A long file counts little more than a short one.
func rowsOf(r Round, wrong bool) (rows []row) {
	for _, p := range r.Places {
		same := func(other row) bool { return slices.Equal(other.Stages[0].Terms, p.Stages[0].Terms) }
		if p.Wrong != wrong || slices.ContainsFunc(rows, same) {
			continue
		}
		next := row{Place: p}
		for _, s := range p.Stages {
			next.stages = append(next.stages, stageOf(s))
		}
		rows = append(rows, next)
	}
	n := float64(len(rows))
	share := 1 / max(n, 3)
	if wrong {
		share = min(2, 1+n/20) / max(n, 2)
	}
	for i := range rows {
		rows[i].weight = r.Weight * share
	}
	return rows
}

func stageOf(s site.Stage) stage {
	made := stage{tolerated: float64(s.Tolerated) / 100}
	for _, t := range s.Terms {
		made.terms = append(made.terms, term{slices.Index(site.Signs, t.Sign), float64(t.Amount) / site.Whole})
	}
	return made
}

func sigmoid(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

// weigh works out the risk by each stage, and which of them comes nearest to being sure.
func (r *row) weigh(weights []float64) {
	r.surest = &r.stages[0]
	for i := range r.stages {
		s := &r.stages[i]
		s.risk = 0
		for _, t := range s.terms {
			s.risk += weights[t.sign] * t.amount
		}
		if s.margin() > r.surest.margin() {
			r.surest = s
		}
	}
}

func (s *stage) margin() float64 { return s.tolerated - s.risk }

func (s *stage) addSlope(slope []float64, pull float64) {
	for _, t := range s.terms {
		slope[t.sign] += pull * t.amount
	}
}

// sure returns how far a row counts as sure. It is the judge's rule, with a soft edge.
func (r *row) sure() float64 {
	switch {
	case r.Vetoed:
		return 0
	case r.Assured:
		return 1
	}
	return sigmoid(r.surest.margin() / softness)
}

// addSlope adds the gradient of the round's loss: that of each place and, if asked, that of the whole.
func (r *round) addSlope(slope, weights []float64, whole bool) {
	clean, complete := 1.0, 1.0
	for i := range r.rows {
		row := &r.rows[i]
		if row.weigh(weights); row.Wrong {
			clean *= 1 - row.sure()
		} else {
			complete *= row.sure()
		}
	}
	solved := r.worth * clean * complete
	for i := range r.rows {
		row := &r.rows[i]
		own, pull := sigmoid(row.stages[0].risk), solved*(1-row.sure())
		if row.Wrong {
			own, pull = own-1, -(solved+r.price*clean)*row.sure()
		}
		row.stages[0].addSlope(slope, row.weight*own)
		if whole && !row.Vetoed && !row.Assured {
			row.surest.addSlope(slope, pull/softness)
		}
	}
}
