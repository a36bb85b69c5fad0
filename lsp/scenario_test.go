package lsp

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
	"go.lsp.dev/uri"
)

// TestScenarios runs the scripts in testdata/scenarios, whose README describes the commands.
func TestScenarios(t *testing.T) {
	cmds := map[string]func(*testscript.TestScript, bool, []string){}
	for name, run := range steps {
		cmds[name] = func(ts *testscript.TestScript, fails bool, args []string) {
			s := ts.Value("session").(*session)
			s.TestScript = ts
			err := run(s, args)
			if (err != nil) != fails {
				ts.Fatalf("the error is %v", err)
			}
			s.print()
			if err != nil {
				fmt.Fprintln(ts.Stderr(), err)
			}
		}
	}
	testscript.Run(t, testscript.Params{Dir: "../testdata/scenarios", Cmds: cmds, Setup: func(env *testscript.Env) error {
		s := &session{}
		env.Values["session"] = s
		env.Setenv("URI", string(uri.File(env.WorkDir)))
		env.Defer(func() {
			if s.editor != nil {
				s.t = t
				s.stop()
			}
		})
		return nil
	}})
}

// session is the state of one script.
type session struct {
	*testscript.TestScript
	*editor
	menu []wireAction
}

var steps = map[string]func(s *session, args []string) error{
	"start": func(s *session, args []string) error {
		s.editor = connect(s.TestScript, nil)
		params := object{"workspaceFolders": s.folders(args[1:])}
		if len(args) == 3 && args[1] == "-root" {
			params = object{"rootUri": s.uri(args[2])}
		}
		s.print(string(s.initialize(args[0], params)))
		return nil
	},
	"folders": func(s *session, args []string) error {
		event := object{"added": []any{}, "removed": []any{}, args[0]: s.folders(args[1:])}
		s.notify("workspace/didChangeWorkspaceFolders", object{"event": event})
		return nil
	},
	"open": func(s *session, args []string) error {
		if len(args) > 1 {
			return s.load(s.uri(args[0]), s.unescape(args[1]))
		}
		saved, err := os.ReadFile(uri.URI(s.uri(args[0])).FsPath())
		s.Check(err)
		return s.load(s.uri(args[0]), string(saved))
	},
	"close": func(s *session, args []string) error { s.close(s.uri(args[0])); return nil },
	"save": func(s *session, args []string) error {
		s.notify("textDocument/didSave", object{"textDocument": identify(s.uri(args[0]))})
		return nil
	},
	"pause": func(s *session, args []string) error {
		length, err := time.ParseDuration(args[0])
		s.pause(length)
		return err
	},
	"hide": func(s *session, args []string) error {
		uris := []string{}
		for _, name := range args {
			uris = append(uris, s.uri(name))
		}
		s.notify(methodHidden, object{"uris": uris})
		return nil
	},
	"copy": func(s *session, args []string) error { return s.load(s.uri(args[1]), s.buffer(s.uri(args[0])).text) },
	"restart": func(s *session, _ []string) error {
		old := s.editor
		old.stop()
		s.editor = connect(s.TestScript, nil)
		s.initialize(old.profile, object{})
		for u, b := range old.buffers {
			s.open(u, b.text)
		}
		return nil
	},
	"write": func(s *session, args []string) error {
		return os.WriteFile(s.MkAbs(args[0]), []byte(s.unescape(args[1])), 0o600)
	},
	"type": func(s *session, args []string) error {
		s.press(s.uri(args[0]), s.span(args[1]).Start, s.unescape(args[2]))
		return nil
	},
	"replace": func(s *session, args []string) error {
		return s.edit(s.uri(args[0]), textEdit{s.span(args[1]), s.unescape(args[2])})
	},
	"undo": func(s *session, args []string) error { s.travel(s.uri(args[0]), true); return nil },
	"redo": func(s *session, args []string) error { s.travel(s.uri(args[0]), false); return nil },
	"text": func(s *session, args []string) error {
		got := s.buffer(s.uri(args[0])).text
		if len(args) > 1 && got != s.unescape(args[1]) {
			return fmt.Errorf("the text is %q", got)
		}
		_, err := fmt.Fprint(s.Stdout(), got)
		return err
	},
	"diagnostics": func(s *session, args []string) error {
		for _, d := range s.diagnostics(s.uri(args[0])) {
			s.print(fmt.Sprint(d.Range, " ", d.Source, " ", d.Severity, " ", d.Code, ": ", d.Message))
		}
		return nil
	},
	"marks":   (*session).awaitMarks,
	"actions": (*session).listActions,
	"choose": func(s *session, args []string) error {
		i := slices.IndexFunc(s.menu, func(a wireAction) bool { return regexp.MustCompile(args[0]).MatchString(a.Title) })
		if i < 0 {
			s.Fatalf("no action matches")
		}
		if slices.Contains(args, "-edit-only") {
			s.menu[i].Command = nil
		}
		return s.choose(s.menu[i])
	},
	"command": (*session).runCommand,
	"received": func(s *session, args []string) error {
		params := s.next(args[0], strings.Join(args[1:], ""))
		var shown struct{ URI string }
		if args[0] == "window/showDocument" && json.Unmarshal(params, &shown) == nil {
			s.Setenv("SHOWN", shown.URI)
		}
		s.print(string(params))
		return nil
	},
	"request": func(s *session, args []string) error {
		var result json.RawMessage
		err := s.ask(args[0], args[1:], &result)
		s.print(string(result))
		return err
	},
	"hints":  (*session).printHints,
	"tokens": (*session).printTokens,
	"format": func(s *session, args []string) error {
		var edits []textEdit
		s.Check(s.ask("formatting", args, &edits))
		return s.edit(s.uri(args[0]), edits...)
	},
	"complete": func(s *session, args []string) error {
		var list struct{ Items []struct{ TextEdit textEdit } }
		if s.Check(s.ask("completion", args, &list)); len(list.Items) == 0 {
			return fmt.Errorf("no completions")
		}
		return s.edit(s.uri(args[0]), list.Items[0].TextEdit)
	},
}

