package lsp

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"go.lsp.dev/uri"

	"tdx/lsp/internal/rpc"
	"tdx/lsp/internal/text"
	"tdx/lsp/internal/workspace"
	"tdx/synth"
	"tdx/synth/records"
	"tdx/synth/repeat"
	"tdx/synth/tdxfile"
)

const (
	draftName       = "draft"
	maxDraftSamples = 200
	draftPreface    = `# Type one line's output; the others follow.
# Then choose the code action "Apply draft to …".
# "Keep draft in …" saves it in your project.

`
	blockPreface = `# Edit the ">" lines, or put #!delete in their place.
# Then choose the code action "Apply draft to …".
# "Keep draft in …" saves it in your project.

`
)

type teachArgs struct {
	selectionArgs
	Show   bool `json:"show"`
	Blocks bool `json:"blocks,omitzero"`
}

func (s *server) teach(ctx context.Context, v view, args *teachArgs) (place, error) {
	t, err := v.target(args.selectionArgs)
	if err != nil {
		return place{}, err
	}
	samples := t.selection.Samples(synth.Layout{}, maxDraftSamples)
	if args.Blocks {
		samples = t.blocks()
	}
	if len(samples) == 0 {
		return place{}, rpc.Failure("Select the lines to transform first.")
	}
	d := draft{origin: t.key, text: t.Text, spans: t.selection.Spans}
	content, cursor := draftText(samples, args.Blocks)
	d.trail = d.newTrail()
	d.content = content + "\n" + d.trail + "\n"
	dir, err := os.MkdirTemp("", "tdx-")
	if err != nil {
		return place{}, fmt.Errorf("making a folder for the draft: %w", err)
	}
	d.path = filepath.Join(workspace.Resolve(dir), draftName+tdxfile.Extension)
	if err := os.WriteFile(d.path, []byte(d.content), 0o600); err != nil {
		return place{}, fmt.Errorf("writing the draft: %w", err)
	}
	s.drafts.add(d, v)
	p := place{uri.File(d.path), text.New(content).Position(cursor)}
	if args.Show {
		err = s.show(ctx, p, "Open "+d.path+" and type the first output.")
	}
	return p, err
}

var blankLines = regexp.MustCompile(`\n\s*\n`)

// blocks returns the first paragraphs of the selection.
func (t target) blocks() (blocks []string) {
	for _, part := range t.selection.Texts() {
		for _, block := range blankLines.Split(records.Normalize(part), maxDraftSamples+1) {
			block = strings.Trim(block, "\n")
			isNew := strings.TrimSpace(block) != "" && !slices.Contains(blocks, block)
			if isNew && len(blocks) < maxDraftSamples && repeat.CanTeach(block) {
				blocks = append(blocks, block)
			}
		}
	}
	return blocks
}

func (t target) hasBlocks() bool {
	return slices.ContainsFunc(t.selection.Spans, func(s text.Span) bool { return t.Text.LineOf(s.Start) != t.Text.LineOf(s.End) })
}

// draftText returns a transform that changes nothing yet, and the offset where the first output goes.
func draftText(samples []string, blocks bool) (content string, cursor int) {
	const budget = 1 << 20 // keeps very long lines from passing the limit of a file
	size := 0
	if i := slices.IndexFunc(samples, func(s string) bool { size += len(s); return size > budget }); i > 0 {
		samples = samples[:i]
	}
	content = draftPreface + tdxfile.Render(draftName, synth.Lesson{Samples: samples})
	for _, sample := range tdxfile.Parse(draftName, content).Transforms[0].Samples {
		if end := sample.Span.End; !sample.Raw && !blocks {
			return content[:end] + " " + content[end:], end + len(" ")
		}
	}
	// An empty raw output would teach to erase the input, so it starts as a copy.
	content = blockPreface + "[" + draftName + "]\n" + tdxfile.RawExample(samples[0], samples[0])
	if len(samples) == 1 {
		return content + "\n", len(content)
	}
	return content + "\n\n" + tdxfile.Render("", synth.Lesson{Samples: samples[1:]}), len(content)
}
