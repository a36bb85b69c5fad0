package condition

import (
	"strings"
	"testing"

	"tdx/synth/internal/search/work"
)

func TestSeparate(t *testing.T) {
	for _, c := range []struct{ name, yes, no, passes, fails string }{
		{"a mark", "a@b|c@d", "ab|cd", "x@y", "xy"},
		{"its absence", "ab|cd", "a@b|c@d", "xy", "x@y"},
		{"a shared word", "big red hen|a red ox|the red ant", "big old hen|a fat ox", "my red cat", "my tan cat"},
		{"any case", "an Error here|no ERROR now", "an Echo here|no EXTRA now", "my error too", "my other too"},
		{"a count", "a b c|dd e f g", "aaa bbbb|c d", "x y z", "xxxx yyyy"},
		{"a round limit", "130|870|512", "041|072|065", "101", "099"},
		{"two columns agree", "ab\tab|cd\tcd", "ab\tcd|cd\tab", "x\tx", "x\ty"},
	} {
		runner := &work.Runner{Meter: work.NewMeter(t.Context(), work.Unlimited)}
		yes, no := strings.Split(c.yes, "|"), strings.Split(c.no, "|")
		tests := Separate(runner, yes, no)
		if len(tests) == 0 || !runner.Holds(tests[0].Test, c.passes) || runner.Holds(tests[0].Test, c.fails) {
			t.Errorf("%s: the best of %d tests does not tell %q from %q", c.name, len(tests), c.passes, c.fails)
		}
		for i, test := range tests {
			holds := func(text string) bool { return runner.Holds(test.Test, text) }
			fails := func(text string) bool { return !holds(text) }
			if !work.All(yes, holds) || !work.All(no, fails) || i > 0 && test.Price < tests[i-1].Price {
				t.Errorf("%s: %q is wrong, or out of order", c.name, test.Describe())
			}
		}
	}
}
