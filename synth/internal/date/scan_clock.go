package date

import "tdx/synth/internal/number"

// clock reads a time of day: 18:05, 6:05:30.25 pm, 6pm, 605 PM, 18h05, with any zone.
func (s *scanner) clock() bool {
	first := s.numeral()
	if first.digits == 0 || first.digits > 4 {
		return false
	}
	mark := s.peek()
	columns := mark == '\t' && s.reading.columns
	if !first.short() {
		return (mark == ' ' || number.IsLetter(s.text, s.at)) && s.compactClock(first) && s.clockEnd() && s.meridiem
	}
	if mark != ':' && mark != '.' && mark != 'h' && !columns || !s.atDigit(1) {
		return s.setClock(first, 0, 0, hour) && s.takeMeridiem() && s.takeZone()
	}
	s.at++
	minutes, seconds, resolution := s.numeral(), numeral{digits: 2}, minute
	if mark != 'h' && s.peek() == mark && s.atDigit(1) {
		s.at++
		seconds, resolution = s.numeral(), 1
	}
	if s.peek() == mark && s.atDigit(1) && mark != '.' {
		return false
	}
	// Only a time with AM or PM, or with all three parts, may leave out zeros.
	tidy := minutes.digits == 2 && seconds.digits == 2
	return minutes.short() && seconds.short() && s.setClock(first, minutes.value, seconds.value, resolution) && s.clockEnd() &&
		(s.meridiem || columns || mark == ':' && (tidy || resolution == 1) || tidy && (mark == 'h' && s.alone || s.reading.bare == asClock))
}

// compactClock reads digits as hours, as hours and minutes, or with seconds too.
func (s *scanner) compactClock(n numeral) bool {
	switch n.digits {
	case 1, 2:
		return s.setClock(n, 0, 0, hour)
	case 3, 4:
		hours, minutes := n.split(2)
		return s.setClock(hours, minutes.value, 0, minute)
	case 5, 6:
		hours, rest := n.split(4)
		return s.setClock(hours, rest.value/100, rest.value%100, 1)
	}
	return false
}

func (s *scanner) setClock(hours numeral, minutes, seconds, resolution int) bool {
	s.note(hasClock, hours)
	s.second, s.resolution = hours.value*hour+minutes*minute+seconds, resolution
	if s.second == day && s.has&hasDay == 0 {
		s.second = 0
	}
	s.has |= hasClock
	return minutes < 60 && seconds < 60 && s.second < day
}

// clockEnd reads what may follow the digits of a time.
func (s *scanner) clockEnd() bool {
	if s.done() {
		return true
	}
	if s.resolution == 1 {
		s.takeFraction()
	}
	s.takeMeridiem()
	return s.takeZone()
}

func (s *scanner) takeFraction() {
	digits := number.SkipDigits(s.text, s.at+1) - s.at - 1
	// A comma more often ends a column than starts the milliseconds of a log.
	if s.peek() != '.' && (s.peek() != ',' || digits != 3 || !s.alone && s.has&hasDay == 0) || digits == 0 {
		return
	}
	for i := range 9 {
		s.nanos *= 10
		if i < digits {
			s.nanos += int(s.text[s.at+1+i] - '0')
		}
	}
	s.at += 1 + digits
}

func (s *scanner) takeMeridiem() bool {
	start := s.at
	spaced := s.take(" ") || s.take("\u202f") || s.take("\u00a0")
	half := s.peek() | 0x20
	switch {
	case half != 'a' && half != 'p', half == 'a' && s.second >= 13*hour:
	case s.word("am", "pm"):
		s.meridiem = true
	case s.word("a", "p"):
		s.meridiem = s.take(".m") || s.take(".M")
		if s.meridiem {
			s.take(".")
		}
		s.meridiem = s.meridiem || !spaced && s.resolution < hour
	}
	if !s.meridiem {
		s.at = start
		return false
	}
	s.second %= 12 * hour
	if half == 'p' {
		s.second += 12 * hour
	}
	return true
}

// takeZone reads a zone if there is one. It always succeeds.
func (s *scanner) takeZone() bool {
	start := s.at
	spaced := s.take(" ")
	if word := number.WordAt(s.text, s.at); word != "" {
		for _, zone := range zoneHours {
			if zone.name == word {
				s.at += len(word)
				s.zone, s.has, start = zone.hours*hour, s.has|hasZone, s.at
			}
		}
	}
	if offset, ok := s.offset(spaced); ok {
		s.zone, s.has, start = offset, s.has|hasZone, s.at
	}
	s.at = start
	s.traits |= number.When(s.zone != 0, traitZone)
	return true
}

// offset reads +02:00, -0500 or +2, but not the end of a range such as 10:00-11:00.
func (s *scanner) offset(spaced bool) (seconds int, ok bool) {
	sign, named := s.peek(), s.has&hasZone != 0
	if sign != '+' && (sign != '-' || !named && s.resolution > 1) {
		return 0, false
	}
	s.at++
	hours, minutes := s.numeral(), numeral{}
	switch {
	case hours.digits == 4:
		hours, minutes = hours.split(2)
	case hours.digits == 2 && s.take(":"):
		minutes = s.numeral()
	case !hours.short() || !named && (spaced || hours.digits == 1 || s.has&hasDay == 0):
		return 0, false
	}
	seconds = hours.value*hour + minutes.value*minute
	if sign == '-' {
		seconds = -seconds
	}
	return seconds, hours.value <= 14 && minutes.value < 60 && minutes.value%15 == 0 && s.peek() != ':' && !number.IsLetter(s.text, s.at)
}
