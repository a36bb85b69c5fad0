package date

import (
	"slices"
	"strconv"
	"strings"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/number"
)

const sunday, monday = 3 * day, 4 * day // offsets of weeks from the start of 1970

var periods = func() (all []priced[period]) {
	add := func(price int, unit int64, counts ...int64) {
		for _, count := range counts {
			all = append(all, priced[period]{period{seconds: count * unit}, price})
		}
	}
	add(cost.DateUsualStep, minute, 60, 30, 15)
	add(cost.DateStep, minute, 1, 5, 10, 120)
	add(cost.DateOddStep, minute, 2, 3, 6, 20, 45, 90)
	add(cost.DateOddStep, hour, 3, 4, 6, 8, 12)
	add(cost.DateOddStep, 1, 1, 5, 10, 15, 20, 30)
	return append(all,
		priced[period]{period{seconds: week, offset: monday}, cost.DateStep},
		priced[period]{period{seconds: week, offset: sunday}, cost.DateOddStep},
		priced[period]{period{months: 1}, cost.DateUsualStep},
		priced[period]{period{months: 3}, cost.DateStep},
		priced[period]{period{months: 12}, cost.DateOddStep})
}()

// target is a moment as an output shows it, which may be only in part.
type target struct {
	instant    int64
	resolution int64
	cycle      int64 // the instant is known only modulo this, if it is not zero
	months     int   // of a date
}

func (t *target) shows(instant int64) bool {
	gap := instant - t.instant
	if t.cycle != 0 {
		gap = mod(gap, t.cycle)
	}
	return gap >= 0 && gap < t.resolution
}

// scanTarget reads the moment that starts an output, and returns what follows it.
// The output's reading also says how to take the colon of a duration.
func scanTarget(output string, r *reading, input *moment) (t target, rest string, ok bool) {
	s := scanner{text: output, reading: r}
	if input.has&isSpan != 0 {
		ok = s.duration(r.bare)
		t = target{instant: s.instant(), resolution: int64(s.resolution)}
		if s.traits&traitTwoParts != 0 && r.bare == asSeconds {
			// The minutes may start again with the hour.
			t.cycle = hour
		}
		return t, output[s.at:], ok
	}
	if !s.stamp() {
		// Digits alone may be a time too: 0930, or the start of 6-8PM.
		s = scanner{text: output, reading: r}
		if n := s.numeral(); n.digits > 4 || !s.compactClock(n) {
			return t, "", false
		}
	}
	t = target{instant: s.instant(), resolution: int64(s.resolution), months: s.months()}
	switch {
	case s.has&(hasYear|hasDay) == hasDay && isDate(input.year, s.month, s.day):
		t.instant, t.months = int64(daysSince1970(input.year, s.month, s.day))*day+int64(s.second), 12*input.year+s.month-1
	case s.has&hasDate == hasDate:
	case s.has&hasClock == 0:
		t.resolution = int64(daysIn(s.year, max(s.month, 1))) * day
		return t, output[s.at:], s.has&(hasYear|hasMonth) == hasYear|hasMonth
	case s.meridiem || s.second >= 13*hour || s.second < hour:
		t.cycle = day
	default:
		t.cycle = 12 * hour
	}
	if s.has&hasClock == 0 {
		t.resolution = day
	}
	return t, output[s.at:], true
}

// cutJoint removes what joins the ends of a range.
func cutJoint(text string) (rest string, ok bool) {
	text = strings.TrimLeft(text, " ")
	for _, joint := range number.RangeMarks {
		if rest, ok = strings.CutPrefix(text, joint); ok {
			return strings.TrimLeft(rest, " "), true
		}
	}
	return "", false
}

// mover proposes the moves that take the inputs to the moments that the outputs show.
type mover struct {
	inputs       []moment
	starts, ends []target // there are ends only if every output is a range
	bare         meaning
	moves        []priced[move]
}

func (v *mover) propose(inputs []moment, r *reading, outputs []string) []priced[move] {
	v.inputs, v.bare, v.moves = inputs, r.bare, v.moves[:0]
	// The outputs need not be written in the inputs' order or unit.
	first, second := usual, usual
	first.pivot, second.pivot = r.pivot, r.pivot
	first.bare, second.bare = asMinutes, asSeconds
	second.orders = [classes]orders{dayFirst, monthFirst, dayFirst, yearFirst}
	var tried target
	for i, as := range [...]*reading{&first, &second} {
		if !v.scan(outputs, as) || i > 0 && len(inputs) == 1 && v.starts[0] == tried {
			break
		}
		tried = v.starts[0]
		if len(v.ends) == len(v.starts) {
			v.proposeRanges()
		} else if !v.reaches(move{}) {
			v.proposeRounding()
			v.proposeShifts()
		}
		if tried.cycle != 0 {
			break
		}
	}
	return v.moves
}

func (v *mover) scan(outputs []string, as *reading) bool {
	v.starts, v.ends = v.starts[:0], v.ends[:0]
	for i, output := range outputs {
		start, rest, ok := scanTarget(output, as, &v.inputs[i])
		if !ok {
			return false
		}
		v.starts = append(v.starts, start)
		if rest, ok = cutJoint(rest); ok {
			if end, _, ok := scanTarget(rest, as, &v.inputs[i]); ok {
				v.ends = append(v.ends, end)
			}
		}
	}
	return true
}

func (v *mover) reaches(how move) bool {
	for i, m := range v.inputs {
		end, ok := m, true
		if how != (move{}) {
			end, ok = how.apply(&m)
		}
		if !ok || !v.starts[i].shows(m.instant()) || how.ranged && !v.ends[i].shows(end.instant()) {
			return false
		}
	}
	return true
}

