package doubt

import (
	"fmt"

	"tdx/synth/internal/lang"
	"tdx/synth/internal/shape"
)

type reasonKind uint8

const (
	familiarRecord reasonKind = iota
	doesNotApply
	onlyRivals
	rivalsDiffer
	lacksSeparator
	uninformed
	newKind
	risky
	noItems
	newTrait
	newShape
	anecdote
	chance
	tooLarge
	lostWord
	newPart
	newValue
	unrepeated
	dropsText
	unpaired
	notAfter
	notBefore
	otherStart
)

// Reason says why a record is not sure. Making one allocates nothing.
type Reason struct {
	kind   reasonKind
	kinds  shape.Kinds
	word   string
	piece  *lang.Piece
	reader lang.Reader
}

// Unrepeated reports whether the examples are too short to show what the rule does at this length.
func (r Reason) Unrepeated() bool { return r.kind == unrepeated }

// String words the reason as a clause.
func (r Reason) String() string {
	switch r.kind {
	case doesNotApply:
		return "the rule finds nothing to work on"
	case onlyRivals:
		return "the simplest rule does not apply to it"
	case rivalsDiffer:
		return "the rules that fit the examples differ on it"
	case lacksSeparator:
		return fmt.Sprintf("it lacks %s, which every example has", r.kinds.Name())
	case uninformed:
		return "the examples do not show how the output depends on the input"
	case newKind:
		return fmt.Sprintf("it has %s, which no example has", r.kinds.Name())
	case risky:
		return r.word
	case noItems:
		return "it has no " + r.word
	case newTrait:
		return "no example has " + r.word
	case tooLarge:
		return fmt.Sprintf("it has more than %d items, or its output would pass %d bytes", lang.MaxItems, lang.MaxOutput)
	case chance:
		return "the rule may fit the examples by chance"
	case anecdote:
		return "its case rests on one example"
	case newShape:
		return "no example has its shape"
	case lostWord:
		return fmt.Sprintf("it lacks %s, which every example has", lang.Quote(r.word))
	case newPart:
		return fmt.Sprintf("its %s is unlike the examples'", r.piece.Span.Describe(""))
	case newValue:
		return "no example has " + r.reader.TraitName(uint64(r.kinds))
	case dropsText:
		return "the rule would drop text of a kind that it drops in no example"
	case unpaired:
		return "its output would leave a bracket unpaired"
	case notAfter:
		return "the examples change only what follows " + lang.Quote(r.word)
	case notBefore:
		return "the examples change only what comes before " + lang.Quote(r.word)
	case otherStart:
		return "the examples change only what starts with " + lang.Quote(r.word)
	case unrepeated:
		return "it is longer than the examples, which show no repetition"
	}
	return ""
}
