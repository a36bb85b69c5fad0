package synth_test

import (
	"strings"
	"testing"

	"tdx/synth"
)

// lesson is examples, a record, and the output that a person would expect for it.
type lesson struct {
	name     string
	examples []string // inputs and outputs in turn
	in, want string
}

// pairs splits examples that are written as in a .tdx file.
func pairs(examples ...string) (texts []string) {
	for _, example := range examples {
		in, out, _ := strings.Cut(example, " => ")
		texts = append(texts, in, out)
	}
	return texts
}

func wantSure(t *testing.T, lessons []lesson) {
	t.Helper()
	for _, l := range lessons {
		if got := learnFromPairs(t, l.examples...).Apply(l.in); got.Status != synth.Sure || got.Out != l.want {
			t.Errorf("%s: %q gives %#v, want %q for sure", l.name, l.in, got, l.want)
		}
	}
}

// wantHonest accepts the expected output, or a doubt.
func wantHonest(t *testing.T, lessons []lesson) {
	t.Helper()
	for _, l := range lessons {
		if got := learnFromPairs(t, l.examples...).Apply(l.in); got.Status == synth.Sure && got.Out != l.want {
			t.Errorf("%s: sure that %q gives %q, want %q or a doubt", l.name, l.in, got.Out, l.want)
		}
	}
}

func TestEverydayReadingsAreNotOverlooked(t *testing.T) {
	wantHonest(t, []lesson{
		{"a factor, not octal", pairs("10 => 12", "20 => 24"), "15", "18"},
		{"a factor, not hexadecimal", pairs("10 => 16", "20 => 32"), "15", "24"},
		{"a factor, not a step", pairs("10 => 15", "20 => 30"), "14", "21"},
		{"a discount, not a step", pairs("50.00 => 45.00", "30.00 => 27.00"), "12.30", "11.07"},
		{"a later time, not a rounded one", pairs("1:20 => 1:30", "3:35 => 3:45"), "2:55", "3:05"},
		{"hexadecimal digits", pairs("id 0x20 => id 0x22", "id 0x41 => id 0x43"), "id 0x18", "id 0x1A"},
		{"a leap year", pairs("Mar 14 => Mar 15", "Nov 20 => Nov 21"), "Feb 28", "Mar 1"},
	})
	wantSure(t, []lesson{
		{"the next day", pairs("Mar 14 => Mar 15", "Nov 2 => Nov 3"), "Jan 31", "Feb 1"},
		{"a week on", pairs("14 March => 21 March", "2 June => 9 June"), "28 April", "5 May"},
		{"the next in hexadecimal", pairs("0x1A => 0x1B", "0x24 => 0x25"), "0x2F", "0x30"},
		{"umlauts", pairs("Müller => Mueller", "Köln => Koeln", "Bär => Baer"), "Schröder", "Schroeder"},
	})
}

func TestCaseFollowsUnicode(t *testing.T) {
	upper, title := pairs("hello => HELLO", "a b => A B"), pairs("hello => Hello", "river => River")
	for _, l := range []lesson{
		{"ligatures", upper, "ﬁnal ﬂow", "FINAL FLOW"},
		{"a digraph in capitals", upper, "ǅungla", "ǄUNGLA"},
		{"a digraph as an initial", title, "ǆungla", "ǅungla"},
		{"a ligature as an initial", title, "ﬁnal", "Final"},
		{"Georgian has no initials", title, "ქართული", "ქართული"},
		{"a final sigma", pairs("HELLO => hello", "A B => a b"), "ΟΔΟΣ", "οδος"},
		{"a ligature in an example", pairs("ﬁnal ﬂow => FINAL FLOW"), "oak", "OAK"},
	} {
		if got := learnFromPairs(t, l.examples...).Apply(l.in); got.Out != l.want {
			t.Errorf("%s: got %#v, want %q", l.name, got, l.want)
		}
	}
}

func TestALoopTakesAnySeparator(t *testing.T) {
	for _, separator := range []string{" UNION ", " UNION ALL ", " <> ", "→", " -> ", "::", " ~ ", "、", "<br>"} {
		join := func(items string) string { return strings.ReplaceAll(items, " ", separator) }
		examples := []string{"aa=1 bb=2 cc=3", join("1:aa 2:bb 3:cc"), "x=9 y=8 z=7 w=6", join("9:x 8:y 7:z 6:w")}
		wantSure(t, []lesson{{separator, examples, "p=5 q=6 r=7 s=8 t=1", join("5:p 6:q 7:r 8:s 1:t")}})
	}
}

func TestALongListReadsItsKey(t *testing.T) {
	const items = 300_000
	rule := learnFromPairs(t, pairs("k: a, b, c => k.a, k.b, k.c", "key: x, yy, z, w => key.x, key.yy, key.z, key.w")...)
	got := rule.Apply("id: " + strings.Repeat("v, ", items) + "end")
	if got.Out != strings.Repeat("id.v, ", items)+"id.end" {
		t.Errorf("got %.60q", got.Out)
	}
}
