package lang_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/convert"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

func lane(base lang.Base, offset, step int) lang.Lane {
	return lang.Lane{Start: lang.Form{Base: base, Offset: offset}, Step: step}
}

func run(until lang.Until, count lang.Form, lanes ...lang.Lane) *lang.Order {
	return &lang.Order{Runs: []lang.Run{{Lanes: lanes, Until: until, Count: count}}}
}

func TestOrders(t *testing.T) {
	comma := lang.Lane{Constant: new(","), Free: true}
	third := run(lang.Rounds, lang.Form{Offset: 1}, lane(lang.Zero, 3, 0))
	worded := map[string]bool{}
	for _, c := range []struct {
		order *lang.Order
		want  string // at the lengths 0, 1, 4 and 5; ! where it does not apply
	}{
		{lang.Forward, " 1 1234 12345"},
		{lang.Reversed, " 1 4321 54321"},
		{third, "! ! 3 3"},
		{run(lang.ListEnd, lang.Form{}, lane(lang.Zero, 2, 2)), "  24 24"},
		{run(lang.ListEnd, lang.Form{}, lane(lang.Zero, 2, 2), lane(lang.Zero, 1, 2)), " 1 2143 21435"},
		{run(lang.ListEnd, lang.Form{}, lane(lang.Zero, 1, 1), comma), " 1 1,2,3,4 1,2,3,4,5"},
		{run(lang.Rounds, lang.Form{Base: lang.HalfDown}, lane(lang.Zero, 1, 1)), "  12 12"},
		{run(lang.Slots, lang.Form{Base: lang.Length}, lane(lang.Zero, 1, 1), lane(lang.Length, 0, -1)), " 1 1423 15243"},
		{run(lang.Reaching, lang.Form{Base: lang.Length, Offset: -1}, lane(lang.Zero, 2, 1)), "  23 234"},
		{run(lang.BothEnds, lang.Form{}, lane(lang.Length, -1, 2), lane(lang.Length, 0, 2), comma), " 1 12,34 1,23,45"},
	} {
		var got []string
		for _, length := range []int{0, 1, 4, 5} {
			slots, ok := c.order.Expand(nil, length)
			text := ""
			for _, slot := range slots {
				if slot.Constant != nil {
					text += *slot.Constant
				} else {
					text += strconv.Itoa(slot.Position)
				}
			}
			if !ok {
				text = "!"
			}
			got = append(got, text)
		}
		words := c.order.Describe()
		if strings.Join(got, " ") != c.want || worded[words] {
			t.Errorf("%s: got %q, want %q and words of its own", words, got, c.want)
		}
		worded[words] = true
	}
}

func part(steps ...lang.Step) *lang.Piece { return &lang.Piece{Source: lang.Text, Span: steps} }

func word(index int, take lang.Take) lang.Step {
	return lang.Step{View: view.Words, Index: index, Take: take}
}

func loop(a lang.Arrange) lang.Rule {
	a.View = view.Words
	return lang.Only(&lang.Piece{Source: lang.Text, Loop: &a})
}

