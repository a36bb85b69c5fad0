package lang

import (
	"slices"
	"strings"

	"tdx/synth/internal/lex"
)

// Clause is one case of a rewrite: wherever its pattern occurs, the body takes its place.
// Such a place is a site. A rewrite is the rule for a whole text, as a [Rule] is for one record.
type Clause struct {
	Pattern Pattern
	Body    []Part
	Deletes bool // the site's lines go, with their endings
	Spaced  bool // and so does a blank line after them
	Inserts bool // the body is the site with lines before or after it
	// Result is the body as a pattern with the same anchor, if that tells a finished site from one to do.
	Result *Pattern
}

// Pattern is tokens and holes. White space may stand between any two, but a line break only where
// the example has one, or within the pattern's own brackets.
type Pattern struct {
	Elements []Element
	Anchor   int // the element that is looked for; matching goes outward from it
}

// ElementKind says what an element of a pattern matches.
type ElementKind uint8

// The kinds of element. The holes are the paper's items, and those before RunHole end by themselves.
const (
	Literal   ElementKind = iota // one token
	Name                         // a word that its conversion applies to
	Space                        // at an edge of the pattern, the white space there
	LineStart                    // the start of a line, before its indentation
	LineEnd                      // the end of a line, with any comment there
	WordHole
	OperandHole  // such as &user.items[0]
	ArgumentHole // up to a comma, an assignment, or the end of the line or bracket
	RunHole      // as few tokens and bracketed groups as let the rest match
	LineHole     // as few tokens of one line, whatever their brackets
)

// IsHole reports whether the kind matches text that differs from site to site.
func (k ElementKind) IsHole() bool { return k >= WordHole }

// End returns the place at which a hole that ends by itself does so, going one way from a place between two tokens.
// That is the place itself if there is no such text there.
func (k ElementKind) End(p *lex.Passage, place int, d lex.Direction) int {
	switch i := d.Beside(place); {
	case k == OperandHole:
		return p.Operand(place, d)
	case k == ArgumentHole:
		return p.Argument(place, d)
	case k == WordHole && i >= 0 && i < len(p.Tokens) && p.Tokens[i].IsWord():
		return place + int(d)
	}
	return place
}

// Element is one step of a pattern.
type Element struct {
	Kind     ElementKind
	Text     string // of a literal
	Gap      string // the white space before it in the example
	Twin     int    // if not 0, the holes that share this number must hold the same text
	Lines    int    // the line breaks within it, for a hole that the pattern's brackets do not enclose
	Enclosed bool   // it stands within brackets of the pattern
	Closes   bool   // it is the bracket that answers one of the pattern's
	Tight    bool   // it is one operator with the literal before it
	Comment  bool   // it stood in a comment
	Renames  Renaming
}

// Renaming is a conversion that applies to the words which hold some name.
type Renaming interface {
	Conversion
	// Needles returns some texts, of which each word that it applies to holds one.
	Needles() []string
	// Names returns the old name and the new.
	Names() (old, renamed string)
}

// PartKind says what a part of a body writes.
type PartKind uint8

// The kinds of part.
const (
	Fixed   PartKind = iota // its text
	Copy                    // what an element matched
	Gap                     // the white space before an element
	Break                   // its text, and then the site's indentation, shifted
	Convert                 // what its rule makes of a hole
)

// Part is one piece of a clause's body.
type Part struct {
	Kind    PartKind
	Text    string
	Element int
	Shift   Shift // of a break, or of the lines within a copied hole
	Rule    Rule
}

// Shift is a change of indentation.
type Shift struct {
	Less int    // bytes taken from its end
	More string // and then added
}

// ShiftBetween returns the shift that turns one indentation into another.
func ShiftBetween(from, to string) Shift {
	n := 0
	for n < min(len(from), len(to)) && from[n] == to[n] {
		n++
	}
	return Shift{len(from) - n, to[n:]}
}

// Append appends the shifted indentation.
func (s Shift) Append(dst []byte, indent string) []byte {
	return append(append(dst, indent[:max(len(indent)-s.Less, 0)]...), s.More...)
}

// InsertsBelow reports a clause whose new lines come after its site.
func (c *Clause) InsertsBelow() bool {
	last := len(c.Pattern.Elements) - 1
	end := slices.IndexFunc(c.Body, func(part Part) bool { return part.Kind == Copy && part.Element == last })
	return c.Inserts && c.Pattern.Elements[last].Kind == LineEnd && end < len(c.Body)-1
}

// Writes returns how often the body writes an element, or a twin of it.
func (c *Clause) Writes(element int) (n int) {
	elements := c.Pattern.Elements
	twin := elements[element].Twin
	for _, part := range c.Body {
		if part.Kind != Copy && part.Kind != Convert {
			continue
		}
		if part.Element == element || twin != 0 && elements[part.Element].Twin == twin {
			n++
		}
	}
	return n
}

// Lines returns the number of line breaks that the pattern has before its anchor and after it.
func (p *Pattern) Lines() (before, after int) {
	for i, e := range p.Elements {
		if breaks := strings.Count(e.Gap, "\n") + e.Lines; i <= p.Anchor {
			before += breaks
		} else {
			after += breaks
		}
	}
	return before, after
}
