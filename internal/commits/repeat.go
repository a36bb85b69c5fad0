package commits

import (
	"context"
	"slices"

	"tdx/synth"
	"tdx/synth/records"
	"tdx/synth/repeat"
)

// mostKinds is how far back the server looks for an edit with somewhere to go.
const mostKinds = 4

// Reply is what Repeat last edit does to a text.
type Reply struct {
	Changes []Change // in order
	Marks   []Change // what it leaves in doubt; they have no new text
}

// Change replaces a range of a text.
type Change struct {
	Start, End int
	New        string
}

// Repeat answers as the server does when the whole text is selected and no guesses are wanted.
func Repeat(ctx context.Context, s State) Reply {
	var latest Reply
	tried := 0
	for kind := range (repeat.Job{Text: s.Text, Edits: s.Edits}).Kinds(ctx) {
		if tried++; tried > mostKinds {
			break
		}
		if kind.Rule == nil {
			continue
		}
		reply := run(s.Text, kind)
		if len(reply.Changes) > 0 || kind.Rule.Rewrites() && len(reply.Marks) > 0 {
			return reply
		}
		if tried == 1 {
			latest = reply
		}
	}
	return latest
}

func run(text string, kind repeat.Kind) (reply Reply) {
	isEdited := func(offset int) bool {
		return slices.ContainsFunc(kind.Edits, func(e repeat.Edit) bool { return e.Start <= offset && offset < e.End })
	}
	records.NewApplier(kind.Rule).Edits(text, records.Options{}, func(e *records.Edit) bool {
		switch {
		case isEdited(e.Start) && isEdited(e.End-1):
		case e.Status != synth.Sure || e.Changes() && kind.Doubt != "":
			reply.Marks = append(reply.Marks, Change{Start: e.Start, End: e.End})
		case e.Changes():
			reply.Changes = append(reply.Changes, Change{e.Start, e.Cut, string(e.Out)})
		}
		return true
	})
	return reply
}
