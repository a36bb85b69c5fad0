package lsp

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"go.lsp.dev/jsonrpc2"

	"tdx/lsp/internal/catalog"
	"tdx/synth/tdxfile"
	"tdx/synth/transform"
)

const swapFile = "[swap]\nAda Lovelace => Lovelace, Ada\nGrace Hopper => Hopper, Grace\n"

func codeOf(err error) jsonrpc2.Code {
	if e, ok := errors.AsType[*jsonrpc2.Error](err); ok {
		return e.Code
	}
	return 0
}

func frame(body string) string { return fmt.Sprintf("Content-Length: %d\r\n\r\n%s", len(body), body) }

// checkWorks does the main job.
func checkWorks(t *testing.T, e *editor) {
	t.Helper()
	e.open("untitled:works.tdx", swapFile)
	e.open("untitled:works", "Grace Hopper\n")
	actions, err := e.actions("untitled:works", lines(0, 1), object{})
	if err != nil || len(actions) == 0 {
		t.Fatalf("the actions are %v, and the error is %v", actions, err)
	}
	if err, got := e.choose(actions[0]), e.buffer("untitled:works").text; err != nil || got != "Hopper, Grace\n" {
		t.Fatalf("the text is %q, and the error is %v", got, err)
	}
}

func TestHowItEnds(t *testing.T) {
	initialize := frame(`{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"capabilities":{}}}`)
	shutdown, exit := frame(`{"jsonrpc":"2.0","id":2,"method":"shutdown"}`), frame(`{"jsonrpc":"2.0","method":"exit"}`)
	tests := []struct {
		name, input string
		fails       bool
	}{
		{"shutdown and exit", initialize + shutdown + exit + "never read", false},
		{"end of input", initialize, false},
		{"exit alone", initialize + exit, true},
		{"a bad header", initialize + "Length five\r\n\r\n", true},
		{"a huge length", initialize + "Content-Length: 99999999999\r\n\r\n", true},
		{"half a frame", initialize + shutdown[:40], true},
	}
	for _, test := range tests {
		var out strings.Builder
		if err := Serve(t.Context(), strings.NewReader(test.input), &out, Options{Version: "1.2.3"}); (err != nil) != test.fails {
			t.Errorf("%s: the error is %v", test.name, err)
		}
		if !strings.Contains(out.String(), `"version":"1.2.3"`) {
			t.Errorf("%s: the output is %q", test.name, out.String())
		}
	}
}

func TestRequestsOutOfTurn(t *testing.T) {
	e := connect(t, nil)
	defer e.stop()
	e.open("untitled:early.tdx", "a => b => c")
	if err := e.call("textDocument/hover", object{}, nil); codeOf(err) != jsonrpc2.ServerNotInitialized {
		t.Errorf("before initialize: %v", err)
	}
	e.initialize("rich", object{})
	if err := e.call("initialize", object{}, nil); codeOf(err) != jsonrpc2.InvalidRequest {
		t.Errorf("a second initialize: %v", err)
	}
	checkWorks(t, e)
	e.must(e.call("shutdown", nil, nil))
	if err := e.call("textDocument/hover", object{}, nil); codeOf(err) != jsonrpc2.InvalidRequest {
		t.Errorf("after shutdown: %v", err)
	}
	e.notify("exit", nil)
	if e.awaitExit(); e.exitErr != nil || len(e.published["untitled:early.tdx"]) > 0 {
		t.Errorf("the error is %v, and the diagnostics are %v", e.exitErr, e.published)
	}
}

