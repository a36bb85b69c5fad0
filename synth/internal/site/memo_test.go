package site

import (
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tdx/synth/internal/lex"
)

// Between them these have every kind of hole, bar, rival and conversion that the vocabulary must allow for.
var memoLessons = []string{
	"the colour of it => the color of it\ncolour by colour => color by color\nwe mix a colour => we mix a color",
	"a colour here => a color here",
	"use to go => use into go\nnot to go => not to go",
	"userId = 1 => accountId = 1\nf(USER_ID) => f(ACCOUNT_ID)",
	"db.send(a, b) => db.send(ctx, a, b)\nmail.send(a, b) => mail.send(a, b)",
	"db.send(a, b) => db.send(ctx, a, b)",
	"check(total, 42) => check(42, total)\ncheck(max(a, b), top) => check(top, max(a, b))",
	"assert.equal(a, b) => expect(a).toBe(b)",
	"x = x + 1 => x += 1",
	"if (a == b) => if (a === b)",
	"name = 'ada' => name = \"ada\"\nprint('hi there') => print(\"hi there\")",
	"margin: 16px; => margin: 1rem;\nwidth: 40px; => width: 2.5rem;\ntop: 4px; => top: 0.25rem;",
	"connect(host, port, true) => connect(host, port)",
	"wrap(one) => wrap(ctx)\nwrap(two) => wrap(ctx)",
	"parse(x) => parse(x).unwrap()",
	"set limit 20 => limit = 20\nset cache 512 => cache = 512\nunset mode => delete mode",
	"console.log(\"saved\", id); => DELETE",
	"new getName => old getName\nnew getSize => old getSize",
	"left(a) + right(b) => west(a) + east(b)",
	"n = items.length => n = len(items)\nreturn a.b.length => return len(a.b)",
	"one, two => one; two\nx, y. z => x; y. z",
}

var (
	oddWords = strings.Fields(`a b f rb x _x x_b 7 42 007 9x return getAll get_it setAll userIdle myUserId
		größe время 名前 é ٣ é a→b “so” ` + "\xff \x00")
	oddMarks = []string{
		" ", " ", " ", "  ", "\t", ", ", ".", "(", ")", "(", ")", "[", "]", "{", "}", "<", ">", "'", "'", `"`, `\`, "`",
		" = ", ";", "::", "->", " // ", " # ", "/*", "*/", "-", "!", " + ", "→",
	}
	wordPattern = regexp.MustCompile(`\pL[\pL\d_]*|\d+`)
)

// variedLines returns groups of lines that differ in their words, and so often share an outline or just miss one.
func variedLines(r *rand.Rand, lesson Lesson, groups int) string {
	var models, known []string
	for _, e := range lesson.Examples {
		models, known = append(models, e.In, e.In, e.Out), append(known, lex.Words(e.In+" "+e.Out)...)
	}
	pick := func(from []string) string { return from[r.IntN(len(from))] }
	plain := strings.Fields("alpha beta gamma delta pi rho")
	var text strings.Builder
	for range groups {
		line := pick(models)
		for range r.IntN(4) {
			phrase := strings.Repeat(" alpha beta, rho", r.IntN(9)) + " "
			piece := pick([]string{pick(oddMarks), pick(oddMarks), pick(oddWords), " " + pick(models), phrase})
			at := []int{0, len(line), r.IntN(len(line) + 1)}[r.IntN(3)]
			line = line[:at] + piece + line[at:]
		}
		for range 8 {
			text.WriteString(wordPattern.ReplaceAllStringFunc(line, func(word string) string {
				if r.IntN(len(lex.Words(line))+2) > 1 {
					return word
				}
				return pick([]string{pick(plain), pick(plain), pick(known), pick(oddWords), fmt.Sprint(r.IntN(99))})
			}) + "\n")
		}
		text.WriteString(pick([]string{"", "\nend\n", "\nend\n", "\nend\n"}))
	}
	return text.String()
}

