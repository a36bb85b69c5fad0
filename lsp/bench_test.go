package lsp

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
)

// stopwatch reports the spread of the times of one step of a benchmark, in milliseconds.
type stopwatch []time.Duration

func (s *stopwatch) time(step func()) {
	started := time.Now()
	step()
	*s = append(*s, time.Since(started))
}

func (s stopwatch) report(b *testing.B) {
	slices.Sort(s)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(s[len(s)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(s[len(s)*95/100].Seconds()*1000, "p95-ms")
}

// manyTransforms returns a file of distinct transforms of ten kinds, of five lines each.
func manyTransforms(n int) string {
	kinds := []string{
		"Ada Lovelace => Lovelace, Ada%[1]s\nGrace Hopper => Hopper, Grace%[1]s\nAlan Turing",
		"user_account_id => userAccountId%[1]s\nmax_size => maxSize%[1]s\nfirst_name",
		"2024-03-09 => 09/03/2024%[1]s\n1999-12-31 => 31/12/1999%[1]s\n2001-01-02",
		"a, b, c => c, b, a%[1]s\nred, green, blue, pink => pink, blue, green, red%[1]s\nx, y",
		"assertEqual(got, want) => assertEqual(want, got)%[1]s\nassertEqual(f(a, b), 2) => assertEqual(2, f(a, b))%[1]s\nassertEqual(x, y)",
		"3.14159 => 3.14%[1]s\n27.1828 => 27.18%[1]s\n1.41421",
		"ada@example.org => example.org%[1]s\ngrace.h@navy.example => navy.example%[1]s\nalan@test.example",
		"/usr/lib/libc.so => libc%[1]s\n/tmp/notes.txt => notes%[1]s\n/etc/hosts.conf",
		"colour=red => \"colour\": \"red\",%[1]s\nsize=large => \"size\": \"large\",%[1]s\nname=tdx",
		"(555) 123-4567 => 555.123.4567%[1]s\n(212) 987-6543 => 212.987.6543%[1]s\n(310) 000-1111",
	}
	var b strings.Builder
	for i := range n {
		fmt.Fprintf(&b, "[t%d]\n"+"%s\n\n", i, fmt.Sprintf(kinds[i%len(kinds)], " #"+strings.Repeat("~", i/len(kinds)%20)+strings.Repeat("^", i/200)))
	}
	return b.String()
}

func names(n int) string {
	first := []string{"Alan", "Barbara", "Donald", "Edsger", "Frances", "John", "Leslie"}
	last := []string{"Turing", "Liskov", "Knuth", "Dijkstra", "Allen", "Backus", "Lamport", "Hoare", "Milner", "Perlis", "Wirth"}
	var b strings.Builder
	for i := range n {
		b.WriteString(first[i%len(first)] + " " + last[i%len(last)] + "\n")
	}
	return b.String()
}

// BenchmarkKeystrokeToDiagnostics types a new example, key by key, into the transforms in turn.
func BenchmarkKeystrokeToDiagnostics(b *testing.B) {
	for _, n := range []int{200, 2000} {
		b.Run(fmt.Sprint(n, "-transforms"), func(b *testing.B) {
			e, file := start(b, "rich", nil), manyTransforms(n)
			fileLines := strings.Split(file, "\n")
			e.open(typedFile, file)
			e.diagnostics(typedFile)
			var watch stopwatch
			line, column := 2, 0
			example := fileLines[line]
			e.must(e.edit(typedFile, textEdit{lines(line, line+1), "\n"}))
			for b.Loop() {
				if column == len(example) {
					line, column = (line+5)%(5*n), 0
					example = fileLines[line]
					e.must(e.edit(typedFile, textEdit{lines(line, line+1), "\n"}))
					e.diagnostics(typedFile)
				}
				watch.time(func() {
					e.press(typedFile, position{line, column}, example[column:column+1])
					e.diagnostics(typedFile)
				})
				column++
			}
			watch.report(b)
		})
	}
}

func BenchmarkCodeAction100Lines200Transforms(b *testing.B) {
	for _, profile := range []string{"rich", "plain"} {
		b.Run(profile+"-client", func(b *testing.B) {
			e := start(b, profile, nil)
			e.open(typedFile, manyTransforms(200))
			e.diagnostics(typedFile)
			e.open("untitled:notes", names(100))
			var watch stopwatch
			var menu json.RawMessage
			for b.Loop() {
				watch.time(func() {
					e.must(e.call("textDocument/codeAction", actionParams("untitled:notes", lines(0, 100), object{}), &menu))
				})
			}
			if !strings.Contains(string(menu), "Apply t0: Alan Turing") {
				b.Fatalf("the menu is %s", menu)
			}
			watch.report(b)
		})
	}
}

// BenchmarkApply times asking for the menu and resolving its first action.
func BenchmarkApply(b *testing.B) {
	for _, n := range []int{100_000, 1_000_000} {
		b.Run(fmt.Sprint(n, "-lines"), func(b *testing.B) {
			e := start(b, "rich", nil)
			e.open(typedFile, swapFile)
			e.open("untitled:notes", names(n))
			e.sync()
			var watch stopwatch
			var action wireAction
			for b.Loop() {
				watch.time(func() {
					actions, err := e.actions("untitled:notes", lines(0, n), object{})
					e.must(err)
					e.must(e.call("codeAction/resolve", actions[0].raw, &action))
				})
			}
			if e.must(e.applyEdit(action.Edit)); strings.Count(e.buffer("untitled:notes").text, ", ") != n {
				b.Fatal("not every line was changed")
			}
			watch.report(b)
		})
	}
}

// BenchmarkKeystrokeIn50MB times a change and then a request, which is answered only after it.
func BenchmarkKeystrokeIn50MB(b *testing.B) {
	e := start(b, "rich", nil)
	const rows = 50 << 20 / 14
	e.open("untitled:huge", names(rows))
	e.sync()
	b.ReportAllocs()
	var watch stopwatch
	for i := 0; b.Loop(); i++ {
		at := position{i / 20 * 7919 % rows, i % 20}
		change := object{"textDocument": object{"uri": "untitled:huge", "version": 2 + i}, "contentChanges": []object{{"range": span{at, at}, "text": "x"}}}
		watch.time(func() {
			e.notify("textDocument/didChange", change)
			e.sync()
		})
	}
	watch.report(b)
}

// BenchmarkInitialize leaves out the start of the process.
func BenchmarkInitialize(b *testing.B) {
	folders := folderList([]string{b.TempDir()})
	var watch stopwatch
	for b.Loop() {
		var e *editor
		watch.time(func() {
			e = connect(b, nil)
			e.initialize("rich", object{"workspaceFolders": folders})
		})
		e.stop()
	}
	watch.report(b)
}

// BenchmarkWorkspace100000Files reports the heap that the idle server keeps, and the time of a menu there.
func BenchmarkWorkspace100000Files(b *testing.B) {
	root := largeWorkspace(b)
	before := liveHeap()
	e := start(b, "rich", nil, root)
	e.open("untitled:notes", names(100))
	for e.execute("tdx.server.explain", object{"transform": "swap"}, nil) != nil {
		runtime.Gosched()
	}
	var watch stopwatch
	for b.Loop() {
		watch.time(func() {
			_, err := e.actions("untitled:notes", lines(0, 100), object{})
			e.must(err)
		})
	}
	watch.report(b)
	b.ReportMetric(float64(liveHeap()-before)/(1<<20), "heap-MB")
}

// largeWorkspace makes 100,000 files in 10,000 directories, with a tdx file in the last.
func largeWorkspace(b *testing.B) string {
	root := b.TempDir()
	var dir string
	for i := range 100_000 {
		if i%10 == 0 {
			dir = filepath.Join(root, fmt.Sprint(i/1000), fmt.Sprint(i/10%100))
			if err := os.MkdirAll(dir, 0o700); err != nil {
				b.Fatal(err)
			}
		}
		if err := os.WriteFile(filepath.Join(dir, fmt.Sprint(i, ".txt")), nil, 0o600); err != nil {
			b.Fatal(err)
		}
	}
	if err := os.WriteFile(filepath.Join(dir, "a.tdx"), []byte(swapFile), 0o600); err != nil {
		b.Fatal(err)
	}
	return root
}

// BenchmarkSureAndUnsureInTurn applies a transform to a million lines, of which no two that change are neighbours.
func BenchmarkSureAndUnsureInTurn(b *testing.B) {
	const n = 1_000_000
	for b.Loop() {
		e := start(b, "rich", nil)
		e.open(typedFile, "[swap]\nAda Lovelace => Lovelace, Ada\n")
		e.open("untitled:notes", strings.Repeat("Alan Turing\nJohn von Neumann\n", n/2))
		var result struct {
			Edits  []textEdit
			Counts struct{ Sure, Unsure int }
		}
		e.must(e.execute(commandEdit, object{"uri": "untitled:notes", "ranges": []span{lines(0, n)}, "transform": "swap"}, &result))
		if result.Counts.Sure != n/2 || result.Counts.Unsure != n/2 {
			b.Fatalf("the counts are %+v", result.Counts)
		}
		b.ReportMetric(float64(len(result.Edits)), "edits")
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.Sys>>20), "peak-MB")
}

// BenchmarkSearchGoSource reviews a rename in the source tree of the Go that runs it.
func BenchmarkSearchGoSource(b *testing.B) {
	root, err := exec.CommandContext(b.Context(), "go", "env", "GOROOT").Output()
	if err != nil {
		b.Fatal(err)
	}
	e := start(b, "rich", nil, filepath.Join(strings.TrimSpace(string(root)), "src"))
	e.open(typedFile, "[rename]\nn := utf8.RuneCountInString(s) => n := runes.Count(s)\n")
	e.open("untitled:notes", "")
	var watch stopwatch
	var found struct{ Files []json.RawMessage }
	for b.Loop() {
		watch.time(func() {
			e.must(e.execute(commandSearch, object{"uri": "untitled:notes", "transform": "rename"}, &found))
		})
	}
	if len(found.Files) == 0 {
		b.Fatal("nothing was found")
	}
	watch.report(b)
}
