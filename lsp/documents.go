package lsp

import (
	"cmp"
	"errors"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"tdx/lsp/internal/catalog"
	"tdx/lsp/internal/history"
	"tdx/lsp/internal/rpc"
	"tdx/lsp/internal/text"
	"tdx/lsp/internal/workspace"
	"tdx/synth/tdxfile"
)

const (
	languageID = "tdx"
	// editingPause is how long after a change the next one in its line may be another edit.
	editingPause = 2 * time.Second
	methodHidden = "tdx/hidden"
)

var errNotOpen = rpc.Failure("The document is not open in tdx.")

// document is one immutable version of an open document.
type document struct {
	history.History
	key     uri.URI // canonical, as the library decodes every request's
	uri     uri.URI // as the client spells it
	name    string
	path    string // with links resolved; "" if it is no file
	version int32
	touched int           // higher in the documents that were opened or changed later
	file    *catalog.File // nil in an ordinary document
	typing  *typing       // nil unless the last change to a tdx file was a keystroke
	changed time.Time     // when it last was
	hidden  bool          // the editor holds it open, but the user has closed it
}

// view is the open documents at one moment. It is never changed.
type view map[uri.URI]*document

// documents holds the current view.
type documents struct {
	mu      sync.Mutex
	current view
	// Only the read loop uses these.
	clock  int
	closed []*document // the last few that had results, since an editor may reload a file by closing and opening it
}

func (d *documents) view() view {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.current
}

// update replaces a document, where nil is one that is not open, and publishes what follows from that.
func (s *server) update(key uri.URI, change func(*document) *document) {
	d := &s.documents
	d.mu.Lock()
	defer d.mu.Unlock()
	old := d.current[key]
	next := change(old)
	if next == old {
		return
	}
	documents := make(view, len(d.current)+1)
	maps.Copy(documents, d.current)
	if documents[key] = next; next == nil {
		delete(documents, key)
	}
	d.current = documents
	s.publish(old, next)
}

// amend changes a copy of a document, if it is open.
func (s *server) amend(key uri.URI, change func(*document)) {
	s.update(key, func(old *document) *document {
		if old == nil {
			return nil
		}
		next := *old
		change(&next)
		return &next
	})
}

// didOpenParams keeps the client's spelling of the URI, which the library's type would rewrite.
type didOpenParams struct {
	TextDocument struct {
		URI        string `json:"uri"`
		LanguageID string `json:"languageId"`
		Version    int32  `json:"version"`
		Text       string `json:"text"`
	} `json:"textDocument"`
}

func (s *server) didOpen(params *didOpenParams) error {
	item := params.TextDocument
	key, err := uri.Parse(item.URI)
	if err != nil || item.URI == "" {
		return errors.New("the document has no valid URI")
	}
	s.documents.clock++
	d := &document{key: key, uri: uri.URI(item.URI), name: path.Base(key.Path()), version: item.Version, touched: s.documents.clock}
	d.History = s.documents.takeClosed(key).Reload(text.New(item.Text))
	if file := pathOf(key); file != "" {
		d.path = workspace.Resolve(file)
	}
	if item.LanguageID == languageID || tdxfile.HasExtension(d.name) {
		d.file = s.catalog.NewFile(catalog.Origin{URI: d.uri, Path: d.path, Name: d.name, Version: new(d.version)}, d.Text)
	}
	s.update(key, func(*document) *document { return d })
	return nil
}

func (s *server) didChange(params *protocol.DidChangeTextDocumentParams) error {
	s.documents.clock++
	s.amend(params.TextDocument.URI, func(d *document) {
		changes := readChanges(d.Text, params.ContentChanges)
		if d.file != nil {
			d.typing = d.typingAfter(params.ContentChanges, changes)
		}
		now := s.now()
		if now.Sub(d.changed) >= editingPause {
			d.History = d.Rest()
		}
		d.changed = now
		followed := d.Follow(changes)
		if c := s.menus.leadingTo(d, followed.Text); c != nil {
			followed = followed.Expect(d.History, c.after())
		}
		d.History, d.version, d.touched = followed, params.TextDocument.Version, s.documents.clock
		if d.file != nil {
			d.file = d.file.Next(d.Text, new(d.version))
		}
	})
	s.refreshLenses(params.TextDocument.URI)
	return nil
}

