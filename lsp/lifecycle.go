package lsp

import (
	"context"
	"maps"
	"path/filepath"
	"slices"
	"time"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"tdx/lsp/internal/rpc"
)

func (s *server) initialize(raw []byte) (any, error) {
	params, err := rpc.Decode[protocol.InitializeParams](raw)
	if err != nil {
		return nil, err
	}
	s.phase, s.client = running, newClient(params)
	folders, _ := params.WorkspaceFolders.Get()
	if root := params.RootURI; len(folders) == 0 && root != nil { //nolint:staticcheck // some clients send nothing newer
		folders = []protocol.WorkspaceFolder{{URI: *root}}
	}
	s.addFolders(folders)

	capabilities := protocol.ServerCapabilities{
		TextDocumentSync: &protocol.TextDocumentSyncOptions{
			OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindIncremental), Save: protocol.Boolean(true),
		},
		CodeActionProvider:     protocol.Boolean(true),
		ExecuteCommandProvider: protocol.ExecuteCommandOptions{Commands: slices.Sorted(maps.Keys(commands))},
		Workspace: &protocol.WorkspaceOptions{WorkspaceFolders: &protocol.WorkspaceFoldersServerCapabilities{
			Supported: new(true), ChangeNotifications: protocol.Boolean(true),
		}},
	}
	if s.client.actionLiterals {
		capabilities.CodeActionProvider = &protocol.CodeActionOptions{
			CodeActionKinds: []protocol.CodeActionKind{protocol.CodeActionKindQuickFix, protocol.CodeActionKindRefactorRewrite},
			ResolveProvider: new(s.client.resolvesEdits),
		}
	}
	for _, feature := range fileFeatures {
		if !feature.isDynamic(s.client.textDocument) {
			feature.declare(&capabilities)
		}
	}
	return &protocol.InitializeResult{
		Capabilities: capabilities,
		ServerInfo:   protocol.ServerInfo{Name: "tdx", Version: protocol.NewOptional(s.version)},
	}, nil
}

func (s *server) initialized(*struct{}) error {
	s.conn.Go("registering features", s.registerFeatures)
	s.conn.Go("learning ahead", s.learnAhead)
	return nil
}

// learnAhead makes the first menu as quick as the later ones.
func (s *server) learnAhead(ctx context.Context) error {
	deadline := time.Now().Add(learningPatience)
	for _, choice := range s.choices(ctx, nil, nil) {
		if ctx.Err() != nil || time.Now().After(deadline) {
			break
		}
		_, _ = choice.Learn(ctx) // a failure is kept for whoever needs the transform
	}
	return nil
}

func (s *server) didChangeFolders(params *protocol.DidChangeWorkspaceFoldersParams) error {
	for _, folder := range params.Event.Removed {
		s.workspace.Remove(pathOf(folder.URI))
	}
	s.addFolders(params.Event.Added)
	return nil
}

func (s *server) addFolders(folders []protocol.WorkspaceFolder) {
	for _, folder := range folders {
		if path := pathOf(folder.URI); path != "" {
			s.workspace.Add(s.conn.Context(), path)
		}
	}
}

// pathOf returns the file that a URI names, or "". The library reads an empty
// URI, and that of Neovim's unnamed buffer, as the root, which is not to be walked.
func pathOf(u uri.URI) string {
	if !u.IsFile() || u.Path() == "/" {
		return ""
	}
	return filepath.Clean(u.FsPath())
}
