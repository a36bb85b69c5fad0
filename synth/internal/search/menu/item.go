package menu

import (
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

// Having appends the views of which a part of text may be an item. A new view of that kind takes a line here.
func Having(dst []Entry, text string, item lang.Range, ceiling int) []Entry {
	m := menu{dst, text, ceiling}
	part := item.In(text)
	before, _ := chars.Before(text, item.Lo)
	after, _ := chars.At(text, item.Hi)
	kinds, neighbours := chars.Kinds(part), before|after

	m.addLines(item)
	if part != "" && chars.Next(part, 0) == len(part) {
		m.addCharacters(item, kinds)
	}
	m.addRuns(item, kinds, neighbours)
	if chars.CutsToken(text, item.Lo, item.Hi) {
		return m.entries
	}
	if kinds&chars.Digit != 0 && kinds != chars.Digit {
		m.addAll(Values)
		if kinds&chars.Letter == 0 {
			m.addFlanked(numbers, item, true)
		}
	}
	if neighbours&chars.Letter != 0 {
		add(&m, view.NameParts{}, cost.UsualView)
	}
	m.addShapes(part, 0)
	if neighbours&^chars.Space == 0 {
		m.addWordsLike(part)
	}
	m.addEnclosing(item)
	m.addFieldsAround(item)
	return m.entries
}

func (m *menu) addCharacters(item lang.Range, kind chars.Class) {
	switch {
	case item.Lo == 0:
		add(m, view.Characters, cost.FirstCharacter)
	case item.Hi == len(m.text):
		add(m, view.Characters, cost.LastCharacter)
	default:
		add(m, view.Characters, cost.Offset)
	}
	for _, single := range [...]*view.Character{view.Digit, view.Letter, view.Capital} {
		if kind&single.Class != 0 {
			add(m, single, cost.RarerView)
		}
	}
}

// addRuns adds the runs that a part may be. The plainest that says what it holds comes with its neighbours too.
func (m *menu) addRuns(item lang.Range, kinds, neighbours chars.Class) {
	flanked := false
	for _, run := range runs {
		if kinds&^run.Class != 0 || !run.StopsAt(neighbours) {
			continue
		}
		add(m, run.Run, run.price)
		onlyWord := kinds&chars.Punctuation != 0 && kinds&chars.Digit == 0
		if !flanked && (onlyWord || !view.Is(run.Run, view.Worded)) {
			m.addFlanked(Entry{run.Run, run.price}, item, true)
			flanked = true
		}
	}
}

// Lengths in bytes. Longer texts have shapes that no other has.
const longestShape, longestShaped = 16, 64

// addShapes adds the views that know a part by its own look, each with an extra price.
func (m *menu) addShapes(part string, extra int) {
	const symbolsPerPoint = 3
	kinds, price := chars.Kinds(part), cost.Pattern+extra
	// Words have no telling shape, and neither has a text with loose ends.
	lo, hi := chars.Trim(part, chars.Space)
	vague := kinds&chars.Digit == 0 || hi-lo < len(part)
	if vague {
		price += cost.LoosePattern
	}
	if len(part) > longestShaped || kinds&chars.Alnum == 0 || price > m.ceiling {
		return
	}
	loose := view.PatternOf(part, false)
	if len(loose.Shape) > longestShape {
		return
	}
	price += len(loose.Shape) / symbolsPerPoint
	if !vague && strings.Count(loose.Shape, "9,") > 1 {
		price += cost.LoosePattern // It is a part of a list.
	}
	if len(loose.Shape) > 1 {
		add(m, loose, price)
	}
	if price+cost.ExactWidths > m.ceiling {
		return
	}
	if exact := view.PatternOf(part, true); exact.Shape != loose.Shape {
		add(m, exact, price+cost.ExactWidths)
	}
}

// addWordsLike adds the views of the words that have a digit, or a mark, as one word has.
func (m *menu) addWordsLike(word string) {
	const mostMarks = 3
	kinds := chars.Kinds(word)
	if len(word) > longestShaped || kinds&chars.Alnum == 0 || kinds&chars.Space != 0 || cost.RareView > m.ceiling {
		return
	}
	if kinds&chars.Digit != 0 && kinds != chars.Digit {
		add(m, view.Holding{View: view.Words, Part: view.Digit}, cost.RareView)
	}
	for _, mark := range delimitersIn(word, mostMarks) {
		add(m, view.Holding{View: view.Words, Part: view.Literal{Text: mark}}, cost.RareView)
	}
}

// addEnclosing adds the brackets and quotes that stand around a part or at its ends, and the list that it may be in.
func (m *menu) addEnclosing(item lang.Range) {
	encloses := func(p pair, first, last int) bool {
		return first >= 0 && first < last && last < len(m.text) && m.text[first] == p.open && m.text[last] == p.shut
	}
	for _, p := range pairs {
		if encloses(p, item.Lo-1, item.Hi) {
			add(m, p.inner, cost.Structure)
		}
		if encloses(p, item.Lo, item.Hi-1) {
			add(m, p.outer, cost.CommonView)
		}
	}
	if has(m.text, ',') && listMark(m.text, Edge{At: item.Lo, Starts: true}) != 0 {
		m.addArguments(item.Lo)
	}
}

// addFieldsAround adds the fields between the delimiters next to a part, or beyond its spaces and quotes.
func (m *menu) addFieldsAround(item lang.Range) {
	lo, hi := chars.SkipBack(m.text, item.Lo, chars.Space), chars.Skip(m.text, item.Hi, chars.Space)
	if strings.HasSuffix(m.text[:lo], `"`) && strings.HasPrefix(m.text[hi:], `"`) {
		lo, hi = lo-1, hi+1
	}
	seen := ""
	for _, at := range [...]int{item.Hi, item.Lo - 1, hi, lo - 1} {
		if at >= 0 && at < len(m.text) && isDelimiter(m.text[at]) && !has(seen, m.text[at]) {
			seen += m.text[at : at+1]
			m.addFields(m.text[at : at+1])
		}
	}
}