func (s *server) didSave(params *protocol.DidSaveTextDocumentParams) error {
	s.amend(params.TextDocument.URI, func(d *document) { d.History = d.Rest() })
	if d := s.documents.view()[params.TextDocument.URI]; d != nil && s.drafts.isTemporary(d.path) {
		return s.say(`This draft lies in a temporary folder. To have it in your project, choose the action "Keep …".`)
	}
	return nil
}

type hiddenParams struct {
	URIs []uri.URI `json:"uris"`
}

// didHide takes the tdx files that an editor still holds open, though they are in no tab.
func (s *server) didHide(params *hiddenParams) error {
	for key, d := range s.documents.view() {
		if hidden := slices.Contains(params.URIs, key); hidden != d.hidden {
			s.amend(key, func(d *document) { d.hidden = hidden })
		}
	}
	return nil
}

func readChanges(t text.Text, events []protocol.TextDocumentContentChangeEvent) []history.Change {
	changes := make([]history.Change, 0, len(events))
	for _, event := range events {
		var edit text.Edit
		switch event := event.(type) {
		case *protocol.TextDocumentContentChangePartial:
			edit = text.Edit{Span: t.Span(event.Range), New: event.Text}
		case *protocol.TextDocumentContentChangeWholeDocument:
			edit = text.Edit{Span: text.Span{End: t.Len()}, New: event.Text}
		}
		if narrow := t.Narrow(edit); len(narrow.New) < len(edit.New) {
			edit = text.Edit{Span: narrow.Span, New: strings.Clone(narrow.New)} // a part must not keep the whole alive
		}
		t = t.Apply(edit)
		changes = append(changes, history.Change{Edit: edit, After: t})
	}
	return changes
}

// takeClosed returns what was known of a document's results when it was closed, if anything.
func (d *documents) takeClosed(key uri.URI) (h history.History) {
	if i := slices.IndexFunc(d.closed, func(old *document) bool { return old.key == key }); i >= 0 {
		h = d.closed[i].History
		d.closed = slices.Delete(d.closed, i, i+1)
	}
	return h
}

func (s *server) didClose(params *protocol.DidCloseTextDocumentParams) error {
	const maxClosed = 2
	if d := s.documents.view()[params.TextDocument.URI]; d != nil && len(d.Outcomes) > 0 {
		closed := append(s.documents.closed, &document{key: d.key, History: d.Results()})
		s.documents.closed = slices.Clone(closed[max(len(closed)-maxClosed, 0):])
	}
	s.update(params.TextDocument.URI, func(*document) *document { return nil })
	return nil
}

// open returns a document, or the error for the user that it is not open.
func (v view) open(key uri.URI) (*document, error) {
	if d := v[key]; d != nil {
		return d, nil
	}
	return nil, errNotOpen
}

// file returns an open tdx file, or nil.
func (v view) file(id protocol.TextDocumentIdentifier) *catalog.File {
	if d := v[id.URI]; d != nil {
		return d.file
	}
	return nil
}

// files returns the open tdx files, the one touched last first.
func (v view) files() []*catalog.File {
	var open []*document
	for _, d := range v {
		if d.file != nil && !d.hidden {
			open = append(open, d)
		}
	}
	slices.SortFunc(open, func(a, b *document) int { return cmp.Compare(b.touched, a.touched) })
	files := make([]*catalog.File, len(open))
	for i, d := range open {
		files[i] = d.file
	}
	return files
}

// home returns the file that holds the document, which for a cell is its notebook, or "".
func (d *document) home() string {
	if rest, isCell := strings.CutPrefix(string(d.key), "vscode-notebook-cell:"); isCell && strings.HasPrefix(rest, "/") {
		return workspace.Resolve(pathOf(uri.File(d.key.Path())))
	}
	return d.path
}

func (d *document) edit(edits []text.Edit) fileEdit {
	return fileEdit{d.uri, new(d.version), d.Text.TextEdits(edits)}
}
