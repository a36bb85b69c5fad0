package date

import (
	"fmt"
	"strings"

	"tdx/synth/internal/number"
)

// meaning is what digits stand for when nothing else in the text says.
type meaning uint8

const (
	asNothing meaning = iota
	asClock
	asHour
	asMonth
	asWeekday
	asWeekdayFromSunday
	asShortDate
	asYearMonth
	asYearDay
	asUnixSeconds
	asUnixMillis
	asSerial
	// The rest make the text a duration. They also give the unit after a lone colon.
	asMillis
	asSeconds
	asMinutes
	asHours
)

var meaningWords = [...]string{
	asClock: "a time of day", asHour: "an hour", asMonth: "a month", asWeekday: "a weekday, Monday being 1",
	asWeekdayFromSunday: "a weekday, Sunday being 1", asShortDate: "a date", asYearMonth: "a year and month",
	asYearDay:     "a year and its day",
	asUnixSeconds: "Unix time", asUnixMillis: "Unix time in milliseconds", asSerial: "a spreadsheet date",
	asMillis: "milliseconds", asSeconds: "seconds", asMinutes: "minutes", asHours: "hours",
}

// serialEpoch is the spreadsheet day number of the start of 1970. Numbers up to
// firstSerial are left out, since spreadsheets disagree about February 1900.
const serialEpoch, firstSerial = 25569, 61

// earlyUnix is in 1973. A smaller time is more likely in another unit.
const earlyUnix = 1e8

// direction says which way time runs between two things in a text.
type direction uint8

const (
	forward direction = iota + 1
	backward
)

// reading settles what a text leaves open about its moment.
type reading struct {
	orders  [classes]orders
	seen    uint8 // the classes that the examples have
	pivot   int
	bare    meaning
	spelled bool // the examples are durations with colons or units
	between direction
	columns bool      // tabs separate the parts of one date
	offset  direction // a column counts days from the date
}

var usual = reading{orders: usualOrders, pivot: pivots[0]}

// priced is a part of a conversion with its share of the cost.
type priced[T any] struct {
	part T
	cost int
}

func (r *reading) century(year int) int {
	switch {
	case year >= 100:
		return year
	case year < r.pivot:
		return 2000 + year
	}
	return 1900 + year
}

// read parses all of text.
func (r *reading) read(text string) (m moment, ok bool) {
	ok = r.readInto(&m, text)
	return m, ok
}

// readInto is read for a caller that cannot afford to copy a moment.
func (r *reading) readInto(m *moment, text string) (ok bool) {
	switch {
	case r.between != 0:
		*m, ok = r.readBetween(text)
	case r.offset != 0:
		*m, ok = r.readOffset(text)
	default:
		ok = r.readOne(m, text)
	}
	return ok
}

func (r *reading) readOne(m *moment, text string) bool {
	var s scanner
	s.text, s.reading, s.alone = strings.Trim(text, " "), r, true
	var ok bool
	switch {
	case r.bare >= asMillis:
		ok = !r.spelled && s.bareDuration() || s.duration(r.bare)
	case r.bare != asNothing && number.SkipDigits(s.text, 0) == len(s.text):
		ok = s.bareNumber(s.numeral())
	default:
		ok = s.stamp()
		// A point may close an abbreviation.
		if number.IsLetter(s.text, s.at-1) {
			s.take(".")
		}
	}
	*m = s.moment
	return ok && s.done()
}

func (s *scanner) bareNumber(n numeral) bool {
	switch s.reading.bare {
	case asClock:
		s.traits |= number.When(n.short(), traitFewDigits) | number.When(n.digits > 4, traitSeconds)
		return n.digits > 0 && s.compactClock(numeral{n.value, max(n.digits, 3)})
	case asHour:
		return n.short() && s.compactClock(n)
	case asMonth:
		return n.short() && s.setDate(leapYear, n.value, 1, hasMonth)
	case asWeekday, asWeekdayFromSunday:
		// Day 4 of 1970 is a Monday.
		s.days, s.has = 3+n.value-int(s.reading.bare-asWeekday), hasWeekday
		return n.digits == 1 && n.value <= 7 && (n.value > 0 || s.reading.bare == asWeekday)
	case asShortDate:
		return n.digits >= 6 && n.digits <= 8 && s.resolveCompact(n)
	case asYearMonth:
		year, month := n.split(2)
		return year.year() && s.setMonth(year.value, month)
	case asYearDay:
		return s.setYearDay(n.split(3))
	case asUnixMillis:
		s.nanos, n.value = n.value%1000*1e6, n.value/1000
		fallthrough
	case asUnixSeconds:
		s.traits |= number.When(n.value < earlyUnix, traitFewDigits)
		s.has, s.resolution = hasDate|hasClock|hasZone, 1
		return n.digits > 0 && s.moveTo(int64(n.value))
	default:
		return n.value >= firstSerial && n.digits <= 7 && s.setDays(n.value-serialEpoch, hasDate)
	}
}

// describe words a subject, with whatever this reading settles.
func (r *reading) describe(subject string, shortYears bool) string {
	var notes []string
	if r.spelled {
		notes = append(notes, "read as a duration"+map[meaning]string{asMinutes: ", 1:30 being hours"}[r.bare])
	} else if r.bare != asNothing {
		notes = append(notes, "read as "+meaningWords[r.bare])
	}
	for class, name := range [classes]string{"slashes", "points", "hyphens", "no separator"} {
		switch {
		case r.seen == 1<<class:
			notes = append(notes, r.orders[class].String())
		case r.seen&(1<<class) != 0:
			notes = append(notes, fmt.Sprintf("%v with %s", r.orders[class], name))
		}
	}
	if r.columns {
		notes = append(notes, "its columns read together")
	}
	if shortYears {
		notes = append(notes, fmt.Sprintf("two-digit years from %d", 1900+r.pivot))
	}
	switch r.between {
	case forward:
		subject = "the time from the first date or time in " + subject + " to the second"
	case backward:
		subject = "the time from the second date or time in " + subject + " to the first"
	}
	if r.offset != 0 {
		subject = "the date in " + subject + [...]string{forward: " plus", backward: " minus"}[r.offset] + " the days in its first column of digits"
	}
	if len(notes) == 0 {
		return subject
	}
	return subject + " (" + strings.Join(notes, ", ") + ")"
}
