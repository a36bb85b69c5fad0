package workspace

import (
	"path/filepath"

	"github.com/git-pkgs/gitignore"
)

const ignoreFile = ".gitignore"

// ignoreRules are the patterns that one directory holds.
type ignoreRules struct {
	source  string
	matcher *gitignore.Matcher // nil if there are none
}

// readRules returns the patterns of a directory: a folder's own also come from Git's exclude file.
func readRules(d *directory, c contents, limit int64) string {
	var source string
	if d.parent == nil {
		source, _ = ReadFile(filepath.Join(d.path, ".git", "info", "exclude"), limit)
	}
	if c.hasIgnoreFile {
		own, _ := ReadFile(filepath.Join(d.path, ignoreFile), limit)
		source += "\n" + own
	}
	return source
}

func compileRules(source string) ignoreRules {
	if source == "" {
		return ignoreRules{}
	}
	matcher := gitignore.New("")
	matcher.AddPatterns([]byte(source), "")
	return ignoreRules{source, matcher}
}

// ignores reports whether an entry is left out. A directory's name ends in a slash. The innermost matching pattern decides.
func (d *directory) ignores(name string) bool {
	if name == ".git/" || name == "node_modules/" {
		return true
	}
	for ; d != nil; d = d.parent {
		if d.rules.matcher != nil {
			if match := d.rules.matcher.MatchDetail(name); match.Matched {
				return match.Ignored
			}
		}
		name = filepath.Base(d.path) + "/" + name
	}
	return false
}
