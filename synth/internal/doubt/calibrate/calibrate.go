// Package calibrate fits the weights of the signs of doubt to guesses that are known to be right or wrong.
//
// The odds that a guess is wrong are those of its own signs plus those of its strongest rival, and each
// is the exponential of a weighted sum. The fit asks that these odds be true of each row, and that a round be
// doubted when, and only when, it has a wrong row.
package calibrate

import (
	"math"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/descent"
	"tdx/synth/internal/doubt"
)

// Row is a guess with its evidence.
type Row struct {
	doubt.Evidence
	Wrong bool
}

// Round is the guesses that some of a task's examples give for its other rows.
type Round struct {
	Rows     []Row
	Examples int
	Weight   float64
}

// What a wrong round that passes costs, in needless questions. A first one has more chances left.
const firstMiss, laterMiss = 3, 5

const (
	rowShare = 0.6 // of the loss, beside the round's
	sparsity = 6   // drives a weak sign's weight to zero
	shrink   = 4
)

type term struct {
	sign   int
	amount float64
}

// sum is one weighted sum, with its odds under the current weights.
type sum struct {
	base  float64
	terms []term
	odds  float64
}

type row struct {
	sums          []sum
	wrong, weight float64
	odds          float64
}

type round struct {
	rows      []row
	tolerated float64 // the odds up to which a row is sure
	price     float64 // of doubting it, against letting it pass
}

// Fit returns the weight of each of [doubt.Signs], as [cost.Signs] has them.
func Fit(rounds []Round) []int {
	data := prepare(rounds)
	p := descent.Problem{Leans: make([]int, len(doubt.Signs)), Steps: 400, Shrink: shrink, Sparsity: sparsity}
	for i, sign := range doubt.Signs {
		if sign.Warning != "" {
			p.Leans[i] = 1
		}
	}
	p.AddSlope = func(slope, weights []float64, _ int) {
		for i := range data {
			data[i].addSlope(slope, weights)
		}
	}
	return p.Solve()
}

func prepare(rounds []Round) (data []round) {
	index := map[*doubt.Sign]int{}
	for i, sign := range doubt.Signs {
		index[sign] = i
	}
	for _, r := range rounds {
		data = append(data, newRound(r, index))
	}
	return data
}

func newRound(r Round, index map[*doubt.Sign]int) round {
	const moot = 0.3 // what a guess counts for where another will bring an example anyway
	made, wrong, anyWrong, decided := round{price: r.Weight}, 0.0, false, false
	for _, guess := range r.Rows {
		anyWrong, decided = anyWrong || guess.Wrong, decided || guess.Decided
		var next row
		for _, given := range guess.Sums {
			s := sum{base: float64(given.Base) / 100}
			for _, seen := range given.Signs {
				s.terms = append(s.terms, term{index[seen.Sign], seen.Sign.Units(seen.Amount)})
			}
			next.sums = append(next.sums, s)
		}
		if guess.Decided || next.sums == nil {
			continue
		}
		if guess.Wrong {
			next.wrong, wrong = 1, wrong+1
		}
		made.rows = append(made.rows, next)
	}
	// A long task counts no more than one of ten rows, three of them wrong.
	for i := range made.rows {
		weight := min(1, 9/float64(len(made.rows)))
		if made.rows[i].wrong == 1 {
			weight = 3 / max(wrong, 3)
		} else if anyWrong {
			weight *= moot
		}
		made.rows[i].weight = rowShare * r.Weight * weight
	}
	miss := laterMiss
	if r.Examples == 1 {
		miss = firstMiss
	}
	// A round is half doubted a little above the odds that are tolerated.
	if made.tolerated = 1.5 * math.Exp(float64(cost.Tolerated(r.Examples))/100); wrong > 0 {
		made.price *= -float64(miss)
	}
	if decided {
		made.price *= moot
	}
	return made
}

// A root of a sum of fourth powers stands for a maximum, which has no slope in its lesser terms.
func raised(x float64) float64  { return x * x * x * x }
func lowered(x float64) float64 { return math.Sqrt(math.Sqrt(x)) }

// addSlope adds the gradient of the round's loss.
func (r *round) addSlope(slope, weights []float64) {
	var all float64
	for i := range r.rows {
		var own float64
		for k := range r.rows[i].sums {
			s := &r.rows[i].sums[k]
			risk := s.base
			for _, t := range s.terms {
				risk += weights[t.sign] * t.amount
			}
			s.odds = math.Exp(risk)
			own += raised(s.odds)
		}
		r.rows[i].odds, all = lowered(own), all+own
	}
	ratio := r.tolerated / lowered(all)
	doubted := 1 / (1 + ratio*ratio)
	for _, row := range r.rows {
		for _, s := range row.sums {
			ofRow := row.weight * (row.odds/(1+row.odds) - row.wrong) * raised(s.odds/row.odds)
			ofRound := r.price * 2 * doubted * (1 - doubted) * raised(s.odds) / all
			for _, t := range s.terms {
				slope[t.sign] += (ofRow + ofRound) * t.amount
			}
		}
	}
}
