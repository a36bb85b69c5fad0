package records

import (
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tdx/synth"
)

// marked returns a text with the sure changes, and "?" before each record that is not sure.
func marked(a *Applier, text string, options Options) string {
	var out strings.Builder
	copied := 0
	a.Edits(text, options, func(e *Edit) bool {
		if out.WriteString(text[copied:e.Start]); e.Status == synth.Sure {
			out.Write(e.Out)
			copied = e.Cut
		} else {
			out.WriteString("?")
			copied = e.Start
		}
		return true
	})
	return out.String() + text[copied:]
}

var (
	swapCells = []string{`1,Ann,"2 Low Rd"`, `Ann,1,"2 Low Rd"`, `3,Cy,"Hull,UK"`, `Cy,3,"Hull,UK"`, "4,Di,York", "Di,4,York"}
	numbering = []string{"apple pie\npear\n\nplum\nfig tart", "1. apple pie\n2. pear\n\n3. plum\n4. fig tart"}
	dropBlock = []string{"a()\nBEGIN\nx\nEND\nb()\nBEGIN\ny y\nz\nEND\nc", "a()\nb()\nc"}
	upperTown = []string{"name,town,age\nann,york,31\nbo,hull,7\ncy,bath,55", "name,town,age\nann,YORK,31\nbo,HULL,7\ncy,BATH,55"}
)

func TestLinesThatDependOnOthers(t *testing.T) {
	for _, c := range []struct {
		name       string
		examples   []string
		text, want string
	}{
		{
			"a quoted cell's lines are no rows", swapCells,
			"2,Bob,\"5 High St\r\n\r\n9,Yorks,\"\"UK\"\"\"\r\n5,Ed,Bath\r\n", "Bob,2,\"5 High St\r\n\r\n9,Yorks,\"\"UK\"\"\"\r\nEd,5,Bath\r\n",
		},
		{
			"a quote that ends no cell joins no rows", swapCells,
			"2,Bob,\"5 High St\n5,Ed,Bath\n6,Flo,\"Ely\"\n", "Bob,2,\"5 High St\nEd,5,Bath\nFlo,6,\"Ely\"\n",
		},
		{"a counter goes on", numbering, "\ufeffoak\r\nelm\r\n\r\nash", "\ufeff1. oak\r\n2. elm\r\n\r\n3. ash"},
		{"a line that has its number counts and stays", numbering, "1. oak\nelm\n", "1. oak\n2. elm\n"},
		{
			"it may or may not start again", []string{"# Fruit\npear\nfig\nplum", "# Fruit\n1. pear\n2. fig\n3. plum"},
			"# Trees\noak\nelm\n\n# Fish\ncod\n", "# Trees\n1. oak\n2. elm\n\n# Fish\n?cod\n",
		},
		{
			"a heading", []string{"[db]\nport=1\nhost=a\n[web]\nroot=b", "[db]\ndb.port=1\ndb.host=a\n[web]\nweb.root=b"},
			"top=0\n[mail]\nuser=c\nsize=4\n", "?top=0\n[mail]\nmail.user=c\nmail.size=4\n",
		},
		{
			"a total is exact, and in doubt after a line with no number", []string{"tea 1.50\njam 2.25\nbun 3", "tea 1.50 1.50\njam 2.25 3.75\nbun 3 6.75"},
			"fig 0.10\nnut 0.20\noat none\nrye 1.00\n", "fig 0.10 0.10\nnut 0.20 0.30\n?oat none\n?rye 1.00\n",
		},
		{
			"a group", []string{"ant,red\nant,blue\nbee,tan\nbee,gold\nbee,pink", "ant,red;blue\nbee,tan;gold;pink"},
			"cow,a\ncow,b\ncow,c\ncow,d\ndog,e\neel,f\neel,g", "cow,a;b;c;d\ndog,e\neel,f;g",
		},
		{"repeats anywhere", []string{"a\nb\na\nc\nb\nd", "a\nb\nc\nd"}, "x\ny\nz\nx\ny\nw\n", "x\ny\nz\nw\n"},
		{"a block", dropBlock, "d()\nBEGIN\n1\n\n2\nEND\ne()\n", "d()\ne()\n"},
		{"a block with no end", dropBlock, "d()\nBEGIN\n1\ne()\n", "d()\n?BEGIN\n1\ne()\n"},
		{
			"a stanza takes its blank lines", []string{"a\nb\n\nc\nd\ne\n\nf\ng", "a, b\nc, d, e\nf, g"},
			"h\ni\n\n\nj\nx\n\nk\nl\n\n", "h, i\nj, x\nk, l\n",
		},
		{"a column by its name", upperTown, "id,age,name,town\n1,4,di,ely\n2,9,ed,\n", "id,age,name,town\n1,4,di,ELY\n2,9,ed,\n"},
		{"a header without that name", upperTown, "name,mail,age\ndi,ely,4\n", "name,mail,age\n?di,ely,4\n"},
		{"no header", upperTown, "di,ely,4\ned,rye,9\n", "di,ELY,4\ned,RYE,9\n"},
	} {
		t.Run(c.name, func(t *testing.T) { checkMarked(t, learn(t, c.examples...), c.text, c.want) })
	}
}

