package repeat

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"tdx/synth"
	"tdx/synth/records"
	"tdx/synth/tdxfile"
)

// hunk is some lines of a job and what they become, each with its ending.
type hunk struct {
	old, new string
	edit     bool
}

func parseJob(diff string) (hunks []hunk) {
	last := byte(' ')
	for line := range strings.Lines(diff) {
		mark, text := line[0], line[min(len("- "), len(line)-1):]
		switch {
		case mark == '.':
		case mark != '-' && mark != '+':
			hunks = append(hunks, hunk{text, text, false})
		case mark == last, mark == '+' && last == '-':
		default:
			hunks = append(hunks, hunk{edit: true})
		}
		if last = mark; mark == '-' {
			hunks[len(hunks)-1].old += text
		} else if mark == '+' {
			hunks[len(hunks)-1].new += text
		}
	}
	return hunks
}

// jobWith returns the text with the hunks at some indices done by hand, in that order.
func jobWith(hunks []hunk, byHand []int) (job Job) {
	job.Edits = make([]Edit, len(byHand))
	for i, h := range hunks {
		if n := slices.Index(byHand, i); n >= 0 {
			job.Edits[n] = Edit{Start: len(job.Text), End: len(job.Text) + len(h.new), Before: h.old}
			h.old = h.new
		}
		job.Text += h.old
	}
	return job
}

// withSure returns a text with the rule's sure changes, but for those of lines that were edited by hand.
func withSure(rule *synth.Rule, text string, byHand []Edit) string {
	var out strings.Builder
	copied := 0
	records.NewApplier(rule).Edits(text, records.Options{}, func(e *records.Edit) bool {
		edited := slices.ContainsFunc(byHand, func(own Edit) bool { return own.Start <= e.Start && e.Start < own.End })
		if e.Status == synth.Sure && !edited {
			out.WriteString(text[copied:e.Start] + string(e.Out))
			copied = e.Cut
		}
		return true
	})
	return out.String() + text[copied:]
}

// missed returns the hunks that a text still lacks, and reports whether it has no change but the hunks'.
func missed(hunks []hunk, from int, text string) ([]int, bool) {
	if from == len(hunks) {
		return nil, text == ""
	}
	if rest, ok := strings.CutPrefix(text, hunks[from].new); ok {
		if left, ok := missed(hunks, from+1, rest); ok {
			return left, true
		}
	}
	if rest, ok := strings.CutPrefix(text, hunks[from].old); ok && hunks[from].edit {
		left, ok := missed(hunks, from+1, rest)
		return append([]int{from}, left...), ok
	}
	return nil, false
}

func TestJobs(t *testing.T) {
	paths, err := filepath.Glob("../../testdata/documents/*.txtar")
	if err != nil || len(paths) == 0 {
		t.Fatal("no jobs: ", err)
	}
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range archive.Files {
			t.Run(file.Name, func(t *testing.T) { playJob(t, parseJob(string(file.Data))) })
		}
	}
}

func playJob(t *testing.T, hunks []hunk) {
	const mostEdits = 3
	byHand := []int{slices.IndexFunc(hunks, func(h hunk) bool { return h.edit })}
	for len(byHand) <= mostEdits {
		job := jobWith(hunks, byHand)
		got, last := job.Text, Kind{}
		for last = range job.Kinds(t.Context()) {
			if last.Rule != nil && last.Doubt == "" {
				got = withSure(last.Rule, job.Text, job.Edits)
			}
			break
		}
		left, ok := missed(hunks, 0, got)
		if !ok {
			t.Fatalf("after %d edits, a repeat gives\n%s", len(byHand), got)
		}
		if len(left) == 0 {
			checkSaved(t, last, jobWith(hunks, nil).Text, got)
			return
		}
		byHand = append(byHand, left[slices.IndexFunc(left, func(i int) bool { return !slices.Contains(byHand, i) })])
	}
	t.Errorf("not done after %d edits", mostEdits)
}

func checkSaved(t *testing.T, kind Kind, original, want string) {
	t.Helper()
	if !kind.Rule.Walks() {
		return
	}
	source := tdxfile.Render("saved", Keep(t.Context(), kind.Lesson))
	rule, err := tdxfile.Parse("", source).Transforms[0].Lesson().Learn(t.Context())
	if err != nil {
		t.Fatalf("%v in\n%s", err, source)
	}
	if got := withSure(rule, original, nil); got != want {
		t.Errorf("the transform\n%s\ngives\n%s", source, got)
	}
}
