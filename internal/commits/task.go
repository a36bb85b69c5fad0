// Package commits finds the repeated edits in a git history, and plays a user of Repeat last edit on them.
//
// A task is one edit that a commit makes five times or more in one file, with all of the commit's other
// changes made already. The commit is the truth, although its author may have followed no rule.
package commits

import (
	"slices"
	"strings"

	"tdx/synth/repeat"
)

// Kind is a sort of task.
type Kind string

// The kinds of task.
const (
	Literal Kind = "literal" // an editor's Replace All would do
	Pattern Kind = "pattern" // lines change, and it would not
	Block   Kind = "block"   // the number of lines changes
	Delete  Kind = "delete"
	Insert  Kind = "insert"
)

// Kinds lists them.
var Kinds = []Kind{Literal, Pattern, Block, Delete, Insert}

// Task is a file and the places where a commit makes one edit in it.
type Task struct {
	Name  string // the commit and the path
	Kind  Kind
	Text  string // its last line has an ending too
	Sites []Site // in order
}

// Site is some whole lines, with their endings, and what they are to be.
type Site struct {
	Index      int // among its task's sites
	Start, End int // empty where lines are to be added
	New        string
}

// Capped returns the first tasks of each kind, so that one history does not outweigh the others.
func Capped(tasks []Task, perKind int) []Task {
	counts := map[Kind]int{}
	return slices.DeleteFunc(slices.Clone(tasks), func(t Task) bool {
		counts[t.Kind]++
		return counts[t.Kind] > perKind
	})
}

// State is a task with some of its sites done by hand.
type State struct {
	Text  string
	Edits []repeat.Edit // trimmed, and made from the top down
	Left  []Site        // where they are in Text
}

// After returns the task once the sites with these indices are done.
func (t Task) After(byHand []int) State {
	var s State
	var text strings.Builder
	copied := 0
	for _, site := range t.Sites {
		text.WriteString(t.Text[copied:site.Start])
		start, old := text.Len(), t.Text[site.Start:site.End]
		if slices.Contains(byHand, site.Index) {
			text.WriteString(site.New)
			s.Edits = append(s.Edits, repeat.Edit{Start: start, End: text.Len(), Before: old})
		} else {
			text.WriteString(old)
			s.Left = append(s.Left, Site{site.Index, start, text.Len(), site.New})
		}
		copied = site.End
	}
	s.Text = text.String() + t.Text[copied:]
	for i, e := range s.Edits {
		s.Edits[i] = e.Trimmed(s.Text)
	}
	return s
}

// Does returns the indices of the sites that replacing Text[start:end] does, or nil if that is wrong or does nothing.
// The range need not be whole lines; a deletion must take its line ending.
func (s State) Does(start, end int, replacement string) (indices []int) {
	// Lines that are added or deleted beside equal ones may lie on either side of them.
	pastLine := end + strings.IndexByte(s.Text[end:], '\n') + 1
	var near []Site
	for _, site := range s.Left {
		if site.Start <= pastLine && start <= site.End {
			near = append(near, site)
		}
	}
	for first := range near {
		for past := len(near); past > first; past-- {
			run := near[first:past]
			from, to := min(start, run[0].Start), max(end, run[len(run)-1].End)
			if withSites(s.Text, from, to, run) == s.Text[from:start]+replacement+s.Text[end:to] {
				return indicesOf(run)
			}
		}
	}
	return nil
}

// withSites returns text[from:to] with some sites in it done.
func withSites(text string, from, to int, sites []Site) string {
	var b strings.Builder
	for _, site := range sites {
		b.WriteString(text[from:site.Start])
		b.WriteString(site.New)
		from = site.End
	}
	return b.String() + text[from:to]
}

func indicesOf(sites []Site) (indices []int) {
	for _, site := range sites {
		indices = append(indices, site.Index)
	}
	return indices
}
