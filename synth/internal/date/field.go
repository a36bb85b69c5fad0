package date

import (
	"strconv"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/number"
)

// field is something that a layout can show of a moment.
type field uint8

const (
	year field = iota
	shortYear
	month
	dayOfMonth
	hour24
	hour12
	minutes
	seconds
	fraction
	hour0To11
	hour1To24
	quarter
	isoWeek
	sundayWeek
	mondayWeek
	isoYear
	dayOfYear
	weekdayNumber
	sundayNumber
	sundayZero
	weekdayInMonth
	unixSeconds
	unixMillis
	serial
	totalDays
	totalHours
	totalMinutes
	totalSeconds
	// The rest are not numbers.
	monthName
	weekdayName
	meridiem
	zoneOffset
	fields
)

// about holds what is fixed for each field. A layout shows each role once.
var about = [fields]struct {
	name  string
	needs parts
	role  field
	width int // when padded
	cost  int
}{
	year:           {"year", hasYear, year, 4, 0},
	shortYear:      {"two-digit year", hasYear, year, 2, cost.DateShortYear},
	month:          {"month", hasMonth, month, 2, 0},
	dayOfMonth:     {"day", hasDay, dayOfMonth, 2, 0},
	hour24:         {"hour", hasClock, hour24, 2, 0},
	hour12:         {"hour of 12", hasClock, hour24, 2, 0},
	minutes:        {"minute", hasClock, minutes, 2, 0},
	seconds:        {"second", hasClock, seconds, 2, 0},
	fraction:       {"fraction", hasClock, fraction, 3, 0},
	hour0To11:      {"hour from 0 to 11", hasClock, hour24, 2, cost.DateOddClock},
	hour1To24:      {"hour from 1 to 24", hasClock, hour24, 2, cost.DateOddClock},
	quarter:        {"quarter", hasQuarter, quarter, 1, cost.DateRareField},
	isoWeek:        {"ISO week", hasWeek, isoWeek, 2, cost.DateRareField},
	sundayWeek:     {"week from Sunday", hasDate, isoWeek, 2, cost.DateRareField + cost.DateOtherWeeks},
	mondayWeek:     {"week from Monday", hasDate, isoWeek, 2, cost.DateRareField + 2*cost.DateOtherWeeks},
	isoYear:        {"ISO year", hasWeek, year, 4, 0},
	dayOfYear:      {"day of the year", hasDate, dayOfYear, 3, cost.DateRareField},
	weekdayNumber:  {"weekday, Monday being 1", hasWeekday, weekdayNumber, 1, cost.DateOddField},
	sundayNumber:   {"weekday, Sunday being 1", hasWeekday, weekdayNumber, 1, cost.DateOddField + 1},
	sundayZero:     {"weekday, Sunday being 0", hasWeekday, weekdayNumber, 1, cost.DateOddField + 1},
	weekdayInMonth: {"seven-day week of the month", hasDay, weekdayInMonth, 1, cost.DateOddField},
	unixSeconds:    {"Unix time", hasDate, unixSeconds, 1, cost.DateUnix},
	unixMillis:     {"Unix time in milliseconds", hasDate, unixSeconds, 1, cost.DateUnix},
	serial:         {"spreadsheet day number", hasDate, unixSeconds, 1, cost.DateSerial},
	totalDays:      {"whole days", isSpan, dayOfMonth, 2, 0},
	totalHours:     {"whole hours", isSpan, hour24, 2, 0},
	totalMinutes:   {"whole minutes", isSpan, minutes, 2, 0},
	totalSeconds:   {"whole seconds", isSpan, seconds, 2, 0},
	monthName:      {"month", hasMonth, month, 0, 0},
	weekdayName:    {"weekday", hasWeekday, weekdayName, 0, 0},
	meridiem:       {"AM or PM", hasClock, meridiem, 0, 0},
	zoneOffset:     {"offset", hasZone, zoneOffset, 0, 0},
}

