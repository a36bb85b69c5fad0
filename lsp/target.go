package lsp

import (
	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"tdx/lsp/internal/plan"
	"tdx/lsp/internal/rpc"
	"tdx/lsp/internal/text"
)

var errStale = jsonrpc2.NewError(protocol.CodeContentModified, "The text has changed since. Ask again.")

// selectionArgs name some ranges of a document in a command.
type selectionArgs struct {
	URI     uri.URI          `json:"uri"`
	Version *int32           `json:"version,omitzero"`
	Ranges  []protocol.Range `json:"ranges"`
}

// target is what an action or a command works on.
type target struct {
	*document
	view      view
	selection plan.Selection
	cursor    int // the offset of a lone cursor with nothing selected, or -1
}

func (v view) target(args selectionArgs) (target, error) {
	d, err := v.open(args.URI)
	if err != nil {
		return target{}, err
	}
	if args.Version != nil && *args.Version != d.version {
		return target{}, errStale
	}
	if d.Text.Lines() == 1 && d.Text.HasMixedEndings() {
		return target{}, rpc.Failure("The lines of this document end in carriage returns alone, which editors count differently. Convert them, or use `tdx apply`.")
	}
	t := target{document: d, view: v, cursor: -1}
	spans := make([]text.Span, 0, len(args.Ranges))
	for _, r := range args.Ranges {
		if span := d.Text.Selection(r); span.Len() > 0 || r.Start == r.End {
			spans = append(spans, span)
		}
	}
	if len(args.Ranges) == 1 && len(spans) == 1 && spans[0].Len() == 0 {
		t.cursor = spans[0].Start
	}
	t.selection = plan.Select(d.History, spans)
	return t, nil
}

// whole returns the target that is all of a document.
func (v view) whole(d *document) target {
	return target{document: d, view: v, selection: plan.Select(d.History, []text.Span{{End: d.Text.Len()}}), cursor: -1}
}
