package date

import (
	"tdx/synth/internal/lang"
	"tdx/synth/internal/number"
)

// view finds one kind of moment in running text.
type view uint8

const (
	dates view = iota
	clocks
	names
	durations
	numbers
	anyStamp
)

func (v view) Noun() string {
	return [...]string{"date", "time of day", "month or weekday name", "duration", "unsigned number", "date or time"}[v]
}

func (v view) Items(dst []lang.Range, text string, limit int) []lang.Range {
	return number.Collect(v, dst, text, limit)
}

// Find also takes a whole text that is a moment in a form too loose for running text.
func (v view) Find(text string, from int) lang.Range {
	const longestAlone = 40
	item := v.findInText(text, from)
	if from == 0 && item.Hi-item.Lo < len(text) && len(text) <= longestAlone && (v == dates || v == clocks) && item.Lo == 0 {
		if m, ok := usual.read(text); ok && (v == dates) == (m.has&(hasYear|hasDay) != 0) && m.has&(hasYear|hasDay|hasClock) != 0 {
			return lang.Range{Hi: len(text)}
		}
	}
	return item
}

func (v view) findInText(text string, from int) lang.Range {
	for from < len(text) {
		next := number.SkipDigits(text, from)
		digits := next > from
		if !digits {
			next = from + len(number.WordAt(text, from))
		}
		if next > from && v.mayStart(text, from, next, digits) {
			s := scanner{text: text, at: from, reading: &usual, anyDay: true}
			if v.scan(&s) {
				return lang.Range{Lo: from, Hi: s.at}
			}
		}
		from = max(next, from+1)
	}
	return lang.Range{}
}

// mayStart rules out most runs of digits or letters without a scan.
func (v view) mayStart(text string, lo, hi int, digits bool) bool {
	if digits {
		inside := number.IsDigit(text, lo-2) && (text[lo-1] == '.' || text[lo-1] == ':' && !afterLogDate(text, lo-1))
		return v == numbers || v != names && !inside
	}
	word := text[lo:hi]
	switch v {
	case clocks, numbers:
		return false
	case durations:
		return word == "P" || word == "PT"
	}
	if lookUp(word, monthNames, monthKeys) >= 0 || lookUp(word, weekdayNames, weekdayKeys) >= 0 {
		return true
	}
	return v != names && (word[0]|0x20 == 'q' || word[0]|0x20 == 'w') && (number.IsDigit(text, hi) || number.IsDigit(text, hi+1))
}

// afterLogDate reports whether the colon at i ends the year of 10/Oct/2031:13:55:36.
func afterLogDate(text string, i int) bool {
	return i >= 5 && text[i-5] == '/' && number.SkipDigits(text, i-4) == i
}

func (v view) scan(s *scanner) bool {
	switch v {
	case clocks:
		return s.clock()
	case names:
		s.at += len(number.WordAt(s.text, s.at))
		return true
	case durations:
		return s.duration(asSeconds)
	case numbers:
		s.amount()
		return true
	}
	// A name alone is too often another word.
	return s.stamp() && (s.has&(hasYear|hasDay) != 0 || v == anyStamp && s.has&hasClock != 0)
}

// CountValid returns how many dates and times of day in text exist: Jan 31 does, and Apr 31 and 9:75 do not.
func CountValid(text string) (count int) {
	for _, v := range [...]view{dates, clocks} {
		for item := v.Find(text, 0); item.Len() > 0; item = v.Find(text, item.Hi) {
			if _, ok := usual.read(item.In(text)); ok {
				count++
			}
		}
	}
	return count
}
