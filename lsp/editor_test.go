package lsp

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/uri"
	"go.uber.org/goleak"
	"go.uber.org/zap"
	"go.uber.org/zap/zaptest/observer"

	"tdx/lsp/internal/catalog"
	"tdx/lsp/internal/rpc"
	"tdx/synth/transform"
)

func TestMain(m *testing.M) {
	// Keep the transforms of whoever runs the tests out of them.
	home, err := os.MkdirTemp("", "tdx-home")
	for _, name := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		err = errors.Join(err, os.Setenv(name, home))
	}
	if err != nil {
		panic(err)
	}
	goleak.VerifyTestMain(m, goleak.Cleanup(func(code int) {
		os.RemoveAll(home)
		os.Exit(code)
	}))
}

// patience is how long a test waits for something that must happen.
const patience = 30 * time.Second

type object = map[string]any

// The capabilities of the kinds of client that tests pose as.
var profiles = map[string]string{
	"rich": `{
		"workspace": {"applyEdit": true, "workspaceEdit": {"documentChanges": true}, "inlayHint": {"refreshSupport": true},
			"codeLens": {"refreshSupport": true}},
		"window": {"workDoneProgress": true, "showDocument": {"support": true}},
		"general": {"positionEncodings": ["utf-8", "utf-16"]},
		"textDocument": {
			"codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": ["quickfix", "refactor"]}},
				"dataSupport": true, "isPreferredSupport": true, "resolveSupport": {"properties": ["edit"]}},
			"hover": {"dynamicRegistration": true, "contentFormat": ["markdown", "plaintext"]},
			"documentSymbol": {"dynamicRegistration": true, "hierarchicalDocumentSymbolSupport": true},
			"semanticTokens": {"dynamicRegistration": true, "requests": {"full": true}, "tokenTypes": [], "tokenModifiers": [], "formats": ["relative"]},
			"completion": {"dynamicRegistration": true}, "inlayHint": {"dynamicRegistration": true}, "codeLens": {"dynamicRegistration": true},
			"formatting": {"dynamicRegistration": true}, "foldingRange": {"dynamicRegistration": true}}}`,
	"lazy": `{"textDocument": {"codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": []}},
		"dataSupport": true, "resolveSupport": {"properties": ["edit", "command"]}}}}`,
	"plain": `{"workspace": {"applyEdit": true},
		"textDocument": {"codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": []}}}}}`,
	"commands": `{"workspace": {"applyEdit": true}}`,
}

// reporter is what a test, a benchmark and a script have in common.
type reporter interface {
	Fatalf(format string, args ...any)
}

// editor is a client that talks to a server over pipes. It shares no types and no position arithmetic with the server.
type editor struct {
	t       reporter
	profile string
	conn    jsonrpc2.Conn
	server  *server
	wire    *os.File // to the server
	exited  chan struct{}
	exitErr error
	logs    *observer.ObservedLogs

	decoding atomic.Int64 // nanoseconds
	clock    atomic.Int64 // the server's, in nanoseconds; only a pause moves it

	mu        sync.Mutex
	news      chan struct{} // closed and replaced whenever the server sends something
	buffers   map[string]*buffer
	versions  map[string]int
	published map[string][]published // all sets so far, by URI
	received  []message              // everything else
	faults    []string               // what the server did that no server may
}

type message struct {
	method string
	params json.RawMessage
}

type published struct {
	URI         string
	Version     *int
	Diagnostics []wireDiagnostic
}

type wireDiagnostic struct {
	Range                 span
	Severity              int
	Code, Source, Message string
}

type wireAction struct {
	Title, Kind string
	Edit        *workspaceEdit
	Command     json.RawMessage
	Data        json.RawMessage
	raw         json.RawMessage
}

type pipes struct {
	io.Reader
	io.WriteCloser
}

// standardJSON adds up the time that it spends on decoding results.
type standardJSON struct{ decoding *atomic.Int64 }

func (standardJSON) Marshal(v any) ([]byte, error) { return json.Marshal(v) }