func (v *mover) offer(how move, price int) {
	if v.reaches(how) && !slices.ContainsFunc(v.moves, func(p priced[move]) bool { return p.part == how }) {
		v.moves = append(v.moves, priced[move]{how, price})
	}
}

// distance returns how far an example's target is from its input, the short way round.
func (v *mover) distance(i int, cycle int64) int64 {
	t, from := &v.starts[i], v.inputs[i].instant()
	gap := t.instant - (from - mod(from, min(t.resolution, day)))
	if cycle != 0 {
		gap = mod(gap+cycle/2, cycle) - cycle/2
	}
	return gap
}

// eachPeriod visits the periods that can reach the first target, aligned to it.
func (v *mover) eachPeriod(visit func(p period, price int)) {
	t := &v.starts[0]
	gap := v.distance(0, t.cycle)
	for _, usual := range periods {
		p, price := usual.part, usual.cost
		switch {
		case p.months > 0 || p.seconds == week:
			if t.cycle == 0 && t.resolution == day && max(gap, -gap) < int64(31*p.months+7)*day {
				visit(p, price)
			}
		case max(gap, -gap) <= p.seconds && p.seconds >= t.resolution:
			switch p.offset = mod(v.inputs[0].instant()-mod(v.inputs[0].instant(), t.resolution)+gap, p.seconds); p.offset {
			case 0:
			case p.seconds / 2:
				price += cost.DateHalfOffset
			default:
				price += cost.DateOffset
			}
			visit(p, price)
		}
	}
}

func (v *mover) proposeRounding() {
	v.eachPeriod(func(p period, price int) {
		if p.offset != 0 && 2*p.offset != p.seconds && p.seconds != week && len(v.inputs) == 1 {
			return
		}
		if p.seconds > 0 && !slices.ContainsFunc(v.starts, func(t target) bool { return t.instant%(2*p.seconds) != 0 }) {
			price += cost.DateTooFine
		}
		v.offer(move{period: p}, price)
		if p.months > 0 || p.seconds == week {
			v.offer(move{period: p, edge: toLastDay}, price)
			return
		}
		v.offer(move{period: p, edge: toNearest}, price+cost.DateNearest)
		v.offer(move{period: p, edge: toNext}, price+cost.DateUp)
	})
}

func (v *mover) proposeRanges() {
	unit := v.ends[0].resolution
	v.eachPeriod(func(p period, price int) {
		v.offer(move{period: p, ranged: true}, price)
		if unit == hour && p.seconds > unit {
			v.offer(move{period: p, ranged: true, gap: unit}, price+cost.DateWideGap)
		} else if p.months > 0 || p.seconds > unit {
			v.offer(move{period: p, ranged: true, gap: unit}, price+cost.DateInclusive)
		}
		if p.seconds > 60*unit {
			v.offer(move{period: p, ranged: true, gap: 60 * unit}, price+cost.DateWideGap)
		}
	})
}

func (v *mover) proposeShifts() {
	t, m := &v.starts[0], &v.inputs[0]
	if m.has&isSpan != 0 || v.bare == asClock {
		return
	}
	if months := t.months - m.months(); t.cycle == 0 && months != 0 {
		if months%12 == 0 {
			v.offer(move{months: months}, shiftCost(months/12))
		} else {
			v.offer(move{months: months}, shiftCost(months))
		}
	}
	gap := v.distance(0, min(2*t.cycle, day))
	shift := func(how move, price int) {
		count, _ := inLargestUnit(how.seconds)
		if how.seconds != 0 {
			price += shiftCost(count)
		}
		// Different moments seldom move equally far by chance.
		if slices.ContainsFunc(v.inputs, func(other moment) bool { return other.instant() != m.instant() }) {
			price = min(price, cost.DateShiftByOne)
		}
		// From one example, any other moment is some shift away.
		if len(v.inputs) > 1 || max(count, -count) < 1000 {
			v.offer(how, price)
		}
	}
	if gap != 0 && t.resolution <= day {
		shift(move{seconds: gap}, 0)
	}
	if m.has&hasZone != 0 && slices.ContainsFunc(v.inputs, func(m moment) bool { return m.zone != 0 }) {
		if v.offer(move{utc: true}, cost.DateToUTC); !v.reaches(move{utc: true}) {
			shift(move{utc: true, seconds: gap + int64(m.zone)}, 0)
		}
	}
}

func shiftCost(count int) int {
	if count = max(count, -count); count == 1 {
		return cost.DateShiftByOne
	}
	return cost.DateShift + cost.NumberDigit*len(strings.TrimRight(strconv.Itoa(count), "0"))
}

// compactLike reports whether an output starts as 0930 or 1745 do, on a round minute.
func compactLike(output string) bool {
	s := scanner{text: output}
	n := s.numeral()
	return !n.short() && n.digits <= 4 && n.value%5 == 0 && s.compactClock(n)
}

// timeLike reports whether an output starts as 1:30, 6PM, 6-8PM, 9.30 pm or 2 hours do.
func timeLike(output string) bool {
	s := scanner{text: output, reading: &usual}
	if s.numeral().digits == 0 {
		return false
	}
	if mark := s.peek(); (mark == ':' || mark == '.' || mark == '-') && s.atDigit(1) {
		if s.at++; mark == ':' {
			return true
		}
		s.numeral()
		return s.takeMeridiem()
	}
	if s.takeMeridiem() {
		return true
	}
	s.take(" ")
	return s.unit(0) < len(spanUnits)
}
