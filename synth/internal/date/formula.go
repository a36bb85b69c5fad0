package date

import (
	"slices"
	"strings"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/number"
)

// readBetween returns the time between the first two moments of a text, with
// the whole months of it as its month.
func (r *reading) readBetween(text string) (span moment, ok bool) {
	var ends [2]moment
	from := 0
	for i := range ends {
		item := anyStamp.Find(text, from)
		if !r.readOne(&ends[i], text[item.Lo:item.Hi]) {
			return span, false
		}
		from = item.Hi
	}
	start, end := &ends[0], &ends[1]
	if r.between == backward {
		start, end = end, start
	}
	dated := start.has&hasDate == hasDate
	if start.has&hasDate != end.has&hasDate || !dated && start.has&hasDate != 0 {
		return span, false
	}
	seconds := end.instant() - int64(end.zone) - start.instant() + int64(start.zone)
	third := anyStamp.Find(text, from)
	s := scanner{moment: moment{traits: start.traits | end.traits | number.When(third.Lo < third.Hi, traitMoreDates)}}
	if seconds < 0 && !dated {
		seconds, s.traits = mod(seconds, day), s.traits|traitOvernight
	}
	s.month = end.months() - start.months()
	if end.day < start.day {
		s.month--
	}
	ok = s.setSpan(seconds*millisPerSecond + int64(end.nanos-start.nanos)/1e6)
	return s.moment, ok
}

// readOffset returns the first date of a record, moved by the days in its first column of digits.
func (r *reading) readOffset(text string) (moment, bool) {
	const mostDays = 1e6
	item := dates.Find(text, 0)
	var m moment
	ok := r.readOne(&m, text[item.Lo:item.Hi])
	if !ok || m.has&hasDate != hasDate {
		return m, false
	}
	for column := range strings.SplitSeq(text, "\t") {
		days, whole := number.Parse(column).Times(1)
		if !whole || column == text[item.Lo:item.Hi] {
			continue
		}
		if r.offset == backward {
			days = -days
		}
		return m, max(days, -days) < mostDays && m.moveTo(m.instant()+days*day)
	}
	return m, false
}

// solveBetween solves for the time between two moments of a record.
func solveBetween(inputs []string) lang.Solver {
	var moments []moment
	for _, input := range inputs {
		var found [2]lang.Range
		if len(anyStamp.Items(found[:0], input, len(found))) < len(found) {
			return nil
		}
		for _, item := range found {
			m, _ := usual.read(input[item.Lo:item.Hi])
			moments = append(moments, m)
		}
	}
	var options []option
	for _, r := range variations(priced[reading]{usual, cost.DateBetween}, moments) {
		for _, r.part.between = range [...]direction{forward, backward} {
			options = appendOptions(options, inputs, r.part, r.cost+int(r.part.between-forward)*cost.DateOddUnit)
		}
	}
	return both(newSolver(inputs, options), number.NewSolver(inputs, measures(options, 0)...))
}

// solveColumns solves for the dates that take several columns of a record.
func solveColumns(inputs []string) lang.Solver {
	if slices.ContainsFunc(inputs, func(input string) bool { return !strings.Contains(input, "\t") }) {
		return nil
	}
	joined, later, earlier := usual, usual, usual
	joined.columns, later.offset, earlier.offset = true, forward, backward
	options := appendOptions(nil, inputs, joined, cost.DateColumns)
	options = appendOptions(options, inputs, later, cost.DateColumnOfDays)
	return newSolver(inputs, appendOptions(options, inputs, earlier, cost.DateColumnOfDays+1))
}
