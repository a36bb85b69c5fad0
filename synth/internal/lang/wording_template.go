package lang

import (
	"strconv"
	"strings"
)

// template shows the output as it will look: constants as they are, and in their midst what is read, in ‹›.
// The subject as a whole goes by a name.
func (s Seq) template(subject, name string) string {
	var b strings.Builder
	for _, piece := range s {
		switch {
		case piece.Source == Constant:
			b.WriteString(unquoted(piece.Constant))
		case piece.isListing():
			b.WriteString(piece.listing(subject))
		default:
			b.WriteString("‹" + piece.named(subject, name) + "›")
		}
	}
	return b.String()
}

// named words a piece with the name of its subject in the place of "itself" or "its".
func (p *Piece) named(subject, name string) string {
	words := p.Describe(subject)
	if rest, ok := strings.CutPrefix(words, item); ok && subject == item {
		return name + rest
	}
	if rest, ok := strings.CutPrefix(words, "its "); ok && subject == item {
		return name + "'s " + rest
	}
	return words
}

// isListing reports a loop that writes every item alike and in turn, so that two of them and "…" show what it does.
func (p *Piece) isListing() bool {
	a := p.Loop
	if a == nil || a.InPlace || p.Optional || p.Source == Outer || a.Filter != nil || a.Choose != nil || a.Order != nil {
		return false
	}
	return a.First == nil && a.Separator != "" && (a.Body == nil || len(a.Body) == 1 && a.Body[0].Test == nil)
}

func (p *Piece) listing(subject string) string {
	a := p.Loop
	name := a.View.Noun()
	if whole := p.Span.Describe(""); whole != "" {
		name = of(name, whole)
	} else if subject == item {
		name += " of it"
	}
	one := "‹" + name + "›"
	if a.Body != nil {
		one = a.Body[0].Seq.template(item, name)
	}
	separator := unquoted(a.Separator)
	if a.LastSeparator != "" {
		return one + separator + "…" + unquoted(a.LastSeparator) + one
	}
	return one + separator + one + separator + "…"
}

// unquoted writes a constant as it is, but for what would not show.
func unquoted(text string) string {
	var b strings.Builder
	for _, r := range text {
		if quoted := strconv.QuoteRune(r); !strconv.IsPrint(r) {
			b.WriteString(quoted[1 : len(quoted)-1])
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}
