package lsp

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"strconv"
	"sync"

	"go.lsp.dev/protocol"

	"tdx/lsp/internal/history"
	"tdx/lsp/internal/plan"
	"tdx/lsp/internal/rpc"
)

// change is what choosing an action does.
type change struct {
	files []fileEdit
	// If the change is a transform's, document is where, and after is that one's history once the edit is made.
	document *document
	after    func() history.History
	growth   int    // of the document, in bytes
	taught   string // the name of the tdx file that it adds an example to, if any
}

// maxSeparateEdits is how many edits an editor is given at once before neighbours are combined.
// Separate edits keep its marks and cursors in place, but each costs time.
const maxSeparateEdits = 200

func stepChange(d *document, step history.Step, separate int) *change {
	c := &change{document: d, after: sync.OnceValue(func() history.History { return d.Apply(step) })}
	for _, e := range step.Edits {
		c.growth += e.Growth()
	}
	if len(step.Edits) > 0 {
		c.files = []fileEdit{d.edit(plan.ForEditor(d.Text, step, separate))}
	}
	return c
}

// expect tells the document's history of a change that the editor makes, before or after it does.
func (s *server) expect(c *change) {
	if c.document != nil {
		after := c.after()
		s.amend(c.document.key, func(d *document) { d.History = d.Expect(c.document.History, after) })
	}
}

// offer is one row of a menu. It has one of command, ready and work.
type offer struct {
	title     string
	kind      protocol.CodeActionKind
	answers   []protocol.Diagnostic
	preferred bool

	command protocol.Command
	ready   *change // once the offer is in a menu, guarded by the menus' lock
	work    func(context.Context) (*change, error)
	basis   *document // the version that work is for
}

// changeOf works out the change of an offer, unless its document has changed.
func (s *server) changeOf(ctx context.Context, v view, id int) (*change, error) {
	o, ready, err := s.menus.get(id)
	if err != nil {
		return nil, err
	}
	if o.basis != nil {
		if d := v[o.basis.key]; d == nil || d.touched != o.basis.touched {
			return nil, errStale
		}
	}
	if ready != nil {
		return ready, nil
	}
	if o.work == nil {
		return nil, errStale
	}
	if ready, err = o.work(ctx); err != nil {
		return nil, err
	}
	s.menus.mu.Lock()
	defer s.menus.mu.Unlock()
	o.ready = ready
	return ready, nil
}

// present turns offers into the form that the client has announced.
func (s *server) present(ctx context.Context, offers []*offer) ([]protocol.CommandOrCodeAction, error) {
	asCommands := !s.client.actionLiterals && s.client.appliesEdits
	if !asCommands && !s.client.resolvesEdits {
		failures := make([]error, len(offers))
		s.inParallel(ctx, len(offers), func(i int) {
			if o := offers[i]; o.work != nil {
				o.ready, failures[i] = o.work(ctx)
			}
		})
		offers = slices.DeleteFunc(offers, func(o *offer) bool { return o.work != nil && o.ready == nil })
		if failure := cmp.Or(failures...); len(offers) == 0 && failure != nil {
			return nil, failure
		}
	}
	actions := make([]protocol.CommandOrCodeAction, len(offers))
	rows := make([]offer, len(offers)) // read before the menu shares them
	for i, o := range offers {
		rows[i] = *o
	}
	firstID := s.menus.add(offers)
	for i, o := range rows {
		action := s.action(o, firstID+i, asCommands)
		if actions[i] = action; asCommands {
			actions[i] = &action.Command
		}
	}
	return actions, ctx.Err()
}

func (s *server) action(o offer, id int, asCommand bool) *protocol.CodeAction {
	action := &protocol.CodeAction{Title: o.title, Kind: &o.kind, Diagnostics: o.answers, Command: o.command}
	if o.preferred && s.client.preferredActions {
		action.IsPreferred = new(true)
	}
	if o.command.Command != "" {
		return action
	}
	// Eglot resolves no action that has a command, so the command comes with the edit where the client allows.
	if asCommand || o.ready == nil && !s.client.resolvesCommands || o.ready != nil && o.ready.document != nil {
		action.Command = command(o.title, commandApplied, appliedArgs{Offer: id, Perform: asCommand})
	}
	if o.ready == nil {
		action.Data = protocol.LSPAny(strconv.Itoa(id))
	} else if len(o.ready.files) > 0 {
		action.Edit = s.client.workspaceEdit(o.ready.files...)
	}
	return action
}

// resolveAction returns the client's own JSON, so that the URIs in it keep their spelling.
func (s *server) resolveAction(ctx context.Context, v view, action *map[string]protocol.LSPAny) (any, error) {
	id, err := strconv.Atoi(string((*action)["data"]))
	if err != nil {
		return action, nil // it has all that it needs
	}
	ctx, finished := s.withProgress(ctx, "Applying the transform")
	defer finished()
	c, err := s.changeOf(ctx, v, id)
	if err != nil {
		return nil, err
	}
	if s.client.resolvesCommands {
		if (*action)["command"], err = protocol.Marshal(command("Apply", commandApplied, appliedArgs{Offer: id})); err != nil {
			return nil, err
		}
	}
	return s.withEdit(*action, c.files)
}

// withEdit encodes an action, which has other members, with an edit. The library would read the edit's JSON again.
func (s *server) withEdit(action map[string]protocol.LSPAny, files []fileEdit) (rpc.Encoded, error) {
	delete(action, "edit")
	members, err := protocol.Marshal(action)
	if err != nil {
		return nil, err
	}
	size := len(members)
	for _, f := range files {
		for _, e := range f.edits {
			size += len(e.NewText)
		}
	}
	encoded := make([]byte, 0, size+size/4) // with room for escapes
	encoded = append(encoded, bytes.TrimSuffix(members, []byte("}"))...)
	encoded, err = protocol.AppendMarshal(append(encoded, `,"edit":`...), s.client.workspaceEdit(files...))
	return append(encoded, '}'), err
}

type appliedArgs struct {
	Offer   int  `json:"offer"`
	Perform bool `json:"perform,omitzero"` // the client knows only commands, so the edit is still to be made
}

func (s *server) applied(ctx context.Context, v view, args *appliedArgs) (any, error) {
	if args.Perform {
		c, err := s.changeOf(ctx, v, args.Offer)
		if err != nil {
			return nil, err
		}
		return nil, s.perform(ctx, "tdx", c)
	}
	_, c, err := s.menus.get(args.Offer)
	if c == nil {
		return nil, cmp.Or[error](err, errStale) // Neovim runs the command even if resolving has failed
	}
	return nil, s.made(c)
}

// perform has the editor make a change.
func (s *server) perform(ctx context.Context, label string, c *change) error {
	if len(c.files) > 0 {
		if err := s.applyEdit(ctx, label, c.files...); err != nil {
			return err
		}
	}
	return s.made(c)
}

// made follows up a change that the editor has made.
func (s *server) made(c *change) error {
	if s.expect(c); c.taught == "" {
		return nil
	}
	return s.sayUnsaved("The new example", c.taught)
}