func TestRules(t *testing.T) {
	const text, none = "ab cd 3", "does not apply"
	x, hasDigit := &lang.Piece{Constant: "x"}, &lang.Test{View: view.Digit, Count: 1}
	upper := lang.Only(&lang.Piece{Source: lang.Text, Convert: convert.Upper})
	when := func(test lang.Test) lang.Rule { return lang.Rule{{Test: &test, Seq: lang.Seq{x}}, {}} }
	worded := map[string]bool{}
	for _, c := range []struct {
		rule lang.Rule
		want string
	}{
		{lang.Only(part(word(-1, lang.Item)), x, part(word(1, lang.Item))), "3xab"},
		{lang.Only(part(word(2, lang.From))), "cd 3"},
		{lang.Only(part(word(2, lang.Through))), "ab cd"},
		{lang.Only(part(word(-2, lang.Before))), "ab "},
		{lang.Only(part(lang.Step{View: view.Words, Index: 1, Take: lang.After, Trim: chars.Space})), "cd 3"},
		{lang.Only(part(word(2, lang.Item), lang.Step{View: view.Characters, Index: -1})), "d"},
		{lang.Only(x, part(word(4, lang.Item))), none},
		{lang.Only(part(lang.Step{View: view.Words, Index: 4, Take: lang.Before, Lenient: true})), text},
		{lang.Only(x, &lang.Piece{Source: lang.Text, Span: lang.Span{word(5, lang.Item)}, Optional: true}), "x"},
		{lang.Rule{{Seq: lang.Seq{x, part(word(4, lang.Item))}}, upper[0]}, "AB CD 3"},
		{lang.Rule{{Test: hasDigit, Seq: lang.Seq{part(word(4, lang.Item))}}, upper[0]}, none},
		{when(lang.Test{View: view.Words, Count: 3}), "x"},
		{when(lang.Test{View: view.Words, Count: 3, Negate: true}), ""},
		{when(lang.Test{View: view.Digit, Where: lang.AtStart}), ""},
		{when(lang.Test{View: view.Digit, Where: lang.AtEnd}), "x"},
		{when(lang.Test{View: view.Letters, Where: lang.Throughout}), ""},
		{loop(lang.Arrange{Order: lang.Reversed, Separator: ",", LastSeparator: "&"}), "3,cd&ab"},
		{loop(lang.Arrange{Filter: hasDigit}), "3"},
		{loop(lang.Arrange{Choose: convert.Sort{Key: convert.Exact}, First: lang.Only(x), Body: upper}), "xABCD"},
		{loop(lang.Arrange{InPlace: true, Body: lang.Only(&lang.Piece{Source: lang.Counter}, x)}), "1x 2x 3x"},
		{loop(lang.Arrange{Body: lang.Only(part(), &lang.Piece{Source: lang.Outer, Span: lang.Span{word(-1, lang.Item)}})}), "ab3cd333"},
	} {
		var machine lang.Machine
		out, branch := machine.Run([]byte(">"), c.rule, text)
		got, words := string(out[1:]), c.rule.Describe("the text")
		if branch < 0 {
			got += none
		}
		if got != c.want || worded[words] {
			t.Errorf("%s: got %q, want %q and words of its own", words, got, c.want)
		}
		worded[words] = true

		traced, origins, applies := machine.Trace(c.rule, text)
		if applies != (branch >= 0) {
			t.Errorf("%s: Trace and Run differ on whether the rule applies", words)
		}
		rebuilt := ""
		for _, o := range origins {
			if rebuilt += o.Out.In(traced); !o.Constant && !strings.EqualFold(o.In.In(text), o.Out.In(traced)) {
				t.Errorf("%s: %q does not come from %q", words, o.Out.In(traced), o.In.In(text))
			}
		}
		if rebuilt != string(out[1:]) {
			t.Errorf("%s: the origins cover %q", words, rebuilt)
		}
	}
}

func TestNestedLoopsStopAtTheOutputLimit(t *testing.T) {
	square := loop(lang.Arrange{Body: lang.Only(&lang.Piece{Source: lang.Outer})})
	var machine lang.Machine
	if out, branch := machine.Run(nil, square, strings.Repeat("a ", lang.MaxOutput>>10)); branch >= 0 || len(out) > 0 {
		t.Errorf("got %d bytes", len(out))
	}
}

func TestWording(t *testing.T) {
	nth := func(index int) string { return lang.Span{word(index, lang.Item)}.Describe("") }
	for want, got := range map[string]string{
		"runs of digits":        lang.Plural("run of digits"),
		`fields between " of "`: lang.Plural(`field between " of "`),
		`"a"`:                   lang.Plural(`"a"`),
		`" \t\u00a0\x1b\u202e"`: lang.Quote(" \t\u00a0\x1b\u202e"),
		`'say "é"'`:             lang.Quote(`say "é"`),
		"second last word":      nth(-2),
		"12th word":             nth(12),
		"23rd word":             nth(23),
		"L/2-1":                 fmt.Sprint(lang.Form{Base: lang.HalfDown, Offset: -1}),
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
