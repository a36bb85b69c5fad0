package walk

import (
	"context"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"tdx/internal/git"
)

// repository holds what only git itself can tell. Without git, its defaults hold.
type repository struct {
	top          string
	excludesFile string
	ignoreCase   bool

	once    sync.Once
	tracked map[string]bool // the tracked files that a pattern matches, and the directories above them
}

func openRepository(ctx context.Context, top string) *repository {
	r := &repository{top: top, excludesFile: defaultExcludesFile()}
	for _, setting := range r.git(ctx, "config", "-z", "--path", "--get-regexp", `^core\.(excludesfile|ignorecase)$`) {
		switch name, value, _ := strings.Cut(setting, "\n"); name {
		case "core.excludesfile":
			r.excludesFile = pathFrom(top, value)
		case "core.ignorecase":
			r.ignoreCase = slices.Contains([]string{"true", "yes", "on", "1"}, strings.ToLower(value))
		}
	}
	return r
}

func defaultExcludesFile() string {
	if settings := os.Getenv("XDG_CONFIG_HOME"); settings != "" {
		return filepath.Join(settings, "git", "ignore")
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return ""
	}
	return filepath.Join(home, ".config", "git", "ignore")
}

func (r *repository) fold(text string) string {
	if r.ignoreCase {
		return strings.ToLower(text)
	}
	return text
}

func (r *repository) tracksIgnored(ctx context.Context, name string) bool {
	r.once.Do(func() {
		r.tracked = map[string]bool{}
		for _, file := range r.git(ctx, "ls-files", "-z", "--cached", "--ignored", "--exclude-standard") {
			for file = r.fold(file); file != "." && !r.tracked[file]; file = path.Dir(file) {
				r.tracked[file] = true
			}
		}
	})
	return r.tracked[name]
}

// git returns the NUL-ended items that a command prints, or none if it fails.
func (r *repository) git(ctx context.Context, args ...string) []string {
	items, _ := git.Items(ctx, r.top, args...)
	return items
}
