package date

import (
	"fmt"

	"tdx/synth/internal/number"
)

// edge is the side of its period that a moment goes to.
type edge uint8

const (
	toStart edge = iota
	toNearest
	toNext // a moment at the start stays there
	toLastDay
)

// period divides time into equal seconds from an offset, or into months.
type period struct {
	seconds, offset int64
	months          int
}

// around returns the start of the period that holds m, and of the next.
func (p period) around(m *moment) (start, next int64) {
	if p.months > 0 {
		first := m.months() - m.months()%p.months
		return monthStart(first), monthStart(first + p.months)
	}
	start = m.instant() - mod(m.instant()-p.offset, p.seconds)
	return start, start + p.seconds
}

// move shifts a moment, rounds it, or widens it to a range. The zero value leaves it alone.
type move struct {
	utc     bool
	seconds int64
	months  int
	period  period
	edge    edge
	ranged  bool
	gap     int64 // from the end of a range to the start of the next
}

// needs returns what a moment must have to be moved.
func (v *move) needs(m *moment) parts {
	switch {
	case m.has&isSpan != 0:
		return 0
	case v.utc:
		return hasClock | hasZone
	case v.months != 0 || v.period.months > 0:
		return hasYear | hasMonth
	case v.addsDays(m):
		return hasMonth | hasDay
	case (v.seconds+v.period.seconds)%day == 0:
		return hasDate
	case m.has&hasDate != 0 && m.has&hasDate != hasDate && v.seconds != 0:
		return hasDate
	}
	return hasClock
}

// addsDays reports whether the move adds whole days to a day of no stated year.
func (v *move) addsDays(m *moment) bool {
	return m.has&(hasYear|hasDay) == hasDay && *v == move{seconds: v.seconds} && v.seconds%day == 0
}

// apply moves m, and returns the end of its range if it has one.
func (v *move) apply(m *moment) (end moment, ok bool) {
	if v.needs(m)&^m.has != 0 {
		return end, false
	}
	instant := m.instant() + v.seconds
	if v.addsDays(m) {
		wasEarly := m.month <= 2
		m.has &^= hasWeekday
		ok = m.moveTo(instant)
		atLeapDay := m.month == 2 && m.day == 29
		m.traits |= number.When(atLeapDay || m.year == leapYear && wasEarly != (m.month <= 2), traitLeapDay)
		return end, ok
	}
	if v.utc {
		instant, m.zone = instant-int64(m.zone), 0
	}
	if v.months != 0 {
		first, next := monthStart(m.months()+v.months), monthStart(m.months()+v.months+1)
		instant = first + int64(m.day-1)*day
		m.traits |= number.When(instant >= next, traitShortMonth)
		instant = min(instant, next-day) + int64(m.second)
	}
	if v.period == (period{}) {
		return end, m.moveOn(instant)
	}
	start, next := v.period.around(m)
	exact := instant == start && m.nanos == 0
	if m.nanos = 0; v.period.months > 0 {
		m.has |= hasDate
	}
	switch v.edge {
	case toNearest:
		m.traits |= number.When(2*instant == start+next, traitTie)
		if 2*instant >= start+next {
			start = next
		}
	case toNext:
		if !exact {
			start = next
		}
	case toLastDay:
		start = next - day
	}
	end = *m
	return end, m.moveOn(start) && (!v.ranged || end.moveOn(next-v.gap))
}

// moveOn is moveTo for a moment that may have no whole date. It refuses to take part of one to another day.
func (m *moment) moveOn(instant int64) bool {
	if m.has&hasYear != 0 || m.has&hasDate == 0 {
		return m.moveTo(instant)
	}
	m.second = int(mod(instant, day))
	if instant != m.instant() {
		m.has &^= hasDate
	}
	return true
}

func (v *move) describe() (words string) {
	if v.utc {
		words = " in UTC"
	}
	switch {
	case v.seconds > 0 || v.months > 0:
		return words + " plus " + amount(v.seconds, v.months)
	case v.seconds < 0 || v.months < 0:
		return words + " minus " + amount(-v.seconds, -v.months)
	case v.period == period{}:
		return words
	}
	step := amount(v.period.seconds, v.period.months)
	if v.period.seconds == week {
		step += " from " + weekdayNames[weekday(int(v.period.offset/day))]
	} else if v.period.offset != 0 {
		step += " offset by " + amount(v.period.offset, 0)
	}
	switch {
	case !v.ranged:
		return [...]string{" rounded down to ", " rounded to ", " rounded up to ", " moved to the last day of its "}[v.edge] + step
	case v.gap > 0:
		return fmt.Sprintf(" in its range of %s, ending %s early", step, amount(v.gap, 0))
	}
	return " in its range of " + step
}

// amount words a length of time in the largest unit that divides it.
func amount(seconds int64, months int) string {
	switch {
	case months%12 != 0:
		return number.Count(months, "month")
	case months != 0:
		return number.Count(months/12, "year")
	}
	count, unit := inLargestUnit(seconds)
	return number.Count(count, unit)
}

func inLargestUnit(seconds int64) (count int, unit string) {
	for i, size := range [...]int64{week, day, hour, minute} {
		if seconds%size == 0 {
			return int(seconds / size), [...]string{"week", "day", "hour", "minute"}[i]
		}
	}
	return int(seconds), "second"
}
