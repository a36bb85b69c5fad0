package date

import (
	"slices"
	"strings"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/number"
)

const (
	maxLiteral = 12
	maxTokens  = 16
	// maxSteps bounds the tokens that one search places, for outputs in which every field is alike.
	maxSteps = 400
)

// draft is a token that fits the examples.
type draft struct {
	token
	other uint8 // another width that fits as well, or zero
	cost  int   // of the layout up to here
	moved bool  // so far, the move shows in the layout
	odd   bool  // some token so far is unusual
}

// matcher finds the layouts that write the starts of the outputs, by trying
// each field at each point of all the examples at once.
type matcher struct {
	outputs              []string
	inputs, starts, ends []moment // before and after the move; no ends unless it gives a range
	has                  parts    // what can be shown
	bare                 meaning
	found                func(layout []draft, reached []int)

	drafts  []draft
	offsets []int // a row for each length of the layout
	steps   int
	// The search runs once for usual layouts, and again if it met an odd one,
	// so that odd ones cannot use up the steps first.
	oddToo, metOdd bool
	passed         uint64  // the offsets of the first output at which a layout surely goes on
	cheapest       [64]int // to reach each offset of the first output, plus one
	buffer         []byte
}

func (m *matcher) search() {
	m.has, m.steps = 0, 0
	for i := range m.starts {
		m.has |= m.starts[i].has
	}
	for i := range m.starts {
		m.has &^= lacks(&m.starts[i], m.has)
	}
	if m.offsets == nil {
		m.offsets, m.drafts = make([]int, len(m.outputs), 8*len(m.outputs)), make([]draft, 0, 8)
	}
	label := labelOf(m.outputs[0])
	if !m.shared(label) {
		return
	}
	m.oddToo, m.metOdd, m.passed = false, false, 0
	clear(m.cheapest[:])
	m.tryFields(label, false)
	if m.oddToo = m.metOdd; m.oddToo {
		m.tryFields(label, false)
	}
}

// reached returns how far the layout gets in each output.
func (m *matcher) reached() []int { return m.offsets[len(m.offsets)-len(m.outputs):] }

func (m *matcher) shared(literal string) bool {
	for i, at := range m.reached() {
		if !strings.HasPrefix(m.outputs[i][at:], literal) {
			return false
		}
	}
	return true
}

// extend tries each literal after the layout, and reports the layout unless it surely goes on.
func (m *matcher) extend() {
	rest, last := m.outputs[0][m.reached()[0]:], m.drafts[len(m.drafts)-1]
	offset := uint64(1) << m.reached()[0]
	for n := 0; n < min(len(rest), maxLiteral+1) && len(m.drafts) < maxTokens && !number.IsDigit(rest, n-1); n++ {
		starts := number.IsDigit(rest, n) || number.IsLetter(rest, n) && !number.IsLetter(rest, n-1) || rest[n] == '+' || rest[n] == '-'
		if !starts {
			continue
		}
		literal := rest[:n]
		if !m.shared(literal) {
			break
		}
		if m.tryFields(literal, last.atEnd) && (n == 0 || n == 1 && strings.Contains(":/-.", literal)) {
			m.passed |= number.When(literal != "-" || len(m.drafts) < 3, offset)
		}
		if _, joint := cutJoint(strings.TrimLeft(literal, "dhms")); joint && len(m.ends) > 0 && !last.atEnd {
			m.tryFields(literal, true)
		}
	}
	if m.passed&offset == 0 && (len(m.ends) == 0 || last.atEnd) && last.odd == m.oddToo {
		m.found(m.drafts, m.reached())
	}
}

// tryFields tries each field after a literal, and reports whether a likely one fits.
func (m *matcher) tryFields(literal string, atEnd bool) (likely bool) {
	rest := m.outputs[0][m.reached()[0]+len(literal):]
	t := token{literal: literal, atEnd: atEnd}
	switch {
	case number.IsDigit(rest, 0):
		return m.tryNumbers(t, rest)
	case number.IsLetter(rest, 0):
		return m.tryNames(t, rest)
	}
	t.field = zoneOffset
	for _, t.width = range [...]uint8{6, 5} {
		likely = likely || m.allows(&t) && m.place(t, 0)
	}
	return likely
}

