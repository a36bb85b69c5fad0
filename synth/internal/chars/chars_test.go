package chars

import (
	"math/rand/v2"
	"testing"

	"github.com/rivo/uniseg"
)

func TestKindAndSizeFromEitherSide(t *testing.T) {
	for text, want := range map[string]Class{
		"": 0, "a": Lower, "ß": Lower, "Ж": Upper, "ǅ": Upper, "E\u0301\u0323": Upper, "日": Caseless, "कि": Caseless, "٣": Digit,
		"\u00a0": Space, "\t": Space, "_": Underscore, "-": Hyphen, ".": Dot, "’": Apostrophe, "👍🏽": Symbol, "\xff": Symbol, "\u0301": Symbol,
	} {
		if class, size := At(text, 0); class != want || size != len(text) {
			t.Errorf("At(%+q) = %v, %d, want %v", text, class, size, want)
		}
		if class, size := Before(text, len(text)); class != want || size != len(text) {
			t.Errorf("Before(%+q) = %v, %d, want %v", text, class, size, want)
		}
	}
}

func TestCountAgreesWithUnicode(t *testing.T) {
	runes := []rune("a1 ,éЖ\u0301\u0483\u0591א\u0600कि\u1100\u1161日\u200c\u200d\ufe0f👩🏽🇫🇷©")
	r := rand.New(rand.NewPCG(1, 1))
	for range 20000 {
		text := ""
		for range r.IntN(6) {
			text += string(runes[r.IntN(len(runes))])
		}
		if got, want := Count(text), uniseg.GraphemeClusterCount(text); got != want {
			t.Fatalf("%+q has %d characters, want %d", text, got, want)
		}
	}
}

func TestEdgeAt(t *testing.T) {
	for _, c := range []struct {
		before, after string
		want          Edge
	}{
		{"", "a", Hard}, {"a", "_b", Hard}, {"a", "1", Soft}, {"e\u0301", "B", Soft}, {"HTTP", "Reply", Soft},
		{"HT", "TP", Inside}, {"A", "b", Inside}, {"1", "2", Inside}, {"日", "本", Inside},
	} {
		if got := EdgeAt(c.before+c.after, len(c.before)); got != c.want {
			t.Errorf("%q|%q: got %d, want %d", c.before, c.after, got, c.want)
		}
	}
}

func TestTokensFromEitherSide(t *testing.T) {
	tokens := []string{"Re\u0301my", "12", " \u00a0", "-", "-", "\xff", "日本", "👩‍👧", "a"}
	text := ""
	for _, token := range tokens {
		text += token
	}
	lo := 0
	for _, token := range tokens {
		hi := lo + len(token)
		if start, end := TokenStart(text, hi), TokenEnd(text, lo); start != lo || end != hi {
			t.Errorf("%q lies at %d-%d, want %d-%d", token, start, end, lo, hi)
		}
		lo = hi
	}
}

func TestTrim(t *testing.T) {
	for text, want := range map[string]string{"": "", " \t": "", "\u00a0a b\u0301 ": "a b\u0301"} {
		if lo, hi := Trim(text, Space); text[lo:hi] != want {
			t.Errorf("%q: got %q, want %q", text, text[lo:hi], want)
		}
	}
}

func TestCommonPrefixes(t *testing.T) {
	for _, c := range []struct{ a, b, shared, alikeA, alikeB string }{
		{"abc", "abd", "ab", "ab", "ab"},
		{"aé", "aè", "a", "aé", "aè"},
		{"ae\u0301x", "aey", "a", "ae\u0301", "ae"},
		{"Łódź!", "LODZ?", "", "Łódź", "LODZ"},
		{"maße", "MASSE", "", "maße", "MASSE"},
		{"한", "할", "", "", ""},
	} {
		i, j := Alike(c.a, c.b)
		if shared := c.a[:Shared(c.a, c.b)]; shared != c.shared || c.a[:i] != c.alikeA || c.b[:j] != c.alikeB {
			t.Errorf("%+v: got %q, %q, %q", c, shared, c.a[:i], c.b[:j])
		}
	}
}
