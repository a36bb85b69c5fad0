package order

import (
	"slices"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/work"
)

const (
	// mostLanes allows for groups of four items and a constant between them.
	mostLanes = 5
	// shortestTurns is the shortest output in which lanes can be seen to take turns.
	shortestTurns = 4
)

// turns is room for the lanes of one run.
type turns [mostLanes]lang.Lane

// offerLanes offers the runs in which several lanes take turns.
func (p *proposer) offerLanes() {
	// The last round may lack an item.
	for period := 2; period <= mostLanes && max(2*period-1, shortestTurns) <= len(p.out); period++ {
		price := cost.Run + cost.Lane*(period-1)
		if !p.affords(p.state, price) {
			return
		}
		var room turns
		lanes := room[:period]
		more, ok := p.readLanes(lanes)
		if !ok || isOneLane(lanes) {
			continue
		}
		for _, anchored := range anchorings(make([]turns, 0, len(anchors)+1), lanes, len(p.in)) {
			p.offerEndings(anchored[:period], price+more)
		}
	}
}

// offerEndings offers a run of lanes with each way to end it.
func (p *proposer) offerEndings(lanes []lang.Lane, price int) {
	starts := 0 // The lanes start together, so only the dearest is paid for.
	for _, lane := range lanes {
		if !lane.Free {
			starts = max(starts, positionPrice(lane.Start))
		}
	}
	open := lang.Run{Lanes: lanes, Until: lang.ListEnd}
	p.offer(open, price+starts)
	p.offer(lang.Run{Lanes: lanes, Until: lang.BothEnds}, price+cost.Aligned+min(starts, cost.AlignedStart))

	// An open run drops its last constants, so a counted one may write a round more.
	matched, _ := p.follow(&open, p.row)
	period := len(lanes)
	for rounds := (matched + period - 1) / period; rounds >= max(2, matched/period); rounds-- {
		p.offerRounds(lanes, rounds, price+starts+cost.Ending)
	}
	var room forms
	for _, count := range counts(&room, matched, len(p.in))[1:] {
		p.offer(lang.Run{Lanes: lanes, Until: lang.Slots, Count: count.Form}, price+starts+count.price)
	}
}

// readLanes fills in, for each of the next items, the lane that explains it and most of its successors.
// It fails if some item has none, or no lane moves.
func (p *proposer) readLanes(lanes []lang.Lane) (price int, ok bool) {
	period, moving, stride := len(lanes), 0, 0
	for i := range lanes {
		out := p.out[i:]
		lane, length := p.longestLane(out, period, stride)
		if repeats := streak(out[:1], out, 1, 0, period); repeats > max(length, 1) {
			lane, length = lang.Lane{Constant: &out[0], Free: true}, repeats
			price += p.itemPrice(out[0])
		}
		// A lane must show twice, if the output is long enough for that.
		if length == 0 || length == 1 && len(out) > period {
			return 0, false
		}
		if length == 2 && !lane.Free && period > 2 {
			price += cost.ShortLane
		}
		if lane.Step != 0 {
			moving++
			stride = lane.Step
		}
		lanes[i] = lane
	}
	if moving == 0 {
		return 0, false
	}
	// Lanes that between them take every item need not say their step.
	if size := work.Abs(stride); size != moving {
		price += stepPrice(size)
	}
	return price, true
}

// longestLane returns the lane that writes every period-th item of out for the most rounds, and those.
// It prefers the stride of the lane before.
func (p *proposer) longestLane(out []string, period, stride int) (best lang.Lane, longest int) {
	for position := 1; position <= len(p.in); position++ {
		if p.in[position-1] != out[0] {
			continue
		}
		p.meter.Count(len(steps))
		try := func(step int) {
			n := streak(p.in, out, position, step, period)
			if n > longest || n == longest && step == stride && best.Step != stride {
				best, longest = lang.Lane{Start: lang.Form{Offset: position}, Step: step}, n
			}
		}
		try(stride)
		try(-stride)
		for _, step := range steps {
			try(step)
		}
	}
	return best, longest
}

// isOneLane reports whether lanes are evenly spaced and in step, so that one would write the same.
func isOneLane(lanes []lang.Lane) bool {
	for i, lane := range lanes[1:] {
		gap := lane.Start.Offset - lanes[i].Start.Offset
		if lane.Free || lane.Step != lanes[0].Step || gap*len(lanes) != lane.Step {
			return false
		}
	}
	return true
}

// anchors lists what the starts of lanes may be counted from. Of several bases, each lane takes its cheapest.
var anchors = [...][]lang.Base{
	{lang.Length},
	{lang.Zero, lang.Length},
	{lang.Zero, lang.Length, lang.HalfDown},
	{lang.Zero, lang.Length, lang.HalfUp},
	{lang.HalfDown},
	{lang.HalfUp},
}

// anchorings appends lanes that are counted from the list's start, and their different forms for the anchors.
func anchorings(all []turns, lanes []lang.Lane, length int) []turns {
	var plain turns
	copy(plain[:], lanes)
	all = append(all, plain)
	for _, bases := range anchors {
		anchored := plain
		for i, lane := range lanes {
			for j, base := range bases {
				form := formOf(base, lane.Start.Offset, length)
				if !lane.Free && (j == 0 || positionPrice(form) <= positionPrice(anchored[i].Start)) {
					anchored[i].Start = form
				}
			}
		}
		if !slices.Contains(all, anchored) {
			all = append(all, anchored)
		}
	}
	return all
}
