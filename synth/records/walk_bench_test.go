package records

import (
	"fmt"
	"io"
	"strings"
	"testing"
)

// BenchmarkWalk reads and transforms a stream on one core, with each kind of rule that walks.
func BenchmarkWalk(b *testing.B) {
	words := strings.Fields("amber birch comet daisy eagle flint glade hazel")
	word := func(i int) string { return words[i%len(words)] }
	for _, job := range []struct {
		name, in, out string
		line          func(i int) string
	}{
		{"counter", "apple pie\npear\n\nplum\nfig tart", "1. apple pie\n2. pear\n\n3. plum\n4. fig tart", func(i int) string {
			return word(i) + " " + word(i/3) + " " + word(i/7)
		}},
		{"filter", "a=1\n# old one\nb=2\nc=3\n# new", "a=1\nb=2\nc=3", func(i int) string {
			return [...]string{"# ", "a=", "b="}[i%3] + word(i)
		}},
		{"heading", "## Fruit\n- red fig\n- pear\n## Nut\n- oak", "## Fruit\n- red fig (Fruit)\n- pear (Fruit)\n## Nut\n- oak (Nut)", func(i int) string {
			return [...]string{"## A", "- ", "- a ", "- ", "- "}[i%5] + word(i)
		}},
		{"group", "ant,red\nant,blue\nbee,tan\nbee,gold\nbee,pink", "ant,red;blue\nbee,tan;gold;pink", func(i int) string {
			return word(i/3) + "," + word(i)
		}},
	} {
		b.Run(job.name, func(b *testing.B) {
			var text strings.Builder
			for i := range 100_000 {
				fmt.Fprintln(&text, job.line(i))
			}
			rule := learn(b, job.in, job.out)
			applier := NewApplier(rule)
			b.SetBytes(int64(text.Len()))
			for b.Loop() {
				err := readChunks(NewReader(strings.NewReader(text.String()), rule, Options{}), func(c *Chunk) {
					applier.Edits(c.Text, c.Options, func(*Edit) bool { return true })
				})
				if err != io.EOF { //nolint:errorlint // A reader returns that very value.
					b.Fatal(err)
				}
			}
		})
	}
}