func TestSurvivesBadMessages(t *testing.T) {
	e := start(t, "plain", nil)
	const secret = "private words"
	for _, body := range []string{`{`, `[]`, `7`, `{"id":1}`, `{"jsonrpc":"2.0"}`, `{"jsonrpc":"2.0","id":999,"result":1}`, `"` + secret} {
		_, err := io.WriteString(e.wire, frame(body))
		e.must(err)
	}
	e.open("untitled:a.tdx", swapFile)
	params := []string{
		`null`, `{}`, `[]`, `{"textDocument":"` + secret + `"}`, `{"textDocument":{"uri":"::%zz"}}`, `{"id":{}}`, `{"data":"x"}`, `{"data":-4}`,
		`{"textDocument":{"uri":"untitled:a.tdx","version":1},"position":{"line":-1},"contentChanges":[null,{"range":7}]}`,
		`{"textDocument":{"uri":"untitled:a.tdx","version":1},"position":{"line":4294967295,"character":4294967295},"contentChanges":[]}`,
		`{"textDocument":{"uri":"untitled:unopened"},"contentChanges":[{"text":"x"}]}`,
	}
	methods := []string{"$/unknown", "$/cancelRequest"}
	for _, table := range []map[string]handler{requests, notifications} {
		for method := range table {
			methods = append(methods, method)
		}
	}
	for _, feature := range fileFeatures {
		methods = append(methods, feature.method)
	}
	slices.Sort(methods)
	for _, method := range methods {
		for _, p := range params {
			if err := e.call(method, json.RawMessage(p), nil); err != nil && (codeOf(err) == 0 || codeOf(err) == jsonrpc2.InternalError) {
				t.Errorf("%s with %s: %v", method, p, err)
			}
			e.notify(method, json.RawMessage(p))
		}
	}
	for name := range commands {
		for _, p := range append(params, `{"uri":"untitled:a.tdx"}`, `{"transform":"@repeat"}`, `{"offer":-1,"perform":true}`) {
			if err := e.execute(name, json.RawMessage(p), nil); codeOf(err) == jsonrpc2.InternalError {
				t.Errorf("%s with %s: %v", name, p, err)
			}
		}
	}
	if err := e.call("textDocument/hover", object{"position": "x"}, nil); codeOf(err) != jsonrpc2.InvalidParams {
		t.Errorf("ill-typed parameters gave %v", err)
	}
	checkWorks(t, e)
	if logs := fmt.Sprint(e.logs.All()); strings.Contains(logs, secret) || strings.Contains(logs, "panic") {
		t.Errorf("the log is %s", logs)
	}
}

func TestSurvivesPanics(t *testing.T) {
	const secret = "private words"
	requests["test/panic"] = request(func(*server, context.Context, view, *struct{}) (any, error) { panic(secret) })
	notifications["test/panic"] = func(s *server, _ []byte) (any, error) {
		s.update("untitled:a", func(*document) *document { panic(secret) })
		return nil, nil
	}
	t.Cleanup(func() { delete(requests, "test/panic"); delete(notifications, "test/panic") })
	e := start(t, "rich", func(ctx context.Context, tr *tdxfile.Transform) (*transform.Learned, error) {
		if tr.Name == "bug" {
			panic(secret)
		}
		return transform.Learn(ctx, tr)
	})
	e.notify("test/panic", nil)
	if err := e.call("test/panic", nil, nil); codeOf(err) != jsonrpc2.InternalError {
		t.Errorf("a panic gave %v", err)
	}
	e.open("untitled:a.tdx", "[bug]\nx => y\n[two]\na => b => c\n")
	found := e.diagnostics("untitled:a.tdx")
	if len(found) < 2 || !strings.Contains(found[0].Message, "bug") || found[len(found)-1].Range.Start.Line < 2 {
		t.Errorf("the diagnostics are %v", found)
	}
	checkWorks(t, e)
	if logs := fmt.Sprint(e.logs.All()); strings.Contains(logs, secret) || strings.Count(logs, "recovered") != 3 {
		t.Errorf("the log is %s", logs)
	}
}

// stuckLearner never finishes a transform named "slow", and tells when it starts on one and gives it up.
func stuckLearner() (_ catalog.Learner, started, stopped chan struct{}) {
	started, stopped = make(chan struct{}, 100), make(chan struct{}, 100)
	return func(ctx context.Context, tr *tdxfile.Transform) (*transform.Learned, error) {
		if tr.Name == "slow" {
			started <- struct{}{}
			<-ctx.Done()
			stopped <- struct{}{}
		}
		return transform.Learn(ctx, tr)
	}, started, stopped
}

