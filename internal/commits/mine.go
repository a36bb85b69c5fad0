package commits

import (
	"bytes"
	"context"
	"crypto/sha256"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"tdx/internal/git"
)

// A task's file is one that a person would edit by hand.
const (
	fewestSites = 5
	mostLines   = 3000
	mostColumns = 300
)

var generatedPath = regexp.MustCompile(
	`lock|\.min\.|\.(sum|map|svg)$|(lexer|parser)\.[ch]$|(^|/)(build|dist|node_modules|vendor)/`)

// Mine returns the tasks of a clone's history, in an order that is fixed but has nothing to do with their age.
// A commit gives at most one, and so does an edit.
func Mine(ctx context.Context, clone string) ([]Task, error) {
	var tasks []Task
	taken := map[signature]bool{}
	err := eachCommit(ctx, clone, func(c commit) {
		for _, r := range repeatsOf(c) {
			if taken[r.signature] || r.sites < fewestSites {
				continue
			}
			if task, ok := taskOf(ctx, clone, c.id, r); ok {
				tasks, taken[r.signature] = append(tasks, task), true
				return
			}
		}
	})
	slices.SortFunc(tasks, func(a, b Task) int {
		x, y := sha256.Sum256([]byte(a.Name)), sha256.Sum256([]byte(b.Name))
		return bytes.Compare(x[:], y[:])
	})
	return tasks, err
}

// repeated is an edit, with the file in which a commit makes it most often.
type repeated struct {
	signature signature
	file      fileEdits
	sites     int
}

// repeatsOf returns a commit's different edits, in the order that they first appear.
func repeatsOf(c commit) (repeats []*repeated) {
	known := map[signature]*repeated{}
	for _, file := range c.files {
		counts := map[signature]int{}
		for _, e := range file.edits {
			if e.signature == (signature{}) {
				continue
			}
			r := known[e.signature]
			if r == nil {
				r = &repeated{signature: e.signature}
				known[e.signature], repeats = r, append(repeats, r)
			}
			if counts[e.signature]++; counts[e.signature] > r.sites {
				r.file, r.sites = file, counts[e.signature]
			}
		}
	}
	return repeats
}

func taskOf(ctx context.Context, clone, id string, r *repeated) (_ Task, ok bool) {
	if generatedPath.MatchString(r.file.path) {
		return Task{}, false
	}
	old, err := git.Output(ctx, clone, "cat-file", "blob", id+"^:"+r.file.path)
	hasOddLine := func(e edit) bool { return slices.ContainsFunc(e.new, isOdd) }
	if err != nil || isOdd(old) || slices.ContainsFunc(r.file.edits, hasOddLine) {
		return Task{}, false
	}
	lines, sites := isolate(strings.Split(old, "\n"), r)
	isWide := func(line string) bool { return utf8.RuneCountInString(line) > mostColumns }
	if len(lines) > mostLines || slices.ContainsFunc(lines, isWide) || missesAPlace(lines, sites) {
		return Task{}, false
	}
	const shortID = 10
	task := newTask(id[:shortID]+":"+r.file.path, lines, sites)
	if task.Kind == Pattern && replaceAll(task.Text, sites[0]) == withSites(task.Text, 0, len(task.Text), task.Sites) {
		task.Kind = Literal
	}
	return task, true
}

// isOdd reports text that an editor would not pass on as it is.
func isOdd(text string) bool { return strings.ContainsAny(text, "\r\x00\uFFFD") }

// isolate makes all of a file's edits but the repeated one, and says where those then lie.
func isolate(old []string, r *repeated) (lines []string, sites []edit) {
	copied := 0
	for _, e := range r.file.edits {
		lines, copied = append(lines, old[copied:e.line]...), e.line+len(e.old)
		if e.signature != r.signature {
			lines = append(lines, e.new...)
			continue
		}
		e.line = len(lines)
		lines, sites = append(lines, e.old...), append(sites, e)
	}
	return append(lines, old[copied:]...), sites
}

func newTask(name string, lines []string, sites []edit) Task {
	starts := []int{0}
	for i, line := range lines {
		starts = append(starts, starts[i]+len(line)+len("\n"))
	}
	text := strings.TrimSuffix(strings.Join(lines, "\n"), "\n") + "\n"
	task := Task{Name: name, Kind: sites[0].signature.kind, Text: text}
	for i, e := range sites {
		site := Site{Index: i, Start: starts[e.line], End: starts[e.line+len(e.old)]}
		for _, line := range e.new {
			site.New += line + "\n"
		}
		task.Sites = append(task.Sites, site)
	}
	return task
}

// missesAPlace reports whether another place has all the tokens that the sites share, line for line.
// Then the commit's author skipped a site, or told them apart by something that the text does not show.
func missesAPlace(lines []string, sites []edit) bool {
	lineTokens := make([][]string, len(lines))
	for i := range lines {
		lineTokens[i] = trimmedTokens(lines[i : i+1])
	}
	tokensAt := func(line int) []string {
		if line < 0 || line >= len(lines) {
			return nil
		}
		return lineTokens[line]
	}
	first, past := 0, len(sites[0].old)
	if past == 0 {
		first, past = -1, 1 // New lines are placed by their neighbours.
	}
	places := map[int]bool{}
	for line := range lines {
		places[line] = true
	}
	for _, site := range sites {
		delete(places, site.line)
	}
	for offset := first; offset < past; offset++ {
		for _, token := range tokensAt(sites[0].line + offset) {
			lacks := func(line int) bool { return !slices.Contains(tokensAt(line+offset), token) }
			if token != " " && !slices.ContainsFunc(sites, func(site edit) bool { return lacks(site.line) }) {
				maps.DeleteFunc(places, func(line int, _ bool) bool { return lacks(line) })
			}
		}
	}
	return len(places) > 0
}

// replaceAll does what an editor would, asked to replace the whole tokens that an edit of one line changed.
func replaceAll(text string, e edit) string {
	old, new := tokens(e.old[0]), tokens(e.new[0])
	head, tail, shorter := 0, 0, min(len(old), len(new))
	for head < shorter && old[head] == new[head] {
		head++
	}
	for head+tail < shorter && old[len(old)-1-tail] == new[len(new)-1-tail] {
		tail++
	}
	if head+tail == len(old) { // Only the neighbours of an insertion can be searched for.
		head, tail = max(head-1, 0), max(tail-1, 0)
	}
	find, put := old[head:len(old)-tail], strings.Join(new[head:len(new)-tail], "")
	var b strings.Builder
	for rest := tokens(text); len(rest) > 0; {
		if len(rest) >= len(find) && slices.Equal(rest[:len(find)], find) {
			b.WriteString(put)
			rest = rest[len(find):]
		} else {
			b.WriteString(rest[0])
			rest = rest[1:]
		}
	}
	return b.String()
}
