package walk

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// Globs choose files by name. The zero value takes all.
type Globs struct{ wanted, unwanted []string }

// ParseGlobs takes globs with *, **, ?, […] and {…,…}. One that starts with ! leaves files out.
// One with no slash before its end matches at any depth. One that ends with a slash covers all below a
// directory. So does any that leaves out, but *.js does not ask for all that is in chart.js/.
func ParseGlobs(globs []string) (Globs, error) {
	var g Globs
	for _, glob := range globs {
		pattern, negated := strings.CutPrefix(glob, "!")
		if pattern == "" || !doublestar.ValidatePattern(pattern) {
			return Globs{}, fmt.Errorf("%q is not a glob", glob)
		}
		pattern, onlyDirectories := strings.CutSuffix(pattern, "/")
		if !strings.Contains(pattern, "/") {
			pattern = "**/" + pattern
		}
		pattern = strings.TrimPrefix(path.Clean(pattern), "/")
		var patterns []string
		if onlyDirectories || negated {
			patterns = append(patterns, pattern+"/**/*")
		}
		if !onlyDirectories {
			patterns = append(patterns, pattern)
		}
		if negated {
			g.unwanted = append(g.unwanted, patterns...)
		} else {
			g.wanted = append(g.wanted, patterns...)
		}
	}
	return g, nil
}

// Keep reports whether a file is wanted, or a directory may hold one that is. An entry may go by
// several paths, all with forward slashes; a glob that matches any of them matches it.
func (g Globs) Keep(isDir bool, paths ...string) bool {
	matches := func(pattern string) bool {
		if isDir {
			var coversAll bool
			if pattern, coversAll = strings.CutSuffix(pattern, "/**/*"); !coversAll {
				return false
			}
		}
		return slices.ContainsFunc(paths, func(path string) bool { return doublestar.MatchUnvalidated(pattern, path) })
	}
	if slices.ContainsFunc(g.unwanted, matches) {
		return false
	}
	return isDir || len(g.wanted) == 0 || slices.ContainsFunc(g.wanted, matches)
}
