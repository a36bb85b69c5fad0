package whole

import (
	"slices"
	"strings"
)

// fate is what the examples do to a unit.
type fate uint8

const (
	unknown fate = iota
	kept
	changed
	dropped
)

// unit is a line or a group of a text that is learned from.
type unit struct {
	place
	fate      fate
	out       string // if it is changed: the new text, or the lines that are put beside it
	newWords  []bool // for each word of out
	grouped   bool   // a join made it, of however many lines
	likely    bool   // it is taken for a site until a body says better
	lookalike bool   // it stays, but is like a changed line whose number is right already
}

// unitsOf parts a text as a join does, if there is one. It reports false if a group reaches out of a passage.
func (t *text) unitsOf(j *join) (units []unit, ok bool) {
	for start, end := 0, 0; start < len(t.lines); start = end {
		end = start + 1
		for j != nil && end < len(t.lines) && !isBlank(t.lines[start]) && j.takes(t.lines[start:end], t.lines[end]) {
			end++
		}
		cuts := func(p passage) bool { return start < p.start && p.start < end || start < p.end && p.end < end }
		if end > start+1 && slices.ContainsFunc(t.passages, cuts) {
			return nil, false
		}
		u := unit{place: place{line: t.lines[start], lines: t.lines[start:end], number: start}, grouped: j != nil}
		if start > 0 {
			u.previous = t.lines[start-1]
		}
		if end < len(t.lines) {
			u.next = t.lines[end]
		}
		units = append(units, u)
	}
	return units, true
}

// label gives each unit of a passage its fate, and reports whether it can. New lines go before or after a unit.
func (p passage) label(all []unit, where placing) bool {
	from := slices.IndexFunc(all, func(u unit) bool { return u.number >= p.start })
	units := all[from:]
	if n := slices.IndexFunc(units, func(u unit) bool { return u.number >= p.end }); n >= 0 {
		units = units[:n]
	}
	ins := make([]string, len(units))
	for i, u := range units {
		ins[i] = strings.Join(u.lines, "\n")
	}
	if len(p.out) > len(ins) {
		return where != instead && labelInsertions(units, ins, p.out, where)
	}
	pairs, ok := pairUp(ins, p.out)
	for i := range units {
		units[i].fate = dropped
	}
	for n, i := range pairs {
		if units[i].fate = kept; ins[i] != p.out[n] {
			units[i].fate, units[i].out = changed, p.out[n]
			ok = ok && where == instead
		}
	}
	return ok
}

func labelInsertions(units []unit, ins, outs []string, where placing) bool {
	pairs, ok := pairUp(outs, ins)
	if !ok || where == before && pairs[len(pairs)-1] < len(outs)-1 || where == after && pairs[0] > 0 {
		return false
	}
	bounds := slices.Concat([]int{-1}, pairs, []int{len(outs)})
	for i := range units {
		if outs[pairs[i]] != ins[i] {
			return false
		}
		added := outs[bounds[i]+1 : pairs[i]]
		if where == after {
			added = outs[pairs[i]+1 : bounds[i+2]]
		}
		if units[i].fate = kept; len(added) > 0 {
			units[i].fate, units[i].out = changed, strings.Join(added, "\n")
		}
	}
	return true
}

// mostPairs bounds the comparisons of lining up one passage.
const mostPairs = 1 << 18

// pairUp returns, for each of fewer lines, which of more lines it is most like, in order and as early as can be.
func pairUp(more, fewer []string) (pairs []int, ok bool) {
	for len(pairs) < len(fewer) && (len(more) == len(fewer) || more[len(pairs)] == fewer[len(pairs)]) {
		pairs = append(pairs, len(pairs))
	}
	same := len(pairs)
	more, fewer = more[same:], fewer[same:]
	slack := len(more) - len(fewer)
	if len(fewer)*(slack+1) > mostPairs {
		return nil, false
	}
	// best[n][s] is the most likeness of fewer[n:], once s lines have been skipped.
	best := make([][]int, len(fewer)+1)
	for n := len(fewer); n >= 0; n-- {
		best[n] = make([]int, slack+2)
		for s := slack; s >= 0 && n < len(fewer); s-- {
			best[n][s] = max(best[n][s+1], likeness(more[n+s], fewer[n])+best[n+1][s])
		}
	}
	for n, s := 0, 0; n < len(fewer); {
		if best[n][s] == likeness(more[n+s], fewer[n])+best[n+1][s] {
			pairs, n = append(pairs, same+n+s), n+1
		} else {
			s++
		}
	}
	return pairs, true
}

// likeness is highest for equal lines, and else grows with the words that they share.
func likeness(a, b string) int {
	const equal, sharing = 300, 100
	if a == b {
		return equal
	}
	own, theirs, shared := wordsOf(strings.ToLower(a)), wordsOf(strings.ToLower(b)), 0
	for _, word := range theirs[:min(len(theirs), 2*mostFields)] {
		if slices.Contains(own, word) {
			shared++
		}
	}
	return sharing * 2 * shared / (max(len(own), len(theirs)) + len(theirs) + 1)
}
