package lsp

import (
	"cmp"
	"context"
	"slices"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"tdx/lsp/internal/plan"
	"tdx/lsp/internal/rpc"
	"tdx/synth/tdxfile"
	"tdx/synth/transform"
)

// The commands are described in docs/protocol.md.
const (
	commandList    = "tdx.server.list"
	commandEdit    = "tdx.server.edit"
	commandExplain = "tdx.server.explain"
	commandTeach   = "tdx.server.teach"
	commandFinish  = "tdx.server.finish"
	commandSave    = "tdx.server.save"
	commandDismiss = "tdx.server.dismiss"
	commandApplied = "tdx.server.applied"
	commandAnswer  = "tdx.server.answer"
	commandSearch  = "tdx.server.search"
	commandSpread  = "tdx.server.workspace"
	commandAccept  = "tdx.server.accept"
	commandReject  = "tdx.server.reject"
)

type commandHandler func(s *server, ctx context.Context, v view, argument []byte) (any, error)

var commands = map[string]commandHandler{
	commandList:    withArgument((*server).list),
	commandEdit:    withArgument((*server).edit),
	commandExplain: withArgument((*server).explain),
	commandTeach:   withArgument((*server).teach),
	commandFinish:  withArgument((*server).finish),
	commandSave:    withArgument((*server).save),
	commandDismiss: withArgument((*server).dismiss),
	commandApplied: withArgument((*server).applied),
	commandAnswer:  withArgument((*server).typedAnswer),
	commandSearch:  withArgument((*server).search),
	commandSpread:  withArgument((*server).spread),
	commandAccept:  withArgument((*server).acceptSuggestion),
	commandReject:  withArgument((*server).rejectSuggestion),
}

func withArgument[A, R any](run func(*server, context.Context, view, *A) (R, error)) commandHandler {
	return func(s *server, ctx context.Context, v view, raw []byte) (any, error) {
		args, err := rpc.Decode[A](raw)
		if err != nil {
			return nil, err
		}
		return run(s, ctx, v, args)
	}
}

func (s *server) executeCommand(ctx context.Context, v view, params *protocol.ExecuteCommandParams) (any, error) {
	run := commands[params.Command]
	if run == nil {
		return nil, jsonrpc2.Errorf(jsonrpc2.InvalidParams, "There is no command %s.", tdxfile.Quote(params.Command))
	}
	var argument []byte
	if len(params.Arguments) > 0 {
		argument = params.Arguments[0]
	}
	return run(s, ctx, v, argument)
}

func command(title, name string, args any) protocol.Command {
	encoded, err := protocol.Marshal(args)
	if err != nil {
		panic(err) // the arguments are the server's own plain structs
	}
	return protocol.Command{Title: title, Command: name, Arguments: []protocol.LSPAny{encoded}}
}

type documentArgs struct {
	URI uri.URI `json:"uri"`
}

type listed struct {
	ID       string        `json:"id"`
	Name     string        `json:"name"`
	Label    string        `json:"label"`
	URI      uri.URI       `json:"uri"`
	Line     int           `json:"line"`
	Rule     string        `json:"rule"`
	Rewrites bool          `json:"rewrites"`
	Counts   *plan.Counts  `json:"counts,omitzero"`
	Before   *string       `json:"before,omitzero"`
	After    *string       `json:"after,omitzero"`
	Offers   []listedOffer `json:"offers,omitzero"`
}

// listedOffer is a row of a client's own menu, in the words of the code action.
type listedOffer struct {
	Guesses bool   `json:"guesses"`
	Action  string `json:"action"`
	Preview string `json:"preview"`
	Effect  string `json:"effect"`
}

type listResult struct {
	Transforms []listed `json:"transforms"`
}

func (s *server) list(ctx context.Context, v view, args *selectionArgs) (result listResult, err error) {
	ctx, finished := s.withProgress(ctx, "Trying the transforms")
	defer finished()
	var candidates []candidate
	if args.Ranges == nil {
		candidates = s.usable(ctx, s.choices(ctx, v, v[args.URI]), plan.Selection{}, time.Time{})
		slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(a.Source.Name, b.Source.Name) })
	} else {
		t, err := v.target(*args)
		if err != nil {
			return result, err
		}
		candidates = slices.DeleteFunc(s.candidatesFor(ctx, v, t, time.Time{}), candidate.changesNothing)
	}
	for _, c := range candidates {
		row := listed{ID: c.id(), Name: c.name(), Label: c.name(), Rule: c.Source.Words()}
		row.Rewrites = c.Source.HasPattern()
		if !c.Source.IsRepeat() {
			row.Label, row.URI, row.Line = c.choice.Label(), c.choice.File.URI, c.choice.File.Text.LineOf(c.choice.Span.Start)
		}
		if args.Ranges != nil {
			preview := cmp.Or(c.tally.FirstSure, c.tally.FirstGuess)
			row.Counts, row.Before, row.After = &c.tally.Counts, &preview.Before, &preview.After
			for _, guesses := range c.ways() {
				o := listedOffer{guesses, c.action(guesses, ""), c.preview(guesses), effect(c.tally, guesses)}
				row.Offers = append(row.Offers, o)
			}
		}
		result.Transforms = append(result.Transforms, row)
	}
	return result, ctx.Err()
}

