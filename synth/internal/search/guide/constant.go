package guide

import (
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/search/constant"
	"tdx/synth/internal/search/like"
)

// Lengths in bytes.
const (
	longestAffix = 24 // of a constant that is glued to the front of a piece
	shortestPart = 3  // of a match inside a word that is more than chance
)

// ConstantEnds returns where a constant that starts at an offset of the output might end, the nearest first:
// where its token does, and wherever in that a piece could start. With other rows to check them, it allows more.
func (g *Guide) ConstantEnds(at int, checked bool) []int {
	out := g.row.Out
	end := chars.TokenEnd(out, at)
	g.runner.Scan(end - at)
	var room [longestAffix + 1]int
	ends := room[:0]
	if end-at <= constant.LongestWord {
		plain := g.plainToken(at, g.Proposals(at)) > 0
		for i := chars.Next(out, at); i < min(end, at+longestAffix); i = chars.Next(out, i) {
			if !insideToken(out, i) || !plain && g.couldStart(i, checked) {
				ends = append(ends, i)
			}
		}
	}
	return g.store.offsets.Keep(append(ends, end))
}

// couldStart reports whether a piece might start at an offset inside a token of the output.
func (g *Guide) couldStart(at int, checked bool) bool {
	text, out := g.row.Text, g.row.Out
	class, _ := chars.At(out, at)
	if class == chars.Digit && checked {
		return true
	}
	g.runner.Scan(len(text))
	for i := range len(text) {
		if !like.MayStart(text[i], out[at]) {
			continue
		}
		read, written := chars.Alike(text[i:], out[at:])
		if read == 0 {
			continue
		}
		word := chars.EdgeAt(text, i) != chars.Inside && (checked || chars.EdgeAt(text, i+read) != chars.Inside)
		ending := i+read == len(text) && at+written == len(out)
		if read >= shortestPart || word || ending {
			return true
		}
	}
	return false
}

// insideToken reports whether an offset of an output lies within a word or number. After "0x" a new one starts.
func insideToken(out string, at int) bool {
	return chars.EdgeAt(out, at) == chars.Inside && !strings.HasSuffix(out[:at], "0x")
}
