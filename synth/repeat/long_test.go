package repeat

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"tdx/synth"
	"tdx/synth/records"
)

// writer makes a long job. Its few words come again and again, so that the first lines share some by chance.
type writer struct {
	*rand.Rand
	hunks []hunk
}

const nouns = "account limit user queue buffer path handle mode group field entry retry value job index cache " +
	"time name offset delta size key server report invoice client order backup disk window"

func (w *writer) oneOf(words string) string {
	all := strings.Fields(words)
	return all[w.IntN(len(all))]
}

func (w *writer) phrase() string {
	text := w.oneOf(nouns)
	for range 1 + w.IntN(3) {
		text += " " + w.oneOf(nouns)
	}
	return text
}

// key returns names of several shapes, each once.
func (w *writer) key(n int) string {
	return strings.Fields(nouns)[n%30] + [...]string{"", "_old", "2"}[(n+n/30)%3]
}

func (w *writer) keep(line string) { w.hunks = append(w.hunks, hunk{line + "\n", line + "\n", false}) }
func (w *writer) drop(line string) { w.hunks = append(w.hunks, hunk{line + "\n", "", true}) }
func (w *writer) edit(old, now string) {
	w.hunks = append(w.hunks, hunk{old + "\n", now + "\n", true})
}

var longJobs = []struct {
	name  string
	edits int // by hand, from the top
	write func(w *writer)
}{
	{"a level of a log", 3, func(w *writer) {
		for i := range 300 {
			level := [...]string{"INFO", "DEBUG", "WARN", "DEBUG", "ERROR", "INFO"}[i%6]
			line := fmt.Sprintf("2026-03-04 10:%02d:%02d %s %s", i/20, i%20*3, level, w.phrase())
			if level == "DEBUG" {
				w.drop(line)
			} else {
				w.keep(line)
			}
		}
	}},
	{"a list under a title", 3, func(w *writer) {
		w.keep("Things to do")
		w.keep("")
		for i := range 300 {
			verb := [...]string{"Fix", "Check", "Move", "Test", "Rename", "Remove"}[i%6]
			line := verb + [...]string{" the ", " the ", " the ", " a "}[i%4] + w.phrase()
			w.edit(line, fmt.Sprintf("%d. %s", i+1, line))
		}
	}},
	{"a day that loses its zero, and is no total", 1, func(w *writer) {
		w.keep("id;day;price")
		for i := range 300 {
			day := time.Date(2024, time.June, 6+i*11, 0, 0, 0, 0, time.UTC)
			row := func(layout string) string { return fmt.Sprintf("%d;%s;%d,5", i+1, day.Format(layout), 12+i) }
			w.edit(row("02/01/2006"), row("2 Jan 2006"))
		}
	}},
	{"dates whose months and years make counters", 2, func(w *writer) {
		w.keep("id,day")
		for i := range 300 {
			day, month, year := 13+w.IntN(15), 12-i%12, 2010+5*(i%4)
			row := fmt.Sprintf("%d,%d/%02d/%d", i+1, day, month, year)
			w.edit(row, fmt.Sprintf("%d,%d-%02d-%d", i+1, year, month, day))
		}
	}},
	{"fill down keys of any shape", 3, func(w *writer) {
		w.keep("company,item,count")
		for i := range 90 {
			key := w.key(i) + w.oneOf("Inc. -Berg &Co s")
			w.keep(fmt.Sprintf("%s,%s,%d", key, w.oneOf(nouns), w.IntN(99)))
			for range 2 {
				line := fmt.Sprintf(",%s,%d", w.oneOf(nouns), w.IntN(99))
				w.edit(line, key+line)
			}
		}
	}},
	{"sums of keys of any shape", 2, func(w *writer) {
		for i := range 90 {
			var lines []string
			sum := 0
			for range 2 + i/2%3 {
				n := 10 + w.IntN(70)
				lines, sum = append(lines, fmt.Sprint(w.key(i), " ", n)), sum+n
			}
			w.edit(strings.Join(lines, "\n"), fmt.Sprint(w.key(i), " ", sum))
		}
	}},
	{"sections whose names have several shapes", 3, func(w *writer) {
		for i := range 90 {
			name := strings.Fields(nouns)[i%30] + [...]string{"", "_old"}[i/2%2]
			w.keep("[" + name + "]")
			for range 2 {
				line := fmt.Sprint(w.oneOf(nouns), "=", w.IntN(99))
				w.edit(line, name+"."+line)
			}
		}
	}},
	{"lines that go on after a comma", 2, func(w *writer) {
		for i := range 90 {
			var lines []string
			for range 4 - i%2 {
				lines = append(lines, w.phrase())
			}
			w.edit(strings.Join(lines, ",\n")+";", strings.Join(lines, ", ")+";")
		}
	}},
	{"questions among answers", 2, func(w *writer) {
		for i := range 90 {
			question := ": What is the " + w.phrase() + "?"
			w.edit("Q"+question, fmt.Sprint("Q", i+1, question))
			w.keep("A: " + w.phrase())
			w.keep("")
		}
	}},
}

func TestLongJobsAreDoneWithoutWarnings(t *testing.T) {
	for _, long := range longJobs {
		t.Run(long.name, func(t *testing.T) {
			w := &writer{Rand: rand.New(rand.NewPCG(1, 2))}
			long.write(w)
			var sites []int
			for i, h := range w.hunks {
				if h.edit {
					sites = append(sites, i)
				}
			}
			job := jobWith(w.hunks, sites[:long.edits])
			rule := firstRule(t, job)
			for o := range records.Apply(rule, job.Text, records.Options{}) {
				wrote := func(e Edit) bool { return e.Start <= o.Start && o.Start < e.End }
				if o.Status != synth.Sure && !slices.ContainsFunc(job.Edits, wrote) {
					t.Fatalf("%q is in doubt: %s", o.Text(), o.Reason)
				}
			}
			if got, want := withSure(rule, job.Text, job.Edits), jobWith(w.hunks, sites).Text; got != want {
				t.Errorf("a repeat gives\n%s", got)
			}
		})
	}
}

func TestLineUnlikeTheEditedOnesIsNotPassedOverInSilence(t *testing.T) {
	w := &writer{}
	for _, part := range [][]string{
		{"RAJ", "A name has no window.", "Nora moved the entry."},
		{"PIA", "We need 23 more, soon.", "A path has no report."},
		{"MAX", "The queue is too large.", "Is the order ready?", "Tom moved it."},
	} {
		w.keep(part[0])
		for _, line := range part[1:] {
			w.edit(line, part[0]+": "+line)
		}
		w.keep("")
	}
	job := jobWith(w.hunks, []int{1, 2, 5})
	for o := range records.Apply(firstRule(t, job), job.Text, records.Options{}) {
		if o.Text() == "Is the order ready?" {
			return
		}
	}
	t.Error("the question is neither changed nor in doubt")
}

func firstRule(t *testing.T, job Job) *synth.Rule {
	t.Helper()
	for kind := range job.Kinds(t.Context()) {
		if kind.Rule != nil {
			return kind.Rule
		}
	}
	t.Fatal("no rule")
	return nil
}
