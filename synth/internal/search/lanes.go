package search

import (
	"slices"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
)

// proposeLanes proposes the runs in which several lanes take turns.
func (o *ordering) proposeLanes(n *listState, r int) {
	const mostLanes = 5
	in, out := o.rows[r].in, o.rows[r].out[n.at[r]:]
	for period := 2; period <= mostLanes && 2*period-1 <= len(out) && len(out) > 3; period++ {
		if !o.affords(n, cost.Run+cost.Lane*(period-1)) {
			return
		}
		lanes, price, ok := o.readLanes(in, out, period)
		if !ok {
			continue
		}
		for _, anchors := range anchorings(lanes, len(in)) {
			run := lang.Run{Lanes: anchors, Until: lang.ListEnd}
			starts := 0
			for _, lane := range anchors {
				if !lane.Free {
					starts = max(starts, positionPrice(lane.Start))
				}
			}
			o.offer(n, run, price+starts)
			matched, _ := o.follow(&run, r, n.at[r])
			run.Until = lang.BothEnds
			o.offer(n, run, price+cost.Aligned+min(starts, cost.Lane))
			var forms [8]pricedForm
			// An open run drops its last constants, so a counted one may write a round more.
			for rounds := (matched + period - 1) / period; rounds >= max(2, matched/period); rounds-- {
				for _, count := range counts(forms[:0], rounds, len(in)) {
					o.offer(n, lang.Run{Lanes: anchors, Count: count.form}, price+starts+count.price+1)
				}
			}
			for _, count := range counts(forms[:0], matched, len(in))[1:] {
				o.offer(n, lang.Run{Lanes: anchors, Until: lang.Slots, Count: count.form}, price+starts+count.price)
			}
		}
	}
}

// readLanes finds, for each of the first period items of out, the lane that explains it and most of its successors.
func (o *ordering) readLanes(in, out []string, period int) (lanes []lang.Lane, price int, ok bool) {
	price = cost.Run + cost.Lane*(period-1)
	moving, stride, even := 0, 0, true
	for i := range period {
		var lane lang.Lane
		longest, rounds := 0, (len(out)-i+period-1)/period
		for position := 1; position <= len(in); position++ {
			if in[position-1] != out[i] {
				continue
			}
			o.steps += len(steps)
			for _, step := range [...]int{stride, -stride, 1, -1, 2, -2, 0, 3, -3, 4, -4} {
				if n := streak(in, out[i:], position, step, period); n > longest || n == longest && n > 0 && step == stride && lane.Step != stride {
					lane, longest = lang.Lane{Start: lang.Form{Offset: position}, Step: step}, n
				}
			}
		}
		if n := streak(out[i:i+1], out[i:], 1, 0, period); n > max(longest, 1) {
			lane, longest = lang.Lane{Constant: &out[i], Free: true}, n
			price += o.constantPrice(out[i]) - cost.ListConstant
		}
		if longest < min(2, rounds) || longest == 0 {
			return nil, 0, false
		}
		// Two rounds fit any two items, unless the lanes keep in step.
		if size := max(lane.Step, -lane.Step); size != 0 && stride != 0 && size != max(stride, -stride) {
			price += cost.Stride + stepPrice(size)
		}
		if longest == 2 && !lane.Free && period > 2 {
			price++
		}
		if lane.Step != 0 {
			moving, stride = moving+1, lane.Step
		}
		if i > 0 {
			even = even && lane.Step == lanes[0].Step && !lane.Free && (lane.Start.Offset-lanes[i-1].Start.Offset)*period == lane.Step
		}
		lanes = append(lanes, lane)
	}
	if size := max(stride, -stride); size != moving {
		price += stepPrice(size)
	}
	return lanes, price, moving > 0 && !even
}

// anchorings returns the lanes with their starts counted from the list's start, from its end, and each as is cheapest.
func anchorings(lanes []lang.Lane, length int) [][]lang.Lane {
	all := [][]lang.Lane{lanes}
	for _, bases := range [...][]lang.Base{{lang.Length}, {lang.Zero, lang.Length}, {lang.Zero, lang.Length, lang.HalfDown}, {lang.Zero, lang.Length, lang.HalfUp}, {lang.HalfDown}, {lang.HalfUp}} {
		anchored := slices.Clone(lanes)
		for i, lane := range lanes {
			for j, base := range bases {
				form := lang.Form{Base: base, Offset: lane.Start.Offset - base.At(length)}
				if !lane.Free && (j == 0 || positionPrice(form) <= positionPrice(anchored[i].Start)) {
					anchored[i].Start = form
				}
			}
		}
		if !slices.ContainsFunc(all, func(other []lang.Lane) bool { return slices.Equal(other, anchored) }) {
			all = append(all, anchored)
		}
	}
	return all
}
