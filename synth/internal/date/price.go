package date

import (
	"slices"
	"strings"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/number"
)

// labels are the words that announce a field, by its role.
var labels = map[string]field{
	"q": quarter, "qtr": quarter, "quarter": quarter,
	"w": isoWeek, "wk": isoWeek, "week": isoWeek, "cw": isoWeek, "kw": isoWeek,
	"day": dayOfYear,
}

// fillers are the other words that layouts hold.
var fillers = strings.Fields(`t at of the in on to and d h m s hr hrs min mins sec secs
	days hour hours minute minutes second seconds`)

// labelled returns the role that the last word of a literal announces.
func labelled(literal string) (field, bool) {
	literal = strings.TrimRight(literal, " #")
	start := len(literal)
	for number.IsLetter(literal, start-1) {
		start--
	}
	if start == len(literal) {
		return 0, false
	}
	role, ok := labels[strings.ToLower(literal[start:])]
	return role, ok
}

// labelOf returns the label that starts an output, such as "Q" or "Week ".
func labelOf(output string) string {
	end := len(number.WordAt(output, 0))
	if end > 0 && strings.HasPrefix(output[end:], " ") {
		end++
	}
	if end == 0 || !number.IsDigit(output, end) {
		return ""
	}
	if _, ok := labelled(output[:end]); !ok {
		return ""
	}
	return output[:end]
}

func literalCost(literal string) (price int) {
	for i := 0; i < len(literal); i++ {
		if word := number.WordAt(literal, i); word != "" {
			_, known := labelled(word)
			if !known && !slices.ContainsFunc(fillers, func(filler string) bool { return strings.EqualFold(filler, word) }) {
				price += cost.DateOddLetter * len(word)
			}
			i += len(word) - 1
		} else if literal[i] < 0x80 && !strings.Contains(" -/.,:'_", literal[i:i+1]) {
			price += cost.DateOddMark
		}
	}
	return price
}

// tokenCost prices a token after the start of a layout.
func tokenCost(before []draft, t *token) int {
	role, previous := about[t.field].role, fields
	if n := len(before); n > 0 && before[n-1].atEnd == t.atEnd {
		previous = about[before[n-1].field].role
	}
	price := about[t.field].cost + literalCost(t.literal)
	if !t.atEnd {
		price += cost.DateField
	}
	if announced, ok := labelled(t.literal); ok && announced == role {
		price -= cost.DateRareField
	} else if ok && announced != dayOfYear {
		price += maxLayoutCost
	}
	if previous == fields {
		return price
	}
	switch {
	case role == weekdayNumber && previous == isoWeek:
		return price - cost.DateOddField
	case role == weekdayInMonth && previous == weekdayName:
		return price - cost.DateRareField
	case outOfOrder(before, t, previous):
		return price + cost.DateOddOrder
	case t.field == month && previous == dayOfMonth && t.literal != ".", t.field == dayOfMonth && previous == month && t.literal == ".":
		return price + cost.DateOtherOrder
	}
	return price
}

// outOfOrder reports whether people seldom put a token after the others of its layout, or of its end of a range.
func outOfOrder(before []draft, t *token, previous field) bool {
	var shown [fields]bool
	for i := range before {
		if before[i].atEnd == t.atEnd {
			shown[about[before[i].field].role] = true
		}
	}
	last := &before[len(before)-1].token
	inClock := previous == hour24 || previous == minutes || previous == seconds
	switch role := about[t.field].role; {
	case t.literal == "/" && about[t.field].needs == hasClock:
		return true
	case role == minutes:
		return previous != hour24
	case role == seconds:
		return previous != minutes
	case role == fraction:
		return false
	case role == meridiem:
		return !inClock && previous != fraction
	case inClock && (previous == hour24 || !shown[hour24]), t.literal == ":":
		return true
	case role == hour24:
		return inClock || shown[month] != shown[dayOfMonth] && last.field != totalDays
	case role == month || role == dayOfMonth:
		split := shown[month] || shown[dayOfMonth]
		return split && (inClock || previous == year || previous == dayOfMonth && shown[year]) || last.unlabelled()
	case role == year:
		return t.field == shortYear && inClock
	}
	return t.unlabelled() && previous != year
}

// unlabelled reports whether a token is a rare field that no word announces.
func (t *token) unlabelled() bool {
	if t.field < quarter || t.field > serial || t.field == isoYear {
		return false
	}
	_, ok := labelled(t.literal)
	return !ok
}

// outline is what a whole layout shows.
type outline struct {
	shows [fields]bool
	roles [fields]bool
	// standard is set for layouts in which everyone pads: year first, or with no separators.
	standard bool
	hyphened bool // a day and a month's name are joined by a mark
}

