package date

import (
	"fmt"
	"strings"

	"tdx/synth/internal/number"
)

// conversion reads a moment, may move it, and lays it out.
type conversion struct {
	reading reading
	move    move
	moves   bool // that is not the zero move
	layout  []token
	needs   parts
	// copied is set where the examples only rearrange what is written, and so
	// do not show that the padding is to change.
	copied     bool
	standard   bool // the layout is one whose padding is fixed
	shortYears bool // some example has a two-digit year
}

// lacks returns the parts that m needs and has no default for: a month starts
// with its first day, and a day at midnight.
func lacks(m *moment, needs parts) parts {
	needs &^= m.has
	if m.has&(hasYear|hasMonth) == hasYear|hasMonth {
		needs &^= hasDay
	}
	if m.has&hasDay != 0 {
		needs &^= hasClock
	}
	return needs
}

// moments sets what the layout shows: the moved moment, and the end of its range. They are too large to return.
func (c *conversion) moments(start, end *moment, text string) (ok bool) {
	if ok = c.reading.readInto(start, text); ok && c.moves {
		*end, ok = c.move.apply(start)
	}
	return ok && lacks(start, c.needs) == 0
}

func (c *conversion) Append(dst []byte, text string) ([]byte, bool) {
	var start, end moment
	if !c.moments(&start, &end, text) {
		return dst, false
	}
	return c.write(dst, &start, &end), true
}

func (c *conversion) write(dst []byte, start, end *moment) []byte {
	for i := range c.layout {
		t, m := &c.layout[i], start
		if t.atEnd {
			m = end
		}
		dst = t.appendField(append(dst, t.literal...), m)
	}
	return dst
}

func (c *conversion) Inspect(dst []byte, text string) ([]byte, uint64, bool) {
	var start, end moment
	if !c.moments(&start, &end, text) {
		return dst, 0, false
	}
	return c.write(dst, &start, &end), c.traits(&start, &end), true
}

func (c *conversion) traits(m, end *moment) uint64 {
	traits := m.traits | number.When(c.needs&^m.has != 0, traitMissing)
	if c.needs&hasDate == 0 {
		traits &^= traitOtherOrder<<1 - 1 | traitWrongWeekday
	} else if c.needs == hasYear {
		traits &^= traitOtherOrder<<1 - 1
	}
	if c.needs&hasClock == 0 && !c.move.utc || c.needs&hasZone != 0 {
		traits &^= traitZone
	}
	traits |= number.When(m.has&^c.needs&hasClock != 0 && c.needs&hasDay != 0 && len(c.layout) > 1, traitDroppedClock)
	century := false
	for i := range c.layout {
		t := &c.layout[i]
		needs := about[t.field].needs
		century = century || t.field == year || needs&(hasWeek|hasWeekday) != 0
		switch t.field {
		case month, dayOfMonth, hour24:
			repadded := t.width == 1 && m.zeroLed&needs != 0 || t.width == 2 && m.lone&needs != 0
			traits |= number.When(c.copied && repadded, traitRepadded)
			if !c.copied && !c.standard {
				traits |= t.paddingTrait(m)
			}
			traits |= number.When(t.field == hour24 && t.atEnd && end.second == 0, traitMidnight)
		case totalHours:
			traits |= number.When(m.days > 0, traitOverflow)
		case totalMinutes:
			traits |= number.When(max(m.instant(), end.instant()) >= hour, traitOverflow)
		}
	}
	if !century {
		traits &^= traitShortYear
	}
	if m.has&isSpan != 0 && !c.moves {
		traits |= number.When(c.dropsPartOf(m), traitFraction)
	}
	return traits
}

// paddingTrait tells whether a field has one digit where the other fields do not settle its padding.
// A zero before the month says that the day has one too, but nothing about the hour; a bare month says nothing.
func (t *token) paddingTrait(m *moment) uint64 {
	const leastOfTwoDigits = 10
	switch {
	case t.field == hour24:
		return number.When(m.second < leastOfTwoDigits*hour, traitSmallHour)
	case t.width > 1 || t.ordinal:
		return 0
	case t.field == month:
		return number.When(m.month < leastOfTwoDigits, traitSmallMonth)
	}
	return number.When(m.day < leastOfTwoDigits, traitSmallDay)
}

// dropsPartOf reports whether a duration has more than half of the last unit shown left over.
func (c *conversion) dropsPartOf(m *moment) bool {
	switch about[c.layout[len(c.layout)-1].field].role {
	case hour24:
		return m.second%hour >= hour/2
	case minutes:
		return m.second%minute >= minute/2
	case seconds:
		return m.nanos >= 5e8
	}
	return false
}

func (*conversion) TraitName(bit uint64) string { return traitName(bit) }

func (c *conversion) Describe(subject string) string {
	words := c.reading.describe(subject, c.shortYears) + c.move.describe()
	if t := &c.layout[0]; len(c.layout) == 1 && t.literal == "" && t.width <= 1 && !t.ordinal || len(c.layout) == 1 && t.field == year {
		return "the " + about[t.field].name + " of " + words
	}
	var picture strings.Builder
	for _, t := range c.layout {
		picture.WriteString(t.literal + t.placeholder())
	}
	if c.needs&isSpan != 0 {
		return fmt.Sprintf("%s as the duration %q", words, picture.String())
	}
	return fmt.Sprintf("%s as %q", words, picture.String())
}

// sample shows names in a picture of a layout.
var sample, _ = usual.read("Monday 2001-01-01 12:00 +01:00")

var placeholders = [fields]string{
	year: "Y", shortYear: "Y", month: "M", dayOfMonth: "D", hour24: "H", hour12: "h", minutes: "m", seconds: "s",
	fraction: "f", totalDays: "D", totalHours: "H", totalMinutes: "m", totalSeconds: "s",
}

// placeholder writes a token as the date formats of spreadsheets do, in braces where that would be unclear.
func (t *token) placeholder() string {
	name := strings.Repeat(placeholders[t.field], int(t.width))
	unclear := number.IsLetter(t.literal, len(t.literal)-1) && t.literal != "T"
	switch {
	case t.field >= monthName:
		name = string(t.appendField(nil, &sample))
	case name == "" && t.width > 1:
		name, unclear = fmt.Sprintf("%s in %d digits", about[t.field].name, t.width), true
	case name == "":
		name, unclear = about[t.field].name, true
	}
	if t.ordinal {
		name += [...]string{title: "th", upper: "TH", lower: "th"}[t.letters]
	}
	if unclear {
		return "{" + name + "}"
	}
	return name
}
