package convert

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
)

// Key says what a sort compares.
type Key uint8

// The keys.
const (
	Unsorted Key = iota
	Natural      // numbers by value, and text whatever its case
	Exact        // character codes
	Size         // length
)

// Sort is a stable sort that may also drop repeats.
type Sort struct {
	Key        Key
	Descending bool
	Unique     bool
	Squeeze    bool // drops an item that equals the one before it
}

// Describe implements [lang.Selection].
func (s Sort) Describe() string {
	words := [...]string{"", "sorted", "sorted by character code", "sorted by length"}[s.Key]
	if s.Descending {
		words += " downwards"
	}
	if s.Unique {
		words += " without repeats"
	}
	if s.Squeeze {
		words += " without equal neighbours"
	}
	return strings.TrimSpace(words)
}

// Select implements [lang.Selection].
func (s Sort) Select(items []lang.Range, text string) []lang.Range {
	if s.Unique {
		seen := map[string]bool{}
		items = slices.DeleteFunc(items, func(item lang.Range) bool {
			repeated := seen[item.In(text)]
			seen[item.In(text)] = true
			return repeated
		})
	}
	if s.Squeeze {
		items = slices.CompactFunc(items, func(a, b lang.Range) bool { return a.In(text) == b.In(text) })
	}
	if s.Key != Unsorted {
		slices.SortStableFunc(items, func(a, b lang.Range) int {
			if s.Descending {
				a, b = b, a
			}
			return s.Key.compare(a.In(text), b.In(text))
		})
	}
	return items
}

func (k Key) compare(a, b string) int {
	switch k {
	case Exact:
		return strings.Compare(a, b)
	case Size:
		return cmp.Compare(chars.Count(a), chars.Count(b))
	}
	if x, ok := numeric(a); ok {
		// Long numbers may round alike, and then their digits decide.
		if y, ok := numeric(b); ok && (x != y || x < 1<<53) {
			return cmp.Compare(x, y)
		}
	}
	i, j := chars.Alike(a, b)
	if i == len(a) || j == len(b) {
		return cmp.Compare(len(a)-i, len(b)-j)
	}
	if x, y := digitsAround(a, i), digitsAround(b, j); x != "" && y != "" {
		x, y = strings.TrimLeft(x, "0"), strings.TrimLeft(y, "0")
		if order := cmp.Or(cmp.Compare(len(x), len(y)), strings.Compare(x, y)); order != 0 {
			return order
		}
	}
	return cmp.Compare(chars.Fold([]rune(a[i:chars.Next(a, i)])[0]), chars.Fold([]rune(b[j:chars.Next(b, j)])[0]))
}

func digitsAround(text string, i int) string {
	return text[chars.SkipBack(text, i, chars.Digit):chars.Skip(text, i, chars.Digit)]
}

// numeric reads a number for comparison alone, so its rounding never reaches an output.
func numeric(text string) (float64, bool) {
	if last, _ := chars.Before(text, len(text)); last != chars.Digit {
		return 0, false
	}
	value, err := strconv.ParseFloat(text, 64)
	return value, err == nil
}
