package lang

import "slices"

// Arrange is the language's one loop: it reads a text as a list, puts the items
// in an order, and writes each through a body.
type Arrange struct {
	View   View
	Filter *Test     // keeps the items that pass
	Choose Selection // sorts or dedupes before Order is applied
	Order  *Order    // nil keeps every item in its place
	Body   Rule      // nil copies the item
	First  Rule      // replaces Body for the first item written
	// InPlace keeps the text between the items, so that only they change.
	// Choose, Order and the separators are then unused.
	InPlace       bool
	Separator     string
	LastSeparator string // if not empty, stands before the last item instead
}

// Selection reorders or drops items by their content.
type Selection interface {
	// Select rearranges items, which are ranges of text, and returns those that stay.
	Select(items []Range, text string) []Range
	Describe() string
}

// arrange appends the loop's output for text, which starts at the given offset of the record.
func (m *Machine) arrange(dst []byte, loop *Arrange, text string, at int, outer *Scope) ([]byte, bool) {
	start, itemBase, slotBase := len(dst), len(m.items), len(m.slots)
	m.witnessListed(loop.View, text, -1)
	m.items = Bind(loop.View, outer.Text).Items(m.items, text, MaxItems+1)
	if len(m.items)-itemBase > MaxItems {
		m.items, m.Overflowed = m.items[:itemBase], true
		return dst, false
	}
	// A nested loop may move the stacks, but it leaves these entries as they are.
	items := m.items[itemBase:]
	scope := Scope{Outer: outer.Text, outerAt: outer.at}
	if len(items) > longList && !m.tracing {
		loop = m.hoisted(loop, &scope)
	}
	var ok bool
	if chosen := m.Choose(loop, items, text); loop.InPlace {
		items = chosen
		dst, ok = m.replace(dst, loop, text, at, chosen, &scope)
	} else {
		dst, ok = m.join(dst, loop, text, at, chosen, &scope)
	}
	m.Overflowed = m.Overflowed || len(dst)-start > MaxOutput
	m.items, m.slots, m.given = m.items[:itemBase], m.slots[:slotBase], len(items)
	return dst, ok
}

// longList is the length from which a loop is worth copying in order to read the text around it only once.
const longList = 64

// hoisted returns the loop with what its body reads from the text around it made constants.
// That text holds the list, so reading it for each item would take quadratic time.
func (m *Machine) hoisted(loop *Arrange, scope *Scope) *Arrange {
	readsOuter := func(piece *Piece) bool { return piece.Source == Outer }
	if !slices.ContainsFunc(loop.Body, func(b Branch) bool { return slices.ContainsFunc(b.Seq, readsOuter) }) {
		return loop
	}
	copied := *loop
	copied.Body = slices.Clone(loop.Body)
	for i, branch := range loop.Body {
		seq := slices.Clone(branch.Seq)
		for n, piece := range seq {
			if !readsOuter(piece) {
				continue
			}
			if out, _, ok := m.Piece(nil, piece, scope); ok {
				seq[n] = &Piece{Constant: string(out)}
			}
		}
		copied.Body[i].Seq = seq
	}
	return &copied
}

// Choose returns the items that the loop's filter and selection leave, reusing their memory.
func (m *Machine) Choose(loop *Arrange, items []Range, text string) []Range {
	if loop.Filter != nil {
		kept := items[:0]
		for _, item := range items {
			if m.Holds(loop.Filter, item.In(text)) {
				kept = append(kept, item)
			}
		}
		items = kept
	}
	if loop.Choose != nil {
		m.witnessRead()
		items = loop.Choose.Select(items, text)
	}
	return items
}

func (m *Machine) join(dst []byte, loop *Arrange, text string, at int, items []Range, scope *Scope) ([]byte, bool) {
	var slots []Slot
	count, start, ok := len(items), len(dst), true
	if loop.Order != nil {
		base := len(m.slots)
		m.slots, ok = loop.Order.Expand(m.slots, len(items))
		slots = m.slots[base:]
		count = len(slots)
	}
	for n := 0; ok && n < count; n++ {
		body := loop.Body
		switch {
		case n == 0 && loop.First != nil:
			body = loop.First
		case n == 0:
		case n == count-1 && loop.LastSeparator != "":
			dst = m.constant(dst, loop.LastSeparator)
		default:
			dst = m.constant(dst, loop.Separator)
		}
		position := n
		if slots != nil {
			if slots[n].Constant != nil {
				dst = m.constant(dst, *slots[n].Constant)
				continue
			}
			position = slots[n].Position - 1
		}
		scope.Counter = n + 1
		dst, ok = m.item(dst, body, text, at, items[position], scope)
		ok = ok && len(dst)-start <= MaxOutput
	}
	return dst, ok
}

func (m *Machine) replace(dst []byte, loop *Arrange, text string, at int, items []Range, scope *Scope) ([]byte, bool) {
	start, done := len(dst), 0
	if constant, fixed := loop.Body.fixedText(); fixed && !m.tracing {
		// Replacing one text by another is common enough to be spared the machinery of a body.
		for _, item := range items {
			dst = append(append(dst, text[done:item.Lo]...), constant...)
			if done = item.Hi; len(dst)-start > MaxOutput {
				return dst, false
			}
		}
		return append(dst, text[done:]...), true
	}
	var ok bool
	for n, item := range items {
		dst, _ = m.item(dst, nil, text, at, Range{done, item.Lo}, scope)
		scope.Counter, done = n+1, item.Hi
		if dst, ok = m.item(dst, loop.Body, text, at, item, scope); !ok || len(dst)-start > MaxOutput {
			return dst, false
		}
	}
	return m.item(dst, nil, text, at, Range{done, len(text)}, scope)
}

// fixedText returns what a body writes, if that is one constant for every item.
func (r Rule) fixedText() (string, bool) {
	if len(r) != 1 || r[0].Test != nil || len(r[0].Seq) != 1 {
		return "", false
	}
	return r[0].Seq[0].Constant, r[0].Seq[0].Source == Constant
}

func (m *Machine) item(dst []byte, body Rule, text string, at int, item Range, scope *Scope) ([]byte, bool) {
	if body == nil {
		if m.tracing {
			m.note(Origin{Out: Range{len(dst), len(dst) + item.Len()}, In: item.Shift(at)})
		}
		return append(dst, item.In(text)...), true
	}
	scope.Text, scope.at = item.In(text), at+item.Lo
	dst, branch := m.rule(dst, body, scope, false)
	return dst, branch >= 0
}