func (c standardJSON) Unmarshal(data []byte, v any) error {
	started := time.Now()
	err := json.Unmarshal(data, v)
	c.decoding.Add(int64(time.Since(started)))
	return err
}

// connect starts a server, but does not initialize it. A nil learner is the real one.
func connect(t reporter, learn catalog.Learner) *editor {
	if learn == nil {
		learn = transform.Learn
	}
	serverIn, wire, err1 := os.Pipe()
	clientIn, serverOut, err2 := os.Pipe()
	core, logs := observer.New(zap.InfoLevel)
	log := zap.New(core)
	e := &editor{
		t: t, wire: wire, logs: logs, exited: make(chan struct{}), news: make(chan struct{}),
		buffers: map[string]*buffer{}, versions: map[string]int{}, published: map[string][]published{},
		server: newServer(rpc.New(context.Background(), serverIn, serverOut, log), log, "test", learn),
	}
	e.conn = jsonrpc2.NewConn(jsonrpc2.NewStream(pipes{clientIn, wire}), jsonrpc2.WithCodec(standardJSON{&e.decoding}))
	e.server.now = func() time.Time { return time.Unix(0, e.clock.Load()) }
	e.must(errors.Join(err1, err2))
	go func() {
		e.exitErr = e.server.run()
		serverIn.Close()
		serverOut.Close()
		<-e.conn.Done()
		clientIn.Close()
		close(e.exited)
	}()
	e.conn.Go(context.Background(), e.receive)
	return e
}

// start returns an initialized editor that is stopped when the test ends.
func start(t testing.TB, profile string, learn catalog.Learner, folders ...string) *editor {
	e := connect(t, learn)
	t.Cleanup(e.stop)
	e.initialize(profile, object{"workspaceFolders": folderList(folders)})
	return e
}

func folderList(paths []string) []object {
	folders := []object{}
	for _, path := range paths {
		folders = append(folders, object{"uri": uri.File(path), "name": "folder"})
	}
	return folders
}

func (e *editor) initialize(profile string, params object) (result json.RawMessage) {
	e.profile = profile
	params["capabilities"], params["initializationOptions"] = json.RawMessage(profiles[profile]), object{"status": profile == "rich"}
	e.must(e.call("initialize", params, &result))
	e.notify("initialized", object{})
	return result
}

// stop closes the server's input, and fails the test if the server broke the protocol.
func (e *editor) stop() {
	e.wire.Close()
	e.awaitExit()
	if len(e.faults) > 0 {
		e.t.Fatalf("the server broke the protocol: %q", e.faults)
	}
}

func (e *editor) awaitExit() {
	select {
	case <-e.exited:
	case <-time.After(patience):
		e.t.Fatalf("the server did not exit")
	}
}

func (e *editor) must(err error) {
	if err != nil {
		e.t.Fatalf("%v", err)
	}
}

func (e *editor) call(method string, params, result any) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	_, err := e.conn.Call(ctx, method, params, result)
	return err
}

func (e *editor) notify(method string, params any) {
	e.must(e.conn.Notify(context.Background(), method, params))
}

func (e *editor) execute(name string, argument, result any) error {
	return e.call("workspace/executeCommand", object{"command": name, "arguments": []any{argument}}, result)
}

// sync returns once the server has accepted everything sent so far.
func (e *editor) sync() {
	if err := e.call("test/sync", nil, nil); !errors.Is(err, jsonrpc2.ErrMethodNotFound) {
		e.t.Fatalf("an unknown request gave %v", err)
	}
}

// pause lets some time pass after all that has been sent, without waiting for it.
func (e *editor) pause(length time.Duration) {
	e.sync()
	e.clock.Add(int64(length))
}

