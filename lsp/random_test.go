package lsp

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/uri"

	"tdx/synth/tdxfile"
	"tdx/synth/transform"
)

var (
	operations = flag.Int("operations", 2000, "how many the random editor makes")
	seed       = flag.Uint64("seed", 1, "of the random editor")
)

var (
	randomLines = []string{
		"Ada Lovelace", "Grace Hopper", "  Zoë Saldaña ", "John von Neumann", "😀 e\u0301", "12345", "a, b, c", "\tx\ty", "", "Ren\ufffd Thom",
	}
	randomRules = []string{
		"[swap]", "[other]", "Ada Lovelace => Lovelace, Ada", "Grace Hopper => Hopper, Grace", "abc => cba", "a -> b", "< a, b\n> a\n> b",
		"< a\n< b\n> a b", "# note", "a => b => c", "Alan Turing =>", "😀 x => x 😀", "",
	}
	randomKeys = []string{"", "", "x", " ", "é", "😀", "\u0301", "\n", "\r\n", "=>", "[", ";"}
)

// monkey edits at random, and checks the server against the editor's plain model.
type monkey struct {
	*editor
	*rand.Rand
	root    string
	uris    []string
	applied int
}

func pick[T any](m *monkey, items []T) T { return items[m.IntN(len(items))] }

// TestRandomEditor is quick by default. The long run is: go test -race ./lsp -run RandomEditor -operations 100000
func TestRandomEditor(t *testing.T) {
	root := t.TempDir()
	m := &monkey{editor: start(t, []string{"plain", "rich"}[*seed%2], briefLearner, root), Rand: rand.New(rand.NewPCG(*seed, 0)), root: root}
	m.uris = []string{"untitled:a", string(uri.File(filepath.Join(root, "b.txt"))), "untitled:c.tdx", string(uri.File(filepath.Join(root, "0.tdx")))}
	m.open("untitled:fixed.tdx", swapFile)
	// A leak raises the least heap of a quarter. Work in flight raises single readings only.
	const readings = 20
	var heaps []uint64
	for i := range *operations {
		m.operate(pick(m, m.uris))
		if (i+1)%max(*operations/readings, 1) == 0 {
			heaps = append(heaps, liveHeap())
		}
	}
	quarter := max(len(heaps)/4, 1)
	earlyHeap, heap, goroutines := slices.Min(heaps[:quarter]), slices.Min(heaps[len(heaps)-quarter:]), runtime.NumGoroutine()
	t.Logf("%d operations, %d edits by the server; least heap %d KB in the first quarter and %d KB in the last; %d goroutines", *operations, m.applied, earlyHeap>>10, heap>>10, goroutines)
	if heap > 2*earlyHeap+4<<20 || goroutines > 40 || m.applied == 0 {
		t.Error("memory or goroutines do not level off, or the server made no edit")
	}
	if panics := m.logs.FilterMessageSnippet("panic").All(); len(panics) > 0 {
		t.Errorf("%d panics; the first is %v", len(panics), panics[0])
	}
}

// briefLearner learns from the first few examples alone: failing searches on random text would take all of the test's time.
func briefLearner(ctx context.Context, whole *tdxfile.Transform) (*transform.Learned, error) {
	brief, size := *whole, 0
	for i, e := range whole.Examples {
		if size += len(e.In.Value) + len(e.Out.Value); i == 2 || size > 56 {
			brief.Examples = whole.Examples[:i]
			break
		}
	}
	return transform.Learn(ctx, &brief)
}

func liveHeap() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

func (m *monkey) text(u string) string {
	choices := randomLines
	if strings.HasSuffix(u, ".tdx") {
		choices = randomRules
	}
	var text string
	for range 1 + m.IntN(8) {
		text += pick(m, choices) + pick(m, []string{"\n", "\n", "\r\n"})
	}
	return text
}

// place returns a range that cuts no rune. Its columns and lines may lie past the end.
func (m *monkey) place(text string, reach int) span {
	at := func(offset int) position {
		for offset < len(text) && !utf8.RuneStart(text[offset]) {
			offset++
		}
		p := positionIn(text, offset)
		if m.IntN(10) == 0 {
			p.Character += 1000
		}
		return p
	}
	start := m.IntN(len(text) + 1)
	s := span{at(start), at(min(start+m.IntN(reach), len(text)))}
	if offsetIn(text, s.Start) >= offsetIn(text, s.End) {
		s.End = s.Start
	} else if m.IntN(100) == 0 {
		s.End.Line += 1000
	}
	return s
}

