package date

import (
	"math/bits"
	"strings"

	"tdx/synth/internal/number"
)

// scanner reads one moment. A method that fails may leave it anywhere:
// callers that have an alternative go back to a copy.
type scanner struct {
	moment
	text    string
	at      int
	reading *reading
	// alone is set where the text is meant to be a moment, so that forms which
	// in running text are more often something else count too.
	alone bool
	// anyDay lets every month have 31 days. A view finds such a date, so that it
	// is refused aloud and not passed over.
	anyDay bool
}

// numeral is a run of digits.
type numeral struct{ value, digits int }

// maxDigits is enough for a compact date and time, where an int holds that many.
const maxDigits = 9 + 5*(bits.UintSize/64)

func (s *scanner) peek() byte {
	if s.at < len(s.text) {
		return s.text[s.at]
	}
	return 0
}

func (s *scanner) atDigit(offset int) bool { return number.IsDigit(s.text, s.at+offset) }
func (s *scanner) done() bool              { return s.at == len(s.text) }

// numeral reads a run of digits. One that is too long counts as none.
func (s *scanner) numeral() (n numeral) {
	text, end := s.text, s.at
	for ; number.IsDigit(text, end); end++ {
		n.value = 10*n.value + int(text[end]-'0')
	}
	if n.digits = end - s.at; n.digits > maxDigits {
		return numeral{}
	}
	s.at = end
	return n
}

func (n numeral) short() bool { return n.digits == 1 || n.digits == 2 }
func (n numeral) year() bool  { return n.digits == 4 && n.value >= 1000 && n.value < 3000 }

// split cuts off the last digits.
func (n numeral) split(digits int) (head, tail numeral) {
	unit := 1
	for range digits {
		unit *= 10
	}
	return numeral{n.value / unit, n.digits - digits}, numeral{n.value % unit, digits}
}

// note records how a day, a month or an hour was padded.
func (s *scanner) note(part parts, n numeral) {
	if n.digits == 1 {
		s.lone |= part
	} else if n.value < 10 {
		s.zeroLed |= part
	}
}

func (s *scanner) take(mark string) bool {
	ok := s.peek() == mark[0] && strings.HasPrefix(s.text[s.at:], mark)
	if ok {
		s.at += len(mark)
	}
	return ok
}

// word takes one of the words, in any case.
func (s *scanner) word(words ...string) bool {
	next := number.WordAt(s.text, s.at)
	if next == "" {
		return false
	}
	for _, word := range words {
		if len(word) == len(next) && strings.EqualFold(word, next) {
			s.at += len(next)
			return true
		}
	}
	return false
}

// name takes one of the names and returns its index, or -1.
func (s *scanner) name(names []string, keys []uint32) int {
	word := number.WordAt(s.text, s.at)
	i := lookUp(word, names, keys)
	if i >= 0 {
		s.at += len(word)
	}
	return i
}

func (s *scanner) monthName() int   { return s.name(monthNames, monthKeys) + 1 }
func (s *scanner) weekdayName() int { return s.name(weekdayNames, weekdayKeys) }

// separator takes the few marks that may stand between the parts of a date.
func (s *scanner) separator() string {
	const most = 3
	start := s.at
	for s.at < start+most {
		switch s.peek() {
		case ' ', '-', '/', '.', ',', '_', '\'', '\\':
			s.at++
		case '\t':
			if !s.reading.columns {
				return s.text[start:s.at]
			}
			s.at++
		default:
			return s.text[start:s.at]
		}
	}
	return s.text[start:s.at]
}

// filler takes a separator, with one of the words in it or none.
func (s *scanner) filler(words ...string) string {
	separator := s.separator()
	if s.word(words...) {
		s.separator()
	}
	return separator
}

// stamp reads a date, a time of day, or both in either order.
func (s *scanner) stamp() bool {
	// Most dates show at their first mark that they start with no time.
	mark := number.SkipDigits(s.text, s.at)
	if dashed := mark < len(s.text) && (s.text[mark] == '-' || s.text[mark] == '/'); !dashed && s.clockFirst() {
		return true
	}
	if !s.date() {
		return false
	}
	if s.done() || s.has&hasClock != 0 || s.has&(hasDay|hasWeekday) == 0 {
		return true
	}
	dateOnly := *s
	if !s.clockAfterDate() {
		*s = dateOnly
	} else if s.has&(hasYear|hasDay) == hasDay {
		s.lateYear()
	}
	return true
}

// clockFirst reads a time of day, and any date after it. If there is none, it stays where it is.
func (s *scanner) clockFirst() bool {
	start := *s
	if !s.clock() {
		*s = start
		return false
	}
	timeOnly := *s
	if !s.joint("on") || !s.date() || s.has&hasDay == 0 {
		*s = timeOnly
	}
	return true
}

// joint takes what stands between a date and its time.
func (s *scanner) joint(word string) bool {
	start := s.at
	s.separator()
	if s.word(word) || s.take("@") {
		s.separator()
	}
	return s.at > start
}

func (s *scanner) clockAfterDate() bool {
	marked := s.take("T") || s.take("_")
	if !marked && !s.take(":") && !s.joint("at") {
		return false
	}
	start := *s
	if s.clock() {
		return true
	}
	*s = start
	n := s.numeral()
	if n.digits == 6 || n.digits == 4 && (marked || s.alone) {
		return s.compactClock(n) && s.clockEnd()
	}
	// File names put hyphens or points between the parts of a time.
	mark := s.peek()
	if n.digits != 2 || mark != '-' && mark != '.' {
		return false
	}
	s.at++
	minutes := s.numeral()
	if minutes.digits != 2 || !s.take(string(rune(mark))) {
		return false
	}
	seconds := s.numeral()
	return seconds.digits == 2 && s.setClock(n, minutes.value, seconds.value, 1) && s.clockEnd()
}

// lateYear reads the year that C's asctime puts after the time.
func (s *scanner) lateYear() {
	start := *s
	if !s.take(" ") {
		return
	}
	if n := s.numeral(); !n.year() || !s.setDate(n.value, s.month, s.day, hasYear|hasMonth|hasDay) {
		*s = start
	}
}
