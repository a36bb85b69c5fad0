// Package constant prices the texts that a rule writes as they are.
//
// Any output can be spelled out, so a constant must be dear enough to lose to a piece that reads the input,
// and dearer still where it echoes the input.
package constant

import (
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/work"
)

// LongestWord is the length, in bytes, past which a token is data and no word.
const LongestWord = 64

// echoScans is the work of looking for an echo, in passes over the input.
const echoScans = 4

// Length is the length of a text's description, whatever the inputs are.
func Length(text string) (price int) {
	for at := 0; at < len(text); {
		token := text[at:chars.TokenEnd(text, at)]
		at += len(token)
		switch class, _ := chars.At(token, 0); {
		case class == chars.Space:
			price += min(cost.Space*len(token), cost.LongestSpace)
		case class == chars.Digit:
			price += cost.Token + cost.Digit*(len(token)-1)
		case class&chars.Letter != 0:
			price += min(cost.Token+cost.Letter*(chars.Count(token)-1), cost.LongestWord)
			price += cost.Letter * max(0, len(token)-LongestWord)
		default:
			price += cost.Punctuation
		}
	}
	return price
}

// Prices prices the constants of a sequence for some rows.
type Prices struct {
	meter *work.Meter
	rows  []work.Row
	known map[string]int
}

// NewPrices returns the prices for some rows.
func NewPrices(meter *work.Meter, rows []work.Row) *Prices { return &Prices{meter: meter, rows: rows} }

// Of is a text's [Length], raised for each word that every input could have supplied.
func (p *Prices) Of(text string) int {
	if chars.Kinds(text)&chars.Alnum == 0 {
		return Length(text)
	}
	price, known := p.known[text]
	if known {
		return price
	}
	price = Length(text)
	for at := 0; at < len(text); {
		token := text[at:chars.TokenEnd(text, at)]
		at += len(token)
		price += p.echoOf(token)
	}
	if p.known == nil {
		p.known = map[string]int{}
	}
	p.known[text] = price
	return price
}

func (p *Prices) echoOf(token string) int {
	class, _ := chars.At(token, 0)
	if class&chars.Alnum == 0 || len(token) > LongestWord {
		return 0
	}
	price := work.Unlimited
	for r := 0; r < len(p.rows) && price > 0; r++ {
		row := &p.rows[r]
		p.meter.Scan(echoScans * (len(row.Text) + len(row.Outer)))
		price = min(price, max(Echo(token, row.Text), Echo(token, row.Outer)))
	}
	if class == chars.Digit && len(p.rows) == 1 && strings.ContainsAny(p.rows[0].Text, "0123456789") {
		price += cost.EchoDigits
	}
	return price
}

// OfPart is [Prices.Of] for a part of an output, which may be a mere fragment of a token.
func (p *Prices) OfPart(out string, part lang.Range) int {
	if part.Len() > 1 && chars.CutsToken(out, part.Lo, part.Hi) {
		return p.Of(part.In(out)) + cost.Fragment
	}
	return p.Of(part.In(out))
}

// OfIgnoringInput is what a sequence pays for being one constant, inside so many loops. Each further row that has the
// same output makes that likelier, and a loop counts as two: replacing every item by one text is common.
func (p *Prices) OfIgnoringInput(depth int) int {
	const shortestLabel = 3 // characters
	price := cost.NoInput
	if out := p.rows[0].Out; chars.Kinds(out)&chars.Digit == 0 && chars.Count(out) >= shortestLabel {
		price = cost.NoInputWord // Words are often just labels; numbers seldom are.
	}
	return price / (len(p.rows) + 2*depth)
}
