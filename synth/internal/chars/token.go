package chars

import (
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// Next returns the end of the grapheme cluster that starts at i.
func Next(text string, i int) int {
	if text[i] < utf8.RuneSelf && (i+1 == len(text) || text[i+1] < utf8.RuneSelf) {
		return i + 1
	}
	// Below the Hebrew block only marks join a cluster, so the full rules can be skipped.
	const simpleBelow = 0xd6
	if _, size := At(text, i); text[i] < simpleBelow && size <= 2 && (i+size == len(text) || text[i+size] < simpleBelow) {
		return i + size
	}
	cluster, _, _, _ := uniseg.FirstGraphemeClusterInString(text[i:], -1)
	return i + len(cluster)
}

// Joined reports whether a cut at i would part two pictures that a joiner makes one, as in 👩‍👧.
func Joined(text string, i int) bool {
	if i >= len(text) || text[i] < utf8.RuneSelf || !strings.HasSuffix(text[:i], string(zeroWidthJoiner)) {
		return false
	}
	_, size := Before(text, i)
	return Next(text, i-size) > i
}

// Count returns the number of grapheme clusters in text.
func Count(text string) (n int) {
	for i := 0; i < len(text); i = Next(text, i) {
		n++
	}
	return n
}

// Edge grades an offset as a place to cut.
type Edge uint8

// The grades, from the most natural cut to the least.
const (
	Hard   Edge = iota // beside a separator or an end
	Soft               // between a letter and a digit, or at a camelCase hump
	Inside             // within a run of letters or of digits
)

// EdgeAt grades the offset i.
func EdgeAt(text string, i int) Edge {
	before, _ := Before(text, i)
	after, size := At(text, i)
	switch {
	case before&Alnum == 0 || after&Alnum == 0:
		return Hard
	case before == after && before != Upper, before == Upper && after == Lower:
		return Inside
	case before == after:
		if next, _ := At(text, i+size); next != Lower {
			return Inside
		}
	}
	return Soft
}

// TokenEnd returns the end of the token that starts at i: a run of letters, of
// digits or of spaces, or one other character.
func TokenEnd(text string, i int) int {
	switch class, _ := At(text, i); {
	case class&Letter != 0:
		return Skip(text, i, Letter)
	case class&Punctuation != 0:
		return Next(text, i)
	default:
		return Skip(text, i, class)
	}
}

// TokenStart returns the start of the token that ends at i.
func TokenStart(text string, i int) int {
	switch class, size := Before(text, i); {
	case class&Letter != 0:
		return SkipBack(text, i, Letter)
	case class&Punctuation != 0:
		for i -= size; Joined(text, i); i -= size {
			_, size = Before(text, i)
		}
		return i
	default:
		return SkipBack(text, i, class)
	}
}

// CutsToken reports whether the part of text from lo to hi starts or ends inside a token.
func CutsToken(text string, lo, hi int) bool {
	return EdgeAt(text, lo) == Inside || EdgeAt(text, hi) == Inside
}
