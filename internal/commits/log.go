package commits

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/bluekeyes/go-gitdiff/gitdiff"

	"tdx/internal/git"
)

// commit holds the edits of the files that it modifies.
type commit struct {
	id    string
	files []fileEdits
}

type fileEdits struct {
	path  string
	edits []edit
}

// edit is one changed line, or a run of lines whose number changes. The lines have no endings.
type edit struct {
	line      int // the first, counted from 0
	old, new  []string
	signature signature
}

// logArguments leave nothing about the diffs to git's settings.
var logArguments = []string{
	"log", "--patch", "--unified=0", "--inter-hunk-context=0", "--no-merges", "--no-renames", "--diff-filter=M",
	"--no-color", "--no-ext-diff", "--no-textconv", "--no-show-signature", "--no-relative", "--submodule=short",
	"--diff-algorithm=myers", "--indent-heuristic", "--src-prefix=a/", "--dst-prefix=b/", "--format=%x00%H",
}

// eachCommit visits the history, newest first.
func eachCommit(ctx context.Context, clone string, visit func(commit)) error {
	cmd := git.Command(ctx, clone, logArguments...)
	var complaint strings.Builder
	cmd.Stderr = &complaint
	out, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	var id string
	var patch strings.Builder
	for lines := bufio.NewReader(out); err == nil; {
		var line string
		if line, err = lines.ReadString('\n'); err == nil && line[0] != 0 {
			patch.WriteString(line)
			continue
		}
		visit(parseCommit(id, patch.String()))
		id = strings.Trim(line, "\x00\n")
		patch.Reset()
	}
	if failure := cmd.Wait(); failure != nil {
		return fmt.Errorf("git log: %w: %s", failure, strings.TrimSpace(complaint.String()))
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func parseCommit(id, patch string) commit {
	c := commit{id: id}
	files, _, _ := gitdiff.Parse(strings.NewReader(patch)) // The files before a fault still serve.
	for _, file := range files {
		f := fileEdits{path: file.NewName}
		for _, hunk := range file.TextFragments {
			f.edits = append(f.edits, editsOf(hunk)...)
		}
		c.files = append(c.files, f)
	}
	return c
}

func editsOf(hunk *gitdiff.TextFragment) (edits []edit) {
	var old, new []string
	for _, l := range hunk.Lines {
		if text := strings.TrimSuffix(l.Line, "\n"); l.Op == gitdiff.OpDelete {
			old = append(old, text)
		} else {
			new = append(new, text)
		}
	}
	// A hunk that removes nothing names the line before it.
	first := int(hunk.OldPosition) - min(len(old), 1)
	if len(old) != len(new) {
		return []edit{{first, old, new, signatureOf(old, new)}}
	}
	for i := range old {
		edits = append(edits, edit{first + i, old[i : i+1], new[i : i+1], signatureOf(old[i:i+1], new[i:i+1])})
	}
	return edits
}
