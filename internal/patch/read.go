// Package patch reads the edits of a unified diff, and finds them in the files as they are now.
package patch

import (
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/bluekeyes/go-gitdiff/gitdiff"
)

// maxBytes bounds a diff. One that is larger was made by a program, and shows no edit by hand.
const maxBytes = 64 << 20

// ErrTooLarge is for a diff past the limit.
var ErrTooLarge = fmt.Errorf("the diff has more than %d MB", maxBytes>>20)

const byteOrderMark = "\ufeff"

// Diff is the files that a diff modifies. Those that it adds or deletes show no edit.
type Diff []fileDiff

type fileDiff struct {
	name  string // as the diff has it, with any prefix such as b/
	hunks []hunk
}

// hunk has lines without their endings.
type hunk struct {
	oldLine, newLine int // where its sides start, counted from 0
	old, new         []string
	runs             []run
}

// run says that a hunk's old[oldStart:oldEnd] became new[newStart:newEnd].
type run struct{ oldStart, oldEnd, newStart, newEnd int }

// Read reads a diff, or the output of git show or git log -p, whatever its prefixes and colours.
func Read(r io.Reader) (Diff, error) {
	text, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(text) > maxBytes {
		return nil, ErrTooLarge
	}
	files, _, err := gitdiff.Parse(strings.NewReader(plain(string(text))))
	if err != nil {
		return nil, fmt.Errorf("it is not a unified diff: %s", strings.TrimPrefix(err.Error(), "gitdiff: "))
	}
	var diff Diff
	for _, file := range files {
		if file.IsNew || file.IsDelete {
			continue
		}
		f := fileDiff{name: file.NewName}
		for _, fragment := range file.TextFragments {
			f.hunks = append(f.hunks, hunkOf(fragment))
		}
		diff = append(diff, f)
	}
	return diff, nil
}

// plain returns a diff without colours, CRs or the header lines of git, with which the parser would take
// the first folder of every name for a prefix. The lines keep their numbers.
func plain(text string) string {
	if strings.HasPrefix(text, "\x1b[") || strings.Contains(text, "\n\x1b[") {
		text = regexp.MustCompile("\x1b\\[[0-9;]*m").ReplaceAllString(text, "")
	}
	var b strings.Builder
	for line := range strings.Lines(text) {
		if !strings.HasPrefix(line, "diff --git ") {
			b.WriteString(withoutEnding(line))
		}
		b.WriteByte('\n')
	}
	return b.String()
}

func withoutEnding(line string) string {
	return strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r")
}

func hunkOf(fragment *gitdiff.TextFragment) hunk {
	// An empty side names the line before it.
	h := hunk{
		oldLine: int(fragment.OldPosition - min(fragment.OldLines, 1)),
		newLine: int(fragment.NewPosition - min(fragment.NewLines, 1)),
	}
	inRun := false
	for _, l := range fragment.Lines {
		changed := l.Op != gitdiff.OpContext
		if changed && !inRun {
			h.runs = append(h.runs, run{oldStart: len(h.old), newStart: len(h.new)})
		}
		text := strings.TrimPrefix(withoutEnding(l.Line), byteOrderMark)
		if l.Old() {
			h.old = append(h.old, text)
		}
		if l.New() {
			h.new = append(h.new, text)
		}
		if inRun = changed; inRun {
			last := &h.runs[len(h.runs)-1]
			last.oldEnd, last.newEnd = len(h.old), len(h.new)
		}
	}
	return h
}
