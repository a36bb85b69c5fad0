package number

import (
	"math/bits"
	"strings"
)

// syntax reads decimal numbers. It is both a view and a source.
type syntax struct {
	decimalComma bool
	thousand     int64 // what the suffix K stands for, if suffixes are read
}

const (
	traitPadded uint64 = 1 << iota
	traitPlus
	traitGrouped
	traitOddGroups
	traitExponent
	traitBrackets
	traitSuffix
	traitNoCurrency // followed by one for each currency
)

var syntaxTraits = [...]string{
	"leading zeros", "a plus sign", "a thousands separator", "digits in groups", "an exponent",
	"a number in brackets", "a suffix such as K or M", "no currency sign",
}

func (s syntax) punctuation() punctuation {
	if s.decimalComma {
		return commaed
	}
	return pointed
}

func (s syntax) Read(text string) Value {
	var v Value
	if !IsDigit(text, 0) || !IsDigit(text, len(text)-1) {
		text = strings.Trim(text, " ")
		if hasAt(text, 0, "(") && hasAt(text, len(text)-1, ")") {
			text, v.Traits = text[1:len(text)-1], traitBrackets
		}
	}
	p := s.punctuation()
	n, ok := scan(text, 0, p)
	if !ok || v.Traits == traitBrackets && n.sign != 0 {
		return Value{Decimal: Invalid}
	}
	if n.end < len(text) {
		v.Traits |= s.readRest(text, &n)
	}
	v.Decimal = n.value
	if v.Traits&traitBrackets != 0 {
		v.Decimal = v.neg()
	}
	if n.padded {
		v.width = int32(n.digits)
	}
	v.Traits |= traitNoCurrency<<n.currency | When(n.padded, traitPadded) |
		When(n.sign == '+', traitPlus) | When(n.grouped, traitGrouped)
	return v
}

// readRest reads what follows a plain numeral, and spoils n unless that is all of text.
func (s syntax) readRest(text string, n *numeral) (traits uint64) {
	for _, group := range oddGroups {
		if hasAt(text, n.end, group) && !n.grouped {
			*n, _ = scan(text, 0, punctuation{s.punctuation().point, group})
			traits = When(n.grouped, traitOddGroups)
		}
	}
	if exponent, end := scanExponent(text, n.end); end > n.end {
		n.value, n.end = n.value.shift(exponent), end
		traits |= traitExponent
	}
	if power, end := scanSuffix(text, n.end); s.thousand != 0 && end > n.end {
		for range power {
			n.value = n.value.mul(Int(s.thousand))
		}
		n.value, n.end = n.value.trim(0), end
		traits |= traitSuffix
	}
	if n.end < len(text) {
		n.value = Invalid
	}
	return traits
}

func (s syntax) Describe(subject string) string {
	switch {
	case s.thousand != 0:
		return subject + " (K is " + Int(s.thousand).String() + ")"
	case s.decimalComma:
		return subject + " (read with a decimal comma)"
	default:
		return subject
	}
}

func (syntax) TraitName(bit uint64) string {
	i := bits.TrailingZeros64(bit)
	if i < len(syntaxTraits) {
		return syntaxTraits[i]
	}
	return "the sign " + currencies[(i-len(syntaxTraits))%len(currencies)]
}

// When returns the traits if the condition holds.
func When(condition bool, traits uint64) uint64 {
	if condition {
		return traits
	}
	return 0
}

// scanSuffix reads a word for a power of a thousand at i, such as "K" or " MB".
func scanSuffix(text string, i int) (power, end int) {
	start := i
	if hasAt(text, i, " ") {
		start++
	}
	if end = start + len(WordAt(text, start)); end > start && !IsDigit(text, end) {
		for _, ladder := range ladders {
			for power, suffix := range ladder {
				if len(suffix) == end-start && strings.EqualFold(suffix, text[start:end]) {
					return power, end
				}
			}
		}
	}
	return 0, i
}