func TestStaleLearningIsCancelled(t *testing.T) {
	learn, started, stopped := stuckLearner()
	e := start(t, "rich", learn)
	e.open("untitled:a.tdx", "[slow]\nx => y\n")
	<-started
	e.must(e.edit("untitled:a.tdx", textEdit{lines(0, 2), swapFile}))
	<-stopped
	e.diagnostics("untitled:a.tdx")
	e.stop()
	if sets := e.published["untitled:a.tdx"]; len(sets) != 1 {
		t.Errorf("the sets are %v", sets)
	}
}

func TestCancellingARequest(t *testing.T) {
	learn, started, _ := stuckLearner()
	e := connect(t, learn)
	defer e.stop()
	e.initialize("rich", object{}) // request 1
	e.open("untitled:a.tdx", "[slow]\nx => y\n")
	e.open("untitled:notes", "x")
	<-started
	argument := object{"uri": "untitled:notes", "ranges": []span{lines(0, 1)}, "transform": "slow"}
	for _, cancel := range []func(token any){
		func(any) { e.notify("$/cancelRequest", object{"id": 2}) },
		func(token any) { e.notify("window/workDoneProgress/cancel", object{"token": token}) },
	} {
		failure := make(chan error)
		go func() { failure <- e.execute("tdx.server.edit", argument, nil) }()
		var begin struct{ Token any }
		e.must(json.Unmarshal(e.next("$/progress", `"cancellable":true`), &begin))
		cancel(begin.Token)
		if err := <-failure; codeOf(err) != -32800 {
			t.Errorf("cancelling gave %v", err)
		}
		e.next("$/progress", `"end"`)
	}
}

func TestExitsWhileLearning(t *testing.T) {
	for name, end := range map[string]func(*editor){
		"exit":         func(e *editor) { e.notify("exit", nil) },
		"end of input": func(e *editor) { e.wire.Close() },
	} {
		t.Run(name, func(t *testing.T) {
			started := make(chan struct{})
			e := start(t, "rich", func(context.Context, *tdxfile.Transform) (*transform.Learned, error) {
				close(started)
				<-t.Context().Done() // it does not even heed cancelling
				return nil, context.Canceled
			})
			e.open("untitled:a.tdx", swapFile)
			<-started
			end(e)
			e.awaitExit()
		})
	}
}

func TestARequestSeesEveryEarlierChange(t *testing.T) {
	e := start(t, "plain", nil)
	e.open("untitled:a.tdx", "[n]\n# "+strings.Repeat("x", 2<<20)+"\n")
	name := "n"
	for i := range 2000 {
		at := position{0, 1 + len(name)}
		name += fmt.Sprint(i % 10)
		e.notify("textDocument/didChange", object{
			"textDocument":   object{"uri": "untitled:a.tdx", "version": 2 + i},
			"contentChanges": []object{{"range": span{at, at}, "text": fmt.Sprint(i % 10)}},
		})
	}
	var symbols []struct{ Name string }
	e.must(e.call("textDocument/documentSymbol", object{"textDocument": identify("untitled:a.tdx")}, &symbols))
	if len(symbols) != 1 || symbols[0].Name != name {
		t.Errorf("the symbols are %v", symbols)
	}
}

func countingLearner(count *atomic.Int64) catalog.Learner {
	return func(ctx context.Context, tr *tdxfile.Transform) (*transform.Learned, error) {
		count.Add(1)
		return transform.Learn(ctx, tr)
	}
}

func TestLearnsOnlyWhatChanged(t *testing.T) {
	var learned atomic.Int64
	e := start(t, "rich", countingLearner(&learned))
	e.open("untitled:a.tdx", "[a]\nab cd => cd\n[b]\nab cd => ab\n[c]\nab cd => cd ab\n")
	e.diagnostics("untitled:a.tdx")
	e.must(e.edit("untitled:a.tdx", textEdit{lines(0, 0), "# moved down\n"}))
	e.diagnostics("untitled:a.tdx")
	e.press("untitled:a.tdx", position{2, 11}, "!")
	e.diagnostics("untitled:a.tdx")
	if got := learned.Load(); got != 4 {
		t.Errorf("%d transforms were learned, want 4", got)
	}
}

