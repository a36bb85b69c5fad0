package lsp

import (
	"context"
	"maps"
	"strings"

	"go.lsp.dev/protocol"

	"tdx/synth/tdxfile"
)

type (
	announced = protocol.TextDocumentClientCapabilities
	declared  = protocol.ServerCapabilities
)

// fileFeature is a request that means something in tdx files alone. Where the
// client allows, it is registered for them alone: declaring it for all
// documents would take hovers, colours and keys from other servers.
type fileFeature struct {
	method    string
	handle    handler
	isDynamic func(announced) bool
	declare   func(*declared)
	options   map[string]any // of its registration, besides the selector
}

var fileFeatures = []fileFeature{{
	method:    protocol.MethodTextDocumentHover,
	handle:    request((*server).hover),
	isDynamic: func(a announced) bool { return orZero(orZero(a.Hover).DynamicRegistration) },
	declare:   func(d *declared) { d.HoverProvider = protocol.Boolean(true) },
}, {
	method:    protocol.MethodTextDocumentCompletion,
	handle:    request((*server).completion),
	isDynamic: func(a announced) bool { return orZero(orZero(a.Completion).DynamicRegistration) },
	declare: func(d *declared) {
		d.CompletionProvider = &protocol.CompletionOptions{TriggerCharacters: completionTriggers}
	},
	options: map[string]any{"triggerCharacters": completionTriggers},
}, {
	method:    protocol.MethodTextDocumentInlayHint,
	handle:    request((*server).inlayHints),
	isDynamic: func(a announced) bool { return orZero(orZero(a.InlayHint).DynamicRegistration) },
	declare:   func(d *declared) { d.InlayHintProvider = protocol.Boolean(true) },
}, {
	method:    protocol.MethodTextDocumentSemanticTokensFull,
	handle:    request((*server).semanticTokens),
	isDynamic: func(a announced) bool { return orZero(a.SemanticTokens.DynamicRegistration) },
	declare: func(d *declared) {
		d.SemanticTokensProvider = &protocol.SemanticTokensOptions{Legend: tokenLegend, Full: protocol.Boolean(true)}
	},
	options: map[string]any{"legend": tokenLegend, "full": true},
}, {
	method:    protocol.MethodTextDocumentFormatting,
	handle:    request((*server).format),
	isDynamic: func(a announced) bool { return orZero(orZero(a.Formatting).DynamicRegistration) },
	declare:   func(d *declared) { d.DocumentFormattingProvider = protocol.Boolean(true) },
}, {
	method:    protocol.MethodTextDocumentDocumentSymbol,
	handle:    request((*server).symbols),
	isDynamic: func(a announced) bool { return orZero(orZero(a.DocumentSymbol).DynamicRegistration) },
	declare:   func(d *declared) { d.DocumentSymbolProvider = protocol.Boolean(true) },
}, {
	method:    protocol.MethodTextDocumentFoldingRange,
	handle:    request((*server).folds),
	isDynamic: func(a announced) bool { return orZero(orZero(a.FoldingRange).DynamicRegistration) },
	declare:   func(d *declared) { d.FoldingRangeProvider = protocol.Boolean(true) },
}, {
	method:    protocol.MethodTextDocumentCodeLens,
	handle:    request((*server).lenses),
	isDynamic: func(a announced) bool { return orZero(orZero(a.CodeLens).DynamicRegistration) },
	declare:   func(d *declared) { d.CodeLensProvider = &protocol.CodeLensOptions{} },
}}

func (s *server) registerFeatures(ctx context.Context) error {
	var params protocol.RegistrationParams
	for _, feature := range fileFeatures {
		if !feature.isDynamic(s.client.textDocument) {
			continue
		}
		options := map[string]any{"documentSelector": []map[string]string{{"language": languageID}, {"pattern": "**/*" + tdxfile.Extension}}}
		maps.Copy(options, feature.options)
		encoded, err := protocol.Marshal(options)
		if err != nil {
			return err
		}
		method := strings.TrimSuffix(feature.method, "/full") // all kinds of token request register as one
		params.Registrations = append(params.Registrations, protocol.Registration{ID: method, Method: method, RegisterOptions: encoded})
	}
	if len(params.Registrations) == 0 {
		return nil
	}
	return s.conn.Call(ctx, protocol.MethodClientRegisterCapability, &params, nil)
}
