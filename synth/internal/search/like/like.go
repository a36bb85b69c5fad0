// Package like compares texts whatever their case and accents.
package like

import (
	"unicode/utf8"

	"tdx/synth/internal/chars"
)

// firstLead is the least byte that starts a character of several bytes.
const firstLead = 0xc0

// MayStart is a quick test of whether two characters with these first bytes may differ only in case and accents.
func MayStart(a, b byte) bool {
	return a|' ' == b|' ' || a >= firstLead || b >= firstLead && a < utf8.RuneSelf
}

// Contains reports whether text holds part, which is not empty.
func Contains(text, part string) bool {
	for at := range len(text) {
		if !MayStart(text[at], part[0]) || chars.InRune(text, at) {
			continue
		}
		if _, matched := chars.Alike(text[at:], part); matched == len(part) {
			return true
		}
	}
	return false
}

// Related reports whether a part of an output might be made from an item: they are both values, or share a word's
// first two letters, or the part is short enough to be the item's initial.
func Related(item, part string) bool {
	const longestInitial = 3 // bytes, as in "A. "
	if from := chars.Kinds(item); from&chars.Digit != 0 {
		to := chars.Kinds(part)
		if to&chars.Digit != 0 || from&chars.Letter == 0 && to&chars.Letter != 0 {
			return true
		}
	}
	for at := 0; at < len(item); {
		end := chars.TokenEnd(item, at)
		start := item[at:min(end, chars.Next(item, min(at+1, end-1)))]
		if class, _ := chars.At(item, at); class&chars.Alnum != 0 && Contains(part, start) {
			return true
		}
		at = end
	}
	word := item[chars.Skip(item, 0, chars.Separator):]
	if word == "" {
		return true
	}
	// A part of the item's own length may be its letters in another order.
	return (len(part) <= longestInitial || len(part) == len(item)) && Contains(part, word[:chars.Next(word, 0)])
}