func TestTypingInAHugeFileLearnsAndCopiesNothing(t *testing.T) {
	var learned atomic.Int64
	e := start(t, "rich", countingLearner(&learned))
	const size, keys = 8 << 20, 100
	e.open("untitled:huge", strings.Repeat("0123456789 é 45\n", size/17))
	e.sync()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for i := range keys {
		at := span{position{200_000, i}, position{200_000, i}}
		e.notify("textDocument/didChange", object{"textDocument": object{"uri": "untitled:huge", "version": 2 + i}, "contentChanges": []object{{"range": at, "text": "x"}}})
		_, err := e.actions("untitled:huge", at, object{"triggerKind": 2})
		e.must(err)
	}
	_, err := e.actions("untitled:huge", lines(0, 400_000), object{"only": []string{"source.fixAll"}})
	e.must(err)
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; learned.Load() > 0 || allocated >= size {
		t.Errorf("%d keys learned %d times and allocated %d bytes", keys, learned.Load(), allocated)
	}
}

func TestUserDirectory(t *testing.T) {
	for _, name := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(name, t.TempDir())
	}
	e := start(t, "rich", nil, t.TempDir())
	e.open("untitled:notes", "Ada Lovelace\n")
	e.press("untitled:notes", position{0, 0}, "- ")
	e.must(e.execute("tdx.server.save", object{"uri": "untitled:notes", "name": "mine"}, nil))
	if _, err := os.Stat(filepath.Join(catalog.UserDirectory(), "transforms.tdx")); err != nil {
		t.Error(err)
	}
	e.must(e.execute("tdx.server.explain", object{"transform": "mine"}, nil))
}

func TestDraftsAreRemovedUnlessSaved(t *testing.T) {
	e := start(t, "rich", nil)
	e.open("untitled:notes", "Ada Lovelace\n")
	var unused, saved place
	e.must(e.execute("tdx.server.teach", object{"uri": "untitled:notes", "ranges": []span{lines(0, 1)}}, &unused))
	e.must(e.execute("tdx.server.teach", object{"uri": "untitled:notes", "ranges": []span{lines(0, 1)}}, &saved))
	defer os.RemoveAll(filepath.Dir(saved.URI.FsPath()))
	e.must(os.WriteFile(saved.URI.FsPath(), []byte(swapFile), 0o600))
	e.stop()
	if _, err := os.Stat(filepath.Dir(unused.URI.FsPath())); err == nil {
		t.Error("the unused draft is still there")
	}
	if _, err := os.Stat(saved.URI.FsPath()); err != nil {
		t.Error(err)
	}
}

func TestLimits(t *testing.T) {
	e := start(t, "rich", nil)
	e.open("untitled:long.tdx", "[a]\n"+strings.Repeat("x", 200<<10)+" => y\n")
	if found := e.diagnostics("untitled:long.tdx"); len(found) != 1 || found[0].Code != "too-large" {
		t.Errorf("a long example gives %v", found)
	}
	e.open("untitled:faults.tdx", swapFile+strings.Repeat("12345\n", 3*maxDiagnostics))
	if found := e.diagnostics("untitled:faults.tdx"); len(found) != maxDiagnostics || !strings.Contains(found[len(found)-1].Message, "not shown") {
		t.Errorf("many faults give %d diagnostics", len(found))
	}

	e.open("untitled:a.tdx", swapFile)
	e.open("untitled:notes", strings.Repeat("Grace Hopper\r\nAda Lovelace\r\n12345\r\n", 1200))
	var result struct{ Edits []textEdit }
	e.must(e.execute("tdx.server.edit", object{"uri": "untitled:notes", "ranges": []span{lines(0, 3600)}, "transform": "swap"}, &result))
	e.must(e.edit("untitled:notes", result.Edits...))
	if len(result.Edits) != 1200 || e.buffer("untitled:notes").text != strings.Repeat("Hopper, Grace\r\nLovelace, Ada\r\n12345\r\n", 1200) {
		t.Errorf("%d edits give another text", len(result.Edits))
	}
	if found := e.diagnostics("untitled:notes"); len(found) != 1000 || !strings.Contains(found[999].Message, "200 more") {
		t.Errorf("1200 records left behind give %d diagnostics", len(found))
	}
}
