package repeat_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tdx/synth/repeat"
)

// Lines that have nothing in common teach a rule for every line, which must not run over the program that they are in.
func TestPrefixDoesNotOverrunProgram(t *testing.T) {
	program := "// Names of colours.\n\nfn name(c: Colour) {\n    match c {\n"
	for n := range 60 {
		program += fmt.Sprintf("        Red%d => Some(%[1]d),\n        Hue%[1]d => None,\n", n)
	}
	program += strings.Repeat("    }\n}\n\nfn other() {\n    run {\n", 6) + "    }\n}\n"
	for _, edited := range [][]string{{"Red0 =>", "Hue0 =>"}, {"Red0 =>", "Hue0 =>", "Red1 =>"}, {"match c", "Hue0 =>"}} {
		job := repeat.Job{Text: program}
		for _, words := range edited {
			at := strings.Index(job.Text, words)
			start := strings.LastIndexByte(job.Text[:at], '\n') + 1
			end := at + strings.IndexByte(job.Text[at:], '\n') + 1
			job.Edits = append(job.Edits, repeat.Edit{Start: start, End: end + len("Colour::"), Before: job.Text[start:end]})
			job.Text = job.Text[:at] + "Colour::" + job.Text[at:]
		}
		for kind := range job.Kinds(t.Context()) {
			if kind.Doubt == "" && !kind.Rule.Rewrites() {
				t.Errorf("edits at %q give a rule for every line", edited)
			}
		}
	}
}

func TestThreeEditsSettleACommonPattern(t *testing.T) {
	job := repeat.Job{Text: "class Shop {\n"}
	for n := range 16 {
		job.Text += fmt.Sprintf("    int count%d(List<Item> items) {\n        int total = 0;\n", n)
		before := fmt.Sprintf("        if (items.contains(item%d))\n        {\n", n)
		if start := len(job.Text); n < 3 {
			job.Text += strings.Replace(before, "\n        {", " {", 1)
			job.Edits = append(job.Edits, repeat.Edit{Start: start, End: len(job.Text), Before: before})
		} else {
			job.Text += before
		}
		job.Text += "            total++;\n        }\n        return total;\n    }\n\n"
	}
	got := outcomes(t, repeat.Lesson(t.Context(), job.Text, job.Edits), job.Text)
	if len(got) != 13 || slices.ContainsFunc(got, func(line string) bool { return !strings.HasPrefix(line, "sure ") }) {
		t.Errorf("got %q, want the 13 other places sure", got)
	}
}
