package doubt

import (
	"fmt"
	"strings"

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
	unrepeated
	dropsText
	unpaired
	notAfter
	notBefore
	otherStart
	notUTF8
	noSuchDate
	newZero
	newAccent
	readsTwice
	otherDropped
	noTwin
	noAccent
	likeOddity
)

// Reason says why a record is not sure. Making one allocates nothing, and every check of every record
// returns one, so it is kept small enough to stay in registers.
type Reason struct {
	kind  reasonKind
	kinds shape.Kinds // or, of a risky record, the index of its heaviest sign
	word  string      // that the clause quotes, or the name of a part
}

// thePart is how a clause names the part that a reason's piece reads.
const thePart = "the part that the rule reads"

// unshown is the reason that no example has something.
func unshown(what string) Reason { return Reason{kind: newTrait, word: what} }

func (r Reason) given() bool { return r.kind != familiarRecord }

// when returns the reason if it holds, and otherwise none.
func (r Reason) when(holds bool) Reason {
	if !holds {
		return Reason{}
	}
	return r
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
		return strings.Replace(Signs[r.kinds].clause, thePart, "its "+r.word, 1)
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
		return fmt.Sprintf("its %s is unlike the examples'", r.word)
	case dropsText:
		if r.kinds&shape.Alnum != 0 {
			return "it would lose letters or digits, which no example does"
		}
		return fmt.Sprintf("it would lose %s, which no example does", r.kinds.Name())
	case notUTF8:
		return "it is not UTF-8, so the rule could damage its characters"
	case noSuchDate:
		return "its output would be a date or time that does not exist"
	case newZero:
		return fmt.Sprintf("its %s has a leading zero, unlike the examples'", r.word)
	case newAccent:
		return fmt.Sprintf("its %s has an accent, unlike the examples'", r.word)
	case readsTwice:
		return "the rule would use one part of it where the examples have two"
	case otherDropped:
		return fmt.Sprintf("every example drops %s, and it has something else there", lang.Quote(r.word))
	case noTwin:
		return fmt.Sprintf("it does not repeat a word as every example does, such as %s", lang.Quote(r.word))
	case noAccent:
		return "it lacks the accent that every example has where the rule cuts"
	case likeOddity:
		return fmt.Sprintf("it resembles the example %s, which may be a typo or an exception", lang.Quote(r.word))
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