func (m *matcher) tryNumbers(t token, rest string) (likely bool) {
	if m.bare == asMonth || m.bare == asWeekday || m.bare == asWeekdayFromSunday {
		t.field, t.width = quarter, 1
		return t.literal != "" && len(m.drafts) == 0 && m.allows(&t) && m.place(t, 0)
	}
	first := &m.starts[0]
	if t.atEnd {
		first = &m.ends[0]
	}
	if n := len(m.drafts); n > 0 && t.literal == "" && m.drafts[n-1].width == 1 && m.drafts[n-1].field > fraction {
		return false
	}
	digits := number.SkipDigits(rest, 0)
	for t.field = range monthName {
		// Rare fields are too often a coincidence to be tried in part of a number, or beside a usual one.
		rare := t.field > fraction && t.field < totalDays && t.field != isoYear
		if !m.allows(&t) || rare && (digits > 3 && t.field < unixSeconds && t.field != dayOfYear || likely && t.field < quarter) {
			continue
		}
		if t.field == fraction {
			t.width = uint8(min(digits, 9))
			likely = m.place(t, 0) || likely
		} else if leads(rest, t.field.of(first)) && m.tryWidths(t, rest[digits:]) && !rare {
			likely = true
		}
	}
	return likely
}

// leads reports whether text starts with n, after any zeros.
func leads(text string, n int64) bool {
	var prefix int64
	for i := 0; number.IsDigit(text, i) && prefix <= n && i <= maxDigits; i++ {
		if prefix = 10*prefix + int64(text[i]-'0'); prefix == n {
			return true
		}
	}
	return false
}

func (m *matcher) tryWidths(t token, after string) (fits bool) {
	padded := uint8(about[t.field].width)
	if t.width = padded; about[t.field].role == year || padded == 1 && !number.IsLetter(after, 0) {
		return m.place(t, 0)
	}
	for _, t.ordinal = range [...]bool{true, false} {
		if t.letters = title; t.ordinal && number.IsLetter(after, 1) && after[1] < 'a' {
			t.letters = upper
		}
		if t.ordinal && !number.IsLetter(after, 1) {
			continue
		}
		if fits = m.tryEither(t, 1, padded); fits {
			break
		}
	}
	return fits
}

// tryEither places a token with the widths that fit, as one draft if both do.
func (m *matcher) tryEither(t token, narrow, wide uint8) bool {
	thin, thick := t, t
	thin.width, thick.width = narrow, wide
	for i := range m.outputs {
		a := m.match(&thin, i)
		if b := m.match(&thick, i); a != b || narrow == wide {
			return m.place(thick, 0) || narrow != wide && m.place(thin, 0)
		} else if a < 0 {
			return false
		}
	}
	return m.place(thick, narrow)
}

func (m *matcher) tryNames(t token, rest string) (fits bool) {
	word := number.WordAt(rest, 0)
	switch {
	case word[0] >= 'a':
		t.letters = lower
	case len(word) == 1 || word[1] < 'a':
		t.letters = upper
	}
	for _, t.field = range [...]field{monthName, weekdayName} {
		switch {
		case len(word) < 2 || !m.allows(&t):
		case len(word) == 2:
			t.width = 2
			fits = t.field == weekdayName && m.place(t, 0) || fits
		default:
			fits = m.tryEither(t, 3, wholeName) || fits
		}
	}
	if t.field = meridiem; len(word) <= 2 && m.allows(&t) {
		for t.width = 4; t.width > 0 && !fits; t.width-- {
			fits = (int(t.width) >= len(word) && (t.width > 1 || len(m.drafts) > 0)) && m.place(t, 0)
		}
	}
	return fits
}

