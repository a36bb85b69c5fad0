package order

import (
	"slices"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/constant"
	"tdx/synth/internal/search/work"
)

// steps lists how a lane may move, the plainest first.
var steps = [...]int{1, -1, 2, -2, 0, 3, -3, 4, -4}

// chanceItems is how many of a streak's last items may match by chance, and belong to the next run.
const chanceItems = 2

// streak returns for how many rounds a lane that starts at a position writes every period-th item of out.
func streak(in, out []string, position, step, period int) (n int) {
	for n*period < len(out) && position >= 1 && position <= len(in) && in[position-1] == out[n*period] {
		position += step
		n++
	}
	return n
}

// offerRuns offers the runs of one lane that start with the next item.
func (p *proposer) offerRuns() {
	var room forms
	for position := 1; position <= len(p.in); position++ {
		p.meter.Count(1)
		if p.in[position-1] != p.out[0] {
			continue
		}
		for _, step := range steps {
			length := streak(p.in, p.out, position, step, 1)
			if !p.shows(step, length) {
				continue
			}
			for _, start := range positions(&room, position, len(p.in)) {
				p.offerLane(start, step, length)
			}
		}
	}
}

// shows reports whether a streak is long enough for its step. Any two items are some way apart, so a long step
// needs three, unless the output ends.
func (p *proposer) shows(step, length int) bool {
	return step == 1 || length > 2 || length == 2 && (work.Abs(step) <= 2 || length == len(p.out))
}

// offerLane offers the runs of one lane whose streak has some length, with each way to end them.
func (p *proposer) offerLane(start pricedForm, step, length int) {
	lane := []lang.Lane{{Start: start.Form, Step: step}}
	if step == 1 && staysPut(p.state, start.Form) {
		start.price = min(start.price, cost.StaysPut)
	}
	price := cost.Run + stepPrice(step)
	if length == 2 && step != 1 && len(p.in) > 2 {
		price += cost.TwoItems
	}
	if step == 1 {
		p.offer(lang.Run{Lanes: lane, Count: first}, price+start.price)
	}

	position := start.At(len(p.in))
	outside := func(position int) bool { return position < 1 || position > len(p.in) }
	switch {
	case !outside(position + length*step):
	case length > 1:
		p.offer(lang.Run{Lanes: lane, Until: lang.ListEnd}, price+start.price)
		// It may start at the first or last position that is in step with the other end.
		if work.Abs(step) > 1 && fromAnEnd(start.Form) && outside(position-step) {
			p.offer(lang.Run{Lanes: lane, Until: lang.BothEnds}, price+cost.AlignedLane)
		}
	case start.Form != last: // A run from the last item on is that item alone, written less clearly.
		p.offer(lang.Run{Lanes: lane, Until: lang.ListEnd}, price+start.price+cost.UnseenRest)
	}

	for count := length; count >= max(2, length-chanceItems) && p.affords(p.state, price+start.price); count-- {
		if step == 0 {
			p.offerRounds(lane, count, price+start.price)
		} else {
			p.offerReaching(lane, position+(count-1)*step, count, price+start.price)
		}
	}
}

// offerRounds offers lanes for a number of rounds, in each of its forms.
func (p *proposer) offerRounds(lanes []lang.Lane, count, price int) {
	var room forms
	for _, rounds := range counts(&room, count, len(p.in)) {
		p.offer(lang.Run{Lanes: lanes, Count: rounds.Form}, price+rounds.price)
	}
}

// offerReaching offers a lane of count items up to a position, in each of its forms.
func (p *proposer) offerReaching(lane []lang.Lane, position, count, price int) {
	var room forms
	for _, end := range positions(&room, position, len(p.in)) {
		switch {
		case lane[0].Step > 0 && end.Form == last, lane[0].Step < 0 && end.Form == first:
			continue // That is the run to the list's end.
		case !fromAnEnd(end.Form) && end.Offset > 0:
			end.price += cost.PastHalf
		case end.Base == lang.Zero && lane[0].Start.Base == lang.Zero:
			end.price = min(end.price, cost.Index(count)+cost.Ending) // A short run is told by its length.
		}
		p.offer(lang.Run{Lanes: lane, Until: lang.Reaching, Count: end.Form}, price+max(end.price, cost.Ending))
	}
}

// staysPut reports whether a run from a position leaves its items where they are, which takes no saying.
func staysPut(n *state, start lang.Form) bool {
	return start.Base == lang.Zero && slices.Max(n.At)+1 == start.Offset
}

// offerConstants offers the next item as a constant, once or repeated.
func (p *proposer) offerConstants() {
	item := &p.out[0]
	price := cost.ListConstant + p.itemPrice(*item)
	lane := []lang.Lane{{Constant: item, Free: true}}
	p.offer(lang.Run{Lanes: lane, Count: first}, price)
	repeats := streak(p.out[:1], p.out, 1, 0, 1)
	for count := repeats; count >= max(2, repeats-1); count-- {
		p.offerRounds(lane, count, price+cost.Repeated)
	}
	if len(p.rows) == 1 {
		return
	}
	// It may stand for an item, or follow one, that short lists lack.
	written := p.state.At[p.row]
	for _, position := range [...]int{written, written + 1} {
		for _, base := range [...]lang.Base{lang.Zero, lang.Length} {
			lane[0] = lang.Lane{Constant: item, Start: formOf(base, position, len(p.in))}
			p.offer(lang.Run{Lanes: lane, Count: first}, price+cost.Placed+positionPrice(lane[0].Start)/2)
		}
	}
}

// itemPrice prices an item as a constant. Numbers are a list's usual items, so one is no echo for being among them.
func (s *search) itemPrice(item string) int {
	if chars.Kinds(item)&chars.Letter != 0 {
		return s.prices.Of(item)
	}
	return constant.Length(item)
}
