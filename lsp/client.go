package lsp

import (
	"context"
	"slices"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"tdx/lsp/internal/rpc"
	"tdx/lsp/internal/text"
	"tdx/synth/tdxfile"
)

// client is what the editor has announced. The server uses nothing else.
type client struct {
	textDocument protocol.TextDocumentClientCapabilities

	actionLiterals, preferredActions           bool
	resolvesEdits, resolvesCommands            bool
	appliesEdits, versionedEdits               bool
	showsDocuments, showsProgress, wantsStatus bool
	markdown, nestedSymbols, refreshesHints    bool
	refreshesLenses, savesExamples             bool
	wantsSuggestions                           bool
	cursorIsSelection                          bool // a bare cursor comes as a range of one character
}

// orZero reads an optional field.
func orZero[T any](p *T) (value T) {
	if p != nil {
		value = *p
	}
	return value
}

func newClient(params *protocol.InitializeParams) client {
	document, space, window := orZero(params.Capabilities.TextDocument), orZero(params.Capabilities.Workspace), orZero(params.Capabilities.Window)
	action, formats := orZero(document.CodeAction), orZero(document.Hover).ContentFormat
	options, _ := rpc.Decode[struct {
		Status        bool  `json:"status"`
		SavesExamples bool  `json:"savesExamples"`
		Suggestions   *bool `json:"suggestions"`
	}](params.InitializationOptions)
	// No capability tells of Helix's cursor, or that it shows documents.
	isHelix := params.ClientInfo.Name == "helix"
	return client{
		cursorIsSelection: isHelix,
		wantsSuggestions:  orZero(options).Suggestions == nil || *options.Suggestions,
		savesExamples:     orZero(options).SavesExamples,
		refreshesLenses:   orZero(orZero(space.CodeLens).RefreshSupport),
		textDocument:      document,
		actionLiterals:    action.CodeActionLiteralSupport.CodeActionKind.ValueSet != nil,
		resolvesEdits:     orZero(action.DataSupport) && slices.Contains(action.ResolveSupport.Properties, "edit"),
		resolvesCommands:  slices.Contains(action.ResolveSupport.Properties, "command"),
		preferredActions:  orZero(action.IsPreferredSupport),
		appliesEdits:      orZero(space.ApplyEdit),
		versionedEdits:    orZero(orZero(space.WorkspaceEdit).DocumentChanges),
		showsDocuments:    orZero(window.ShowDocument).Support || isHelix,
		showsProgress:     orZero(window.WorkDoneProgress),
		wantsStatus:       orZero(options).Status,
		markdown:          len(formats) > 0 && formats[0] == protocol.MarkupKindMarkdown,
		nestedSymbols:     orZero(orZero(document.DocumentSymbol).HierarchicalDocumentSymbolSupport),
		refreshesHints:    orZero(orZero(space.InlayHint).RefreshSupport),
	}
}

// fileEdit is some edits to one version of one document.
type fileEdit struct {
	uri     uri.URI
	version *int32 // nil if it is not open
	edits   []protocol.TextEdit
}

func (c client) workspaceEdit(files ...fileEdit) *protocol.WorkspaceEdit {
	result := &protocol.WorkspaceEdit{}
	for _, f := range files {
		if !c.versionedEdits {
			if result.Changes == nil {
				result.Changes = map[uri.URI][]protocol.TextEdit{}
			}
			result.Changes[f.uri] = f.edits
			continue
		}
		change := &protocol.TextDocumentEdit{Edits: make([]protocol.TextDocumentEditElement, len(f.edits))}
		change.TextDocument.URI, change.TextDocument.Version = f.uri, f.version
		for i := range f.edits {
			change.Edits[i] = &f.edits[i]
		}
		result.DocumentChanges = append(result.DocumentChanges, change)
	}
	return result
}

// applyEdit asks the editor to make an edit.
func (s *server) applyEdit(ctx context.Context, label string, files ...fileEdit) error {
	if !s.client.appliesEdits {
		return rpc.Failure("This editor does not let a server change its documents.")
	}
	var result protocol.ApplyWorkspaceEditResult
	params := &protocol.ApplyWorkspaceEditParams{Label: &label, Edit: *s.client.workspaceEdit(files...)}
	if err := s.conn.Call(ctx, protocol.MethodWorkspaceApplyEdit, params, &result); err != nil {
		return err
	}
	if !result.Applied {
		return rpc.Failure("The editor did not make the edit. %s", orZero(result.FailureReason))
	}
	return nil
}

// place is a position in a file, as commands return it.
type place struct {
	URI      uri.URI           `json:"uri"`
	Position protocol.Position `json:"position"`
}

// show opens a place in the editor. If that cannot be done, it tells the user what to do instead.
func (s *server) show(ctx context.Context, p place, instead string) error {
	if s.client.showsDocuments {
		var result protocol.ShowDocumentResult
		params := &protocol.ShowDocumentParams{URI: p.URI, TakeFocus: new(true), Selection: &protocol.Range{Start: p.Position, End: p.Position}}
		if err := s.conn.Call(ctx, protocol.MethodWindowShowDocument, params, &result); err == nil && result.Success {
			return nil
		}
	}
	return s.say(instead)
}

// say shows a message. VS Code would make a link of "[text](command:…)" in it.
func (s *server) say(message string) error {
	message = strings.ReplaceAll(tdxfile.Visible(message), "](", "]\u200b(")
	params := &protocol.ShowMessageParams{Type: protocol.MessageTypeInfo, Message: message}
	return s.conn.Notify(protocol.MethodWindowShowMessage, params)
}

// sayUnsaved tells the user that something lies only in the buffer of a tdx file, unless the client sees to that.
func (s *server) sayUnsaved(what, file string) error {
	if s.client.savesExamples {
		return nil
	}
	return s.say(what + " is in " + file + ", which is not saved yet.")
}

func editOf(e tdxfile.Edit) text.Edit { return text.Edit{Span: text.Span(e.Span), New: e.Text} }
