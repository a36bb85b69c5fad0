package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
)

// diffTakers are outside implementations, with the arguments that make them strict.
var diffTakers = [][]string{
	{"git", "-c", "core.autocrlf=false", "apply", "--verbose", "--whitespace=nowarn"},
	{"patch", "--binary", "--fuzz=0", "-p0"},
}

// requireDiffMakes has each taker apply the diff to the files as they were before.
func requireDiffMakes(t *testing.T, diff string, before, after map[string]string) {
	t.Helper()
	needPrograms(t, "git", "patch")
	for _, taker := range diffTakers {
		for name, text := range before {
			writeFile(t, name, text)
		}
		if out, errs, status := run(diff, taker[0], taker[1:]...); status != 0 || strings.Contains(out+errs, "offset") {
			t.Fatalf("%s says %s%s of %.2000q", taker[0], out, errs, diff)
		}
		for name, want := range after {
			if got := readFile(t, name); got != want {
				t.Fatalf("%s: %q is %.200q, was %.200q, want %.200q", taker[0], name, got, before[name], want)
			}
		}
	}
}

// partOf takes stretches of text: one that is kept, or "old→new".
func partOf(stretches ...string) *part {
	p := &part{}
	for _, stretch := range stretches {
		old, new, changed := strings.Cut(stretch, "→")
		if changed {
			p.changes = append(p.changes, change{len(p.old), len(p.old) + len(old), len(p.out), len(p.out) + len(new)})
		} else {
			new = old
		}
		p.old, p.out = p.old+old, append(p.out, new...)
	}
	return p
}

func diffOf(t *testing.T, name string, style diffStyle, parts ...*part) string {
	var out strings.Builder
	d := newDiffer(&out, style)
	d.start(name)
	defer d.release()
	for _, p := range parts {
		must(t, d.write(p))
	}
	must(t, d.finish())
	return out.String()
}

func TestTheDiffIsRightForAnyEdits(t *testing.T) {
	t.Chdir(t.TempDir())
	random := rand.New(rand.NewPCG(7, 8))
	text := func(most int) string {
		return strings.Join(some(random, []string{"a", "b", "\n", "\n", "c\n", "\r\n"}, 0, most), "")
	}
	var diff strings.Builder
	before, after := map[string]string{}, map[string]string{}
	for round := range 400 {
		name := fmt.Sprint("file", round)
		var parts []*part
		for range 1 + random.IntN(4) {
			var stretches []string
			for range random.IntN(5) {
				stretches = append(stretches, pick(random, []string{text(16), text(3) + "→" + text(3)}))
			}
			p := partOf(stretches...)
			parts, before[name], after[name] = append(parts, p), before[name]+p.old, after[name]+string(p.out)
		}
		diff.WriteString(diffOf(t, name, exact, parts...))
	}
	requireDiffMakes(t, diff.String(), before, after)
}

func TestTheDiffShowsOnlyLinesThatChange(t *testing.T) {
	got := diffOf(t, "f", exact,
		partOf("1\n2\n3\n4\n", "gone\n→", "a", "→\nadded", "\nb", "→\nadded", "\n5\n6\n7\n"),
		partOf("8\n9\n10\n11\n", "x\ny\nz→x\nY\nz"))
	want := "--- ./f\n+++ ./f\n" +
		"@@ -2,9 +2,10 @@\n 2\n 3\n 4\n-gone\n a\n+added\n b\n+added\n 5\n 6\n 7\n" +
		"@@ -13,5 +14,5 @@\n 10\n 11\n x\n-y\n+Y\n z\n" + noNewline
	if got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestAHunkLargerThanMemoryHolds(t *testing.T) {
	t.Chdir(t.TempDir())
	spare := t.TempDir()
	t.Setenv("TMPDIR", spare)
	const lines = spoolBytes / 20
	old := strings.Repeat("Ada Lovelace\n", lines) + strings.Repeat("\n", 9) + "Ada Lovelace"
	diff, stderr, status := run("", "tdx", "apply", "--diff", "-e", swapNames, writeFile(t, "names", old))
	if left, _ := os.ReadDir(spare); status != 0 || len(left) > 0 {
		t.Fatalf("left behind: %v; exit status %d: %s", left, status, stderr)
	}
	want := strings.ReplaceAll(old, "Ada Lovelace", "Lovelace, Ada")
	requireDiffMakes(t, diff, map[string]string{"names": old}, map[string]string{"names": want})
}

func TestColourPicksOutTheChangedWords(t *testing.T) {
	p := partOf("\tkept\x1b\r\n", "send(a, b)→send(ctx, a, é)", "\r\n", "old\a→new")
	plain := strings.NewReplacer(bold, "", cyan, "", red, "", green, "", reset, "", inverse, "«", endInverse, "»")
	want := "--- ./f\n+++ ./f\n@@ -1,3 +1,3 @@\n \tkept\\x1b\n" +
		"-send(a, «b»)\n-«old\\a»\n" + noNewline + "+send(«ctx, »a, «é»)\n+«new»\n" + noNewline
	if got := plain.Replace(diffOf(t, "f", coloured, p)); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	if got, want := diffOf(t, "f", visible, p), strings.NewReplacer("«", "", "»", "").Replace(want); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
