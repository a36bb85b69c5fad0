package search

import (
	"strings"

	"github.com/agnivade/levenshtein"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/search/work"
)

// Lengths in bytes. In a shorter text than these, a difference is as likely to be meant.
const (
	shortestWithSlip     = 3
	shortestWithTwoSlips = 9
	// longestCompared bounds the edit distance's quadratic time, from the first difference on.
	longestCompared = 2000
)

// nearly reports whether a slip of the fingers could turn a text into another.
func nearly(meant, typed string) bool {
	lo := chars.Shared(meant, typed)
	a, b := meant[lo:], typed[lo:]
	if len(meant) < shortestWithSlip || max(len(a), len(b)) > longestCompared {
		return false
	}
	distance := levenshtein.ComputeDistance(a, b)
	return distance == 1 || transposed(a, b) || distance == 2 && len(meant) >= shortestWithTwoSlips && len(a) == len(b)
}

// transposed reports whether two texts differ only in the order of two neighbouring bytes.
func transposed(a, b string) bool {
	lo := chars.Shared(a, b)
	a, b = a[lo:], b[lo:]
	return len(a) > 1 && len(a) == len(b) && a[0] == b[1] && a[1] == b[0] && a[2:] == b[2:]
}

// garblesCopy reports whether a row's output swaps two letters of a word that it copies.
// That is a slip of the fingers, which no other record takes after.
func garblesCopy(r work.Row, correction string) bool {
	at := chars.Shared(correction, r.Out)
	word := correction[chars.SkipBack(correction, at, chars.Alnum):chars.Skip(correction, at, chars.Alnum)]
	return transposed(correction, r.Out) && len(word) >= shortestWithSlip && strings.Contains(r.Text, word)
}