// of returns a numeric field's value.
func (f field) of(m *moment) int64 {
	switch f {
	case year:
		return int64(m.year)
	case shortYear:
		return int64(m.year % 100)
	case month:
		return int64(m.month)
	case dayOfMonth:
		return int64(m.day)
	case hour24:
		return int64(m.second / hour)
	case hour12:
		return int64((m.second/hour+11)%12 + 1)
	case hour0To11:
		return int64(m.second / hour % 12)
	case hour1To24:
		if m.second == 0 {
			return 24
		}
		return int64(m.second / hour)
	case minutes:
		return int64(m.second / minute % 60)
	case seconds:
		return int64(m.second % 60)
	case fraction:
		return int64(m.nanos)
	case totalDays:
		return int64(m.days)
	case totalHours:
		return m.instant() / hour
	case totalMinutes:
		return m.instant() / minute
	case totalSeconds, unixSeconds:
		return m.instant() - int64(m.zone)
	case unixMillis:
		return unixSeconds.of(m)*millisPerSecond + int64(m.nanos/1e6)
	}
	return int64(f.ofCalendar(m))
}

func (f field) ofCalendar(m *moment) int {
	switch f {
	case quarter:
		return (m.month + 2) / 3
	case isoYear:
		n, _ := m.isoWeek()
		return n
	case isoWeek:
		_, n := m.isoWeek()
		return n
	case sundayWeek:
		return m.weekOfYear(6)
	case mondayWeek:
		return m.weekOfYear(0)
	case dayOfYear:
		return m.dayOfYear()
	case weekdayNumber:
		return weekday(m.days) + 1
	case sundayNumber:
		return weekday(m.days+1) + 1
	case sundayZero:
		return weekday(m.days + 1)
	case weekdayInMonth:
		return (m.day + 6) / 7
	default:
		return m.days + serialEpoch
	}
}

type letterCase uint8

const (
	title letterCase = iota
	upper
	lower
)

// wholeName is the width of a name that is not cut short.
const wholeName = 9

// token is a field in some style, after a literal.
type token struct {
	literal string
	field   field
	// width is the fewest digits of a number, the most letters of a name,
	// or the length of "a.m.", "+02:00" and their shorter forms.
	width   uint8
	letters letterCase
	ordinal bool
	atEnd   bool // it shows the end of a range
}

func (t *token) appendField(dst []byte, m *moment) []byte {
	start, width := len(dst), int(t.width)
	switch t.field {
	case monthName, weekdayName:
		name := weekdayNames[weekday(m.days)]
		if t.field == monthName {
			name = monthNames[m.month-1]
		}
		dst = append(dst, name[:min(len(name), width)]...)
	case meridiem:
		dst = append(append(dst, "ap"[m.second/(12*hour)]), [...]string{2: "m", 3: ".m", 4: ".m."}[width]...)
	case zoneOffset:
		return appendOffset(dst, m.zone, width)
	case fraction:
		return appendPadded(dst, int64(m.nanos), 9)[:start+width]
	default:
		n := t.field.of(m)
		if dst = appendPadded(dst, n, width); t.ordinal {
			dst = append(dst, number.OrdinalSuffix(n)...)
		}
	}
	switch t.letters {
	case upper:
		number.Capitalize(dst[start:])
	case lower:
		dst[start] |= 0x20
	}
	return dst
}

func appendPadded(dst []byte, n int64, width int) []byte {
	if width == 2 && uint64(n) < 100 {
		return append(dst, byte('0'+n/10), byte('0'+n%10))
	}
	if width == 4 && uint64(n) < 10000 {
		return appendPadded(appendPadded(dst, n/100, 2), n%100, 2)
	}
	for limit := int64(10); width > 1; width, limit = width-1, 10*limit {
		if n < limit {
			dst = append(dst, '0')
		}
	}
	return strconv.AppendInt(dst, n, 10)
}

func appendOffset(dst []byte, zone, width int) []byte {
	sign := byte('+')
	if zone < 0 {
		sign, zone = '-', -zone
	}
	if dst = appendPadded(append(dst, sign), int64(zone/hour), 2); width == len("+02:00") {
		dst = append(dst, ':')
	}
	return appendPadded(dst, int64(zone/minute%60), 2)
}