type editArgs struct {
	selectionArgs
	Transform string `json:"transform"`
	Guesses   bool   `json:"guesses"`
	Preview   bool   `json:"preview"`
}

type editResult struct {
	ID      string              `json:"id"`
	Name    string              `json:"name"`
	Rule    string              `json:"rule"`
	Version int32               `json:"version"`
	Edits   []protocol.TextEdit `json:"edits"`
	Counts  plan.Counts         `json:"counts"`
	Left    []leftRecord        `json:"left"`
	Summary string              `json:"summary"`
	Effect  string              `json:"effect"`
}

type leftRecord struct {
	Range    protocol.Range `json:"range"`
	Status   string         `json:"status"`
	Reason   string         `json:"reason"`
	Readings []string       `json:"readings"`
}

func (s *server) edit(ctx context.Context, v view, args *editArgs) (*editResult, error) {
	if !args.Preview {
		var finished func()
		ctx, finished = s.withProgress(ctx, "Applying the transform")
		defer finished()
	}
	t, err := v.target(args.selectionArgs)
	if err != nil {
		return nil, err
	}
	c, err := s.named(ctx, v, t, args.Transform)
	if err != nil {
		return nil, err
	}
	p, err := c.Bulk(ctx, args.Guesses)
	if err != nil {
		return nil, err
	}
	result := &editResult{
		ID: c.Source.ID, Name: c.Source.Name, Rule: c.Source.Words(),
		Version: t.version, Counts: p.Counts, Summary: summary(p, args.Guesses), Effect: effect(p.Tally, args.Guesses),
	}
	for _, l := range p.Left[:min(len(p.Left), plan.MaxExplained)] {
		result.Left = append(result.Left, leftRecord{t.Text.Range(l.Span), l.Status.String(), l.Reason, l.Readings})
	}
	change := stepChange(t.document, p.Step, maxSeparateEdits)
	for _, f := range change.files {
		result.Edits = f.edits
	}
	if !args.Preview {
		s.expect(change)
	}
	return result, nil
}

// named returns the transform that a command's argument names.
func (s *server) named(ctx context.Context, v view, t target, name string) (candidate, error) {
	switch {
	case t.document == nil && (isRepeat(name) || name == earlierID):
		return candidate{}, errNotOpen
	case isRepeat(name):
		return t.repeat(ctx)
	case name == earlierID:
		found, err := t.repeats(ctx, 2)
		if len(found) < 2 {
			return candidate{}, cmp.Or(err, errNoEdit)
		}
		return found[1], nil
	}
	choice, err := s.find(ctx, v, t.document, name)
	if err != nil {
		return candidate{}, err
	}
	return prepare(ctx, choice, t.selection)
}

func isRepeat(name string) bool { return name == repeatID || name == repeatName }

type explainArgs struct {
	documentArgs
	Transform string `json:"transform"`
}

type explainResult struct {
	Name     string `json:"name"`
	Markdown string `json:"markdown"`
	Text     string `json:"text"`
}

func (s *server) explain(ctx context.Context, v view, args *explainArgs) (*explainResult, error) {
	var c candidate
	var err error
	if d := v[args.URI]; d != nil && isRepeat(args.Transform) {
		c.Source, err = v.whole(d).lastRepeat(ctx)
	} else {
		c, err = s.named(ctx, v, target{document: d, cursor: -1}, args.Transform)
	}
	if err != nil {
		return nil, err
	}
	name := c.Source.Name
	return &explainResult{name, c.Source.Explain(name, 0, transform.Markdown), c.Source.Explain(name, 0, transform.Plain)}, nil
}

func (s *server) dismiss(_ context.Context, _ view, args *documentArgs) (any, error) {
	s.amend(args.URI, func(d *document) { d.History = d.Dismiss() })
	return nil, nil
}
