package commits

import (
	"slices"
	"strings"
)

// result returns the text after the round's changes.
func (r Round) result() string {
	made := make([]Site, len(r.Changes))
	for i, c := range r.Changes {
		made[i] = Site{Start: c.Start, End: c.End, New: c.New}
	}
	return withSites(r.Text, 0, len(r.Text), made)
}

// missedIn reads a text as the state with some sites done, and returns the others. It is wrong if it cannot be read so.
func (s State) missedIn(got string) (missed []Site, wrong bool) {
	// One side of a site may start like the other, so several readings can be open at once.
	type reading struct {
		rest   string
		missed []Site
	}
	readings, copied := []reading{{rest: got}}, 0
	for _, site := range s.Left {
		var next []reading
		goOn := func(from reading, text string, missed []Site) {
			rest, fits := strings.CutPrefix(from.rest, text)
			if fits && !slices.ContainsFunc(next, func(r reading) bool { return len(r.rest) == len(rest) }) {
				next = append(next, reading{rest, missed})
			}
		}
		for _, r := range readings {
			goOn(r, s.Text[copied:site.Start]+site.New, r.missed)
			goOn(r, s.Text[copied:site.End], append(slices.Clip(r.missed), site))
		}
		readings, copied = next, site.End
	}
	for _, r := range readings {
		if r.rest == s.Text[copied:] {
			return r.missed, false
		}
	}
	return nil, true
}

// damage counts the lines that were written and belong to neither version or, if those are more,
// the lines that were lost and belong to both.
func damage(before, want, got string) int {
	old, new, ours := lineCounts(before), lineCounts(want), lineCounts(got)
	written, lost := 0, 0
	for line, n := range ours {
		written += max(n-max(old[line], new[line]), 0)
	}
	for line, n := range old {
		lost += max(min(n, new[line])-ours[line], 0)
	}
	return max(written, lost)
}

func lineCounts(text string) map[string]int {
	counts := map[string]int{}
	for line := range strings.SplitSeq(text, "\n") {
		counts[line]++
	}
	return counts
}

// coverage returns the share of the sites left that were changed or marked, and the number of marks at none of them.
func (r Round) coverage() (found float64, noise int) {
	replies := slices.Concat(r.Changes, r.Marks)
	for _, site := range r.Left {
		if slices.ContainsFunc(replies, func(c Change) bool { return touches(c, site) }) {
			found++
		}
	}
	for _, mark := range r.Marks {
		if !slices.ContainsFunc(r.Left, func(site Site) bool { return touches(mark, site) }) {
			noise++
		}
	}
	return found / float64(len(r.Left)), noise
}

// touches reports whether a change of whole lines has one of a site's, or for new lines, one beside them.
func touches(c Change, site Site) bool {
	if site.Start == site.End {
		return c.Start <= site.Start && site.Start <= c.End+len("\n")
	}
	return c.Start < site.End && site.Start <= c.End
}
