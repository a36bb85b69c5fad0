package date

import (
	"strings"

	"tdx/synth/internal/number"
)

// date reads a whole or partial date, after a weekday or none.
func (s *scanner) date() bool {
	if s.atDigit(0) {
		return s.fromNumber()
	}
	named := s.weekdayName()
	if named < 0 {
		return s.fromWord(-1)
	}
	weekdayOnly := *s
	s.filler("the")
	var dated bool
	if s.atDigit(0) {
		dated = s.fromNumber() && s.has&hasDay != 0
	} else {
		dated = s.fromWord(named) && s.has&hasDay != 0
	}
	if !dated {
		*s = weekdayOnly
	}
	if s.has&hasYear != 0 {
		s.traits |= number.When(weekday(s.days) != named, traitWrongWeekday)
		return true
	}
	// With no year the count of days is free to carry the weekday.
	s.days += mod(named-weekday(s.days), 7)
	s.has |= hasWeekday
	return true
}

// fromWord reads a date that starts with a month, a quarter or a week.
func (s *scanner) fromWord(named int) bool {
	switch month := s.monthName(); {
	case month > 0:
		s.afterMonth(month)
		return s.has&hasMonth != 0
	case s.word("q", "qtr", "quarter"):
		s.take(" ")
		quarter := s.numeral()
		s.filler("of")
		year, ok := s.fullYear(s.numeral())
		return ok && s.setQuarter(year, quarter)
	case s.word("w", "wk", "week"):
		s.take(" ")
		n := s.numeral()
		s.filler("of", "in")
		year := s.numeral()
		return year.year() && s.setWeek(year.value, n, named)
	}
	return false
}

func (s *scanner) afterMonth(month int) {
	end := s.at
	separator := s.filler("the", "of")
	n := s.numeral()
	switch {
	case n.year():
		s.setDate(n.value, month, 1, hasYear|hasMonth)
		s.nthWeekday()
	case !n.short() || s.endsInClock():
		s.at = end
		s.setDate(leapYear, month, 1, hasMonth)
	case n.digits == 2 && (n.value > 31 || n.value == 0 || strings.HasSuffix(separator, "'")):
		year, _ := s.fullYear(n)
		s.setDate(year, month, 1, hasYear|hasMonth)
	default:
		s.word("st", "nd", "rd", "th")
		s.afterDayAndMonth(n, month, separator)
	}
}

// endsInClock reports whether the number just read is the hour of a time.
func (s *scanner) endsInClock() bool {
	probe := scanner{text: s.text, at: s.at}
	return s.peek() == ':' && s.atDigit(1) || probe.takeMeridiem()
}

// afterDayAndMonth reads the year, if there is one.
func (s *scanner) afterDayAndMonth(dayOfMonth numeral, month int, first string) bool {
	s.note(hasDay, dayOfMonth)
	end := s.at
	separator := s.filler("of")
	n := s.numeral()
	tight := separator == first && first != " " || strings.HasSuffix(separator, "'")
	if n.digits == 4 || n.digits == 2 && (tight || s.alone) && !s.endsInClock() {
		if year, _ := s.fullYear(n); n.digits == 2 || n.year() || s.alone {
			return s.setDate(year, month, dayOfMonth.value, hasYear|hasMonth|hasDay)
		}
	}
	s.at = end
	return s.setDate(leapYear, month, dayOfMonth.value, hasMonth|hasDay)
}

// nthWeekday reads the rest of "June 2031 Thu 2", the second Thursday of that month.
func (s *scanner) nthWeekday() {
	end := s.at
	s.take(" ")
	if named := s.weekdayName(); named >= 0 && s.take(" ") {
		s.take("#")
		n := s.numeral()
		if n.digits == 1 && !s.endsInClock() &&
			s.setDate(s.year, s.month, 1+mod(named-weekday(s.days), 7)+7*(n.value-1), hasDate) {
			return
		}
	}
	s.at = end
}

// fromNumber reads a date that starts with digits.
func (s *scanner) fromNumber() bool {
	first := s.numeral()
	switch {
	case first.digits == 4:
		return s.afterYear(first)
	case !first.short():
		return s.compactDate(first)
	}
	ordinal := s.word("st", "nd", "rd", "th")
	separator := s.filler("of")
	if month := s.monthName(); month > 0 {
		return s.afterDayAndMonth(first, month, separator)
	}
	second := s.numeral()
	if ordinal || second.digits == 0 || !s.joinsNumbers(separator) {
		return false
	}
	if second.year() {
		decimal := separator == "." && (first.digits == 1 || second.value < 1900 || second.value >= 2100)
		return (s.alone || separator == "/") && !decimal && s.setMonth(second.value, first)
	}
	end := s.at
	if s.separator() != separator || !s.atDigit(0) {
		s.at = end
		return s.alone && separator == "/" && s.resolve(first, second, numeral{}, slashes)
	}
	third := s.numeral()
	class := classOf(separator)
	// Small numbers with points or spaces are mostly versions and lists.
	unlikely := third.digits == 2 && (class == points && first.digits+second.digits < 4 && !s.alone || separator == " ")
	return !unlikely && (third.digits == 2 || third.year()) && !s.continues(separator) && s.resolve(first, second, third, class)
}

func (s *scanner) joinsNumbers(separator string) bool {
	if len(separator) == 1 {
		return separator != "," && separator != "'"
	}
	return separator != "" && !strings.ContainsAny(separator, ",'") && (s.alone || !strings.Contains(separator, " "))
}

