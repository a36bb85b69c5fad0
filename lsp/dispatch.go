package lsp

import (
	"context"
	"errors"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"

	"tdx/lsp/internal/rpc"
)

type phase uint8

const (
	starting phase = iota
	running
	shutDown
)

// handler accepts one method's parameters on the read loop.
type handler func(s *server, params []byte) (any, error)

var notifications = map[string]handler{
	protocol.MethodInitialized:                        notification((*server).initialized),
	protocol.MethodTextDocumentDidOpen:                notification((*server).didOpen),
	protocol.MethodTextDocumentDidChange:              notification((*server).didChange),
	protocol.MethodTextDocumentDidSave:                notification((*server).didSave),
	methodHidden:                                      notification((*server).didHide),
	protocol.MethodTextDocumentDidClose:               notification((*server).didClose),
	protocol.MethodWorkspaceDidChangeWorkspaceFolders: notification((*server).didChangeFolders),
	protocol.MethodWindowWorkDoneProgressCancel:       notification((*server).cancelProgress),
}

// requests are those for any document; [fileFeatures] has those for tdx files.
var requests = map[string]handler{
	protocol.MethodTextDocumentCodeAction:  request((*server).codeActions),
	protocol.MethodCodeActionResolve:       request((*server).resolveAction),
	protocol.MethodWorkspaceExecuteCommand: request((*server).executeCommand),
}

func notification[P any](handle func(*server, *P) error) handler {
	return func(s *server, raw []byte) (any, error) {
		params, err := rpc.Decode[P](raw)
		if err != nil {
			return nil, err
		}
		return nil, handle(s, params)
	}
}

func request[P, R any](handle func(*server, context.Context, view, *P) (R, error)) handler {
	return func(s *server, raw []byte) (any, error) {
		params, err := rpc.Decode[P](raw)
		if err != nil {
			return nil, err
		}
		v := s.documents.view()
		return rpc.Work(func(ctx context.Context) (any, error) { return handle(s, ctx, v, params) }), nil
	}
}

// accept is the [rpc.Handler].
func (s *server) accept(method string, params []byte, isRequest bool) (any, error) {
	if !isRequest {
		if method == protocol.MethodExit {
			s.exit()
		} else if handle := notifications[method]; handle != nil && s.phase == running {
			return handle(s, params)
		}
		return nil, nil
	}
	switch {
	case s.phase == starting && method == protocol.MethodInitialize:
		return s.initialize(params)
	case s.phase == starting:
		return nil, jsonrpc2.NewError(jsonrpc2.ServerNotInitialized, "The server is not initialized yet.")
	case s.phase == shutDown:
		return nil, jsonrpc2.NewError(jsonrpc2.InvalidRequest, "The server has been shut down.")
	case method == protocol.MethodInitialize:
		return nil, jsonrpc2.NewError(jsonrpc2.InvalidRequest, "The server is initialized already.")
	case method == protocol.MethodShutdown:
		s.phase = shutDown
		return nil, nil
	case requests[method] != nil:
		return requests[method](s, params)
	}
	for _, feature := range fileFeatures {
		if feature.method == method {
			return feature.handle(s, params)
		}
	}
	return nil, jsonrpc2.ErrMethodNotFound
}

func (s *server) exit() {
	if s.phase == shutDown {
		s.conn.Stop(nil)
	} else {
		s.conn.Stop(errors.New("the client sent exit without shutdown"))
	}
}
