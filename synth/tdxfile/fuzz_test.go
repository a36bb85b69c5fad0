package tdxfile

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"tdx/synth"
)

func seedTexts() []string {
	var texts []string
	for _, c := range cleanFiles {
		texts = append(texts, c.text)
	}
	for _, c := range faultyFiles {
		texts = append(texts, strings.NewReplacer("«", "", "»", "").Replace(c.text))
	}
	return texts
}

func FuzzParse(f *testing.F) {
	for _, text := range seedTexts() {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		file := Parse("f", text)
		for _, p := range allProblems(file) {
			if !utf8.ValidString(text[:p.Span.Start]) && p.Span.Start > 0 || !utf8.ValidString(file.slice(p.Span)) {
				t.Errorf("%v splits a character", p.Span)
			}
			if p.Message != Visible(p.Message) {
				t.Errorf("%q is not safe to print", p.Message)
			}
			for _, fix := range p.Fixes() {
				if fixed := Apply(text, fix.Edit); fixed == text || !utf8.ValidString(fixed) {
					t.Errorf("%q gives %q", fix.Title, fixed)
				}
			}
		}
		for _, transform := range file.Transforms {
			for _, e := range transform.Examples {
				requireSpansHoldValue(t, text, e.In)
				requireSpansHoldValue(t, text, e.Out)
			}
			for _, s := range transform.Samples {
				requireSpansHoldValue(t, text, s.In)
			}
		}
	})
}

func requireSpansHoldValue(t *testing.T, source string, text Text) {
	for i := range len(text.Value) {
		if c := text.Value[i]; c == '\r' || c != '\n' && source[text.Offset(i)] != c {
			t.Fatalf("byte %d of %q is not at %d", i, text.Value, text.Offset(i))
		}
	}
}

func codes(f *File) []Code {
	var found []Code
	for _, p := range allProblems(f) {
		found = append(found, p.Code)
	}
	return found
}

func FuzzFormat(f *testing.F) {
	for _, text := range seedTexts() {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		before := Parse("f", text)
		after := Parse("f", Apply(text, before.Format()...))
		if !slices.Equal(meaning(before), meaning(after)) || !slices.Equal(codes(before), codes(after)) {
			t.Errorf("%q means something else", after.Text)
		}
		if edits := after.Format(); len(edits) > 0 {
			t.Errorf("%q is formatted again: %v", after.Text, edits)
		}
	})
}

// FuzzEdit checks that what is written reads back the same, and disturbs nothing else.
func FuzzEdit(f *testing.F) {
	sides := []string{"", " a", "a => b", "# a", "[a", "< a", "a\n\nb\n", "\ta\tb", "a =", byteOrderMark + "a", "c"}
	for i, text := range seedTexts() {
		f.Add(text, sides[i%len(sides)], sides[i/3%len(sides)])
	}
	f.Fuzz(func(t *testing.T, text, in, out string) {
		file := Parse("f", text)
		if !CanHold(in) || !CanHold(out) || len(file.Transforms) == 0 {
			return
		}
		check := func(edit Edit, added ...string) {
			want := append(meaning(file), added...)
			edited := Apply(text, edit)
			got := meaning(Parse("f", edited))
			slices.Sort(want)
			if slices.Sort(got); !slices.Equal(got, want) {
				t.Errorf("%q means %q, want %q", edited, got, want)
			}
		}
		first, name := file.Transforms[0], file.UnusedName(out)
		check(first.AddExample(synth.Example{In: in, Out: out}), in+"⇨"+out)
		if last := file.Transforms[len(file.Transforms)-1]; last.HasHeader() || len(last.Examples) > 0 {
			edit := file.AppendTransform(name, synth.Lesson{Examples: []synth.Example{{In: in, Out: out}}, Samples: []string{in, out}})
			check(edit, "["+name+"]", in+"⇨"+out, in+"⇨?", out+"⇨?")
		}
		for _, s := range first.Samples {
			got := meaning(Parse("f", Apply(text, first.Teach(synth.Example{In: s.In.Value, Out: out}))))
			if len(got) != len(meaning(file)) || !slices.Contains(got, s.In.Value+"⇨"+out) {
				t.Errorf("answering %q gives %q", s.In.Value, got)
			}
		}
	})
}
