package chars_test

import (
	"math/rand/v2"
	"testing"
	"unicode/utf8"

	"tdx/synth/internal/chars"
)

func TestValidAgreesWithTheStandardLibrary(t *testing.T) {
	sound := []string{"a", "several plain words ", "é", "я", "\u0080", "\u07ff", "語", "😀"}
	broken := []string{"\x80", "\xc3", "\xc0\x80", "\xc1\xbf", "\xe8\xaa", "\xff"}
	r := rand.New(rand.NewPCG(1, 1))
	for range 50_000 {
		text, alphabet := "", sound[:1+r.IntN(len(sound))]
		for range r.IntN(20) {
			if r.IntN(25) == 0 {
				text += broken[r.IntN(len(broken))]
			}
			text += alphabet[r.IntN(len(alphabet))]
		}
		if got := chars.Valid(text); got != utf8.ValidString(text) {
			t.Fatalf("%q: got %v", text, got)
		}
	}
}
