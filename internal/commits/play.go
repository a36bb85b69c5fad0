package commits

import (
	"context"
	"slices"
	"time"
)

// MostEdits is how many sites a player does by hand before giving up.
const MostEdits = 3

// Player edits one site by hand and repeats that in the whole file. Unless the file is then right,
// the player starts again with one more hand edit: the first site that was missed.
type Player struct {
	// First picks the site to start with. If it is nil, that is the topmost.
	First func(Task) int
	// Repeat is asked in each round. If it is nil, it is [Repeat].
	Repeat func(context.Context, State) Reply
	// Observe, if set, is told of each round.
	Observe func(Task, Round)
}

// Round is one repeat.
type Round struct {
	State
	Reply
	ByHand []int  // the indices of the sites, in the order that they were chosen
	Wrong  bool   // the text has a change that the commit did not make; a half-done line is one
	Missed []Site // unless it is wrong, the sites that are still to do
	Damage int    // the lines made wrong
	Time   time.Duration
}

// Outcome is how a task went.
type Outcome struct {
	Name   string
	Kind   Kind
	Edits  int           // the hand edits after which the file was right; 0 if it never was
	Wrong  bool          // in any round
	Damage int           // in the worst round
	Found  float64       // the share of the other sites that the first round changed or marked
	Noise  int           // the marks of the first round that lie at no site
	Time   time.Duration // of the last round
}

// Play plays a task.
func (p Player) Play(ctx context.Context, task Task) Outcome {
	o, byHand := Outcome{Name: task.Name, Kind: task.Kind}, []int{0}
	if p.First != nil {
		byHand[0] = p.First(task)
	}
	for {
		r := p.round(ctx, task, byHand)
		o.Wrong, o.Damage, o.Time = o.Wrong || r.Wrong, max(o.Damage, r.Damage), r.Time
		if len(byHand) == 1 {
			o.Found, o.Noise = r.coverage()
		}
		if !r.Wrong && len(r.Missed) == 0 {
			o.Edits = len(byHand)
		}
		if o.Edits > 0 || len(byHand) == MostEdits {
			return o
		}
		byHand = append(byHand, slices.Concat(r.Missed, r.Left)[0].Index)
	}
}

func (p Player) round(ctx context.Context, task Task, byHand []int) Round {
	ask := p.Repeat
	if ask == nil {
		ask = Repeat
	}
	r := Round{State: task.After(byHand), ByHand: byHand}
	start := time.Now()
	r.Reply = ask(ctx, r.State)
	r.Time = time.Since(start)
	got := r.result()
	r.Missed, r.Wrong = r.missedIn(got)
	r.Damage = damage(task.Text, withSites(task.Text, 0, len(task.Text), task.Sites), got)
	if p.Observe != nil {
		p.Observe(task, r)
	}
	return r
}
