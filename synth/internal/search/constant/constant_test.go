package constant

import (
	"testing"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/work"
)

func TestEcho(t *testing.T) {
	for _, c := range []struct {
		name, token, input string
		want               int
	}{
		{"nothing alike", "Dear", "Ada Lovelace", 0},
		{"a word", "ADA", "Ada Lovelace", cost.Echo},
		{"a word's start", "Love", "Ada Lovelace", cost.Echo},
		{"an initial", "l", "Ada Lovelace", cost.EchoInitial},
		{"a last letter", "e", "Ada Lovelace", cost.EchoFinal},
		{"a monogram", "AL", "Ada Lovelace", 2 * cost.EchoInitial},
		{"words put together", "BellOff", "bell-off", 2*cost.Echo + 7*cost.EchoLetter},
		{"a short word in a long one", "information", "for", cost.Echo},
		{"a word's middle", "vela", "Lovelace", cost.Echo},
		{"an anagram", "enots", "stone", cost.Echo},
		{"a changed middle", "stxne", "stone", cost.Echo + 2*cost.EchoLetter},
	} {
		if got := Echo(c.token, c.input); got != c.want {
			t.Errorf("%s: got %d, want %d", c.name, got, c.want)
		}
	}
}

func pricesFor(t *testing.T, inputs ...string) *Prices {
	var rows []work.Row
	for _, in := range inputs {
		rows = append(rows, work.NewRow(in, ""))
	}
	return NewPrices(new(work.NewMeter(t.Context(), work.Unlimited)), rows)
}

func TestPrices(t *testing.T) {
	for _, c := range []struct {
		name, text string
		inputs     []string
		extra      int
	}{
		{"every input has it", "Ada,", []string{"Ada Byron", "ada king"}, cost.Echo},
		{"one input lacks it", "Ada,", []string{"Ada Byron", "Bob King"}, 0},
		{"digits beside one input's", "7", []string{"a 12"}, cost.EchoDigits},
		{"digits that two rows agree on", "7", []string{"a 12", "b 3"}, 0},
	} {
		if got := pricesFor(t, c.inputs...).Of(c.text) - Length(c.text); got != c.extra {
			t.Errorf("%s: it costs %d more, want %d", c.name, got, c.extra)
		}
	}
}

func TestAFragmentCostsMore(t *testing.T) {
	prices, un := pricesFor(t, "x"), lang.Range{Hi: 2}
	if got := prices.OfPart("unfit", un) - prices.OfPart("un fit", un); got != cost.Fragment {
		t.Errorf("got %d", got)
	}
}
