package transform

import (
	"testing"

	"tdx/synth/tdxfile"
)

// FuzzWording takes any file through learning to all that a user is shown of it.
func FuzzWording(f *testing.F) {
	for _, text := range []string{
		names + "Alan M Turing\n?", "abc => cba", "a => b\na => c", "<  a,b\n>  a\n>  b\n< c,d", "é\u0301\t1 => \x1b2.0",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, transform := range tdxfile.Parse("f", text).Transforms {
			learned, err := Learn(t.Context(), transform)
			if err != nil {
				t.Fatal(err)
			}
			for i := range transform.Examples {
				learned.Explain(transform.Name, i, Markdown)
			}
			for _, d := range learned.Diagnostics(transform) {
				if d.Message != tdxfile.Visible(d.Message) || d.Span.Start > d.Span.End || d.Span.End > len(text) {
					t.Errorf("got %q at %v", d.Message, d.Span)
				}
				for _, fix := range d.Fixes() {
					if tdxfile.Apply(text, fix.Edit) == text {
						t.Errorf("%q changes nothing for %q", fix.Title, d.Message)
					}
				}
			}
		}
	})
}
