package view_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

// cases has an entry for each kind of view. The properties run on all of them.
var cases = []struct {
	view lang.View
	text string
	want string // the items, each followed by |
}{
	{view.Characters, "ae\u0301👩‍👧🇫🇷", "a|e\u0301|👩‍👧|🇫🇷|"},
	{view.Digit, "a1 ٣", "1|٣|"},
	{view.Vowel, "Éclair e\u0301", "É|a|i|e\u0301|"},
	{view.Words, " a,b\u00a0c\td ", "a,b|c|d|"},
	{view.Spaces, "a \tb\u00a0", " \t|\u00a0|"},
	{view.Letters, "Re\u0301my2日本", "Re\u0301my|日本|"},
	{view.Capitals, "aBCdÉ", "BC|É|"},
	{view.Separators, "a, b-c", ", |-|"},
	{view.Identifiers, "a_1.b", "a_1|b|"},
	{view.Names, "-O'Neil-Ray, 'Al'", "O'Neil-Ray|Al|"},
	{view.DottedNames, "see a.b-c.", "see|a.b-c|"},
	{view.Phrases, "12 New York , NY", "New York|NY|"},
	{view.Tokens{}, "a1, b", "a1|,| |b|"},
	{view.NameParts{}, "parseHTTPReply2_éTé", "parse|HTTP|Reply2|é|Té|"},
	{view.NameParts{DigitsApart: true}, "utf8Name", "utf|8|Name|"},
	{view.Lines, "", ""},
	{view.Fields{Delimiter: ","}, ",a,,b,", "|a||b||"},
	{view.Fields{Delimiter: ", "}, "a,b, c", "a,b|c|"},
	{view.Fields{Delimiter: ",", Trim: true}, " a , ,b", "a||b|"},
	{view.Fields{Delimiter: "--"}, "a---b", "a|-b|"},
	{view.Fields{Delimiter: " - "}, "a - - b", "a|- b|"},
	{view.Cells{Delimiter: ','}, `a,"b,""c",,"d`, `a|"b,""c"||"d|`},
	{view.Cells{Delimiter: ',', Unquoted: true}, `"a,b",c"d,""`, `a,b|c"d||`},
	{view.Literal{Text: "aa"}, "aaaaa", "aa|aa|"},
	{view.Literal{Text: "e"}, "e\u0301e", "e|"},
	{view.Literal{Text: "\xc3"}, "é\xc3", "\xc3|"},
	{view.Literal{Text: "\xa9"}, "é\xa9", "\xa9|"},
	{view.Literal{Text: "👧"}, "👩‍👧 👧", "👧|"},
	{view.Literal{Text: "a", Whole: true}, "a aa ba a_", "a|a|"},
	{&view.AnyOf{Literals: []view.Literal{{Text: "ab"}, {Text: "a"}}}, "aab", "a|ab|"},
	{view.Bracketed{Open: '('}, `) (a(b)) (")") (it's) (c`, `a(b)|")"|it's|`},
	{view.Bracketed{Open: '[', Outer: true}, "[][a]", "[]|[a]|"},
	{view.Quoted{Quote: '"'}, `"a\"b" "" "c`, `a\"b||`},
	{view.Quoted{Quote: '\'', Outer: true}, "it's 'a'", "'a'|"},
	{view.Arguments{Delimiter: ','}, `a, f(b, c), "d,e",`, `a|f(b, c)|"d,e"|`},
	{view.Arguments{Delimiter: ',', Open: '('}, "x, f(a, [b, c]) g(d)", "a|[b, c]|"},
	{view.Between{Left: "(", Right: ","}, "(a,(,(b", "a||"},
	{view.Between{Left: "-", Right: "\n", Outer: true}, "-a\nb-c", "-a\n|-c|"},
	{view.Call{Head: view.Identifiers}, "f(g(x)) y h() k(", "f(g(x))|h()|"},
	{view.Pattern{Shape: "9-9"}, "1-22 3- 4-5", "1-22|4-5|"},
	{view.Pattern{Shape: "A99", Exact: true}, "A12 B123 CD12", "A12|"},
	{view.PatternOf("Ada", false), "the Élan of it", "Élan|"},
	{view.Flanked{View: view.Digits, Left: "-"}, "1 2 3 4 5 6 7 8 9 -10 -11", "10|11|"},
	{view.Flanked{View: view.Letters, Left: "-", Right: "-", Outer: true}, "-a-b-c-", "-a-|-c-|"},
	{view.Holding{View: view.Words, Part: view.Digit}, "a b1 c 2", "b1|2|"},
	{view.Groups{View: view.Words, Size: 2}, "a b c", "a b|c|"},
	{view.NumberAbove{Limit: -2}, "at -1.5", "at -1.5|"},
	{view.NumberAbove{Limit: 2}, "2", ""},
	{view.NumberAbove{Limit: 2, OrEqual: true}, "a-2", "a-2|"},
	{view.EvenNumber{}, "x10 3", "x10 3|"},
	{view.EvenNumber{}, "9007199254740993", ""},
}