func (s *session) print(lines ...string) {
	out := s.Stdout() // asking for it clears the output of the command before
	for _, line := range lines {
		fmt.Fprintln(out, line)
	}
}

func (s *session) uri(name string) string {
	if strings.Contains(name, ":") {
		return name
	}
	return string(uri.File(s.MkAbs(name)))
}

func (s *session) folders(names []string) []object {
	var paths []string
	for _, name := range names {
		paths = append(paths, s.MkAbs(name))
	}
	return folderList(paths)
}

func (s *session) unescape(text string) string {
	text, err := strconv.Unquote(`"` + strings.ReplaceAll(text, `"`, `\"`) + `"`)
	s.Check(err)
	return text
}

func (s *session) span(text string) (r span) {
	if !strings.Contains(text, "-") {
		text += "-" + text
	}
	_, err := fmt.Sscanf(text, "%d:%d-%d:%d", &r.Start.Line, &r.Start.Character, &r.End.Line, &r.End.Character)
	s.Check(err)
	return r
}

// ask sends a request about a document, at a position if the arguments give one.
func (s *session) ask(method string, args []string, result any) error {
	params := object{"textDocument": identify(s.uri(args[0])), "range": lines(0, 1<<20)}
	if len(args) > 1 {
		params["position"] = s.span(args[1]).Start
	}
	return s.call("textDocument/"+method, params, result)
}

func (s *session) awaitMarks(args []string) error {
	u := s.uri(args[0])
	s.await(func() error {
		var got []string
		sets, b := s.published[u], s.buffers[u]
		if len(sets) == 0 {
			return fmt.Errorf("nothing is published")
		}
		latest := sets[len(sets)-1]
		for _, d := range latest.Diagnostics {
			got = append(got, fmt.Sprint(d.Range.Start.Line, ":", d.Code))
		}
		if !slices.EqualFunc(got, args[1:], strings.HasPrefix) || len(got) > 0 && orZero(latest.Version) != orZero(b).version {
			return fmt.Errorf("the diagnostics are %+v", latest)
		}
		return nil
	})
	return nil
}

func (s *session) listActions(args []string) (err error) {
	context := object{"triggerKind": 1}
	for _, option := range args[2:] {
		if kind, ok := strings.CutPrefix(option, "-only="); ok {
			context["only"] = []string{kind}
		} else if option == "-auto" {
			context["triggerKind"] = 2
		} else if option == "-malformed" {
			context["diagnostics"] = []object{{"range": "here", "message": 7, "severity": "high"}}
		}
	}
	s.menu, err = s.actions(s.uri(args[0]), s.span(args[1]), context)
	for _, a := range s.menu {
		s.print(a.Title)
	}
	return err
}

// runCommand takes NAME DOCUMENT, then ranges and KEY=JSON fields. It makes the edits of a result, unless it is a preview.
func (s *session) runCommand(args []string) error {
	argument := object{"uri": s.uri(args[1])}
	var ranges []span
	for _, arg := range args[2:] {
		key, value, isField := strings.Cut(arg, "=")
		switch {
		case !isField:
			ranges = append(ranges, s.span(arg))
			argument["ranges"] = ranges
		case json.Valid([]byte(value)):
			argument[key] = json.RawMessage(value)
		default:
			argument[key] = value
		}
	}
	var raw json.RawMessage
	if err := s.execute("tdx.server."+args[0], argument, &raw); err != nil {
		return err
	}
	s.print(string(raw))
	var result struct {
		Edits []textEdit
		URI   string
	}
	if json.Unmarshal(raw, &result) == nil && len(result.Edits) > 0 && argument["preview"] == nil {
		return s.edit(s.uri(args[1]), result.Edits...)
	}
	s.Setenv("RESULT", result.URI)
	return nil
}

func (s *session) printHints(args []string) error {
	var hints []struct {
		Position position
		Label    string
	}
	err := s.ask("inlayHint", args, &hints)
	for _, h := range hints {
		s.print(fmt.Sprint(h.Position, " ", h.Label))
	}
	return err
}

// printTokens prints each line that has tokens as type(text) pairs.
func (s *session) printTokens(args []string) error {
	var tokens struct{ Data []int }
	err := s.ask("semanticTokens/full", args, &tokens)
	text, out := s.buffer(s.uri(args[0])).text, ""
	var at position
	for t := range slices.Chunk(tokens.Data, 5) {
		if t[0] > 0 {
			at, out = position{at.Line + t[0], 0}, out+"\n"
		}
		at.Character += t[1]
		end := position{at.Line, at.Character + t[2]}
		out += tokenLegend.TokenTypes[t[3]] + "(" + text[offsetIn(text, at):offsetIn(text, end)] + ")"
	}
	s.print(out)
	return err
}
