package patch

import (
	"path/filepath"
	"slices"
	"strings"

	"tdx/synth/repeat"
)

// MaxFileBytes bounds a file that is read whole.
const MaxFileBytes = 256 << 20

// File is one that a diff edits.
type File struct {
	Name string // from the top, or as the diff has it if there is no such file
	Path string // empty if there is no such file
	// Text is the file with the diff's edits made, as far as they fit it; then come the hunks that do not.
	repeat.Text
	// Disk is what the file holds now, and Written the lines in it that the diff wrote, in order.
	Disk    string
	Written []Span
	// Astray holds the lines that the diff wrote and that may now be anywhere, without white space at their edges.
	Astray []string
}

// Span is some whole lines of a text, with their endings.
type Span struct{ Start, End int }

// Place finds the diff's files under one of some directories, and its hunks in them. A hunk may have been made
// already or not, and the file may have changed since.
func (d Diff) Place(directories ...string) (files []*File) {
	hunks := map[*File][]hunk{}
	named := map[string]*File{}
	for _, f := range d {
		file := find(f.name, directories)
		if named[file.Name] == nil {
			named[file.Name], files = file, append(files, file)
		}
		hunks[named[file.Name]] = append(hunks[named[file.Name]], f.hunks...)
	}
	for _, file := range files {
		file.place(hunks[file])
	}
	return files
}

func find(name string, directories []string) *File {
	names := []string{name}
	// Git's prefixes are one letter, unless they are set otherwise.
	if prefix, rest, ok := strings.Cut(name, "/"); ok && len(prefix) == 1 {
		names = []string{rest, name}
	} else if ok {
		names = append(names, rest)
	}
	for _, name := range names {
		for _, dir := range directories {
			if !filepath.IsLocal(name) {
				continue
			}
			if text, ok := readText(filepath.Join(dir, name)); ok {
				return &File{Name: name, Path: filepath.Join(dir, name), Disk: text}
			}
		}
	}
	return &File{Name: names[0]}
}

// placed is a hunk with the lines of a file that are one of its sides.
type placed struct {
	hunk
	start, end int
	made       bool // that side is the new one
}

func (f *File) place(hunks []hunk) {
	var lines []string
	text := strings.TrimPrefix(f.Disk, byteOrderMark)
	starts := []int{len(f.Disk) - len(text)}
	for line := range strings.Lines(text) {
		lines, starts = append(lines, withoutEnding(line)), append(starts, starts[len(lines)]+len(line))
	}
	var found []placed
	var astray []hunk
	for _, h := range hunks {
		p, ok := locate(h, lines)
		at, _ := slices.BinarySearchFunc(found, p.start, func(q placed, start int) int { return q.start - start })
		if ok && (at == 0 || found[at-1].end <= p.start) && (at == len(found) || p.end <= found[at].start) {
			found = slices.Insert(found, at, p)
		} else {
			astray = append(astray, h)
		}
	}

	var edited repeat.TextBuilder
	copied := 0
	for _, p := range found {
		edited.Keep(lines[copied:p.start])
		p.addTo(&edited)
		copied = p.end
		for _, r := range p.runs {
			if p.made && r.newStart < r.newEnd {
				f.Written = append(f.Written, Span{starts[p.start+r.newStart], starts[p.start+r.newEnd]})
			}
		}
	}
	edited.Keep(lines[copied:])
	for _, h := range astray {
		edited.Keep([]string{""})
		h.addTo(&edited)
		for _, r := range h.runs {
			for _, line := range h.new[r.newStart:r.newEnd] {
				f.Astray = append(f.Astray, strings.TrimSpace(line))
			}
		}
	}
	f.Text = edited.Text()
}

func (h hunk) addTo(text *repeat.TextBuilder) {
	kept := 0
	for _, r := range h.runs {
		text.Keep(h.new[kept:r.newStart])
		text.Change(h.old[r.oldStart:r.oldEnd], h.new[r.newStart:r.newEnd], h.newLine+r.newStart)
		kept = r.newEnd
	}
	text.Keep(h.new[kept:])
}

// locate returns the side of a hunk that lies nearest to where the diff has it. One side may
// start with the other, so at one distance the longer wins.
func locate(h hunk, lines []string) (_ placed, ok bool) {
	const farthest = 20_000 // lines; it keeps a diff of some other text from taking quadratic time
	sides := []placed{{h, h.newLine, h.newLine + len(h.new), true}, {h, h.oldLine, h.oldLine + len(h.old), false}}
	if len(h.old) > len(h.new) {
		slices.Reverse(sides)
	}
	for distance := range min(farthest, max(len(lines), h.oldLine, h.newLine)+1) {
		for _, p := range sides {
			want := h.old
			if p.made {
				want = h.new
			}
			for _, start := range []int{p.start - distance, p.start + distance} {
				if end := start + len(want); start >= 0 && end <= len(lines) && slices.Equal(lines[start:end], want) {
					return placed{h, start, end, p.made}, true
				}
			}
		}
	}
	return placed{}, false
}
