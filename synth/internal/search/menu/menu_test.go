package menu

import (
	"slices"
	"strings"
	"testing"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/work"
	"tdx/synth/internal/view"
)

// use is a menu for the part of a text that a test marks with ‹ and ›.
type use func(text string, part lang.Range, ceiling int) []Entry

func having(text string, part lang.Range, ceiling int) []Entry {
	return Having(nil, text, part, ceiling)
}
func holding(text string, part lang.Range, ceiling int) []Entry {
	return Holding(nil, text, part, ceiling)
}
func lists(text string, _ lang.Range, _ int) []Entry { return Lists(nil, text) }

func from(text string, part lang.Range, ceiling int) []Entry {
	return Keeping(nil, text, Edge{At: part.Lo, Starts: true}, ceiling)
}

func after(text string, part lang.Range, ceiling int) []Entry {
	return Dropping(nil, text, Edge{At: part.Hi}, ceiling)
}

// changed is the menu for replacing the part by "#".
func changed(text string, part lang.Range, _ int) []Entry {
	return Changed(text, text[:part.Lo]+"#"+text[part.Hi:])
}

func deleted(text string, part lang.Range, _ int) []Entry {
	return Changed(text, text[:part.Lo]+text[part.Hi:])
}

func (u use) of(marked string, ceiling int) []Entry {
	before, rest, _ := strings.Cut(marked, "‹")
	part, after, _ := strings.Cut(rest, "›")
	return u(before+part+after, lang.Range{Lo: len(before), Hi: len(before) + len(part)}, ceiling)
}

var cases = []struct {
	use    use
	marked string
	view   lang.View
	price  int
}{
	{having, "a ‹bc› d", view.Words, cost.Delimiter},
	{having, "‹a›bc", view.Characters, cost.FirstCharacter},
	{having, "a‹b›c", view.Characters, cost.Offset},
	{having, "x\t‹a b›\ty", view.Columns, cost.LineOrColumn},
	{having, `a,"‹b,c›",d`, view.Cells{Delimiter: ',', Unquoted: true}, cost.Delimiter},
	{having, "f(a, ‹g(b)›)", view.Arguments{Delimiter: ',', Open: '('}, cost.Structure},
	{having, "f(‹x›)", view.Bracketed{Open: '('}, cost.Structure},
	{having, "a $‹12›", view.Flanked{View: view.Digits, Left: "$"}, cost.CommonView + cost.Flank},
	{having, "‹12› kg", view.Flanked{View: view.Digits, Right: " kg"}, cost.CommonView + cost.Flank + cost.WordFlank},
	{having, "at ‹9:30› on", view.Pattern{Shape: "9:9"}, cost.Pattern + 1},
	{having, "at ‹a-b› on", view.Pattern{Shape: "a-a"}, cost.Pattern + 1 + cost.LoosePattern},
	{having, "to ‹a@b› now", view.Holding{View: view.Words, Part: view.Literal{Text: "@"}}, cost.RareView},
	{having, "a: 1\nSize: ‹2›", view.Labelled{Label: "Size:"}, cost.Structure},
	{holding, "a;b‹c›d;e", view.Fields{Delimiter: ";"}, cost.Delimiter},
	{holding, "a\n1 sum ‹2›", view.Holding{View: view.Lines, Part: view.Literal{Text: "sum", Whole: true}}, cost.Label},
	{from, "a ‹12› b", view.Digits, cost.CommonView + cost.RunAtCut},
	{from, "a ‹by› b", view.Literal{Text: "by", Whole: true}, cost.Label + cost.BareLabel},
	{after, "a‹-›b", view.Literal{Text: "-"}, cost.Delimiter},
	{after, "a‹->›b", view.Literal{Text: "->"}, cost.ExactDelimiter},
	{after, "a ‹id=›7", view.Literal{Text: "id=", Whole: true}, cost.Label - cost.FieldName},
	{lists, "a and b and c", view.Fields{Delimiter: " and "}, cost.UsualView},
	{lists, "a • b • c", view.Fields{Delimiter: "•", Trim: true}, cost.CommonView},
	{lists, "a1b2c3", view.Groups{View: view.Characters, Size: 2}, cost.RareView},
	{changed, "a ‹12›px", view.Flanked{View: view.Digits, Right: "px", Outer: true}, cost.CommonView + cost.Flank},
	{changed, "a ‹**b**› c", view.Between{Left: "**", Right: "**", Outer: true}, cost.CommonView},
	{changed, "a ‹<i>b</i>›", view.Between{Left: "<i>", Right: "</i>", Outer: true}, cost.CommonView},
	{changed, "x = ‹f(a)›;", view.Call{Head: view.Literal{Text: "f", Whole: true}}, cost.Label},
	{deleted, "Elm St, ‹Apt 4,› Rome", view.Between{Left: "Apt ", Right: ",", Outer: true}, cost.Label},
}

func TestMenus(t *testing.T) {
	for _, c := range cases {
		if got := c.use.of(c.marked, work.Unlimited); !slices.Contains(got, Entry{c.view, c.price}) {
			t.Errorf("%q: no %s for %d in %v", c.marked, c.view.Noun(), c.price, got)
		}
	}
}

// The shortcuts that spare dear views from being built must lose no others.
func TestACeilingLeavesOutJustTheDearerViews(t *testing.T) {
	for _, c := range cases {
		for _, u := range []use{having, holding, from, after} {
			for ceiling := range 20 {
				dearer := func(e Entry) bool { return e.Price > ceiling }
				want := slices.DeleteFunc(u.of(c.marked, work.Unlimited), dearer)
				if got := u.of(c.marked, ceiling); !slices.Equal(got, want) {
					t.Fatalf("%q up to %d: got %v, want %v", c.marked, ceiling, got, want)
				}
			}
		}
	}
}
