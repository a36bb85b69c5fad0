package records

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"unicode"

	"tdx/synth"
)

var (
	byLine      = synth.Layout{Lines: 1}
	byParagraph = synth.Layout{SeveralLines: true, AnyLines: true}
	byTwo       = synth.Layout{SeveralLines: true, Lines: 2}
	byThree     = synth.Layout{SeveralLines: true, Lines: 3, BlankLines: true}
	whole       = synth.Layout{SeveralLines: true, AnyLines: true, BlankLines: true}
	layouts     = []synth.Layout{byLine, byParagraph, byTwo, byThree, whole}
)

var splitCases = []struct {
	layout synth.Layout
	nul    bool
	marked string // each record stands between « and »
}{
	{byLine, false, ""},
	{byLine, false, "«a»\n«  b »\n\n \t\n\u00a0\n«c»"},
	{byLine, false, "\ufeff«a»\r\n«b»\n«c»\r«d»\r\r\n\ufeff«e»\r"},
	{byLine, false, "«\xff\xfe»\n«a\x00b»\n"},
	{byParagraph, false, "\n«a\nb»\n \n\n«c\r\nd\r\ne»\r\n\r\n«f»"},
	{byTwo, false, "«a\nb»\n«c\nd»\n«e»\n\n«f\ng»\n"},
	{byThree, false, "«a\n\nb»\n\n«c\n\nd»\n"},
	{whole, false, "\n«a\n\n\nb»\n\n"},
	{byLine, true, "«»\x00«a\r\n\nb\n»\x00« »\x00«c»"},
}

func unmark(marked string) string { return strings.NewReplacer("«", "", "»", "").Replace(marked) }

// mark rebuilds a text, putting what the function returns in place of each record.
func mark(text string, layout synth.Layout, options Options, replace func(*Record) string) string {
	var b strings.Builder
	at, s := 0, NewSplitter(text, layout, options)
	for r := s.Next(); r != nil; r = s.Next() {
		b.WriteString(text[at:r.Start] + replace(r))
		at = r.End
	}
	return b.String() + text[at:]
}

func TestSplit(t *testing.T) {
	for _, c := range splitCases {
		got := mark(unmark(c.marked), c.layout, Options{NUL: c.nul}, func(r *Record) string { return "«" + r.Raw + "»" })
		if got != c.marked {
			t.Errorf("got %q, want %q", got, c.marked)
		}
	}
}

func TestNoWhitespaceCountsAsText(t *testing.T) {
	for r := range rune(unicode.MaxRune) {
		if (unicode.IsSpace(r) || string(r) == byteOrderMark) && startsWithText(string(r)) {
			t.Errorf("%U does", r)
		}
	}
}

func TestOutputTakesTheRecordsEndings(t *testing.T) {
	for _, c := range []struct {
		layout     synth.Layout
		options    Options
		text, want string
	}{
		{byLine, Options{}, "a\r\nb\nc", "1\r\n2\r\n3\r\n1\n2\n3\n1\n2\n3"},
		{byLine, Options{}, "a\r\nb", "1\r\n2\r\n3\r\n1\r\n2\r\n3"},
		{byLine, Options{Newline: "\r\n"}, "a", "1\r\n2\r\n3"},
		{byParagraph, Options{}, "a\r\nb\nc\r\n", "1\r\n2\n3\r\n"},
		{byParagraph, Options{}, "a\r\nb", "1\r\n2\r\n3"},
		{byLine, Options{NUL: true}, "a\r\nb\x00c\x00", "1\r\n2\r\n3\x001\n2\n3\x00"},
	} {
		if got := mark(c.text, c.layout, c.options, func(r *Record) string { return r.Restore("1\n2\n3") }); got != c.want {
			t.Errorf("%q: got %q, want %q", c.text, got, c.want)
		}
	}
}

// trickle returns so many bytes at a time.
type trickle struct {
	io.Reader
	bytes int
}

func (r trickle) Read(p []byte) (int, error) { return r.Reader.Read(p[:min(len(p), r.bytes)]) }

func readChunks(r *Reader, use func(*Chunk)) error {
	for c := new(Chunk); ; use(c) {
		if err := r.Read(c); err != nil {
			return err
		}
	}
}

func FuzzSplit(f *testing.F) {
	for _, c := range splitCases {
		for step := range uint8(3) {
			f.Add(unmark(c.marked), uint8(slices.Index(layouts, c.layout)), c.nul, step)
		}
	}
	f.Fuzz(func(t *testing.T, text string, kind uint8, nul bool, step uint8) {
		layout, options := layouts[int(kind)%len(layouts)], Options{NUL: nul}
		same := mark(text, layout, options, func(r *Record) string {
			if strings.Contains(r.Text(), "\r") {
				t.Errorf("the rule would see %q", r.Text())
			}
			return r.Restore(r.Text())
		})
		if same != text {
			t.Errorf("changing nothing gives %q", same)
		}

		grow := func(r *Record) string { return r.Restore("«" + r.Text() + "\n»") }
		streamed := ""
		reader := newReader(trickle{strings.NewReader(text), 1 + int(step)}, layout, options)
		err := readChunks(reader, func(c *Chunk) { streamed += strings.Clone(mark(c.Text, layout, c.Options, grow)) })
		if errors.Is(err, ErrUTF16) {
			return
		}
		if want := mark(text, layout, options, grow); streamed != want || !errors.Is(err, io.EOF) {
			t.Errorf("in chunks it gives %q and %v, want %q", streamed, err, want)
		}
	})
}

type endless string

func (e endless) Read(p []byte) (int, error) {
	return copy(p, strings.Repeat(string(e), len(p)/len(e))), nil
}

func TestAnEndlessRecordIsRefused(t *testing.T) {
	for layout, source := range map[synth.Layout]endless{byLine: "a", byParagraph: "a line\n", whole: "a line\n\n"} {
		if err := readChunks(newReader(source, layout, Options{}), func(*Chunk) {}); !errors.Is(err, ErrTooLarge) {
			t.Errorf("%+v: got %v", layout, err)
		}
	}
}

func TestAWholeRecordIsNotHeldBack(t *testing.T) {
	for layout, want := range map[synth.Layout]string{byLine: "a\nb\n\nc\n", byParagraph: "a\nb\n\n", byTwo: "a\nb\n\n"} {
		var c Chunk
		source := io.MultiReader(strings.NewReader("a\nb\n\nc\nd"), endless("x"))
		if err := newReader(source, layout, Options{}).Read(&c); err != nil || c.Text != want {
			t.Errorf("%+v: got %.20q and %v, want %q", layout, c.Text, err, want)
		}
	}
}

func BenchmarkSplitLines(b *testing.B) {
	text := strings.Repeat("Ada Lovelace\nGrace Hopper\nAlan Turing\n", 3000)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		for s := NewSplitter(text, byLine, Options{}); s.Next() != nil; {
		}
	}
}
