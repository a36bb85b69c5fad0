package site

import (
	"strings"
	"testing"
)

// lessonOf reads examples of the form "in => out", one to a line. An output of "DELETE" deletes, and ⏎ breaks a line.
func lessonOf(examples string, samples ...string) Lesson {
	lesson := Lesson{Samples: samples}
	for line := range strings.SplitSeq(examples, "\n") {
		in, out, _ := strings.Cut(strings.ReplaceAll(line, "⏎", "\n"), " => ")
		e := Example{In: in, Out: out}
		if out == "DELETE" {
			e = Example{In: in, Deletes: true}
		}
		lesson.Examples = append(lesson.Examples, e)
	}
	return lesson
}

func learn(t *testing.T, lesson Lesson) *Rewrite {
	t.Helper()
	rw := Learn(t.Context(), lesson)
	if rw == nil {
		t.Fatalf("no rewrite fits %v", lesson.Examples)
	}
	return rw
}
