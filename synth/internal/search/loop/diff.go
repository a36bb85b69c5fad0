package loop

import (
	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/constant"
	"tdx/synth/internal/search/work"
)

const (
	// mostUnits bounds the comparison's quadratic time. A long line shows its changes near the first,
	// and the table is checked on all of it later.
	mostUnits = 120
	// longestBridge is the length, in bytes, of the separators that may lie within one change.
	longestBridge = 2
)

// grain is a way to compare two texts.
type grain struct {
	next   func(text string, at int) int // the end of the unit that starts at an offset
	bridge bool                          // Changes that only a separator parts are one.
}

// grains lists the coarser first.
var grains = [...]grain{{chars.TokenEnd, false}, {chars.TokenEnd, true}, {chars.Next, false}, {chars.Next, true}}

// hunk is a part of an input, and the part of the output that stands in its place.
type hunk struct{ in, out lang.Range }

// changes returns what differs between two texts, in order.
func (g grain) changes(meter *work.Meter, in, out string) (changes []entry) {
	// Start a word before the first difference, so that an insertion has something to hold on to.
	start := chars.SkipBack(in, chars.SkipBack(in, chars.Shared(in, out), chars.Alnum), chars.Separator)
	start = max(chars.TokenStart(in, start), start-constant.LongestWord)
	in, out = in[start:], out[start:]
	for _, h := range g.hunks(meter, in, out) {
		changes = g.appendEntries(changes, in, h.in, h.out.In(out))
	}
	return changes
}

// appendEntries adds the entries that put a text in the place of a part of the input.
func (g grain) appendEntries(entries []entry, in string, part lang.Range, text string) []entry {
	old := part.In(in)
	switch {
	case old == "" && part.Lo > 0 && !g.bridge: // An insertion takes in the token before it, or else the one after.
		old = in[chars.TokenStart(in, part.Lo):part.Lo]
		return append(entries, entry{old, old + text})
	case old == "" && part.Lo < len(in):
		old = in[part.Lo:chars.TokenEnd(in, part.Lo)]
		return append(entries, entry{old, text + old})
	case text != "" || g.bridge || chars.Kinds(old)&chars.Alnum != 0 && g.next(in, part.Lo) != chars.Next(in, part.Lo):
		return append(entries, entry{old, text})
	}
	// A run of dropped characters is each of them dropped.
	for i := 0; i < len(old); i = chars.Next(old, i) {
		entries = append(entries, entry{old: old[i:chars.Next(old, i)]})
	}
	return entries
}

// hunks returns what lies outside a longest common subsequence of two texts' units.
func (g grain) hunks(meter *work.Meter, in, out string) (hunks []hunk) {
	var roomA, roomB [mostUnits + 1]int
	a, b := g.units(roomA[:0], in), g.units(roomB[:0], out)
	meter.Scan(len(a.edges) * len(b.edges))
	common := commonLengths(a, b)
	for i, j := 0, 0; i < a.count() || j < b.count(); {
		h := hunk{lang.Range{Lo: a.edges[i]}, lang.Range{Lo: b.edges[j]}}
		switch {
		case i < a.count() && j < b.count() && a.at(i) == b.at(j):
			i, j = i+1, j+1
			continue
		case j == b.count() || i < a.count() && common.at(i+1, j) >= common.at(i, j+1):
			i++
		default:
			j++
		}
		if last := len(hunks) - 1; last >= 0 && g.joins(in[hunks[last].in.Hi:h.in.Lo]) {
			h, hunks = hunks[last], hunks[:last]
		}
		h.in.Hi, h.out.Hi = a.edges[i], b.edges[j]
		hunks = append(hunks, h)
	}
	if a.cutShort() || b.cutShort() {
		return work.First(hunks, max(len(hunks)/2, 1)) // The later ones may come from that.
	}
	return hunks
}

// joins reports whether two changes with this text between them are one.
func (g grain) joins(gap string) bool {
	return gap == "" || g.bridge && len(gap) <= longestBridge && chars.Kinds(gap)&chars.Alnum == 0
}

// units is the first units of a text.
type units struct {
	text  string
	edges []int // the offsets around them
}

func (g grain) units(edges []int, text string) units {
	edges = append(edges, 0)
	for at := 0; at < len(text) && len(edges) <= mostUnits; {
		at = g.next(text, at)
		edges = append(edges, at)
	}
	return units{text, edges}
}

func (u units) count() int      { return len(u.edges) - 1 }
func (u units) at(i int) string { return u.text[u.edges[i]:u.edges[i+1]] }
func (u units) cutShort() bool  { return u.edges[u.count()] < len(u.text) }

// lengths holds, for each pair of units, the length of the longest common subsequence from there on.
type lengths struct {
	cells []uint8 // mostUnits fits.
	width int
}

func (l lengths) at(i, j int) uint8 { return l.cells[i*l.width+j] }

func commonLengths(a, b units) lengths {
	l := lengths{make([]uint8, len(a.edges)*len(b.edges)), len(b.edges)}
	for i := a.count() - 1; i >= 0; i-- {
		unit := a.at(i)
		for j := b.count() - 1; j >= 0; j-- {
			if unit[0] == b.text[b.edges[j]] && unit == b.at(j) {
				l.cells[i*l.width+j] = l.at(i+1, j+1) + 1
			} else {
				l.cells[i*l.width+j] = max(l.at(i+1, j), l.at(i, j+1))
			}
		}
	}
	return l
}
