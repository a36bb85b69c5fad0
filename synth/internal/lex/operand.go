package lex

import "strings"

// Direction is a way to go through tokens.
type Direction int

// The directions.
const (
	Left  Direction = -1
	Right Direction = 1
)

// longestChain bounds the tokens and bracketed groups of an operand or argument, which keeps a search linear.
const longestChain = 200

// Beside returns the token next to a place, which is the index of the token after it. There may be none.
func (d Direction) Beside(place int) int { return place + min(int(d), 0) }

// Step returns the place past the next token or bracketed group. It fails at a bracket that closes nothing there.
func (p *Passage) Step(place int, d Direction) (int, bool) {
	i := d.Beside(place)
	if i < 0 || i >= len(p.Tokens) {
		return place, false
	}
	t := &p.Tokens[i]
	switch {
	case t.Kind < Open:
		return place + int(d), true
	case t.Pair == None || (t.Kind == Open) != (d == Right):
		return place, false
	}
	return place + int(t.Pair) - i + int(d), true
}

// Operand returns the place past the operand that lies next to a place, such as &user.items[0] or f(x).
// That is the place itself if there is none.
func (p *Passage) Operand(place int, d Direction) int {
	end := place
	for at, n := place, 0; n < longestChain; n++ {
		i := d.Beside(at)
		next, ok := p.Step(at, d)
		// The block of f(x){ … } is no part of the call.
		if !ok || at != place && (!p.Glued(at) || p.At(at) == "{" && p.At(at-1) == ")") {
			break
		}
		if p.Tokens[i].Kind != Mark {
			end = next
		} else if p.isSigil(i) && d == Left && end == at && at != place {
			end = next
		} else if !p.isSigil(i) && !p.IsJoint(i) {
			break
		}
		at = next
	}
	return end
}

// IsJoint reports a mark that joins the parts of a dotted name.
func (p *Passage) IsJoint(i int) bool {
	switch p.At(i) {
	case ".", "::", "->", `\`:
		return true
	case "?":
		return p.At(i+1) == "."
	case "!":
		return p.At(i+1) == "(" && p.Glued(i) && p.Tokens[i-1].Kind == Word
	}
	return false
}

// isSigil reports a mark that starts an operand, as in $x or -1.
func (p *Passage) isSigil(i int) bool {
	follows := p.Glued(i) && (p.Tokens[i-1].IsWord() || p.Tokens[i-1].Kind == Close)
	return len(p.At(i)) == 1 && strings.Contains("$@&*-!:#", p.At(i)) && !follows && p.Glued(i+1)
}

// returnWord is the one word that this package tells from others.
const returnWord = "return"

// Argument returns the place past the expression that lies next to a place: up to a comma, an assignment,
// a comment, the end of the line or the bracket around it.
func (p *Passage) Argument(place int, d Direction) int {
	at := place
	for range longestChain {
		next, ok := p.Step(at, d)
		if !ok || at != place && p.Breaks(at) || p.StartsComment(at) {
			break
		}
		switch p.At(d.Beside(at)) {
		case ",", ";", "=", ":=", returnWord:
			return at
		}
		at = next
	}
	return at
}
