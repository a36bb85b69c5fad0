package records

import (
	"errors"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"tdx/synth"
)

// reasons returns why each record of a text is not sure.
func reasons(a *Applier, text string, options Options) string {
	var all strings.Builder
	a.Edits(text, options, func(e *Edit) bool {
		if e.Status != synth.Sure {
			result := a.Result()
			all.WriteString(result.Reason + strings.Join(result.Readings, "|") + "\n")
		}
		return true
	})
	return all.String()
}

// Long chunks are leapt over or logged, which short ones are not.
func TestLongStreamsReadAsTheWhole(t *testing.T) {
	sections := []string{"[db]", "# web", "a=1", "b=2", "port=3", "4=x", ""}
	rows := []string{"ant,red,1", "ant,tan,2", "bee,red,3", ",gold,4", "cow,,5", "Total,x,9"}
	for name, c := range map[string]struct {
		in, out string
		pool    []string
	}{
		"heading": {"[db]/port=1/host=a/[web]/root=b", "[db]/db.port=1/db.host=a/[web]/web.root=b", sections},
		"restart": {"# Tea/boil/pour/# Toast/slice/heat", "# Tea/1. boil/2. pour/# Toast/1. slice/2. heat", sections},
		"counter": {"apple pie/pear//plum/fig", "1. apple pie/2. pear//3. plum/4. fig", sections},
		"filter":  {"a=1/# old one/b=2/c=3/# new", "a=1/b=2/c=3", sections},
		"repeats": {"a/a/b/c/c/c/a/d", "a/b/c/a/d", sections},
		"stanzas": {"a/b//c/d/e//f/g", "a, b/c, d, e/f, g", sections},
		"pairs":   {"a/1/b/22/c/3", "a=1/b=22/c=3", sections},
		"group":   {"ant,red/ant,blue/bee,tan/bee,gold/bee,pink", "ant,red;blue/bee,tan;gold;pink", rows},
		"fill":    {"n,a,1/,b,2/,c,3/s,d,4/,e,5", "n,a,1/n,b,2/n,c,3/s,d,4/s,e,5", rows},
		"column":  {"k,town,n/a,york,1/b,hull,2/c,bath,3", "k,town,n/a,YORK,1/b,HULL,2/c,BATH,3", rows},
	} {
		t.Run(name, func(t *testing.T) {
			r := rand.New(rand.NewPCG(7, 11))
			lines := []string{"n,k,town"}
			for len(lines) < 6000 {
				// Some runs are longer than the tail that a leap reads.
				for line, n := c.pool[r.IntN(len(c.pool))], 1+r.IntN(2)+r.IntN(101)/100*700; n > 0; n-- {
					lines = append(lines, line)
				}
			}
			text := strings.Join(lines, "\n")
			rule := learn(t, strings.ReplaceAll(c.in, "/", "\n"), strings.ReplaceAll(c.out, "/", "\n"))
			a := NewApplier(rule)
			want, wantReasons := marked(a, text, Options{}), reasons(a, text, Options{})
			for _, step := range []int{2500, 4099} {
				got, gotReasons := "", ""
				err := readChunks(NewReader(trickle{strings.NewReader(text), step}, rule, Options{}), func(c *Chunk) {
					got += strings.Clone(marked(a, c.Text, c.Options))
					gotReasons += reasons(a, c.Text, c.Options)
				})
				if !errors.Is(err, io.EOF) || got != want || gotReasons != wantReasons {
					t.Errorf("in chunks of %d bytes: same text %t, same reasons %t, %v",
						step, got == want, gotReasons == wantReasons, err)
				}
			}
		})
	}
}

func TestChunkThatOutgrowsItsLog(t *testing.T) {
	rule := learn(t, "[db]\nport=1\nhost=a\n[web]\nroot=b", "[db]\ndb.port=1\ndb.host=a\n[web]\nweb.root=b")
	name, size := strings.Repeat("n", 50_000), 0
	a := NewApplier(rule)
	text := "[" + name + "]\n" + strings.Repeat("a=1\n", 100)
	err := readChunks(NewReader(strings.NewReader(text), rule, Options{}), func(c *Chunk) {
		size += len(marked(a, c.Text, c.Options))
	})
	if want := len(text) + 100*len(name+"."); !errors.Is(err, io.EOF) || size != want {
		t.Errorf("got %d bytes, %v; want %d", size, err, want)
	}
}
