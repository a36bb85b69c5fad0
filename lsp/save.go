package lsp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"go.lsp.dev/uri"

	"tdx/internal/safefile"
	"tdx/lsp/internal/catalog"
	"tdx/lsp/internal/history"
	"tdx/lsp/internal/rpc"
	"tdx/lsp/internal/text"
	"tdx/lsp/internal/workspace"
	"tdx/synth"
	"tdx/synth/repeat"
	"tdx/synth/tdxfile"
)

const (
	defaultSavedName = "my-edit"
	defaultSavedFile = "transforms" + tdxfile.Extension
)

type saveArgs struct {
	URI  uri.URI `json:"uri"`
	Name string  `json:"name,omitzero"`
	File uri.URI `json:"file,omitzero"`
	Show bool    `json:"show"`
}

type saveResult struct {
	place
	Name string `json:"name"`
}

// save adds the last edit, or a draft, to a tdx file as a transform.
func (s *server) save(ctx context.Context, v view, args *saveArgs) (*saveResult, error) {
	d, err := v.open(args.URI)
	if err != nil {
		return nil, err
	}
	wanted := args.Name
	var source history.Source
	if w, err := s.findWayBack(ctx, v, d); w.origin != nil && err != nil {
		return nil, err
	} else if w.origin != nil {
		if d, source = w.origin, w.Source; source.Name != draftName {
			wanted = cmp.Or(wanted, source.Name)
		}
	} else if source, err = v.whole(d).lastRepeat(ctx); err != nil {
		return nil, err
	}
	lesson := repeat.Keep(ctx, source.Lesson)
	s.saving.Lock()
	defer s.saving.Unlock()
	f, err := s.destination(v, d, args.File)
	if err != nil {
		return nil, err
	}
	name := f.Parsed().UnusedName(cmp.Or(wanted, defaultSavedName))
	edit := editOf(f.Parsed().AppendTransform(name, lesson))
	after := f.Text.Apply(edit)
	added := tdxfile.Parse("", after.String()).Find(name)
	if added == nil {
		return nil, rpc.Failure("%s cannot be read as a tdx file, so nothing was added to it. `tdx check` says why.", oneLine(f.Name))
	}
	if f.Version == nil {
		err = writeFile(f.Path, after.String())
	} else if err = s.applyEdit(ctx, "Save as transform", fileEdit{f.URI, f.Version, f.EditorEdits(edit)}); err == nil {
		err = s.sayUnsaved(name, f.Name)
	}
	if err != nil {
		return nil, err
	}
	result := &saveResult{place{f.URI, after.Position(added.NameSpan.Start)}, name}
	if args.Show {
		err = s.show(ctx, result.place, "Saved as "+name+" in "+cmp.Or(f.Path, f.Name)+".")
	}
	return result, err
}

func teachesAChange(lesson synth.Lesson) bool {
	return slices.ContainsFunc(lesson.Examples, func(e synth.Example) bool { return e.Delete || e.In != e.Out })
}

// destination returns the file that a document's edit is saved in: open, on disk, or empty.
func (s *server) destination(v view, d *document, wanted uri.URI) (*catalog.File, error) {
	if open := v[wanted]; open != nil && open.file != nil {
		return open.file, nil
	}
	path := pathOf(wanted)
	if wanted == "" {
		path = s.defaultDestination(d)
	}
	if !tdxfile.HasExtension(path) {
		return nil, rpc.Failure("Choose a file on disk whose name ends in %s.", tdxfile.Extension)
	}
	origin := catalog.Origin{URI: uri.File(path), Path: workspace.Resolve(path), Name: filepath.Base(path)}
	files := v.files()
	if i := slices.IndexFunc(files, func(f *catalog.File) bool { return f.Path == origin.Path }); i >= 0 {
		return files[i], nil
	}
	if !tdxfile.HasExtension(origin.Path) {
		return nil, rpc.Failure("%s is a link to a file of another kind, so nothing was added to it.", oneLine(origin.Name))
	}
	content, err := workspace.ReadFile(origin.Path, tdxfile.MaxFileBytes)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("reading the tdx file: %w", err)
	}
	return s.catalog.NewFile(origin, text.New(content)), nil
}

// defaultDestination is in a directory where the document will find it again.
func (s *server) defaultDestination(d *document) string {
	dir := cmp.Or(s.workspace.Home(d.home()), catalog.UserDirectory())
	if dir == "" {
		return ""
	}
	return filepath.Join(dir, defaultSavedFile)
}

// writeFile replaces a file whole or not at all.
func writeFile(path, content string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return fmt.Errorf("making a folder for the tdx file: %w", err)
	}
	if err := safefile.WriteFile(path, []byte(content)); err != nil {
		return rpc.Failure("Nothing was added to %s: %s.", oneLine(filepath.Base(path)), oneLine(err.Error()))
	}
	return nil
}
