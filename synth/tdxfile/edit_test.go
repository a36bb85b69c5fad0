package tdxfile

import (
	"testing"

	"tdx/synth"
)

func TestTeach(t *testing.T) {
	for _, c := range []struct{ name, text, in, out, want string }{
		{"adds after the last example", "[x]\na => b\nsample\n", "c", "d", "[x]\na => b\nc => d\nsample\n"},
		{"answers a sample", "a => b\nc =>\ne\n", "c", "d", "a => b\nc => d\ne\n"},
		{"replaces an output", "a   => b\n", "a", "c", "a   => c\n"},
		{"keeps the raw form", "< a\n> b\n", "a", "c", "< a\n> c\n"},
		{"keeps line endings", "[x]\r\na => b", "c\nd", "", "[x]\r\na => b\r\n\r\n< c\r\n< d\r\n>"},
		{"does not join a raw sample", "a => b\n< c\nd\n", "d", " e", "a => b\n< c\n\n< d\n>  e\n"},
		{"follows a header", "[x]\n[y]\n", "# a", "b", "[x]\n< # a\n> b\n[y]\n"},
	} {
		if got := Apply(c.text, Parse("f", c.text).Transforms[0].Teach(synth.Example{In: c.in, Out: c.out})); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestRemoveExample(t *testing.T) {
	for text, want := range map[string]string{
		"[x]\r\na => b\r\nc => d\r\n": "[x]\r\nc => d\r\n",
		"< s\na => b\n< c\n> d":       "< s\n\n< c\n> d",
	} {
		if got := Apply(text, Parse("f", text).Transforms[0].RemoveExample(0)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAppendTransform(t *testing.T) {
	const added = "[a b]\nx   => y\nxyz =>\n"
	for text, want := range map[string]string{
		"":             added,
		"# c":          "# c\n\n" + added,
		"# c\n":        "# c\n\n" + added,
		"# c\n\n":      "# c\n\n" + added,
		"[a b]\r\n< c": "[a b]\r\n< c\r\n\r\n[a b-2]\r\nx   => y\r\nxyz =>\r\n",
	} {
		f := Parse("f", text)
		edit := f.AppendTransform(f.UnusedName("[a]\nb"), synth.Lesson{Examples: []synth.Example{{In: "x", Out: "y"}}, Samples: []string{"xyz"}})
		if got := Apply(text, edit); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestFormat(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"aligns", "[x]\n a=>b \nlong   =>  c\nsample\nab=>\n", "[x]\na    => b\nlong => c\nsample\nab   =>\n"},
		{"by display width", "日本=>a\ne\u0301=>b\n👩\u200d💻=>c", "日本 => a\ne\u0301    => b\n👩\u200d💻   => c"},
		{"block by block", "a=>b\r\n\r\nlong=>c\r\n", "a => b\r\n\r\nlong => c\r\n"},
		{"not columns", "\ta\tb=>c\nd\te=>f", "\ta\tb => c\nd\te => f"},
		{"not into a comment or a raw line", "#=>a\n < b=>c", "#=>a\n < b=>c"},
		{"not over a near miss", "a==>b", "a==>b"},
	} {
		if got := Apply(c.text, Parse("f", c.text).Format()...); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
