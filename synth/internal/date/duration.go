package date

import (
	"strings"

	"tdx/synth/internal/number"
)

const millisPerSecond = 1000

// maxMillis bounds a duration to some thousands of years.
const maxMillis = 1e14

// spanUnits are in falling order, as they are written.
var spanUnits = [...]struct {
	millis int64
	words  []string
}{
	{week * millisPerSecond, strings.Fields("w wk wks week weeks")},
	{day * millisPerSecond, strings.Fields("d day days")},
	{hour * millisPerSecond, strings.Fields("h hr hrs hour hours")},
	{minute * millisPerSecond, strings.Fields("m min mins minute minutes")},
	{millisPerSecond, strings.Fields("s sec secs second seconds")},
	{1, strings.Fields("ms")},
}

func (m meaning) millis() int64 { return spanUnits[len(spanUnits)-1-int(m-asMillis)].millis }

func (s *scanner) setSpan(millis int64) bool {
	s.has, s.nanos = isSpan|hasClock, int(millis%millisPerSecond)*1e6
	s.days, s.second = int(millis/millisPerSecond/day), int(millis/millisPerSecond%day)
	return millis >= 0 && millis < maxMillis
}

// amount reads a decimal number of some unit, if it makes whole milliseconds.
func (s *scanner) amount() number.Decimal {
	start := s.at
	if s.at = number.SkipDigits(s.text, s.at); s.at > start && s.peek() == '.' && s.atDigit(1) {
		s.at = number.SkipDigits(s.text, s.at+1)
	}
	return number.Parse(s.text[start:s.at])
}

// bareDuration reads a text that is only a number.
func (s *scanner) bareDuration() bool {
	millis, ok := s.amount().Times(s.reading.bare.millis())
	if !ok || !s.done() {
		s.at = 0
		return false
	}
	return s.setSpan(millis)
}

// duration reads 1:05:30, 1h 5m or PT1H5M. In 5:30, the last part has the given unit.
func (s *scanner) duration(last meaning) bool {
	if after := number.SkipDigits(s.text, s.at); after > s.at && strings.HasPrefix(s.text[after:], ":") {
		return s.colonDuration(last)
	}
	iso := s.take("P")
	var total int64
	end, next, timed := -1, 0, !iso
	for next < len(spanUnits) {
		timed = iso && s.take("T") || timed
		amount := s.amount()
		s.take(" ")
		// In P1DT2H the T is no part of the unit.
		if iso && !timed && s.take("D") {
			next = 1
		} else if next = s.unit(next); next == len(spanUnits) || !timed && next > 0 {
			break
		}
		millis, ok := amount.Times(spanUnits[next].millis)
		if !ok || millis >= maxMillis {
			break
		}
		total, end, s.resolution = total+millis, s.at, max(int(spanUnits[next].millis/millisPerSecond), 1)
		next++
		s.take(",")
		if s.take(" ") && s.word("and") {
			s.take(" ")
		}
	}
	s.at = max(end, 0)
	return end >= 0 && s.setSpan(total)
}

// unit takes the name of a unit from the given one on, and returns its index or one past the last.
func (s *scanner) unit(from int) int {
	for from < len(spanUnits) && !s.word(spanUnits[from].words...) {
		from++
	}
	return from
}

func (s *scanner) colonDuration(last meaning) bool {
	lead := s.numeral()
	total, count := int64(lead.value), 1
	for ; count < 3 && s.peek() == ':' && s.atDigit(1); count++ {
		s.at++
		part := s.numeral()
		if part.digits != 2 || part.value >= 60 {
			return false
		}
		total = 60*total + int64(part.value)
	}
	if count == 1 || lead.digits == 0 || lead.digits > 7 {
		return false
	}
	s.traits |= number.When(count == 2, traitTwoParts) | number.When(count == 3, traitThreeParts)
	if s.resolution = 1; count == 2 && last == asMinutes {
		s.resolution = minute
	} else {
		s.takeFraction()
	}
	return s.nanos%1e6 == 0 && s.setSpan(total*int64(s.resolution)*millisPerSecond+int64(s.nanos/1e6))
}

// measure is a duration as a number of some unit.
type measure struct {
	reading reading
	unit    string
	seconds int64 // in the unit, or
	months  int64
}

func (m *measure) Read(text string) number.Value {
	span, ok := m.reading.read(text)
	switch {
	case !ok:
		return number.Value{Decimal: number.Invalid}
	case m.months > 0:
		return number.Value{Decimal: number.Int(int64(span.month) / m.months), Traits: span.traits}
	}
	millis := span.instant()*millisPerSecond + int64(span.nanos/1e6)
	return number.Value{Decimal: number.Ratio(millis, max(m.seconds*millisPerSecond, 1)), Traits: span.traits}
}

func (m *measure) Describe(subject string) string {
	return m.reading.describe(subject, false) + " in " + m.unit
}

func (*measure) TraitName(bit uint64) string { return traitName(bit) }
