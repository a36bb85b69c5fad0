package whole

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestMayBreakCell(t *testing.T) {
	const alphabet = "\"\"\"\n\rabcdefghijk#\xa2\x8a"
	r := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		text, want := "", false
		for range r.IntN(40) {
			b := alphabet[r.IntN(len(alphabet)):][:1]
			text += b
			want = want || (b == "\n" || b == "\r") && strings.Count(text, `"`)%2 == 1
		}
		if MayBreakCell(text) != want {
			t.Fatalf("%q: want %v", text, want)
		}
	}
}
