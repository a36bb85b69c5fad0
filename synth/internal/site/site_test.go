package site

import (
	"slices"
	"strings"
	"testing"

	"tdx/synth/internal/lex"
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

// placesOf returns a finder that has read a text as one passage, and the places there of its first case's best reading.
func placesOf(rw *Rewrite, text string) (*Finder, []place) {
	f := rw.NewFinder()
	f.passage = lex.Read(text)
	f.enter(f.passage)
	return f, f.appendPlaces(nil, rw.cases[0][0])
}

func TestCases(t *testing.T) {
	for examples, want := range map[string][]string{
		"f(getAll) => f(loadAll)\ngetAll() => loadAll()":   {"getAll"},
		"getAll() => loadAll()\nx = isOpen => x = isReady": {"getAll", "isOpen"},
		"getAll() => getAll()":                             nil,
		"getAll() => loadAll()\n getAll() =>  getAll()":    nil,
	} {
		var got []string
		if rw := Learn(t.Context(), lessonOf(examples)); rw != nil {
			for _, c := range rw.Cases() {
				pattern, _ := c.Sides()
				got = append(got, pattern)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", examples, got, want)
		}
	}
}

func TestHolesTakeWholeBracketsAndStrings(t *testing.T) {
	rw := learn(t, lessonOf("assert.equal(a, b) => expect(a).toBe(b)"))
	for text, want := range map[string][]string{
		`assert.equal(f(1, 2), "),")`:   {"f(1, 2)", `"),"`},
		"assert . equal(\n  x,\n y,\n)": {"x", "y"},
		"assert.equal(x)":               nil,
		"assert.equal(x, y":             nil,
	} {
		var got []string
		_, places := placesOf(rw, text)
		for _, p := range places {
			for _, hole := range p.holes {
				got = append(got, text[p.captures[hole].lo:p.captures[hole].hi])
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestFacts(t *testing.T) {
	f, places := placesOf(learn(t, lessonOf("getAll() => loadAll()")), "if run(1, db.getAll(x, y, z)) {")
	got := f.sight(&places[0]).facts
	for a, want := range map[aspect]string{
		setting: "code", leftKind: joint, left1: ".", left2: "db", right1: "(", argument: "x", bracket: "(",
		callee: "run", position: "1", lineFirst: "if", lineLast: "{", aboveLine: unknown,
	} {
		if got[a] != want {
			t.Errorf("%s is %q, want %q", aspectNames[a], got[a], want)
		}
	}
}

func TestGuardKeepsWhatSitesShare(t *testing.T) {
	r := learn(t, lessonOf("db.getAll(a) => db.loadAll(a)\ncache.getAll(a) => cache.loadAll(a)")).cases[0][0]
	if r.shared[left1] != "." || r.shared[left2] != unknown || r.earlier[0].shared[left2] != "db" {
		t.Errorf("it shares %q, and at first %q", r.shared, r.earlier[0].shared)
	}
}

func TestPlaceLeftAloneBecomesABar(t *testing.T) {
	for examples, want := range map[string]string{
		"getAll() => loadAll()\n// getAll() => // getAll()":               "not in a comment",
		"db.getAll(a) => db.loadAll(a)\nmail.getAll(a) => mail.getAll(a)": `only after "db"`,
	} {
		if got := learn(t, lessonOf(examples)).Cases()[0].Conditions; !slices.Equal(got, []string{want}) {
			t.Errorf("%q: got %q, want %q", examples, got, want)
		}
	}
}

func TestSurvey(t *testing.T) {
	lesson := lessonOf("db.getAll(a) => db.loadAll(a)", "db.getAll(a)\nx = db.getAll(b)\nnothing")
	lesson.Passed = []string{"mail.getAll(a)\n// db.getAll(a)"}
	s := learn(t, lesson).cases[0][0].survey
	if s.places != 4 || s.alike != 1 || s.sharing[left2] != 3 || len(s.passed) != 1 || !s.fresh {
		t.Errorf("got %d places, %d alike, %d after db and %d passed; fresh: %t",
			s.places, s.alike, s.sharing[left2], len(s.passed), s.fresh)
	}
}

func TestOnlyLinesAroundNeedlesAreRead(t *testing.T) {
	list := strings.Repeat("swap(1, 2)\n", longList)
	for text, want := range map[string][]string{
		"a\nswap(1, 2)\nb\nswap(\n3, 4)\nc": {"swap(1, 2)", "swap(\n3, 4)"},
		"if swap(1, 2) {\nb\n}":             {"if swap(1, 2) {"},
		"swap(1, func() {\nb\n})\nc":        {"swap(1, func() {\nb\n})"},
		"swap(1,\n\nfunc b() {}":            {"swap(1,"},
		"swap(\n" + list + "b)":             {"swap(\n" + strings.TrimSpace(list)},
	} {
		var ps passages
		var got []string
		ps.reset(learn(t, lessonOf("swap(a, b) => swap(b, a)")).scope, text)
		for p := ps.next(); p != nil; p = ps.next() {
			got = append(got, p.Text)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestWholeEndsBeforeAnOpenSite(t *testing.T) {
	f := learn(t, lessonOf("swap(a, b) => swap(b, a)")).NewFinder()
	short, long := strings.Repeat("swap(1, 2)\n", longList-1), strings.Repeat("swap(1, 2)\nx\n", longList)
	for _, c := range []struct{ whole, rest string }{
		{short, ""}, {long, "swap(\n"}, {"", "swap(\n" + short}, {"swap(\n" + long, ""}, {"", "/*\n" + long},
		{"swap(\n" + strings.Repeat("} else if swap(1, 2) {\n", longList), ""},
	} {
		if got := f.Whole(c.whole + c.rest); got != len(c.whole) {
			t.Errorf("%d bytes of %.30q… are whole, want %d", got, c.whole+c.rest, len(c.whole))
		}
	}
}
