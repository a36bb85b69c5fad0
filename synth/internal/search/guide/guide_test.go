package guide

import (
	"slices"
	"strings"
	"testing"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/work"
)

func guideFor(t *testing.T, in, out string) *Guide {
	return new(Guides).Of(&work.Runner{Meter: work.NewMeter(t.Context(), work.Unlimited)}, work.NewRow(in, out))
}

func kindOf(p Proposal) string {
	switch {
	case p.Loop != nil:
		return "loop"
	case p.Value != nil:
		return "value"
	case p.Convert != nil:
		return "conversion"
	}
	return "copy"
}

// Each case has a proposal of one kind that reads a window and writes all of the output. Its price is the least.
var cases = []struct {
	in, out, kind, window string
	price                 int
}{
	{"a bcd e", "bcd", "copy", "bcd", 0},
	{"a bcd e", "BCD", "conversion", "bcd", cost.Case},
	{"x École", "Ecole", "conversion", "École", cost.Unaccent},
	{"id 42", "00042", "conversion", "42", cost.LongPad},
	{"id 42", "4200", "conversion", "42", cost.ZerosAfter},
	{"aa bb cc", "aa, bb, cc", "loop", "aa bb cc", cost.Loop + 3 + cost.Delimiter},
	{"aa bb cc", "cc,bb,aa", "loop", "aa bb cc", cost.Loop + 2 + cost.Backwards + cost.Delimiter},
	{"aa bb", "aa+bb", "loop", "aa bb", cost.Loop + 2 + cost.TwoItems + cost.Delimiter},
	{"aa b cc", "aa,b & cc", "loop", "aa b cc", cost.Loop + 2 + cost.LastSeparator + 4 + cost.Delimiter},
	{"a b c", "a,b;c", "loop", "a b c", cost.Loop + 4 + cost.LastSeparator + cost.OddLastSeparator + cost.Delimiter},
	{"aa bb cc", "aa+bb", "loop", "aa bb", cost.Loop + 2 + cost.TwoItems + cost.OddPair + cost.Delimiter},
	{"aa bb cc", "bb+aa", "loop", "aa bb", work.Unlimited},       // Two of three, backwards, are chance.
	{"aa bb cc", "AA BB CC", "loop", "aa bb cc", work.Unlimited}, // That is a recased copy.
	{"aa_bb", "aaBb", "loop", "aa_bb", cost.Loop + cost.Case + cost.Delimiter},
	{"xa yb zc", "XYZ", "loop", "xa yb zc", cost.Loop + cost.Initial + cost.Case + cost.Delimiter},
	{"1-23-45-6", "3456", "loop", "1-23-45-6", cost.Loop + cost.Run + cost.Index(4) + cost.RareView},
	{"<b>aa</b><b>cc</b><b>dd</b>", "aa,cc,dd", "loop", "<b>aa</b><b>cc</b><b>dd</b>", cost.Loop + 2 + cost.Label},
}

func TestProposals(t *testing.T) {
	for _, c := range cases {
		least := work.Unlimited
		for _, p := range guideFor(t, c.in, c.out).Proposals(0) {
			if kindOf(p) == c.kind && p.Window.In(c.in) == c.window && p.Length == len(c.out) {
				least = min(least, p.Price)
			}
		}
		if least != c.price {
			t.Errorf("%s => %s: the %s costs %d, want %d", c.in, c.out, c.kind, least, c.price)
		}
	}
}

// Joins are followed by a shortcut, which must agree with the loops that they become.
func TestAProposalWritesWhatComesNext(t *testing.T) {
	var machine lang.Machine
	for _, c := range cases {
		g := guideFor(t, c.in, c.out)
		for at := range c.out {
			for _, p := range g.Proposals(at) {
				got, _ := machine.Emit(nil, new(p.Piece()), &lang.Scope{Text: c.in}, p.Window)
				whole := p.Loop == nil || p.Window.Len() == len(c.in)
				if p.Value == nil && whole && string(got) != c.out[at:at+p.Length] {
					t.Errorf("%s => %s at %d: a %s of length %d writes %q", c.in, c.out, at, kindOf(p), p.Length, got)
				}
			}
		}
	}
}

func TestAValueIsProposedOnceForEachLength(t *testing.T) {
	const in, out = "on 2031-03-07", "7 March 2031"
	var lengths []int
	for _, p := range guideFor(t, in, out).Proposals(0) {
		if kindOf(p) == "value" && p.Window.In(in) == "2031-03-07" && p.View().Noun() == "date" {
			lengths = append(lengths, p.Length)
		}
	}
	if want := []int{len(out), len("7 March"), len("7")}; !slices.Equal(lengths, want) {
		t.Errorf("got %v, want %v", lengths, want)
	}
}

func TestNothingEndsInsideAPlainToken(t *testing.T) {
	for _, c := range []struct {
		in, out string
		ends    []int
	}{
		{"Ada Lovelace", "Lovelace", []int{8}},
		{"tidy", "untidy", []int{2, 3, 4, 5, 6}},
		{"getName", "getName", []int{3, 7}},
	} {
		g := guideFor(t, c.in, c.out)
		if got := g.ConstantEnds(0, false); !slices.Equal(got, c.ends) {
			t.Errorf("%s => %s: constants end at %v, want %v", c.in, c.out, got, c.ends)
		}
	}
	for _, p := range guideFor(t, "Ada Lovelace", "Lovelace").Proposals(0) {
		if p.Length < len("Lovelace") {
			t.Errorf("a %s of length %d is proposed", kindOf(p), p.Length)
		}
	}
}

func TestALongMatchIsCertain(t *testing.T) {
	text := strings.Repeat("ab cd ", certainLength)
	found := guideFor(t, "x "+text, text).Proposals(0)
	if !Certain(found) || found[len(found)-1].Length < len(text)/2 {
		t.Errorf("lengths run from %d down to %d", found[0].Length, found[len(found)-1].Length)
	}
}
