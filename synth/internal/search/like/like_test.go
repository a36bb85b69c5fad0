package like

import "testing"

func TestContains(t *testing.T) {
	for part, want := range map[string]bool{"ECOLE": true, "l'e": true, "ecoles": false, "\xa9": false} {
		if got := Contains("à l'école", part); got != want {
			t.Errorf("%q: got %v", part, got)
		}
	}
}

func TestRelated(t *testing.T) {
	for _, c := range []struct {
		item, part string
		want       bool
	}{
		{"12", "0x0c", true},
		{"12", "twelve", true},
		{"color", "<COLOUR>", true},
		{"Lovelace", "L.", true},
		{"abcd", "dcba", true},
		{"Lovelace", "Turing", false},
		{"x1", "one", false},
	} {
		if got := Related(c.item, c.part); got != c.want {
			t.Errorf("Related(%q, %q) = %v", c.item, c.part, got)
		}
	}
}
