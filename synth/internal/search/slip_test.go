package search

import "testing"

func TestNearly(t *testing.T) {
	for _, c := range []struct {
		meant, typed string
		want         bool
	}{
		{"stone", "stone", false},
		{"stone", "stne", true},
		{"stone", "sotne", true},
		{"ab", "ac", false},
		{"stone", "stxnx", false},
		{"cobblestone", "cobblxstonx", true},
		{"cobblestone", "cobblesto", false},
	} {
		if got := nearly(c.meant, c.typed); got != c.want {
			t.Errorf("nearly(%q, %q) = %v", c.meant, c.typed, got)
		}
	}
}
