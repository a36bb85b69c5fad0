package tdxfile

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// meaning lists what a file teaches, one entry to a string.
func meaning(f *File) []string {
	var entries []string
	for _, t := range f.Transforms {
		entries = append(entries, "["+t.Name+"]")
		for _, e := range t.Examples {
			entries = append(entries, e.In.Value+"⇨"+e.Out.Value)
		}
		for _, s := range t.Samples {
			entries = append(entries, s.In.Value+"⇨?")
		}
	}
	return entries
}

func allProblems(f *File) []Diagnostic {
	problems := append([]Diagnostic(nil), f.Problems...)
	for _, t := range f.Transforms {
		problems = append(problems, t.Problems...)
	}
	return problems
}

var cleanFiles = []struct {
	name, text string
	want       []string
}{
	{"empty", "", nil},
	{"comments alone", "# a\n#\n  # b\n", nil},
	{"named after the file", "a => b\n[x]\nc=>d", []string{"[f]", "a⇨b", "[x]", "c⇨d"}},
	{"indented", "  [ x y ]  \n\t a b  =>  c d \t\n", []string{"[x y]", "a b⇨c d"}},
	{"no quotes or escapes", `a\n => "a"`, []string{"[f]", `a\n⇨"a"`}},
	{"hash without a space", "#fff => white", []string{"[f]", "#fff⇨white"}},
	{"brackets", "[a] => [b]\n[[c]] => c", []string{"[f]", "[a]⇨[b]", "[[c]]⇨c"}},
	{"markers without a space", "<b>x</b> => x\n>y => y", []string{"[f]", "<b>x</b>⇨x", ">y⇨y"}},
	{"samples", "a => b\nc =>\nd\n< e\n< f", []string{"[f]", "a⇨b", "c⇨?", "d⇨?", "e\nf⇨?"}},
	{"raw", "<  a => b\n<\n< # c\n> [d]\n>\n", []string{"[f]", " a => b\n\n# c⇨[d]\n"}},
	{"empty raw sides", "< \n> x\n< y\n>", []string{"[f]", "⇨x", "y⇨"}},
	{"an input ends an output", "< a\n> b\n< c\n> d", []string{"[f]", "a⇨b", "c⇨d"}},
	{"a comment ends an input", "< a\n# note\n< c\n> d", []string{"[f]", "c⇨d", "a⇨?"}},
	{"columns", "a\tb\t=>\tb\ta\n\tc\td => d\nx\ty", []string{"[f]", "a\tb⇨b\ta", "\tc\td⇨d", "x\ty⇨?"}},
	{"arrows that the inputs have", "a -> b => b\nc -> d", []string{"[f]", "a -> b⇨b", "c -> d⇨?"}},
	{"log lines", "[INFO] up => up\n[WARN] hot", []string{"[f]", "[INFO] up⇨up", "[WARN] hot⇨?"}},
	{"non-breaking spaces as layout", "#\u00a0note\na\u00a0=>\u00a0b\n<\u00a0c\n>\u00a0d", []string{"[f]", "a⇨b", "c⇨d"}},
}

func TestCleanFilesAsPeopleSaveThem(t *testing.T) {
	ways := map[string]func(string) string{
		"plain":           func(s string) string { return s },
		"byte order mark": func(s string) string { return byteOrderMark + s },
		"CRLF":            func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
		"CR":              func(s string) string { return strings.ReplaceAll(s, "\n", "\r") },
		"mixed endings":   func(s string) string { return strings.Replace(s, "\n", "\r\n", 1) },
		"blank lines":     func(s string) string { return "\n \n" + s + "\n\t\n\n" },
	}
	for _, c := range cleanFiles {
		for way, save := range ways {
			t.Run(c.name+"/"+way, func(t *testing.T) {
				f := Parse("f", save(c.text))
				if diff := cmp.Diff(c.want, meaning(f)); diff != "" {
					t.Error(diff)
				}
				for _, p := range allProblems(f) {
					t.Errorf("unexpected: %s", p.Message)
				}
			})
		}
	}
}

