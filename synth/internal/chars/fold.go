package chars

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Base returns the letter r without its accents.
func Base(r rune) rune {
	const firstNonAlphabet = 0x2000 // Hangul and kana decompose too, but not into accents.
	if r < utf8.RuneSelf || r >= firstNonAlphabet {
		return r
	}
	if base, ok := stroked[r]; ok {
		return base
	}
	var buf [utf8.UTFMax]byte
	if parts := norm.NFD.Properties(utf8.AppendRune(buf[:0], r)).Decomposition(); parts != nil {
		r, _ = utf8.DecodeRune(parts)
	}
	return r
}

// stroked lists the accented letters that Unicode does not decompose.
var stroked = map[rune]rune{'ø': 'o', 'Ø': 'O', 'ł': 'l', 'Ł': 'L', 'đ': 'd', 'Đ': 'D', 'ħ': 'h', 'Ħ': 'H', 'ı': 'i'}

// Fold returns r without case or accents.
func Fold(r rune) rune {
	if r < utf8.RuneSelf {
		if 'A' <= r && r <= 'Z' {
			r += 'a' - 'A'
		}
		return r
	}
	return unicode.ToLower(unicode.ToUpper(Base(r)))
}

// Alike returns the lengths of the longest prefixes of a and b that differ only in case and accents.
func Alike(a, b string) (i, j int) {
	for i < len(a) && j < len(b) {
		x, m := utf8.DecodeRuneInString(a[i:])
		y, n := utf8.DecodeRuneInString(b[j:])
		switch {
		case x == y || Fold(x) == Fold(y):
			i, j = i+m, j+n
		case expanded(x, b[j:]) > 0:
			i, j = i+m, j+expanded(x, b[j:])
		default:
			return i, j
		}
		for MarkAt(a, i) {
			_, m = utf8.DecodeRuneInString(a[i:])
			i += m
		}
		for MarkAt(b, j) {
			_, n = utf8.DecodeRuneInString(b[j:])
			j += n
		}
	}
	return i, j
}

// expanded returns the length of the several letters that r is in upper case, if text starts with them in any case.
func expanded(r rune, text string) int {
	// Only a letter without a capital of its own has several.
	if r < utf8.RuneSelf || Of(r) != Lower || unicode.ToUpper(r) != r {
		return 0
	}
	letters := ToUpper()[r]
	if len(text) < len(letters) || !strings.EqualFold(text[:len(letters)], letters) {
		return 0
	}
	return len(letters)
}

// Shared returns the length of the longest common prefix of a and b that ends between characters.
func Shared(a, b string) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	for n > 0 && (splits(a, n) || splits(b, n)) {
		n--
	}
	return n
}

func splits(text string, i int) bool {
	return i < len(text) && (!utf8.RuneStart(text[i]) || MarkAt(text, i))
}
