package site

import (
	"fmt"

	"tdx/synth/internal/lang"
)

type reasonKind uint8

const (
	noReason reasonKind = iota
	newFact
	lostWord
	passedOver
	commonplace
	otherForm
	rivalsDiffer
	overlapping
	commentMoves
	unsureHole
	tooLarge
)

// reason says why a place is not sure. Making one allocates nothing.
type reason struct {
	kind        reasonKind
	aspect      aspect
	text, other string // the place's own, and the examples'
}

// lacks returns the reason that a place has another fact than the sites. On each side it
// names the nearest token that differs.
func (g *guard) lacks(f facts, index int) reason {
	a, _ := aspectOf(index)
	nearest := right1
	if a == leftKind || a >= left1 && a <= left3 {
		nearest = left1
	}
	if a >= leftKind && a <= right3 {
		for i := nearest; i < nearest+3; i++ {
			if g.shared[i] != unknown && g.shared[i] != f[i] {
				return reason{newFact, i, f[i], g.shared[i]}
			}
		}
	}
	return reason{newFact, a, f[index], g.shared[index]}
}

// String words the reason as a clause.
func (r reason) String() string {
	switch r.kind {
	case newFact:
		return r.describeFact()
	case lostWord:
		return "it lacks " + lang.Quote(r.other) + ", which every example has"
	case passedOver:
		return "you passed over a line like it"
	case commonplace:
		return "the examples show too little to tell which " + lang.Quote(r.text) + " is meant"
	case otherForm:
		return "it has " + lang.Quote(r.text) + ", but not in the examples' form"
	case rivalsDiffer:
		return "the rules that fit the examples differ on it"
	case overlapping:
		return "two of its places overlap"
	case commentMoves:
		return "the change would move code into a comment"
	case unsureHole:
		return "for " + lang.Quote(r.text) + ", " + r.other
	case tooLarge:
		return fmt.Sprintf("it nests more than %d places, or its output would pass %d bytes", deepest, lang.MaxOutput)
	}
	return ""
}

func (r reason) describeFact() string {
	own, shared := quoteOr(r.text, "nothing"), quoteOr(r.other, "nothing")
	switch r.aspect {
	case setting:
		return "it stands in " + r.text + ", and the examples in " + r.other
	case leftKind:
		return "it comes after " + r.text + ", and the examples after " + r.other
	case rightKind:
		return "it comes before " + r.text + ", and the examples before " + r.other
	case rightStem, holeStem:
		return "its name does not start with " + shared + ", as the examples' do"
	case callee:
		return "it stands in the brackets of " + own + ", and the examples in those of " + shared
	case left1, left2, left3:
		return "it comes after " + own + ", and the examples after " + shared
	case right1, right2, right3, argument:
		return "it comes before " + own + ", and the examples before " + shared
	case bracket, position:
		return "it stands in other brackets than the examples, or elsewhere in them"
	case arity, holeItems:
		return "it has another number of arguments than the examples"
	case lineFirst:
		return "its line starts with " + own + ", and the examples' with " + shared
	case lineLast:
		return "its line ends with " + own + ", and the examples' with " + shared
	case spacing:
		return "it is spaced unlike the examples"
	case name:
		return "the examples rename only " + shared
	case aboveFirst, aboveLine:
		return "the line above is unlike the examples'"
	case belowFirst, belowLine:
		return "the line below is unlike the examples'"
	case holeComment:
		return "the change would drop a comment"
	case holeKind:
		return "it has " + r.text + " where no example does"
	}
	return "it has " + own + " where the examples have " + shared
}

func quoteOr(text, empty string) string {
	const longest = 40
	if text == "" || text == "\n" || text == unknown {
		return empty
	}
	if runes := []rune(text[:min(len(text), 4*longest+4)]); len(runes) > longest {
		text = string(runes[:longest]) + "…"
	}
	return lang.Quote(text)
}