// continues reports whether a fourth number follows, which makes the three no date.
func (s *scanner) continues(separator string) bool {
	return separator == "." && s.peek() == '.' && s.atDigit(1)
}

func (s *scanner) afterYear(year numeral) bool {
	if s.done() {
		return s.alone && year.year() && s.setDate(year.value, 1, 1, hasYear)
	}
	if s.take("年") {
		return s.afterKanjiYear(year)
	}
	separator := s.separator()
	if !year.year() && separator != "-" {
		return false
	}
	if !s.atDigit(0) {
		return s.wordAfterYear(year)
	}
	second := s.numeral()
	if !s.joinsNumbers(separator) {
		return false
	}
	if second.digits == 3 {
		return s.alone && separator != "." && s.setYearDay(year, second)
	}
	end := s.at
	if s.separator() != separator || !s.atDigit(0) {
		s.at = end
		return year.year() && (s.alone && separator != "." || second.digits == 2 && (separator == "-" || separator == "/")) && s.setMonth(year.value, second)
	}
	third := s.numeral()
	return !s.continues(separator) && s.setNumbers(year.value, second, third)
}

func (s *scanner) wordAfterYear(year numeral) bool {
	switch month := s.monthName(); {
	case !year.year():
		return false
	case month > 0:
		end := s.at
		s.separator()
		if n := s.numeral(); n.short() && !s.endsInClock() {
			s.word("st", "nd", "rd", "th")
			s.note(hasDay, n)
			return s.setDate(year.value, month, n.value, hasDate)
		}
		s.at = end
		return s.setDate(year.value, month, 1, hasYear|hasMonth)
	case s.word("q"):
		return s.setQuarter(year.value, s.numeral())
	case s.word("w"):
		n, named := s.numeral(), -1
		if s.peek() == '-' && s.atDigit(1) {
			s.at++
			named = s.numeral().value - 1
		}
		return named < 7 && s.setWeek(year.value, n, named)
	}
	return false
}

func (s *scanner) afterKanjiYear(year numeral) bool {
	month := s.numeral()
	if !s.take("月") {
		return false
	}
	if !s.atDigit(0) {
		return s.setMonth(year.value, month)
	}
	return s.setNumbers(year.value, month, s.numeral()) && s.take("日")
}

// compactDate reads eight digits, or those with a time's.
func (s *scanner) compactDate(n numeral) bool {
	switch n.digits {
	case 8:
		return s.resolveCompact(n)
	case 12, 14:
		date, clock := n.split(n.digits - 8)
		return s.resolveCompact(date) && s.compactClock(clock) && s.clockEnd()
	}
	return false
}

// fullYear gives a two-digit year its century.
func (s *scanner) fullYear(n numeral) (int, bool) {
	if n.digits != 2 {
		return n.value, n.year()
	}
	s.traits |= number.When(n.value < 30, traitEarlyYear) | number.When(n.value >= 30 && n.value < 69, traitMiddleYear) |
		number.When(n.value >= 69, traitLateYear)
	return s.reading.century(n.value), true
}

func (s *scanner) isDate(year, month, dayOfMonth int) bool {
	return isDate(year, month, dayOfMonth) || s.anyDay && dayOfMonth > 0 && dayOfMonth <= 31 && isDate(year, month, 1)
}

// setDate records a date, of which the text gave only some parts.
func (s *scanner) setDate(year, month, dayOfMonth int, has parts) bool {
	if !s.isDate(year, month, dayOfMonth) {
		return false
	}
	const all = hasYear | hasMonth | hasDay
	switch {
	case has&all == all:
		has = hasDate
	case has&hasMonth != 0:
		has |= hasQuarter
	}
	s.year, s.month, s.day, s.days = year, month, dayOfMonth, daysSince1970(year, month, dayOfMonth)
	s.has |= has
	return true
}

func (s *scanner) setNumbers(year int, month, dayOfMonth numeral) bool {
	s.note(hasMonth, month)
	s.note(hasDay, dayOfMonth)
	return month.short() && dayOfMonth.short() && s.setDate(year, month.value, dayOfMonth.value, hasDate)
}

func (s *scanner) setMonth(year int, month numeral) bool {
	s.note(hasMonth, month)
	return month.short() && s.setDate(year, month.value, 1, hasYear|hasMonth)
}

func (s *scanner) setYearDay(year, n numeral) bool {
	return year.year() && s.setDays(daysSince1970(year.value, 1, n.value), hasDate) && s.year == year.value
}

func (s *scanner) setQuarter(year int, quarter numeral) bool {
	return quarter.digits == 1 && s.setDate(year, 3*quarter.value-2, 1, hasYear|hasQuarter)
}

// setWeek takes an ISO week, and a weekday in it or -1.
func (s *scanner) setWeek(year int, n numeral, named int) bool {
	has := hasDate
	if named < 0 {
		has, named = hasYear|hasWeek, 0
	}
	fourth := daysSince1970(year, 1, 4)
	if !n.short() || !s.setDays(fourth-weekday(fourth)+7*(n.value-1)+named, has) {
		return false
	}
	isoYear, _ := s.isoWeek()
	if has != hasDate {
		s.year = year
	}
	return isoYear == year
}

func (s *scanner) setDays(days int, has parts) bool {
	s.has |= has
	return s.moveTo(int64(days)*day + int64(s.second))
}
