package walk

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tdx/internal/textfile"
)

// maxSourceBytes is far above any ignore file that a person keeps, and bounds the work for each path.
const maxSourceBytes = 1 << 20

// sources reads the files that rules come from, and remembers them to tell when one has changed.
type sources []source

type source struct {
	path        string
	followLinks bool
	found       content
}

type content struct {
	exists, isDir bool
	text          string
}

func (s source) read() content {
	info, err := os.Lstat(s.path)
	if err == nil && s.followLinks && info.Mode().Type() == fs.ModeSymlink {
		info, err = os.Stat(s.path)
	}
	if err != nil {
		return content{}
	}
	if !info.Mode().IsRegular() {
		return content{exists: true, isDir: info.IsDir()}
	}
	data, _, _ := textfile.ReadBytes(nil, s.path, maxSourceBytes) // To git, too, an unreadable file has no rules.
	return content{exists: true, text: string(data)}
}

func (s *sources) add(file source) content {
	file.found = file.read()
	*s = append(*s, file)
	return file.found
}

func (s *sources) read(path string) content { return s.add(source{path: path, followLinks: true}) }

func (s *sources) changed() bool {
	return slices.ContainsFunc(*s, func(file source) bool { return file.read() != file.found })
}

// scopeOf returns the scope of any directory, with the rules of those above it in its repository.
func (s *sources) scopeOf(ctx context.Context, dir string) scope {
	if absolute, err := filepath.Abs(dir); err == nil {
		dir = absolute
	}
	if resolved, err := filepath.EvalSymlinks(dir); err == nil {
		dir = resolved
	}
	top, names := dir, []string(nil)
	for !s.read(filepath.Join(top, ".git")).isRepository() {
		if filepath.Dir(top) == top {
			return s.withOwnRules(ctx, scope{}, dir)
		}
		top, names = filepath.Dir(top), append(names, filepath.Base(top))
	}
	current := s.withOwnRules(ctx, scope{}, top)
	for _, name := range slices.Backward(names) {
		top = filepath.Join(top, name)
		current = s.withOwnRules(ctx, current.enter(name), top)
	}
	return current
}

// withOwnRules adds a directory's ignore file to its scope. The top of a repository starts afresh.
func (s *sources) withOwnRules(ctx context.Context, current scope, dir string) scope {
	if dotGit := s.read(filepath.Join(dir, ".git")); dotGit.isRepository() {
		shared := s.sharedDirectory(dir, dotGit)
		s.read(filepath.Join(shared, "config")) // Git reads it for us; this notices a change.
		repository := openRepository(ctx, dir)
		current = scope{repository: repository}.with(s.read(repository.excludesFile).text)
		current = current.with(s.read(filepath.Join(shared, "info", "exclude")).text)
	}
	// Git follows no link to this file.
	return current.with(s.add(source{path: filepath.Join(dir, IgnoreFile)}).text)
}

const gitDirLabel = "gitdir: "

func (c content) isRepository() bool { return c.isDir || strings.HasPrefix(c.text, gitDirLabel) }

// sharedDirectory returns where the settings are, which for a worktree or a submodule is elsewhere.
func (s *sources) sharedDirectory(top string, dotGit content) string {
	if dotGit.isDir {
		return filepath.Join(top, ".git")
	}
	own := pathFrom(top, strings.TrimPrefix(dotGit.text, gitDirLabel))
	return pathFrom(own, s.read(filepath.Join(own, "commondir")).text)
}

// pathFrom returns the path that a line of one of git's files names.
func pathFrom(dir, line string) string {
	path := strings.TrimRight(line, "\r\n")
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}
