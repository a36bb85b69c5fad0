package synth_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"tdx/synth/records"
)

// BenchmarkRewriteGrowth shows time that is linear in the text: each shape has much the same MB/s at both sizes.
func BenchmarkRewriteGrowth(b *testing.B) {
	rule := learnSource(b, "check(a, b) => check(b, a)")
	for _, shape := range []struct{ name, opening, closing string }{
		{"lines", "x = check(p, q);\n", ""},
		{"minified", "x=check(p,q);", ""},
		{"deep", "check(p, ", ")"},
		{"unpaired", "check(p, (", ""},
		{"unpaired lines", "check(p, (\n", ""},
		{"stray quotes", "check(p, \"/* ` ", ""},
	} {
		for _, n := range []int{5_000, 50_000} {
			text := strings.Repeat(shape.opening, n) + "z" + strings.Repeat(shape.closing, n) + "\n"
			b.Run(fmt.Sprint(shape.name, "/", n), func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					applySure(rule, text)
				}
			})
		}
	}
}

// BenchmarkDenseRewrite has a site on every line, so that nearly all are replayed from the memo.
func BenchmarkDenseRewrite(b *testing.B) {
	const lines = 100_000
	words := strings.Fields("job user offset max_retries queueSize path time_to_live")
	for _, job := range []struct{ name, examples, line string }{
		{"unit", "margin: 16px; => margin: 16rem;\nwidth: 240px; => width: 240rem;", "  %[1]s: %[3]dpx;"},
		{"name", "rows = fetchAll(db) => rows = loadAll(db)", "%s = fetchAll(%s, %d)"},
		{"swap", "check(a, b) => check(b, a)\ncheck(f(x, 1), 2) => check(2, f(x, 1))", "check(%s, %s(%d))"},
		{"block", "if (a == b) { => if (a === b) {\nwhile (n == 3) { => while (n === 3) {", "if (%s.%s == %d) {"},
	} {
		b.Run(job.name, func(b *testing.B) {
			r := rand.New(rand.NewPCG(1, 2))
			var text []byte
			for range lines {
				text = fmt.Appendf(text, job.line+"\n", words[r.IntN(len(words))], words[r.IntN(len(words))], r.IntN(1000))
			}
			a, input := records.NewApplier(learnSource(b, job.examples)), string(text)
			b.SetBytes(int64(len(input)))
			for b.Loop() {
				changed := 0
				a.Edits(input, records.Options{Join: true}, func(e *records.Edit) bool {
					changed += e.Joined
					return true
				})
				if changed != lines {
					b.Fatalf("%d lines are sure to change", changed)
				}
			}
		})
	}
}
