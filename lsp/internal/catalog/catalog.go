// Package catalog knows the transforms that a document can use, and learns each of them once.
package catalog

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"go.lsp.dev/uri"

	"tdx/lsp/internal/text"
	"tdx/lsp/internal/workspace"
	"tdx/synth/tdxfile"
	"tdx/synth/transform"
)

// Learner learns one transform, as [transform.Learn] does.
type Learner func(context.Context, *tdxfile.Transform) (*transform.Learned, error)

// Catalog is safe for concurrent use.
type Catalog struct {
	workspace *workspace.Workspace
	learn     Learner
	scratch   *memory

	mu   sync.Mutex
	disk map[string]diskFile
}

type diskFile struct {
	content string
	*File
}

// New returns a catalog of the files in a workspace.
func New(w *workspace.Workspace, learn Learner) *Catalog {
	const batch = 32 // more than one menu learns, so the next one learns nothing again
	scratch := &memory{learn: learn, batch: batch, latest: map[transform.Key]*lesson{}}
	return &Catalog{workspace: w, learn: learn, scratch: scratch}
}

// UserDirectory returns where the user's own transforms are, or "".
func UserDirectory() string {
	dir, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "tdx")
}

// Choice is a transform among others.
type Choice struct {
	*Entry
	Place string // as much of its file's path as tells it from others of its name; "" if there are none
}

// Label returns a name that no other choice has.
func (c Choice) Label() string {
	if c.Place == "" {
		return c.Name
	}
	return c.Name + " (" + c.Place + ")"
}

// Choices returns the transforms for the document at a path, which may be "",
// those of the nearest files first. An open file wins over the disk, and over later ones in open.
func (c *Catalog) Choices(ctx context.Context, open []*File, document string) []Choice {
	seen := map[string]bool{}
	files := slices.DeleteFunc(slices.Concat(open, c.onDisk(ctx, document)), func(f *File) bool {
		identity := f.identity()
		shadowed := seen[identity]
		seen[identity] = true
		return shadowed
	})
	slices.SortStableFunc(files, func(a, b *File) int { return distance(document, a.Path) - distance(document, b.Path) })

	var choices []Choice
	named := map[string][]*File{}
	for _, f := range files {
		for _, e := range f.Entries() {
			choices = append(choices, Choice{Entry: e})
			named[e.Name] = append(named[e.Name], f)
		}
	}
	shared := map[string]map[*File]string{}
	for i, choice := range choices {
		if rivals := named[choice.Name]; len(rivals) > 1 {
			if shared[choice.Name] == nil {
				shared[choice.Name] = places(rivals)
			}
			choices[i].Place = shared[choice.Name][choice.File]
		}
	}
	return choices
}

func (c *Catalog) onDisk(ctx context.Context, document string) []*File {
	found := c.workspace.Files(ctx, document, UserDirectory())

	c.mu.Lock()
	defer c.mu.Unlock()
	files, current := make([]*File, len(found)), make(map[string]diskFile, len(found))
	for i, f := range found {
		known := c.disk[f.Path]
		if known.File == nil {
			known.File = c.NewFile(Origin{URI: uri.File(f.Path), Path: f.Path, Name: filepath.Base(f.Path)}, text.New(f.Text))
		} else if known.content != f.Text {
			known.File = known.Next(text.New(f.Text), nil)
		}
		files[i], current[f.Path] = known.File, diskFile{f.Text, known.File}
	}
	c.disk = current
	return files
}

// distance orders files by how far up from the document their directory parts from its, and then by how far down.
func distance(document, file string) int {
	const up = 1 << 10
	if document == "" || file == "" {
		return 0
	}
	rel, err := filepath.Rel(filepath.Dir(document), file)
	if err != nil {
		return up * up
	}
	rel = filepath.ToSlash(rel)
	return up*strings.Count(rel, "../") + strings.Count(rel, "/")
}

// places returns for each file the end of its path, just long enough to tell them all apart.
func places(files []*File) map[*File]string {
	for depth := 1; ; depth++ {
		ends, owners, distinct := map[*File]string{}, map[string]*File{}, true
		for _, f := range files {
			whole := string(f.URI)
			if f.Path != "" {
				whole = filepath.ToSlash(f.Path)
			}
			parts := strings.Split(whole, "/")
			end := strings.Join(parts[max(len(parts)-depth, 0):], "/")
			if owner := owners[end]; owner != nil && owner != f && depth < len(parts) {
				distinct = false
			}
			ends[f], owners[end] = end, f
		}
		if distinct {
			return ends
		}
	}
}
