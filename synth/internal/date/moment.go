package date

import (
	"math/bits"
	"time"
)

// The units of time, in seconds.
const (
	minute = 60
	hour   = 60 * minute
	day    = 24 * hour
	week   = 7 * day
)

// parts are the things that a text says about a moment.
type parts uint16

const (
	hasYear parts = 1 << iota
	hasQuarter
	hasMonth
	hasWeek
	hasDay
	hasWeekday
	hasClock
	hasZone
	isSpan

	hasDate = hasYear | hasQuarter | hasMonth | hasWeek | hasDay | hasWeekday
)

// leapYear stands in for a missing year, so that any day fits.
const leapYear = 2000

// moment is a date, a time of day or both, on the proleptic Gregorian calendar
// and in no zone. A duration is the moment that long after the start of 1970.
type moment struct {
	traits           uint64
	days             int // since 1970
	year, month, day int
	second           int // of the day
	nanos            int
	zone             int // seconds east
	resolution       int // the seconds in the finest unit that was written
	has              parts
	// Which of day, month and hour were written with one digit, or a leading zero.
	lone, zeroLed parts
	meridiem      bool
	// The class of separator of an all-numeric date, and the orders that read it.
	class  class
	orders orders
}

const (
	traitAmbiguous uint64 = 1 << iota // one for each class of separator
	_
	_
	_
	traitOtherOrder
	traitEarlyYear
	traitMiddleYear
	traitLateYear
	traitWrongWeekday
	traitZone
	traitMissing
	traitRepadded
	traitMidnight
	traitTie
	traitOverflow
	traitFraction
	traitShortMonth
	traitOvernight
	traitThreeParts
	traitTwoParts
	traitMoreDates
	traitFewDigits
	traitSeconds
	traitDroppedClock
	traitLeapDay
	traitSmallHour
	traitSmallDay
	traitSmallMonth

	traitShortYear = traitEarlyYear | traitMiddleYear | traitLateYear
)

var traitNames = [...]string{
	"day and month in either order, with slashes", "day and month in either order, with points",
	"day and month in either order", "day and month in either order, with no separator",
	"day and month in the other order",
	"a two-digit year under 30", "a two-digit year from 30 to 68", "a two-digit year over 68",
	"a weekday that does not match its date", "an offset from UTC", "no day or no time of day",
	"a field that would gain or lose a leading zero", "a result at midnight", "a tie in rounding",
	"a duration that fills a larger unit", "a fraction of the smallest unit",
	"a day that the new month lacks", "an end before its start",
	"a duration in three parts", "a duration in two parts", "more than two dates",
	"a number with few digits for a date or time", "a time with seconds and no separators",
	"a time of day that would be dropped", "a result that depends on whether it is a leap year",
	"an hour of one digit", "a day of one digit", "a month of one digit",
}

func traitName(bit uint64) string { return traitNames[bits.TrailingZeros64(bit)%len(traitNames)] }

func daysSince1970(year, month, dayOfMonth int) int {
	return int(time.Date(year, time.Month(month), dayOfMonth, 0, 0, 0, 0, time.UTC).Unix() / day)
}

func daysIn(year, month int) int {
	if month == 2 && year%4 == 0 && (year%100 != 0 || year%400 == 0) {
		return 29
	}
	return [...]int{31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31}[month-1]
}

func isDate(year, month, dayOfMonth int) bool {
	return year >= 1 && year <= 9999 && month >= 1 && month <= 12 && dayOfMonth >= 1 && dayOfMonth <= daysIn(year, month)
}

func (m *moment) instant() int64 { return int64(m.days)*day + int64(m.second) }

// moveTo changes the instant, and reports whether its year still has four digits at most.
func (m *moment) moveTo(instant int64) bool {
	m.second = int(mod(instant, day))
	if days := int((instant - int64(m.second)) / day); days != m.days || m.year == 0 {
		year, month, dayOfMonth := time.Unix(instant, 0).UTC().Date()
		m.days, m.year, m.month, m.day = days, year, int(month), dayOfMonth
	}
	return m.year >= 1 && m.year <= 9999 && (m.has&isSpan == 0 || instant >= 0)
}

// months counts from the year zero.
func (m *moment) months() int { return 12*m.year + m.month - 1 }

func monthStart(months int) int64 { return int64(daysSince1970(0, months+1, 1)) * day }

// weekday counts from Monday, which is zero.
func weekday(days int) int { return mod(days+3, 7) }

func (m *moment) dayOfYear() int { return m.days - daysSince1970(m.year, 1, 0) }

func (m *moment) isoWeek() (year, number int) { return time.Unix(m.instant(), 0).UTC().ISOWeek() }

// weekOfYear counts weeks that start on a given weekday, from the one that holds 1 January.
func (m *moment) weekOfYear(start int) int {
	before := m.dayOfYear() - 1
	return (before+mod(weekday(m.days-before)-start, 7))/7 + 1
}

func mod[N int | int64](a, b N) N { return (a%b + b) % b }