// checkMarked applies a rule to a text whole, and as a stream that comes a few bytes at a time.
func checkMarked(t *testing.T, rule *synth.Rule, text, want string) {
	t.Helper()
	a := NewApplier(rule)
	if got := marked(a, text, Options{}); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	for step := 1; step < len(text); step += 3 {
		got := ""
		reader := NewReader(trickle{strings.NewReader(text), step}, rule, Options{})
		err := readChunks(reader, func(chunk *Chunk) { got += strings.Clone(marked(a, chunk.Text, chunk.Options)) })
		if !errors.Is(err, io.EOF) || got != want {
			t.Errorf("read %d bytes at a time: got %q, %v, want %q", step, got, err, want)
			break
		}
	}
}

func TestCounterStartsAtTheSelection(t *testing.T) {
	got := marked(NewApplier(learn(t, numbering...)), "oak\r\nelm\r\nash\r\nyew\r\n", Options{From: len("oak\r\nelm\r\n")})
	if want := "oak\r\nelm\r\n1. ash\r\n2. yew\r\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// Whatever a passage shows, its rule must give each doubt a reason, and read a stream as it reads the whole.
func TestRandomPassages(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 5))
	pool := []string{"", "", " ", "a", "a", "b 1", "b 2", "# İx", "  c,3", `d,"e`, `f",4`, "[g]", "end", "| h | 5 |", "1. a", "\xff", "x \\"}
	draw := func() (lines []string) {
		for range 2 + r.IntN(7) {
			lines = append(lines, pool[r.IntN(len(pool))])
		}
		return lines
	}
	walks := 0
	for range 400 {
		in, kind, pick := draw(), r.IntN(5), pool[r.IntN(len(pool))]
		var out []string
		for i, line := range in {
			switch last := len(out) - 1; {
			case kind == 0 && line != pick:
				out = append(out, strconv.Itoa(i+1)+") "+line)
			case kind == 1 && (line == pick || i == 1):
			case kind == 2 && last >= 0 && i%3 > 0:
				out[last] += ";" + line
			case kind == 3 && i%2 == 1:
				out = append(out, pick, line)
			case kind == 4 && i > 0:
				out = append(out, line+in[0])
			default:
				out = append(out, line)
			}
		}
		example := synth.Example{In: strings.Join(in, "\n"), Out: strings.Join(out, "\n"), Delete: out == nil}
		text := strings.Join(slices.Concat(in, draw(), draw()), "\n")
		rule := synth.Lesson{Examples: []synth.Example{example}, Samples: []string{text}}.LearnWalk(t.Context())
		if rule == nil {
			continue
		}
		walks++
		for o := range Apply(rule, text, Options{}) {
			if o.Status != synth.Sure && o.Reason == "" {
				t.Errorf("%+v: no reason for %q", example, o.Raw)
			}
		}
		a, streamed := NewApplier(rule), ""
		reader := NewReader(trickle{strings.NewReader(text), 1 + r.IntN(9)}, rule, Options{})
		err := readChunks(reader, func(c *Chunk) { streamed += strings.Clone(marked(a, c.Text, c.Options)) })
		if whole := marked(a, text, Options{}); !errors.Is(err, io.EOF) || streamed != whole {
			t.Errorf("%#v on %q: a stream gives %q, and the whole %q (%v)", example, text, streamed, whole, err)
		}
	}
	if walks < 50 {
		t.Errorf("only %d rules walk", walks)
	}
}
