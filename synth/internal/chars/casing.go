package chars

import (
	"sync"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/rangetable"
)

// Casing returns each letter that one of Unicode's full case mappings changes, with what it becomes.
// That may be several letters, as for ß and ﬁ.
type Casing func() map[rune]string

// The mappings. A word's initial takes title case, which for ǆ and for Georgian is not upper case.
var (
	ToUpper = tabulate(cases.Upper, unicode.Lower, unicode.Title)
	ToTitle = tabulate(cases.Title, unicode.Lower, unicode.Upper)
	ToLower = tabulate(cases.Lower, unicode.Upper, unicode.Title)
)

// tabulate asks a caser about each letter once, on first use: a caser serves one goroutine, and rules serve many.
func tabulate(newCaser func(language.Tag, ...cases.Option) cases.Caser, letters ...*unicode.RangeTable) Casing {
	return sync.OnceValue(func() map[rune]string {
		caser, changes := newCaser(language.Und), map[rune]string{}
		rangetable.Visit(rangetable.Merge(letters...), func(r rune) {
			if changed := caser.String(string(r)); changed != string(r) {
				changes[r] = changed
			}
		})
		return changes
	})
}
