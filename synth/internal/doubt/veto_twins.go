package doubt

import (
	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

// mostTwins bounds the words among which equal ones are looked for.
const mostTwins = 24

// partedTwins doubts a record that differs in two places where each example repeats a word of its own.
// The examples cannot show which of the two the rule should read, nor whether it applies only where they agree.
func partedTwins(b *branch) check {
	twins := twinsOf(b)
	return onlyIf(twins != nil, func(g *guess) Reason {
		words := g.list(view.Identifiers, g.Record, mostTwins)
		for _, t := range twins {
			if !t.repeatsIn(g.Record, words) {
				return Reason{clause: "it does not repeat a word as every example does, such as {quoted}", word: t.word}
			}
		}
		return Reason{}
	})
}

// twin is two places, counted in words, at which every example repeats itself.
type twin struct {
	first, second int
	word          string // that the first example has there
}

func (t twin) repeatsIn(text string, words []lang.Range) bool {
	return t.second < len(words) && words[t.first].In(text) == words[t.second].In(text)
}

func twinsOf(b *branch) (twins []twin) {
	example := &b.runs[0]
	words := view.Identifiers.Items(nil, example.Record, mostTwins)
	for second := range words {
		for first := range second {
			t := twin{first, second, words[first].In(example.Record)}
			if t.repeatsIn(example.Record, words) && tellsApart(b, words[first], words[second]) && t.isMeant(b) {
				twins = append(twins, t)
			}
		}
	}
	return twins
}

// isMeant reports whether all the examples have the twin, and by more than chance.
func (t twin) isMeant(b *branch) bool {
	varies := false
	for _, r := range b.runs {
		words := view.Identifiers.Items(nil, r.Record, mostTwins)
		if !t.repeatsIn(r.Record, words) {
			return false
		}
		varies = varies || words[t.first].In(r.Record) != t.word
	}
	// One example may well repeat a number or a letter by chance.
	return varies || len(b.runs) == 1 && len(t.word) > 2 && chars.Kinds(t.word)&chars.Letter != 0
}

// tellsApart reports whether a branch treats two words of its first example differently, or by their positions.
func tellsApart(b *branch, one, other lang.Range) bool {
	uses := b.runs[0].Uses
	piece := readerOf(uses, one)
	return piece != readerOf(uses, other) || piece >= 0 && reorders(b.seq[piece])
}