func changesIn(f *Finder, text string) (changes []string, replayed int) {
	f.Reset(text)
	for c := f.Next(); c != nil; c = f.Next() {
		before, after := f.Context()
		changes = append(changes, fmt.Sprintf("%d %q to %q, sure %t, deleted %t, between %q and %q",
			c.Start, text[c.Start:c.End], c.Out, c.Sure, c.Deleted, before, after))
		if f.replayed {
			replayed++
		}
	}
	return changes, replayed
}

func TestMemoChangesNoAnswer(t *testing.T) {
	const texts, groups = 8, 12
	for n, examples := range memoLessons {
		r, replayed := rand.New(rand.NewPCG(1, uint64(n))), 0
		bare := lessonOf(examples)
		sampled := Lesson{Examples: bare.Examples, Samples: []string{variedLines(r, bare, 2)}}
		passed := Lesson{Examples: bare.Examples, Samples: sampled.Samples, Passed: []string{variedLines(r, bare, 1)}}
		for _, lesson := range []Lesson{bare, sampled, passed} {
			rw := learn(t, lesson)
			slow, fast, narrow := rw.NewFinder(), rw.NewFinder(), rw.NewFinder()
			slow.memo.passages = math.MinInt
			for range texts {
				// So many odd lines soon have the outlines show all. One finder is kept from that.
				narrow.memo.weighed = math.MinInt
				text := variedLines(r, lesson, groups)
				want, _ := changesIn(slow, text)
				for _, f := range []*Finder{fast, narrow} {
					got, count := changesIn(f, text)
					if replayed += count; !slices.Equal(got, want) {
						t.Fatalf("%q, with %d samples:\n%s", examples, len(lesson.Samples), firstDifference(got, want))
					}
				}
			}
		}
		if replayed < texts {
			t.Errorf("%q: only %d changes were replayed", examples, replayed)
		}
	}
}

func firstDifference(got, want []string) string {
	got, want = append(got, "no more"), append(want, "no more")
	i := 0
	for got[i] == want[i] {
		i++
	}
	return "got  " + got[i] + "\nwant " + want[i]
}

// In each of these texts the first line would pass for a later one, if its outline showed less.
func TestMemoTellsLinesApart(t *testing.T) {
	for _, c := range []struct{ name, examples, text string }{
		{"equal arguments", "f(a, b) => f(b, a)\nf(g(x), 2) => f(2, g(x))", "f(p, p)\nf(p, q)"},
		{"equal arguments with sites in them", "f(a, b) => f(b, a)\nf(f(a, b), c) => f(c, f(b, a))",
			"f(f(p, q), f(r, s))\nf(f(p, q), f(p, q))\nf(f(p, p), f(r, s))"},
		{"a hole that stands twice", "x = x + 1 => x += 1", "p = q + 2\np = p + 2"},
		{"a hole like what is written", "wrap(one) => wrap(ctx)\nwrap(two) => wrap(ctx)", "wrap(ctx)\nwrap(three)"},
		{"a comment that goes on", "getAll => loadAll", "getAll /* p\n*/\ngetAll /* q\ngetAll\n*/"},
		{"a string's prefix", "getAll => loadAll", "pq' getAll '\nrb' getAll '"},
		{"an apostrophe in a word", "getAll => loadAll", "' getAll 'pq\n' getAll '_q"},
		{"an escape", "getAll => loadAll\n\"getAll\" => \"loadAll\"", `getAll "\nsetAll"` + "\n" + `getAll "\ngetAll"`},
	} {
		rw := learn(t, lessonOf(c.examples))
		slow, fast := rw.NewFinder(), rw.NewFinder()
		fast.memo.passages = fewPassages
		want, _ := changesIn(slow, c.text)
		if got, _ := changesIn(fast, c.text); !slices.Equal(got, want) {
			t.Errorf("%s:\n%s", c.name, firstDifference(got, want))
		}
	}
}
