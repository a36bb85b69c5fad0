package lang

// Where says at what place in a text a test looks for an item.
type Where uint8

// The places.
const (
	Anywhere Where = iota // at least Count items
	AtStart
	AtEnd
	Throughout // one item is the whole text
)

// Prefixed is a [View] that can tell at once that a text does not start with one of its items.
type Prefixed interface{ MayStart(text string) bool }

// Test is a condition on the items in a part of a text.
type Test struct {
	Span   Span
	View   View
	Where  Where
	Count  int
	Negate bool
}

// Holds reports whether text passes the test.
func (m *Machine) Holds(test *Test, text string) bool {
	window, ok := m.Select(test.Span, text)
	if ok {
		view, text := Bind(test.View, text), window.In(text)
		m.witnessListed(test.View, text, test.reach())
		var item Range
		switch test.Where {
		case Anywhere:
			_, ok = m.nth(view, text, test.Count)
		case AtEnd:
			item, ok = m.nth(view, text, -1)
			ok = ok && item.Hi == len(text)
		default:
			if literal, known := view.(Prefixed); known && !literal.MayStart(text) {
				return test.Negate
			}
			item, ok = m.nth(view, text, 1)
			ok = ok && item.Lo == 0 && (test.Where == AtStart || item.Hi == len(text))
		}
	}
	return ok != test.Negate
}

// reach returns the index of the item that decides the test.
func (t *Test) reach() int {
	switch t.Where {
	case Anywhere:
		return t.Count
	case AtEnd:
		return -1
	}
	return 1
}