func TestItems(t *testing.T) {
	for _, c := range cases {
		got := ""
		for _, item := range c.view.Items(nil, c.text, -1) {
			got += item.In(c.text) + "|"
		}
		if got != c.want {
			t.Errorf("%s of %q: got %q, want %q", c.view.Noun(), c.text, got, c.want)
		}
	}
}

var (
	characters = append(strings.Split("aabeAB112    ,,--._'\"\"\\(())[]\n\téÉ日\u00a0👧", ""), "e\u0301", "👩‍👧", "🇫🇷")
	fragments  = append([]string{"\u0301", "\u0301", "\u200d", "\xff", "\xc3"}, characters...)
)

// forEachView checks every view on texts drawn from a few of the parts at a time, so that they repeat.
func forEachView(t *testing.T, parts []string, check func(v lang.View, text string, items []lang.Range) error) {
	t.Helper()
	for _, c := range cases {
		r := rand.New(rand.NewPCG(1, 1))
		for range 1500 {
			pool, text := r.Perm(len(parts))[:2+r.IntN(8)], ""
			for range r.IntN(30) {
				text += parts[pool[r.IntN(len(pool))]]
			}
			if err := check(c.view, text, c.view.Items(nil, text, -1)); err != nil {
				t.Errorf("%s of %+q: %v", c.view.Noun(), text, err)
				break
			}
		}
	}
}

func TestItemsAreOrderedAndDisjoint(t *testing.T) {
	forEachView(t, fragments, func(_ lang.View, text string, items []lang.Range) error {
		done := 0
		for _, item := range items {
			if item.Lo < done || item.Hi < item.Lo || item.Hi > len(text) {
				return fmt.Errorf("got %v", items)
			}
			done = item.Hi
		}
		return nil
	})
}

func TestItemsKeepCharactersWhole(t *testing.T) {
	forEachView(t, characters, func(_ lang.View, text string, items []lang.Range) error {
		edges := map[int]bool{len(text): true}
		for i := 0; i < len(text); i = chars.Next(text, i) {
			edges[i] = true
		}
		if slices.ContainsFunc(items, func(item lang.Range) bool { return !edges[item.Lo] || !edges[item.Hi] }) {
			return fmt.Errorf("got %v", items)
		}
		return nil
	})
}

func TestLimitAppendsAPrefixOfTheItems(t *testing.T) {
	earlier := []lang.Range{{Lo: 98, Hi: 99}}
	forEachView(t, fragments, func(v lang.View, text string, items []lang.Range) error {
		for limit := range len(items) + 2 {
			want := slices.Concat(earlier, items[:min(limit, len(items))])
			if got := v.Items(slices.Clone(earlier), text, limit); !slices.Equal(got, want) {
				return fmt.Errorf("limit %d: got %v, want %v", limit, got, want)
			}
		}
		return nil
	})
}

func TestFromEndAgreesWithItems(t *testing.T) {
	forEachView(t, fragments, func(v lang.View, text string, items []lang.Range) error {
		backward, ok := v.(lang.Backward)
		for n := 1; ok && n <= len(items)+1; n++ {
			got, found := backward.FromEnd(text, n)
			if found != (n <= len(items)) || found && got != items[len(items)-n] {
				return fmt.Errorf("item %d from the end of %v is %v, %v", n, items, got, found)
			}
		}
		return nil
	})
}

// BenchmarkItems reads texts that invite a second look at each byte. A linear view's MB/s is the same at both sizes.
func BenchmarkItems(b *testing.B) {
	for _, unit := range []string{"a", "a(", `'\`, `("\`, "-", "\u0301", "A", "1", " ", "🇫"} {
		for _, size := range []int{10_000, 100_000} {
			text := strings.Repeat(unit, size/len(unit))
			b.Run(fmt.Sprintf("%+q/%d", unit, size), func(b *testing.B) {
				b.SetBytes(int64(len(text) * len(cases)))
				var items []lang.Range
				for b.Loop() {
					for _, c := range cases {
						items = c.view.Items(items[:0], text, -1)
					}
				}
			})
		}
	}
}
