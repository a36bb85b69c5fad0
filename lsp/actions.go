package lsp

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/rivo/uniseg"
	"go.lsp.dev/protocol"

	"tdx/synth"
	"tdx/synth/tdxfile"
)

const (
	// automaticBytes is the largest selection that is looked at without the user asking.
	automaticBytes = 1 << 20
	// maxGuessing bounds the transforms in a menu that could only guess.
	maxGuessing = 5
)

// codeActionParams leaves out the diagnostics, which may be another server's and malformed.
type codeActionParams struct {
	TextDocument protocol.TextDocumentIdentifier `json:"textDocument"`
	Range        protocol.Range                  `json:"range"`
	Context      struct {
		Only        []protocol.CodeActionKind      `json:"only"`
		TriggerKind protocol.CodeActionTriggerKind `json:"triggerKind"`
	} `json:"context"`
}

func (s *server) codeActions(ctx context.Context, v view, params *codeActionParams) ([]protocol.CommandOrCodeAction, error) {
	d := v[params.TextDocument.URI]
	if d == nil {
		return nil, nil
	}
	if r := &params.Range; s.client.cursorIsSelection && isOneCharacter(d.Text.Slice(d.Text.Span(*r))) {
		r.End = r.Start
	}
	span, asked := d.Text.Selection(params.Range), params.Context.TriggerKind != protocol.CodeActionTriggerKindAutomatic
	var offers []*offer
	if wants(params.Context.Only, protocol.CodeActionKindQuickFix) {
		if d.file != nil {
			offers = s.fileFixes(ctx, d, span)
		}
		offers = slices.Concat(offers, s.answerOffers(ctx, v, d, span), s.suggestionOffers(d, span))
	}
	if wants(params.Context.Only, protocol.CodeActionKindRefactorRewrite) && (asked || span.Len() > 0 && span.Len() <= automaticBytes) {
		finishes := s.draftOffers(ctx, v, d)
		var rewrites []*offer
		if d.file == nil || span.Len() > 0 || len(finishes)+len(offers) == 0 { // at a cursor in a tdx file they would bury those
			var err error
			rewrites, err = s.rewriteOffers(ctx, v, selectionArgs{URI: d.key, Ranges: []protocol.Range{params.Range}}, asked)
			if err != nil && asked {
				return nil, err
			}
		}
		if span.Len() > 0 {
			offers = slices.Concat(finishes, rewrites, offers) // a selection is made to be transformed
		} else {
			offers = slices.Concat(finishes, offers, rewrites)
		}
	}
	// A suggestion's quick fixes repeat one of the other actions.
	titles := map[string]bool{}
	return s.present(ctx, slices.DeleteFunc(offers, func(o *offer) bool {
		repeated := o.command.Command == commandSpread && titles[o.title]
		titles[o.title] = true
		return repeated
	}))
}

func isOneCharacter(text string) bool {
	return uniseg.GraphemeClusterCount(tdxfile.Shorten(text, 2)) == 1
}

// wants reports whether a kind is among those asked for, or below one of them.
func wants(only []protocol.CodeActionKind, kind protocol.CodeActionKind) bool {
	return len(only) == 0 || slices.ContainsFunc(only, func(o protocol.CodeActionKind) bool {
		return o == "" || strings.HasPrefix(string(kind)+".", string(o)+".")
	})
}

func (s *server) rewriteOffers(ctx context.Context, v view, args selectionArgs, asked bool) ([]*offer, error) {
	t, err := v.target(args)
	if err != nil {
		return nil, err
	}
	var offers, extras []*offer
	guessing, skipsDone := 0, false
	for _, c := range s.candidatesFor(ctx, v, t, time.Now().Add(learningPatience)) {
		if !asked && !c.plainlyFits() {
			continue
		}
		if c.id() == repeatID {
			extras = append(extras, commandOffer("Save as transform", commandSave, saveArgs{URI: t.uri, Show: true}))
		}
		if asked && !c.earlier && (c.id() == repeatID || !c.changesNothing()) {
			extras = append(extras, s.workspaceOffers(t.document, c)...)
		}
		skipsDone = skipsDone || c.changesNothing() && c.tally.Done > 0 && c.Source.ID != repeatID
		if c.tally.Sure > 0 {
			offers = append(offers, s.applyOffer(t.document, c, false, len(offers)))
		} else if c.tally.Guesses > 0 {
			guessing++
		}
		if c.tally.Guesses > 0 && guessing <= maxGuessing {
			offers = append(offers, s.applyOffer(t.document, c, true, len(offers)))
		}
	}
	if !asked && len(offers) == 0 {
		return nil, nil
	}
	if len(t.selection.Samples(synth.Layout{}, 1)) > 0 {
		args.URI, args.Version = t.uri, new(t.version)
		extras = append(extras, commandOffer("Teach a transform", commandTeach, teachArgs{selectionArgs: args, Show: true}))
		if asked && t.hasBlocks() {
			blocks := teachArgs{selectionArgs: args, Show: true, Blocks: true}
			extras = append(extras, commandOffer("Teach a transform on blocks of lines", commandTeach, blocks))
		}
	}
	if skipsDone {
		extras = append(extras, commandOffer("Allow transforming these lines again", commandDismiss, documentArgs{t.uri}))
	}
	return append(offers, extras...), nil
}

func (s *server) applyOffer(d *document, c candidate, guesses bool, row int) *offer {
	separate := maxSeparateEdits
	if !s.client.resolvesEdits {
		separate /= row + 1 // the menu carries the edits of all its rows
	}
	return &offer{
		title: c.title(guesses, ""), kind: protocol.CodeActionKindRefactorRewrite, basis: d,
		work: func(ctx context.Context) (*change, error) {
			p, err := c.plan(ctx, guesses)
			if err != nil {
				return nil, err
			}
			return stepChange(d, p.Step, separate), nil
		},
	}
}

func commandOffer(title, name string, args any) *offer {
	return &offer{title: title, kind: protocol.CodeActionKindRefactorRewrite, command: command(title, name, args)}
}
