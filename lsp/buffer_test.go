package lsp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"unicode/utf16"

	"go.lsp.dev/uri"
)

type position struct {
	Line      int `json:"line"`
	Character int `json:"character"`
}

type span struct {
	Start position `json:"start"`
	End   position `json:"end"`
}

func (p position) String() string { return fmt.Sprintf("%d:%d", p.Line, p.Character) }
func (s span) String() string     { return s.Start.String() + "-" + s.End.String() }

func lines(first, end int) span { return span{position{first, 0}, position{end, 0}} }

type textEdit struct {
	Range   span
	NewText string
}

type documentEdit struct {
	TextDocument struct {
		URI     string
		Version *int
	}
	Edits []textEdit
}

type workspaceEdit struct {
	Changes         map[string][]textEdit
	DocumentChanges []documentEdit
}

// buffer is the plain model of a document: a string.
type buffer struct {
	text         string
	version      int
	undos, redos []string
}

// offsetIn clamps a position as the specification says.
func offsetIn(text string, p position) int {
	start := 0
	for range p.Line {
		n := strings.IndexByte(text[start:], '\n')
		if n < 0 {
			return len(text)
		}
		start += n + 1
	}
	line, _, ended := strings.Cut(text[start:], "\n")
	if ended {
		line = strings.TrimSuffix(line, "\r")
	}
	units := 0
	for i, r := range line {
		if units += utf16.RuneLen(r); units > p.Character {
			return start + i
		}
	}
	return start + len(line)
}

func positionIn(text string, offset int) position {
	before := text[:offset]
	return position{strings.Count(before, "\n"), len(utf16.Encode([]rune(before[strings.LastIndexByte(before, '\n')+1:])))}
}

func (e *editor) open(u, text string) { e.must(e.load(u, text)) }

func (e *editor) load(u, text string) error {
	e.mu.Lock()
	e.versions[u]++ // they go on after closing, so that late diagnostics are told from new ones
	e.buffers[u] = &buffer{text: text, version: e.versions[u]}
	item := object{"uri": u, "languageId": "", "version": e.versions[u], "text": text}
	e.mu.Unlock()
	return e.conn.Notify(context.Background(), "textDocument/didOpen", object{"textDocument": item})
}

func (e *editor) close(u string) {
	e.mu.Lock()
	delete(e.buffers, u)
	e.mu.Unlock()
	e.notify("textDocument/didClose", object{"textDocument": identify(u)})
}

func (e *editor) buffer(u string) *buffer {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.buffers[u]
}

func (e *editor) setText(u, text string, changes []object) error {
	e.mu.Lock()
	b := e.buffers[u]
	b.text = text
	e.versions[u]++
	b.version = e.versions[u]
	params := object{"textDocument": object{"uri": u, "version": b.version}, "contentChanges": changes}
	e.mu.Unlock()
	return e.conn.Notify(context.Background(), "textDocument/didChange", params)
}

// edit makes edits as one undo step, and reports them last first, as VS Code does.
func (e *editor) edit(u string, edits ...textEdit) error {
	b := e.buffer(u)
	text, limit := b.text, len(b.text)
	var changes []object
	for _, edit := range slices.Backward(edits) {
		start, end := offsetIn(b.text, edit.Range.Start), offsetIn(b.text, edit.Range.End)
		if start > end || end > limit {
			return fmt.Errorf("the edit at %v is out of order", edit.Range)
		}
		text, limit = text[:start]+edit.NewText+text[end:], start
		changes = append(changes, object{"range": edit.Range, "text": edit.NewText})
	}
	const undoDepth = 50
	b.undos, b.redos = append(b.undos[max(len(b.undos)-undoDepth, 0):], b.text), nil
	return e.setText(u, text, changes)
}

// press types keys one at a time. A backspace deletes one byte.
func (e *editor) press(u string, at position, keys string) {
	cursor := offsetIn(e.buffer(u).text, at)
	for _, key := range keys {
		text, start, typed := e.buffer(u).text, cursor, string(key)
		if key == '\b' {
			start, typed = cursor-1, ""
		}
		e.must(e.edit(u, textEdit{span{positionIn(text, start), positionIn(text, cursor)}, typed}))
		cursor = start + len(typed)
	}
}

// travel undoes or redoes, and reports it as a change of the whole text.
func (e *editor) travel(u string, back bool) {
	b := e.buffer(u)
	from, to := &b.redos, &b.undos
	if back {
		from, to = to, from
	}
	if n := len(*from); n > 0 {
		text := (*from)[n-1]
		*from, *to = (*from)[:n-1], append(*to, b.text)
		e.must(e.setText(u, text, []object{{"text": text}}))
	}
}

// applyEdit knows a buffer by the exact spelling of its URI, and loads any other from disk.
func (e *editor) applyEdit(edit *workspaceEdit) error {
	if (edit.Changes != nil) == (e.profile == "rich") {
		return errors.New("the edit is not in the form that the client announced")
	}
	changes := edit.DocumentChanges
	for u, edits := range edit.Changes {
		change := documentEdit{Edits: edits}
		change.TextDocument.URI = u
		changes = append(changes, change)
	}
	for _, change := range changes {
		u, version := change.TextDocument.URI, change.TextDocument.Version
		switch b := e.buffer(u); {
		case b == nil:
			saved, err := os.ReadFile(uri.URI(u).FsPath())
			if err = cmp.Or(err, e.load(u, strings.TrimPrefix(string(saved), "\ufeff"))); err != nil {
				return err
			}
		case e.profile == "rich" && orZero(version) != b.version:
			return errors.New("the edit is for another version")
		}
	}
	for _, change := range changes {
		if err := e.edit(change.TextDocument.URI, change.Edits...); err != nil {
			return err
		}
	}
	return nil
}