func outlineOf(layout []draft) (o outline) {
	for i, d := range layout {
		o.shows[d.field], o.roles[about[d.field].role] = true, true
		if i == 0 {
			continue
		}
		previous := layout[i-1].field
		o.standard = o.standard || previous == year && d.field == month && d.literal == "-" ||
			d.literal == "" && previous < monthName && d.field < monthName
		o.hyphened = o.hyphened || (previous == monthName || d.field == monthName) && !strings.Contains(d.literal, " ")
	}
	return o
}

// cost prices what only the whole of a layout shows.
func (o *outline) cost(layout []draft, input *moment) (price int) {
	twelve := o.shows[hour12] || o.shows[hour0To11]
	switch {
	case !o.roles[hour24] || input.has&isSpan != 0:
	case twelve && !o.shows[meridiem] && input.meridiem:
		price += cost.DateKeptClock
	case twelve != o.shows[meridiem] || twelve && o.shows[hour24]:
		price += cost.DateOddClock
	}
	if len(layout) > 1 && o.roles[hour24] && !o.roles[minutes] && !o.shows[meridiem] && input.has&isSpan == 0 {
		price += cost.DateLoneHour
	}
	// An ISO week goes with the ISO year, and nothing else does.
	if o.shows[isoYear] && !o.shows[isoWeek] {
		price += maxLayoutCost
	} else if o.shows[year] && o.shows[isoWeek] {
		price += cost.DateLikely
	}
	if len(layout) > 1 && layout[0].field == shortYear {
		price += cost.DateYearFirst / 2
	}
	if o.roles[year] && o.roles[dayOfMonth] && !o.roles[month] {
		price += cost.DateOddOrder
	}
	return price
}

// padGroup is a set of tokens that people pad alike.
type padGroup uint8

const (
	padDate padGroup = iota
	padHour
	padMinutes
	padName
	padOther
	padGroups
)

func (t *token) padGroup() padGroup {
	switch {
	case t.field == month || t.field == dayOfMonth:
		return padDate
	case t.field >= totalDays && t.field <= totalSeconds:
		return padOther
	case about[t.field].role == hour24:
		return padHour
	case t.field == minutes || t.field == seconds:
		return padMinutes
	case t.field == monthName:
		return padName
	}
	return padOther
}

// habit returns whether a token that the examples leave open is likelier wide,
// and the cost of the other choice.
func (o *outline) habit(layout []draft, d *draft) (wide bool, otherwise int) {
	group := d.padGroup()
	if d.ordinal {
		return false, cost.DateStandard
	}
	if group != padName && (o.standard || d.literal == ":" || group == padMinutes && d.literal == ".") {
		return true, cost.DateStandard
	}
	for _, sibling := range layout {
		if sibling.other == 0 && sibling.padGroup() == group && (group != padOther || sibling.field == d.field) {
			wide = sibling.width > 1 && sibling.width != 3
			if wide && group == padDate && d == &layout[0] {
				// Some write 5/03/2029, as they do 5:03.
				return wide, cost.DateLikely
			}
			return wide, cost.DateUsual
		}
	}
	switch {
	case group == padName:
		return !o.hyphened, cost.DateTossUp
	case d.field == hour12:
		return false, cost.DateUsual
	case d.field == dayOfMonth && o.shows[monthName]:
		return o.hyphened, cost.DateLikely
	case d.field == hour24:
		return o.shows[seconds], cost.DateTossUp
	case about[d.field].role == isoWeek:
		return !strings.HasSuffix(d.literal, " "), cost.DateTossUp
	case group == padMinutes:
		return len(layout) == 1, cost.DateLikely
	case about[d.field].needs == isSpan:
		return false, cost.DateUsual
	}
	return len(layout) > 1, cost.DateTossUp
}

// settle visits each likely way to fix the widths that the examples leave open.
func (o *outline) settle(layout []draft, visit func(tokens []token, price int)) {
	var wide [padGroups]bool
	var otherwise [padGroups]int
	open := 0
	for i := range layout {
		if d := &layout[i]; d.other != 0 {
			group := d.padGroup()
			if wide[group], otherwise[group] = o.habit(layout, d); otherwise[group] <= cost.NumberRivals {
				open |= 1 << group
			}
		}
	}
	for flipped := range open + 1 {
		price := 0
		for group := range padGroups {
			price += otherwise[group] * (flipped >> group & 1)
		}
		if flipped&^open != 0 || price > cost.NumberRivals {
			continue
		}
		tokens := make([]token, len(layout))
		for i, d := range layout {
			if group := d.padGroup(); d.other != 0 && wide[group] == (flipped>>group&1 == 1) {
				d.width = d.other
			}
			tokens[i] = d.token
		}
		visit(tokens, price)
	}
}