func (m *monkey) operate(u string) {
	b := m.buffer(u)
	switch n := m.IntN(100); {
	case b == nil:
		m.open(u, m.text(u))
	case n < 2 || len(b.text) > 6000:
		m.close(u)
	case n < 40:
		m.must(m.edit(u, textEdit{m.place(b.text, 3), pick(m, randomKeys)}))
	case n < 50:
		m.must(m.edit(u, textEdit{m.place(b.text, 40), m.text(u)}))
	case n < 56:
		m.travel(u, n < 54)
	case n < 62:
		m.changeDisk()
	case n < 74:
		params := object{"textDocument": identify(u), "position": m.place(b.text, 1).Start, "range": m.place(b.text, 200)}
		m.must(m.call(pick(m, fileFeatures).method, params, new(json.RawMessage)))
	case n < 90:
		m.chooseAction(u, m.place(b.text, 1+m.IntN(2)*120))
	case n < 97:
		m.editRanges(u, []span{m.place(b.text, 60), m.place(b.text, 60)})
	default:
		m.checkText(u)
	}
	m.mu.Lock()
	m.received = nil
	m.mu.Unlock()
}

func (m *monkey) checkText(u string) {
	m.sync()
	if got, want := m.server.documents.view()[uri.MustParse(u)].Text.String(), m.buffer(u).text; got != want {
		m.t.Fatalf("the server has %q, and the editor %q", got, want)
	}
}

func (m *monkey) changeDisk() {
	dir := filepath.Join(m.root, pick(m, []string{"", "sub", "sub/deep"}))
	path := filepath.Join(dir, fmt.Sprint(m.IntN(2), ".tdx"))
	switch m.IntN(6) {
	case 0:
		m.must(os.RemoveAll(filepath.Join(m.root, "sub")))
	case 1:
		if dir != m.root { // the editor loads a file only after the server has offered to edit it
			m.must(os.RemoveAll(path))
		}
	default:
		m.must(os.MkdirAll(dir, 0o700))
		m.must(os.WriteFile(path+".tmp", []byte(m.text(path)), 0o600))
		m.must(os.Rename(path+".tmp", path))
	}
}

// expected reports an error that the server gives on purpose.
func expected(err error) bool { return codeOf(err) != 0 && codeOf(err) != jsonrpc2.InternalError }

func (m *monkey) chooseAction(u string, selected span) {
	actions, err := m.actions(u, selected, object{"triggerKind": 1 + m.IntN(2)})
	if expected(err) || len(actions) == 0 {
		return
	}
	m.must(err)
	action, before := pick(m, actions), m.buffer(u).text
	if strings.HasPrefix(action.Title, "Save") || strings.HasPrefix(action.Title, "Teach") && m.IntN(10) > 0 {
		return
	}
	if err := m.choose(action); err != nil {
		m.t.Fatalf("%s: %v", action.Title, err)
	}
	similarLines := selected.Start == selected.End && strings.HasPrefix(action.Title, "Repeat")
	if action.Kind == "refactor.rewrite" && !similarLines && !strings.HasSuffix(action.Title, " in workspace") {
		start, end := bounds(before, selected)
		if after := m.buffer(u).text; !strings.HasPrefix(after, before[:start]) || !strings.HasSuffix(after[start:], before[end:]) {
			m.t.Fatalf("%s on %v of %q gives %q", action.Title, selected, before, after)
		}
	}
	m.checkText(u)
}

func (m *monkey) editRanges(u string, ranges []span) {
	var result struct{ Edits []textEdit }
	argument := object{"uri": u, "ranges": ranges, "transform": pick(m, []string{"swap", "other", "@repeat"}), "guesses": m.IntN(2) == 0}
	if err := m.execute("tdx.server.edit", argument, &result); !expected(err) {
		m.must(err)
	}
	text := m.buffer(u).text
	selected := make([]bool, len(text))
	for _, r := range ranges {
		for at, end := bounds(text, r); at < end; at++ {
			selected[at] = true
		}
	}
	for _, edit := range result.Edits {
		for at := offsetIn(text, edit.Range.Start); at < offsetIn(text, edit.Range.End); at++ {
			if !selected[at] || strings.ContainsRune(edit.NewText, utf8.RuneError) {
				m.t.Fatalf("%v on %q gives %v", argument, text, edit)
			}
		}
		m.applied++
	}
	m.must(m.edit(u, result.Edits...))
}

// bounds returns the bytes that a selection allows to change: its whole characters, or its line if it is empty.
func bounds(text string, selected span) (start, end int) {
	from, to := offsetIn(text, selected.Start), offsetIn(text, selected.End)
	if from == to {
		return offsetIn(text, position{selected.Start.Line, 0}), offsetIn(text, position{selected.Start.Line, len(text)})
	}
	for clusters := uniseg.NewGraphemes(text); end < to && clusters.Next(); {
		if _, end = clusters.Positions(); end <= from {
			start = end
		}
	}
	return start, end
}