func (e *editor) receive(ctx context.Context, request *jsonrpc2.Request) (result any, err error) {
	method, params := strings.Clone(request.Method()), json.RawMessage(slices.Clone(request.Params()))
	switch method {
	case "workspace/applyEdit":
		jsonrpc2.Async(ctx)
		var p struct{ Edit workspaceEdit }
		err := errors.Join(json.Unmarshal(params, &p), e.applyEdit(&p.Edit))
		result = object{"applied": err == nil}
	case "window/showDocument":
		result = object{"success": true}
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	if method == "textDocument/publishDiagnostics" {
		e.record(params)
	} else {
		e.received = append(e.received, message{method, params})
		if e.profile != "rich" && method != "workspace/applyEdit" && method != "window/showMessage" {
			e.faults = append(e.faults, "unannounced "+method)
		}
	}
	close(e.news)
	e.news = make(chan struct{})
	return result, nil
}

func (e *editor) record(params []byte) {
	var p published
	if err := json.Unmarshal(params, &p); err != nil || p.Diagnostics == nil {
		e.faults = append(e.faults, fmt.Sprintf("bad diagnostics %s", params))
	}
	sets := e.published[p.URI]
	if n := len(sets); n > 0 && p.Version != nil && sets[n-1].Version != nil && *p.Version < *sets[n-1].Version {
		e.faults = append(e.faults, "older diagnostics replaced newer ones")
	}
	const kept = 64
	e.published[p.URI] = append(sets[max(len(sets)-kept, 0):], p)
}

// await waits until a condition, which runs under the editor's lock, returns nil.
func (e *editor) await(condition func() error) {
	timeout := time.After(patience)
	for {
		e.mu.Lock()
		err, news := condition(), e.news
		e.mu.Unlock()
		if err == nil {
			return
		}
		select {
		case <-news:
		case <-timeout:
			e.t.Fatalf("%v", err)
		}
	}
}

// diagnostics waits for the set of a buffer's current version.
func (e *editor) diagnostics(u string) (found []wireDiagnostic) {
	e.await(func() error {
		if sets := e.published[u]; len(sets) > 0 && orZero(sets[len(sets)-1].Version) == e.buffers[u].version {
			found = sets[len(sets)-1].Diagnostics
			return nil
		}
		return fmt.Errorf("no diagnostics for the current version of %s", u)
	})
	return found
}

// next waits for a message whose parameters hold a text, and drops the earlier ones of its method.
func (e *editor) next(method, holding string) (params json.RawMessage) {
	e.await(func() error {
		for i, m := range e.received {
			if m.method == method && strings.Contains(string(m.params), holding) {
				params = m.params
				e.received = append(slices.DeleteFunc(slices.Clone(e.received[:i]), func(m message) bool { return m.method == method }), e.received[i+1:]...)
				return nil
			}
		}
		return fmt.Errorf("no %s with %s among %s", method, holding, e.received)
	})
	return params
}

func identify(u string) object { return object{"uri": u} }

func actionParams(u string, selected span, context object) object {
	if context["diagnostics"] == nil {
		context["diagnostics"] = []any{}
	}
	return object{"textDocument": identify(u), "range": selected, "context": context}
}

func (e *editor) actions(u string, selected span, context object) ([]wireAction, error) {
	var rows []json.RawMessage
	err := e.call("textDocument/codeAction", actionParams(u, selected, context), &rows)
	actions := make([]wireAction, len(rows))
	for i, row := range rows {
		actions[i].raw = row
		err = errors.Join(err, json.Unmarshal(row, &actions[i]))
		if a := actions[i]; e.profile != "rich" && e.profile != "lazy" && a.Data != nil || e.profile == "commands" && a.Kind != "" {
			err = errors.Join(err, fmt.Errorf("an unannounced kind of action: %s", row))
		}
	}
	return actions, err
}

// choose resolves an action, makes its edit and runs its command.
func (e *editor) choose(action wireAction) error {
	if e.profile == "commands" {
		return e.call("workspace/executeCommand", action.raw, nil)
	}
	if action.Edit == nil && (e.profile == "rich" || e.profile == "lazy" && action.Command == nil) {
		if err := e.call("codeAction/resolve", action.raw, &action); err != nil {
			return err
		}
	}
	if action.Edit != nil {
		if err := e.applyEdit(action.Edit); err != nil {
			return err
		}
	}
	if action.Command == nil {
		return nil
	}
	return e.call("workspace/executeCommand", action.Command, nil)
}
