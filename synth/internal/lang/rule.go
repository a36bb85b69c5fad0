package lang

import (
	"slices"
	"strconv"
)

// Rule is a list of branches. The first whose test holds gives the output; a
// branch without a test passes the text on if its pieces do not apply.
type Rule []Branch

// Branch is one case of a rule.
type Branch struct {
	Test *Test
	Seq  Seq
}

// Seq is pieces whose outputs are joined. Rules share pieces, so none is ever changed.
type Seq []*Piece

// Source is the text that a piece reads.
type Source uint8

// A piece outside a loop is a Constant or reads Text.
const (
	Constant Source = iota // nothing
	Text                   // the record or, in a loop, the item
	Outer                  // the text that the enclosing loop was given
	Counter                // the item's number in the loop, from 1
)

// Piece is a constant, or a span of its source that is copied, converted or rearranged.
type Piece struct {
	Source   Source
	Constant string
	Span     Span
	Convert  Conversion // at most one of Convert and Loop is set
	Loop     *Arrange
	Optional bool // without the span, the piece is empty
}

// Only returns the rule that has the one branch seq.
func Only(seq ...*Piece) Rule { return Rule{{Seq: seq}} }

// Scope is the texts that pieces can read.
type Scope struct {
	Text, Outer string
	Counter     int
	at, outerAt int // where Text and Outer start in the record
}

// Read returns the text of a source.
func (s *Scope) Read(source Source) string {
	switch source {
	case Outer:
		return s.Outer
	case Counter:
		return strconv.Itoa(s.Counter)
	}
	return s.Text
}

// Origin ties a part of an output to a part of the record.
type Origin struct {
	Out, In  Range
	Constant bool
	Convert  Conversion // that the part went through, if any
}

// Use tells what one piece of a branch read and wrote.
type Use struct {
	In, Out Range
	Items   int    // that its loop was given
	Traits  uint64 // of the values that it converted, if the machine is inspecting
}

// A rule does not apply to a record past these limits.
const (
	// MaxOutput bounds the output, since nested loops can square a record's length.
	MaxOutput = 64 << 20
	// MaxItems bounds a loop's list, which takes far more memory than its text.
	MaxItems = 1 << 20
)

// Machine evaluates rules. Its zero value is ready, and it serves one goroutine.
type Machine struct {
	// Uses holds, after Run, one entry for each piece of the branch taken.
	Uses []Use
	// Taken is, after Trace, the index of that branch, or -1.
	Taken int
	// Inspecting makes Run record the traits of values.
	Inspecting bool
	// Overflowed is set when a loop passes a limit. It is for the caller to clear.
	Overflowed bool
	// Witness, unless it is nil, is told what each run depends on.
	Witness Witness

	found   []Range // the result of List
	items   []Range // a stack of the running loops' items
	slots   []Slot  // a stack of the running loops' orders
	traits  uint64  // of the piece being run
	given   int     // the number of items of the last loop to end
	scope   Scope
	tracing bool
	origins []Origin
}

// Run appends the rule's output for a record and returns the branch taken.
// If the rule does not apply, it appends nothing and returns -1.
func (m *Machine) Run(dst []byte, rule Rule, record string) ([]byte, int) {
	m.scope.Text = record
	return m.rule(dst, rule, &m.scope, true)
}

// RunIn is Run for a text that may be an item of a loop.
func (m *Machine) RunIn(dst []byte, rule Rule, scope *Scope) ([]byte, int) {
	return m.rule(dst, rule, scope, true)
}

// Trace returns the rule's output for a record, with the origin of each part, and whether the rule applies.
// The origins last until the machine's next trace.
func (m *Machine) Trace(rule Rule, record string) (string, []Origin, bool) {
	m.tracing, m.origins = true, m.origins[:0]
	out, branch := m.Run(nil, rule, record)
	m.tracing, m.Taken = false, branch
	return string(out), m.origins, branch >= 0
}

func (m *Machine) rule(dst []byte, rule Rule, scope *Scope, top bool) ([]byte, int) {
	start, traced := len(dst), len(m.origins)
	for i := range rule {
		branch := &rule[i]
		if branch.Test != nil && !m.Holds(branch.Test, scope.Text) {
			continue
		}
		if top {
			m.Uses, m.given, m.traits = slices.Grow(m.Uses[:0], len(branch.Seq))[:len(branch.Seq)], 0, 0
		}
		ok := true
		for n := 0; ok && n < len(branch.Seq); n++ {
			before, window := len(dst), Range{}
			if piece := branch.Seq[n]; piece.Source == Constant {
				dst = m.constant(dst, piece.Constant)
			} else {
				dst, window, ok = m.Piece(dst, piece, scope)
			}
			if top {
				use := &m.Uses[n]
				use.In, use.Out, use.Items, use.Traits = window, Range{before, len(dst)}, m.given, m.traits
				m.given, m.traits = 0, 0
			}
		}
		if ok {
			return dst, i
		}
		dst, m.origins = dst[:start], m.origins[:traced]
		if branch.Test != nil {
			break
		}
	}
	return dst, -1
}

// Piece appends a piece's output and returns the part of its source that it read.
func (m *Machine) Piece(dst []byte, piece *Piece, scope *Scope) ([]byte, Range, bool) {
	if piece.Source == Constant {
		return m.constant(dst, piece.Constant), Range{}, true
	}
	window, ok := m.Select(piece.Span, scope.Read(piece.Source))
	if !ok {
		return dst, Range{}, piece.Optional
	}
	dst, ok = m.Emit(dst, piece, scope, window)
	return dst, window, ok
}

// Emit appends what a piece makes of a window of its source, whatever its span.
func (m *Machine) Emit(dst []byte, piece *Piece, scope *Scope, window Range) ([]byte, bool) {
	text, at := window.In(scope.Read(piece.Source)), scope.at
	if piece.Source == Outer {
		at = scope.outerAt
	}
	start, ok := len(dst), true
	switch {
	case piece.Loop != nil:
		return m.arrange(dst, piece.Loop, text, at+window.Lo, scope)
	case piece.Convert != nil:
		if reader, reads := piece.Convert.(Reader); reads && m.Inspecting {
			var traits uint64
			dst, traits, ok = reader.Inspect(dst, text)
			m.traits |= traits
		} else {
			dst, ok = piece.Convert.Append(dst, text)
		}
	default:
		dst = append(dst, text...)
	}
	if m.tracing {
		if piece.Convert != nil && (!ok || len(dst) == start) {
			m.witnessRead() // It leaves no origin, and on another text it might.
		}
		m.note(Origin{Range{start, len(dst)}, window.Shift(at), piece.Source == Counter, piece.Convert})
	}
	return dst, ok
}

func (m *Machine) constant(dst []byte, text string) []byte {
	if m.tracing {
		m.note(Origin{Out: Range{len(dst), len(dst) + len(text)}, Constant: true})
	}
	return AppendShort(dst, text)
}

// AppendShort appends a text that is mostly a character or two, which cost less to copy than a call does.
func AppendShort(dst []byte, text string) []byte {
	switch len(text) {
	case 0:
		return dst
	case 1:
		return append(dst, text[0])
	case 2:
		return append(dst, text[0], text[1])
	}
	return append(dst, text...)
}

func (m *Machine) note(origin Origin) {
	if origin.Out.Len() > 0 {
		m.origins = append(m.origins, origin)
	}
}
