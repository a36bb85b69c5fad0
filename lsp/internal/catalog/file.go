package catalog

import (
	"context"
	"slices"
	"strings"
	"sync"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"tdx/lsp/internal/text"
	"tdx/synth"
	"tdx/synth/tdxfile"
	"tdx/synth/transform"
)

// Origin says where a tdx file is.
type Origin struct {
	URI     uri.URI // as the client spells it, if the file is open
	Path    string  // with links resolved; "" if it is not on disk
	Name    string  // the last part of its path
	Version *int32  // nil unless it is open
}

// identity is the same for a file and its buffer.
func (o Origin) identity() string {
	if o.Path != "" {
		return string(uri.File(o.Path))
	}
	return string(o.URI)
}

// File is one version of a tdx file. It is parsed when first used, and each transform is learned when first used.
type File struct {
	Origin
	Text text.Text

	memory  *memory
	once    sync.Once
	parsed  *tdxfile.File
	entries []*Entry
}

// NewFile returns the first version of a file.
func (c *Catalog) NewFile(origin Origin, content text.Text) *File {
	return &File{Origin: origin, Text: content, memory: &memory{learn: c.learn}}
}

// Draft returns a transform that is in no file. It is learned exactly as it would be if it were saved.
func (c *Catalog) Draft(name string, lesson synth.Lesson) *Entry {
	return c.Trial(Origin{}, tdxfile.Render(name, lesson))
}

// Trial returns the transform that a section would be if it were in a file, or nil if it holds none.
func (c *Catalog) Trial(origin Origin, section string) *Entry {
	f := &File{Origin: origin, Text: text.New(section), memory: c.scratch}
	if entries := f.Entries(); len(entries) > 0 {
		return entries[0]
	}
	return nil
}

// Next returns another version of the file, which relearns only the transforms that differ.
func (f *File) Next(content text.Text, version *int32) *File {
	origin := f.Origin
	origin.Version = version
	return &File{Origin: origin, Text: content, memory: f.memory}
}

// Parsed returns the file's syntax.
func (f *File) Parsed() *tdxfile.File {
	f.once.Do(f.parse)
	return f.parsed
}

// Entries returns the file's transforms, in order.
func (f *File) Entries() []*Entry {
	f.once.Do(f.parse)
	return f.entries
}

// At returns the transform at an offset, or nil.
func (f *File) At(offset int) *Entry {
	if i := slices.Index(f.Parsed().Transforms, f.Parsed().At(offset)); i >= 0 {
		return f.entries[i]
	}
	return nil
}

// EditorEdits returns an edit as an editor needs it. One that opens the file for it will hide a byte order mark.
func (f *File) EditorEdits(edit text.Edit) []protocol.TextEdit {
	const mark = "\ufeff"
	shown := f.Text
	if f.Version == nil && edit.Start >= len(mark) && strings.HasPrefix(f.Parsed().Text, mark) {
		shown, edit.Span = shown.Apply(text.Edit{Span: text.Span{End: len(mark)}}), edit.Shift(-len(mark))
	}
	return shown.TextEdits([]text.Edit{edit})
}

func (f *File) parse() {
	f.parsed = tdxfile.Parse(tdxfile.DefaultName(f.Name), f.Text.String())
	identity := f.identity()
	for i, lesson := range f.memory.recall(f.parsed.Transforms) {
		t := f.parsed.Transforms[i]
		f.entries = append(f.entries, &Entry{t, f, identity + "#" + t.Name, lesson})
	}
}

// Entry is a transform in one version of a file.
type Entry struct {
	*tdxfile.Transform
	File *File
	ID   string // the same in every version, while the name stays

	lesson *lesson
}

// Learn returns what the transform teaches. The error is the context's, or a bug's.
func (e *Entry) Learn(ctx context.Context) (*transform.Learned, error) {
	l := e.lesson
	if !l.finished.Load() {
		select {
		case l.turn <- struct{}{}:
			defer func() { <-l.turn }()
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	if !l.finished.Load() {
		learned, err := e.File.memory.learn(ctx, e.Transform)
		if ctx.Err() != nil {
			return nil, ctx.Err() // whoever asks next starts again
		}
		l.learned, l.err = learned, err
		l.finished.Store(true)
	}
	return l.learned, l.err
}

// IsLearned reports whether [Entry.Learn] would return at once.
func (e *Entry) IsLearned() bool { return e.lesson.finished.Load() }

// Appliers returns a pool for the rule's appliers. One that has been used knows the shapes of records, and is faster.
func (e *Entry) Appliers() *sync.Pool { return &e.lesson.appliers }