// allows reports whether a token may come next.
func (m *matcher) allows(t *token) bool {
	facts := &about[t.field]
	if facts.needs&^m.has != 0 {
		return false
	}
	previous := fields
	for i := range m.drafts {
		if d := &m.drafts[i]; d.atEnd == t.atEnd {
			if previous = about[d.field].role; previous == facts.role {
				return false
			}
		}
	}
	switch {
	case t.field == fraction:
		return previous == seconds && (t.literal == "." || t.literal == ",")
	case m.has&isSpan == 0:
		return true
	case previous == fields:
		return facts.needs == isSpan || t.field == minutes && &m.inputs[0] != &m.starts[0]
	}
	// A duration goes on from its total through each smaller unit.
	return previous == dayOfMonth && t.field == hour24 || previous == hour24 && t.field == minutes || previous == minutes && t.field == seconds
}

// match returns where a token ends in an example's output, or -1.
func (m *matcher) match(t *token, example int) int {
	moments := m.starts
	if t.atEnd {
		moments = m.ends
	}
	m.buffer = t.appendField(m.buffer[:0], &moments[example])
	at, output := m.reached()[example]+len(t.literal), m.outputs[example]
	if !number.StartsWith(output[at:], m.buffer) {
		return -1
	}
	at += len(m.buffer)
	if t.field >= monthName && t.letters != upper && number.IsLetter(output, at) && output[at] >= 'a' {
		return -1
	}
	return at
}

// place adds a token if it fits every example, and searches on from there.
func (m *matcher) place(t token, other uint8) bool {
	var ends [8]int
	row := ends[:0]
	for i := range m.outputs {
		if row = append(row, m.match(&t, i)); row[i] < 0 {
			return false
		}
	}
	if m.steps++; m.steps > maxSteps {
		return true
	}
	d := draft{token: t, other: other, cost: tokenCost(m.drafts, &t), moved: m.showsMove(&t)}
	if t.field == minutes && m.has&isSpan != 0 && (len(m.drafts) == 0 || m.drafts[len(m.drafts)-1].atEnd != t.atEnd) {
		d.cost += cost.DateLikely
	}
	d.odd = d.cost > cost.DateRareField
	if n := len(m.drafts); n > 0 {
		previous := &m.drafts[n-1]
		d.cost, d.moved, d.odd = d.cost+previous.cost, d.moved || previous.moved, d.odd || previous.odd
	}
	if !m.affords(&d, row[0]) {
		return false
	}
	m.drafts, m.offsets = append(m.drafts, d), append(m.offsets, row...)
	m.extend()
	m.drafts, m.offsets = m.drafts[:len(m.drafts)-1], m.offsets[:len(m.offsets)-len(row)]
	return true
}

// affords reports whether a layout that reaches an offset is close enough to the cheapest that does.
func (m *matcher) affords(d *draft, reached int) bool {
	if d.odd && !m.oddToo {
		m.metOdd = true
		return false
	}
	if reached >= len(m.cheapest) {
		return d.cost <= maxLayoutCost
	}
	cheapest := &m.cheapest[reached]
	if *cheapest == 0 || d.cost < *cheapest {
		*cheapest = d.cost + 1
	}
	return d.cost <= min(maxLayoutCost, *cheapest+cost.DateRareField)
}

// maxLayoutCost is about what two more pieces would cost in place of a layout's oddities.
const maxLayoutCost = 3 * cost.DateOddOrder

// showsMove reports whether a token would be different without the move.
func (m *matcher) showsMove(t *token) bool {
	if t.atEnd || &m.inputs[0] == &m.starts[0] {
		return true
	}
	for i := range m.inputs {
		var before, after [16]byte
		if m.inputs[i].has&about[t.field].needs == 0 || !slices.Equal(t.appendField(before[:0], &m.inputs[i]), t.appendField(after[:0], &m.starts[i])) {
			return true
		}
	}
	return false
}
