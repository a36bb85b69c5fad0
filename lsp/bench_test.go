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
	b.ReportMetric(0, "ns/op")
	s.reportAs(b, "")
}

func (s stopwatch) reportAs(b *testing.B, prefix string) {
	b.ReportMetric(s.milliseconds(50), prefix+"median-ms")
	b.ReportMetric(s.milliseconds(95), prefix+"p95-ms")
}

func (s stopwatch) milliseconds(percentile int) float64 {
	slices.Sort(s)
	return s[len(s)*percentile/100].Seconds() * 1000
}

// benchKind is a transform, and two examples that a user might add to it.
type benchKind struct {
	examples [2]string
	sample   string
	confirms string // it has an output that the rule gives
	corrects string // it has one that the rule does not give
}

var benchKinds = []benchKind{
	{
		[2]string{"Ada Lovelace => Lovelace, Ada", "Grace Hopper => Hopper, Grace"}, "Alan Turing",
		"Barbara Liskov => Liskov, Barbara", "John von Neumann => von Neumann, J.",
	},
	{
		[2]string{"user_account_id => userAccountId", "max_size => maxSize"}, "first_name",
		"time_to_live => timeToLive", "HTTP-status-code => httpStatusCode",
	},
	{
		[2]string{"2024-03-09 => 09/03/2024", "1999-12-31 => 31/12/1999"}, "2001-01-02",
		"2010-07-24 => 24/07/2010", "March 5, 2021 => 05/03/2021",
	},
	{
		[2]string{"a, b, c => c, b, a", "red, green, blue, pink => pink, blue, green, red"}, "x, y",
		"one, two, three => three, two, one", "north; east; south => south; east; north",
	},
	{
		[2]string{"same(got, want) => same(want, got)", "same(f(a, b), 2) => same(2, f(a, b))"}, "same(x, y)",
		"same(len(list), 3) => same(3, len(list))", "same(n, 0, why) => same(0, n, why)",
	},
	{
		[2]string{"3.14159 => 3.14", "27.1828 => 27.18"}, "1.41421",
		"140.99713 => 141.00", "about 2.5 => 2.50",
	},
	{
		[2]string{"ada@example.org => example.org", "grace.h@navy.example => navy.example"}, "alan@test.example",
		"ken@labs.example => labs.example", "Tony <tony@Oxford.example> => oxford.example",
	},
	{
		[2]string{"/usr/lib/libc.so => libc", "/tmp/notes.txt => notes"}, "/etc/hosts.conf",
		"/var/log/kernel.log => kernel", `C:\Users\report.doc => report`,
	},
	{
		[2]string{`colour=red => "colour": "red",`, `size=large => "size": "large",`}, "name=tdx",
		`shape=round => "shape": "round",`, `retries=3 => "retries": 3,`,
	},
	{
		[2]string{"(555) 123-4567 => 555.123.4567", "(212) 987-6543 => 212.987.6543"}, "(310) 000-1111",
		"(415) 246-8100 => 415.246.8100", "+1 646 135 7911 => 646.135.7911",
	},
}

// outputEnd makes a transform differ from all others of its kind.
func outputEnd(transform int) string {
	return " #" + strings.Repeat("~", transform/len(benchKinds)%20) + strings.Repeat("^", transform/200)
}

// linesPerTransform counts a header, two examples, a sample and a blank line.
const linesPerTransform = 5

func manyTransforms(n int) string {
	var b strings.Builder
	for i := range n {
		kind, end := benchKinds[i%len(benchKinds)], outputEnd(i)
		fmt.Fprintf(&b, "[t%d]\n%s\n%s\n%s\n\n", i, kind.examples[0]+end, kind.examples[1]+end, kind.sample)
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

// BenchmarkKeystrokeToDiagnostics times each key of a new example's output. One round adds an example of each kind
// that confirms the rule, and one that corrects it. The second sort costs more, so its figures are also given alone.
func BenchmarkKeystrokeToDiagnostics(b *testing.B) {
	for _, n := range []int{200, 2000} {
		b.Run(fmt.Sprint(n, "-transforms"), func(b *testing.B) {
			e := start(b, "rich", nil)
			e.open(typedFile, manyTransforms(n))
			e.diagnostics(typedFile)
			var confirming, correcting stopwatch
			for first := 0; b.Loop(); first = (first + len(benchKinds)) % (n / 2) {
				for i, kind := range benchKinds {
					confirming.typeOutput(e, first+i, kind.confirms)
					correcting.typeOutput(e, n/2+first+i, kind.corrects)
				}
			}
			slices.Concat(confirming, correcting).report(b)
			correcting.reportAs(b, "correcting-")
		})
	}
}

// typeOutput writes an example in the blank line that ends a transform, and then takes it out again.
func (s *stopwatch) typeOutput(e *editor, transform int, example string) {
	line := (transform+1)*linesPerTransform - 1
	in, out, _ := strings.Cut(example+outputEnd(transform), " => ")
	replaceLine := func(text string) {
		e.must(e.edit(typedFile, textEdit{lines(line, line+1), text + "\n"}))
		e.diagnostics(typedFile)
	}
	replaceLine(in + " => ")
	for i, key := range out {
		at := position{line, len(in+" => ") + i}
		s.time(func() {
			e.must(e.edit(typedFile, textEdit{span{at, at}, string(key)}))
			e.diagnostics(typedFile)
		})
	}
	replaceLine("")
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
			b.ReportMetric(watch[:1].milliseconds(0), "first-ms") // Later menus find the rules used to these lines.
			watch.report(b)
		})
	}
}

// BenchmarkApply times asking for the menu and resolving its first action, until this client has decoded the edit.
// The last step is no work of the server's, so its share is given too.
func BenchmarkApply(b *testing.B) {
	for _, n := range []int{100_000, 1_000_000} {
		b.Run(fmt.Sprint(n, "-lines"), func(b *testing.B) {
			e := start(b, "rich", nil)
			e.open(typedFile, swapFile)
			e.open("untitled:notes", names(n))
			e.sync()
			var watch, decoding stopwatch
			var action wireAction
			for b.Loop() {
				watch.time(func() {
					actions, err := e.actions("untitled:notes", lines(0, n), object{})
					e.must(err)
					e.must(e.call("codeAction/resolve", actions[0].raw, &action))
				})
				decoding = append(decoding, time.Duration(e.decoding.Swap(0)))
			}
			if e.must(e.applyEdit(action.Edit)); strings.Count(e.buffer("untitled:notes").text, ", ") != n {
				b.Fatal("not every line was changed")
			}
			watch.report(b)
			b.ReportMetric(decoding.milliseconds(50), "client-decoding-ms")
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
