package walk

import (
	"context"
	"strings"

	"github.com/git-pkgs/gitignore"
)

// IgnoreFile is the name of the file that holds a directory's own rules.
const IgnoreFile = ".gitignore"

// scope is what decides which entries of one directory git ignores.
type scope struct {
	repository *repository // nil outside one
	prefix     string      // the directory's path from the top, with a slash after each name
	patterns   *patterns   // the innermost
	ignored    bool        // the directory itself is, and so no pattern can take an entry back
}

// patterns are those of one ignore file.
//
// The library ignores a path whose parent it ignores, though an inner file may have taken that
// parent back. So a last pattern takes back every parent, and a directory is looked up as a file.
type patterns struct {
	outer              *patterns
	prefix             string // of the scope that they were read in
	files, directories *gitignore.Matcher
}

func (s scope) with(source string) scope {
	if source == "" {
		return s
	}
	source = s.fold(source)
	s.patterns = &patterns{s.patterns, s.prefix, compile(source), compile(withoutLastSlashes(source))}
	return s
}

func compile(source string) *gitignore.Matcher {
	matcher := gitignore.New("")
	matcher.AddPatterns([]byte(source+"\n!*/"), "")
	return matcher
}

func withoutLastSlashes(source string) string {
	lines := strings.Split(source, "\n")
	for i, line := range lines {
		pattern, found := strings.CutSuffix(strings.TrimRight(line, " \r"), "/")
		if !found {
			continue
		}
		// A space that is now last would be trimmed.
		if bare, spaced := strings.CutSuffix(pattern, " "); spaced {
			pattern = strings.TrimSuffix(bare, `\`) + `\ `
		}
		lines[i] = pattern
	}
	return strings.Join(lines, "\n")
}

func (s scope) fold(text string) string {
	if s.repository == nil {
		return text
	}
	return s.repository.fold(text)
}

// enter returns the scope of a subdirectory, before its own rules are read.
func (s scope) enter(name string) scope {
	s.ignored = s.matches(name, true)
	s.prefix += s.fold(name) + "/"
	return s
}

// matches reports whether the patterns leave an entry out. The innermost that matches decides.
func (s scope) matches(name string, isDir bool) bool {
	if s.ignored || s.patterns == nil {
		return s.ignored
	}
	path := s.prefix + s.fold(name)
	for p := s.patterns; p != nil; p = p.outer {
		matcher := p.files
		if isDir {
			matcher = p.directories
		}
		if match := matcher.MatchDetail(path[len(p.prefix):]); match.Matched {
			return match.Ignored
		}
	}
	return false
}

// tracks reports whether an entry that the patterns leave out is, or holds, a file that git tracks anyway.
func (s scope) tracks(ctx context.Context, name string) bool {
	return s.repository != nil && s.repository.tracksIgnored(ctx, s.prefix+s.fold(name))
}
