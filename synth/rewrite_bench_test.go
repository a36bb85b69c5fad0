package synth_test

import (
	"fmt"
	"strings"
	"testing"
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