// Each text has one problem, at the part that stands between « and ».
var faultyFiles = []struct {
	text     string
	code     Code
	severity Severity
	says     string
	fixed    string
}{
	{"a => b\nc« -> »d", NearMiss, Warning, `"->"`, "a => b\nc => d"},
	{"a => b\nc« → »d", NearMiss, Warning, `"→"`, "a => b\nc => d"},
	{"a => b\nc«\t»d", NearMiss, Warning, "a tab", "a => b\nc => d"},
	{"a «==>» b", NearMiss, Warning, `"a ="`, "a => b"},
	{"a «<=>» b", NearMiss, Warning, `"a <"`, "a => b"},
	{"a => b\nc «==>»", NearMiss, Warning, `"c ="`, "a => b\nc =>"},
	{"a => b\n«# c => d»", NearMiss, Hint, "comment", "a => b\n< # c\n> d"},
	{"a => b\n< c «=>» d", NearMiss, Warning, "sample", "a => b\n< c\n> d"},
	{"a => b\n«[x] swaps»\nc => d", NearMiss, Warning, "after a header", "a => b\n[x]\n# swaps\nc => d"},
	{"«[x] # swaps»\nc => d", NearMiss, Warning, "after a header", "[x]\n# swaps\nc => d"},
	{"«[x] a» => b\nc => d", NearMiss, Warning, "after a header", "[x]\na => b\nc => d"},
	{"«[x»\nc => d", NearMiss, Warning, "header", "[x]\nc => d"},
	{"«[x]»\n[y]\na => b", NearMiss, Warning, "no examples", "[x]\ninput => output\n[y]\na => b"},
	{"«[x]»\nabc\n", NearMiss, Warning, "no examples", "[x]\nabc => abc\n"},
	{"«My edits»\n[x]\na => b", NearMiss, Warning, "above the first header", "# My edits\n[x]\na => b"},
	{"«< a\n< b»\n[x]\na => b", NearMiss, Warning, "above the first header", "# < a\n# < b\n[x]\na => b"},
	{"< «a\n< b»\n> c\nd => e", NearMiss, Warning, "several lines", "< a\n\n< b\n> c\nd => e"},
	{"< a« \t»\n> b", NearMiss, Hint, "whitespace", "< a\n> b"},
	{"a => b\n  «< c»", NearMiss, Warning, "column one", "a => b\n< c"},
	{"«a\u00a0b => c»", NearMiss, Warning, "non-breaking", "a b => c"},
	{"a\tb => c\n«\td» => e", NearMiss, Warning, "empty cell", "a\tb => c\n< \td\n> e"},
	{"«a\tb\t» => c", NearMiss, Warning, "empty cell", "< a\tb\t\n> c"},
	{"a => b\n«> c»", Syntax, Error, "no input", "a => b\n< c"},
	{"< a\n\n«> b»", Syntax, Error, "no input", "< a\n> b"},
	{"«> a => a»", Syntax, Error, "no input", "< > a\n> a"},
	{"a => b «=>» c", Syntax, Error, "more than one", "< a\n> b => c"},
	{"«=>» b", Syntax, Error, "no input", "<\n> b"},
	{"a => b\n«#!lines 3»", Syntax, Error, "directives", "a => b\n# #!lines 3"},
	{"[x]\na => b\n[«x»]\nc => d", Syntax, Error, "also called", "[x]\na => b\n[x-2]\nc => d"},
	{"[\u00e9]\na => b\n[«e\u0301»]\nc => d", Syntax, Error, "also called", "[\u00e9]\na => b\n[e\u0301-2]\nc => d"},
}

func TestEachProblemNamesItsCauseAndHasAFix(t *testing.T) {
	unmark := strings.NewReplacer("«", "", "»", "")
	for _, c := range faultyFiles {
		for _, newline := range []string{"\n", "\r\n"} {
			marked := strings.ReplaceAll(c.text, "\n", newline)
			if marked == c.text && newline != "\n" {
				continue
			}
			t.Run(marked, func(t *testing.T) {
				text := unmark.Replace(marked)
				problems := allProblems(Parse("f", text))
				if len(problems) != 1 {
					t.Fatalf("got %d problems: %v", len(problems), problems)
				}
				p := problems[0]
				if got := text[:p.Span.Start] + "«" + text[p.Span.Start:p.Span.End] + "»" + text[p.Span.End:]; got != marked {
					t.Errorf("it is at %q", got)
				}
				if p.Code != c.code || p.Severity != c.severity || !strings.Contains(p.Message, c.says) {
					t.Errorf("got %s: %s [%s]", p.Severity, p.Message, p.Code)
				}
				fixed := Apply(text, p.Fixes()[0].Edit)
				if want := strings.ReplaceAll(c.fixed, "\n", newline); fixed != want {
					t.Errorf("fixed to %q, want %q", fixed, want)
				}
				for _, left := range allProblems(Parse("f", fixed)) {
					// The raw form shows a last empty cell by a hint.
					if left.Severity != Hint || c.severity == Hint {
						t.Errorf("after the fix: %s", left.Message)
					}
				}
			})
		}
	}
}

