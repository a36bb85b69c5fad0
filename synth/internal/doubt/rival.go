package doubt

import (
	"bytes"
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
)

// rival is a rule that fits the examples too, with the one place where it differs from the best.
type rival struct {
	rule     lang.Rule
	behind   int // its cost above the best rule's
	branch   int
	from, to int      // the best rule's pieces that it replaces
	pieces   lang.Seq // with these
	part     *part    // of the best rule, if it replaces just that piece with one that reads the input
	retests  bool     // or else it has another test
	respans  bool     // it differs in one piece's span alone
	byShape  bool     // whether it agrees with the best rule depends on a record's shape alone
}

func (m *Model) newRival(rule lang.Rule, behind int) rival {
	best, r := m.Rule, rival{rule: rule, behind: behind}
	for r.branch < len(best)-1 && best[r.branch].Test == rule[r.branch].Test && slices.EqualFunc(best[r.branch].Seq, rule[r.branch].Seq, samePiece) {
		r.branch++
	}
	own, other := best[r.branch].Seq, rule[r.branch].Seq
	for r.from < min(len(own), len(other)) && samePiece(own[r.from], other[r.from]) {
		r.from++
	}
	end := len(other)
	for r.to = len(own); r.to > r.from && end > r.from && samePiece(own[r.to-1], other[end-1]); r.to-- {
		end--
	}
	r.pieces = other[r.from:end]
	// A branch without a test takes what its pieces apply to, so they are its test.
	r.retests = best[r.branch].Test != rule[r.branch].Test || best[r.branch].Test == nil && r.branch < len(best)-1
	if r.to == r.from+1 && len(r.pieces) == 1 {
		a, b := own[r.from], r.pieces[0]
		parts := m.branches[r.branch].parts
		if i := slices.IndexFunc(parts, func(p part) bool { return p.piece == a }); i >= 0 && b.Source == lang.Text && len(rule) == 1 {
			r.part = &parts[i]
		}
		r.respans = a.Source == lang.Text && b.Source == lang.Text && a.Loop == b.Loop && a.Convert == nil && b.Convert == nil
	}
	r.byShape = !r.retests && seqByShape(own[r.from:r.to]) && seqByShape(r.pieces)
	return r
}

func samePiece(a, b *lang.Piece) bool {
	return a == b || a.Source == lang.Constant && b.Source == lang.Constant && a.Constant == b.Constant
}

// agrees reports whether a rival certainly casts no doubt on out, which the best rule has just written by the given branch.
// It runs only what differs.
func (j *Judge) agrees(r *rival, record string, branch int, out []byte) bool {
	if r.retests {
		own, other := j.Rule[r.branch].Test, r.rule[r.branch].Test
		return r.branch > branch || own != nil && other != nil && j.second.Holds(other, record) == (r.branch == branch)
	}
	if r.branch != branch {
		return true
	}
	uses := j.machine.Uses[r.from:r.to]
	if r.respans {
		if window, ok := j.second.Select(r.pieces[0].Span, record); ok && window == uses[0].In {
			return true
		}
	}
	j.scope.Text, j.other = record, j.other[:0]
	for _, piece := range r.pieces {
		var ok bool
		if j.other, _, ok = j.second.Piece(j.other, piece, &j.scope); !ok {
			return true
		}
	}
	return len(uses) == 0 && len(j.other) == 0 || len(uses) > 0 && bytes.Equal(j.other, out[uses[0].Out.Lo:uses[len(uses)-1].Out.Hi])
}

// contests reports whether a rival gives the record another output that is a serious reading.
func (j *Judge) contests(r *rival, record string, best []byte) bool {
	var branch int
	j.other, branch = j.second.Run(j.other[:0], r.rule, record)
	return branch >= 0 && !bytes.Equal(j.other, best) && j.plausible(r, record, best)
}

// plausible reports whether the output that a rival has just left in j.other is a serious reading. The record is evidence
// too: an output or a place that is less like the examples' than the best guess's counts for less.
func (j *Judge) plausible(r *rival, record string, best []byte) bool {
	odder := cost.OddOutputShare * (j.outputs.Content(string(j.other)) - j.outputs.Content(string(best)))
	if p := r.part; p != nil {
		own, other := j.machine.Uses[p.index].In, j.second.Uses[p.index].In
		odder += cost.OddPlaceShare * (p.Context(record, other.Lo, other.Hi) - p.Context(record, own.Lo, own.Hi))
	}
	behind := r.behind + max(-cost.OddBest, odder/10)
	// Where the examples lose no text, neither should a reading lose or repeat any that the best guess does not.
	kept, other := solid(string(best)), solid(string(j.other))
	if j.lossless && (other < kept || other > kept && j.steady && kept-solid(record) == j.growth) {
		behind += cost.LosesText
	}
	if j.balanced && balanced(string(best)) && !balanced(string(j.other)) {
		behind += cost.Unbalanced
	}
	return behind <= cost.Rival
}

// solid returns the number of letters and digits in text.
func solid(text string) int { return chars.CountOf(text, chars.Alnum) }

// balanced reports whether text closes as many brackets as it opens.
func balanced(text string) bool {
	return strings.Count(text, "(") == strings.Count(text, ")") && strings.Count(text, "[") == strings.Count(text, "]")
}