func TestAFaultStaysInItsTransform(t *testing.T) {
	f := Parse("f", "#!new\n[a]\nx => y\n[b]\nx => y => z\n[c]\n> x\n[a]\nx => z\n[d]\nx => y")
	var broken []bool
	for _, transform := range f.Transforms {
		broken = append(broken, transform.Broken())
	}
	if diff := cmp.Diff([]bool{false, true, true, true, false}, broken); diff != "" {
		t.Error(diff)
	}
}

func TestRefusals(t *testing.T) {
	for name, c := range map[string]struct {
		text string
		code Code
		says string
	}{
		"Latin-1":    {"caf\xe9 => cafe", Syntax, "UTF-8"},
		"UTF-16":     {"\xff\xfea\x00=\x00>\x00b\x00", Syntax, "UTF-16"},
		"no mark":    {"a\x00=\x00>\x00b\x00", Syntax, "UTF-16"},
		"bytes":      {"a => " + strings.Repeat("b", MaxFileBytes), TooLarge, "16 MB"},
		"lines":      {strings.Repeat("a => b\n", MaxLines+1), TooLarge, "lines"},
		"CR as well": {strings.Repeat("a => b\r", MaxLines+1), TooLarge, "lines"},
	} {
		f := Parse("f", c.text)
		if len(f.Transforms) != 0 || len(f.Problems) != 1 || f.Problems[0].Code != c.code || !strings.Contains(f.Problems[0].Message, c.says) {
			t.Errorf("%s: got %d transforms and %v", name, len(f.Transforms), f.Problems)
		}
	}
}

func manyTransforms(n int) string {
	var b strings.Builder
	for i := range n {
		fmt.Fprintf(&b, "# Edit %d.\n[edit-%d]\nAda Lovelace   => Lovelace, A.\nGrace B Hopper => Hopper, G.\n\n< Alan Turing\n> Turing, A.\nEdsger Dijkstra\n\n", i, i)
	}
	return b.String()
}

func TestTransformsUpToTheLimitAreRead(t *testing.T) {
	for extra := range 2 {
		f := Parse("f", manyTransforms(MaxTransforms+extra))
		if len(f.Transforms) != MaxTransforms || len(f.Problems) != extra {
			t.Errorf("%d past the limit: got %d transforms and %v", extra, len(f.Transforms), f.Problems)
		}
	}
}

func TestAFloodOfProblemsHidesNoError(t *testing.T) {
	f := Parse("f", "a => b\n"+strings.Repeat("# c => d\n", 3*maxProblems)+"[x]\na => b\n> c\n\n> d")
	if n := len(allProblems(f)); n != maxProblems+2 || len(f.Problems) != 1 || !f.Find("x").Broken() {
		t.Errorf("got %d problems, and %v for the file", n, f.Problems)
	}
}

func TestOffsetsInRawText(t *testing.T) {
	text := byteOrderMark + "< é1\r\n<\r\n< two\r\n> x"
	in := Parse("f", text).Transforms[0].Examples[0].In
	if at := in.Offset(strings.Index(in.Value, "wo")); !strings.HasPrefix(text[at:], "wo") {
		t.Errorf("Offset leads to %q", text[at:])
	}
	var parts []string
	for _, s := range in.Spans(len("é"), len(in.Value)-1) {
		parts = append(parts, text[s.Start:s.End])
	}
	if diff := cmp.Diff([]string{"1", "tw"}, parts); diff != "" {
		t.Error(diff)
	}
}

func TestDefaultName(t *testing.T) {
	for _, path := range []string{"my edits.tdx", "/a.b/my edits.tdx", `C:\a\my edits.tdx`} {
		if got := DefaultName(path); got != "my edits" {
			t.Errorf("%s: got %q", path, got)
		}
	}
}

func TestQuoteShowsWhatIsHidden(t *testing.T) {
	for text, want := range map[string]string{
		"a\x1b[2J\n\xff\u202e\u009b\u00a0":  `"a\x1b[2J\n\xff\u202e\u009b\u00a0"`,
		"é 👩\u200d💻":                        "\"é 👩\u200d💻\"",
		strings.Repeat("e\u0301", 61):       `"` + strings.Repeat("e\u0301", 60) + `…"`,
		"e" + strings.Repeat("\u0301", 1e4): `"…"`,
	} {
		if got := Quote(text); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func BenchmarkParse(b *testing.B) {
	for _, n := range []int{200, 2000} {
		b.Run(fmt.Sprint(n, "-transforms"), func(b *testing.B) {
			text := manyTransforms(n)
			b.SetBytes(int64(len(text)))
			b.ReportAllocs()
			for b.Loop() {
				Parse("f", text)
			}
		})
	}
}
