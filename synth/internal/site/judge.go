package site

import (
	"math"
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/convert"
	"tdx/synth/internal/lang"
)

type level uint8

const (
	silent level = iota
	kept
	asked
	sure
)

type verdict struct {
	level level
	alone bool
	why   reason
}

func (p *place) leads() bool { return p.best }

// Evidence is for fitting.
type Evidence struct {
	Start, End int
	Out        string
	Deleted    bool
	Vetoed     bool
	Best, Stub bool
	Signs      map[string]float64
}

var Score = func(map[string]float64, bool) (sure, ask bool) { return true, true }

var aspectNames = [...]string{"setting", "leftKind", "rightKind", "left1", "left2", "left3", "right1", "right2", "right3", "bracket", "callee", "position", "arity", "lineFirst", "lineLast", "spacing", "name", "aboveFirst", "aboveLine", "belowFirst", "belowLine", "holeKind", "holeItems", "holeComment", "holeFirst", "holeSecond", "holeLast", "holeText"}

func b2f(b bool) float64 {
	if b {
		return 1
	}
	return 0
}

func likeness(a facts, aw []string, b sighting) float64 {
	same, all := 0.0, 0.0
	for i := range a {
		if a[i] != unknown && b.facts[i] != unknown {
			all++
			same += b2f(a[i] == b.facts[i])
		}
	}
	n := 0.0
	for _, w := range b.words {
		n += b2f(slices.Contains(aw, w))
	}
	return (same + 4*(2*n+0.5)/float64(len(aw)+len(b.words)+1)) / (all + 4)
}

func (f *Finder) judge(p *place) verdict {
	if p.finished || f.leavesAsItIs(p) {
		return verdict{}
	}
	f.facts = factsOf(f.facts[:0], f.passage, p)
	if p.barred(f.facts) {
		return verdict{}
	}
	f.words = wordsAround(f.words[:0], f.passage, p)
	s := map[string]float64{}
	lacking := p.lacking(f.facts)
	why := reason{kind: commonplace, text: p.Pattern.Elements[p.Pattern.Anchor].Text}
	vetoed := false
	maxShare := 0.0
	for i := range f.facts {
		a, hole := aspectOf(i)
		n := aspectNames[a]
		if hole >= 0 && p.drops(hole) {
			n = "drop" + n
		}
		if p.vetoes(p.reading, f.facts, i) && !vetoed {
			vetoed, why = true, reason{newFact, a, f.facts[i], p.shared[i]}
		}
		if lacking.has(i) {
			s["lack:"+n] = 1
			s["lacks"]++
			if isWord(p.shared[i]) && (a >= left1 && a <= right3 || a >= holeFirst || a == callee || a == lineFirst) {
				s["lackword:"+n] = 1
			}
			if p.survey.places > 0 {
				share := float64(p.survey.sharing[i]) / float64(p.survey.places+1)
				maxShare = max(maxShare, share)
				s["sumShare"] += share
			}
		} else if p.shared[i] != unknown && f.facts[i] != unknown {
			s["keeps"]++
			if isWord(p.shared[i]) && (a >= left1 && a <= right3 || a >= holeFirst || a == callee || a == lineFirst) {
				s["keepword"]++
			}
		} else if p.isNew(f.facts, i) {
			s["new:"+n] = 1
			s["news"]++
		}
	}
	s["maxShare"] = maxShare
	s["lackShare"] = s["lacks"] / (s["lacks"] + s["keeps"] + 1)
	for _, w := range p.words {
		if slices.Contains(f.words, w) {
			s["keptWords"]++
		} else {
			s["lostWords"]++
		}
	}
	s["allWords"] = b2f(s["lostWords"] == 0)
	s["exact"] = b2f(s["lostWords"] == 0 && lacking == 0)
	distinct := 0
	best := 0.0
	for i, site := range p.sites {
		best = max(best, likeness(f.facts, f.words, site))
		if !slices.ContainsFunc(p.sites[:i], func(o sighting) bool { return slices.Equal(o.facts, site.facts) }) {
			distinct++
		}
	}
	s["like"], s["k"], s["distinct"] = best, float64(min(len(p.sites), 4)), float64(min(distinct, 4))
	passed := 0.0
	for _, o := range p.survey.passed {
		passed = max(passed, likeness(f.facts, f.words, o))
		if l := p.lacking(o.facts); l&^lacking == 0 {
			s["passedSubset"] = 1
		}
	}
	if len(p.survey.passed) > 0 {
		s["likePassed"], s["passedOver"] = passed, passed-best+1
		s["passed"] = math.Log2(1 + float64(len(p.survey.passed)))
	}
	s["spared"] = b2f(len(p.spared) > 0)
	s["surveyed"] = b2f(p.survey.taken)
	s["places"] = math.Log2(1 + float64(p.survey.places))
	s["alike"] = math.Log2(1 + float64(p.survey.alike))
	s["alikeShare"] = float64(p.survey.alike) / float64(p.survey.places+1)
	s["finished"] = math.Log2(1 + float64(p.survey.finished))
	s["deletes"], s["inserts"], s["stub"], s["rival"], s["behind"] = b2f(p.Deletes), b2f(p.Inserts), b2f(p.stub), b2f(!p.best), float64(p.behind)
	s["holes"], s["converts"] = float64(len(p.holes)), b2f(p.inner != nil)
	s["leftJoint"] = b2f(p.shared[leftKind] == joint && lacking.has(int(left2)))
	s["rightJoint"] = b2f(p.shared[rightKind] == joint && lacking.has(int(right2)))
	s["newJoint"] = b2f(f.facts[leftKind] == joint && p.isNew(f.facts, int(leftKind)))
	s["lostJoint"] = b2f(p.shared[leftKind] == joint && lacking.has(int(leftKind)))
	s["callChange"] = b2f(lacking.has(int(right1)) && (f.facts[right1] == "(" || p.shared[right1] == "("))
	s["isCall"] = b2f(f.facts[right1] == "(" && p.shared[right1] == "(")
	s["prose"] = b2f(p.shared[setting] != "code")
	var old, added []string
	for i, e := range p.Pattern.Elements {
		kind := "gone"
		if p.Writes(i) > 0 && e.Kind != lang.Name {
			kind = "kept"
		}
		switch {
		case e.Text == "":
		case isWord(e.Text):
			s[kind+"Words"]++
			s[kind+"Len"] = max(s[kind+"Len"], math.Log2(float64(len(e.Text))))
			parts := convert.NameParts(e.Text)
			s[kind+"Parts"] = max(s[kind+"Parts"], float64(min(len(parts), 3)))
			s[kind+"Upper"] = max(s[kind+"Upper"], b2f(chars.Kinds(e.Text)&chars.Upper != 0))
			s[kind+"Number"] = max(s[kind+"Number"], b2f(chars.Kinds(e.Text) == chars.Digit))
			s[kind+"Keyword"] = max(s[kind+"Keyword"], b2f(strings.Contains(" if else for while return const let var int char void new this self null NULL nil true false def function fn func static public private final struct class in is not and or the a to of end do local unsigned auto string String mut pub use import from ", " "+e.Text+" ")))
			if kind == "gone" {
				old = append(old, parts...)
			}
		default:
			s[kind+"Marks"]++
		}
	}
	for _, part := range p.Body {
		added = append(added, convert.NameParts(part.Text)...)
	}
	s["added"] = float64(min(len(added), 5))
	s["rename"] = b2f(len(p.Pattern.Elements) == 1 && isWord(p.Pattern.Elements[0].Text) && len(p.Body) == 1 && isWord(p.Body[0].Text) && !strings.ContainsAny(p.Body[0].Text, " .(:"))
	s["related"] = b2f(slices.ContainsFunc(old, func(w string) bool { return slices.Contains(added, w) }))
	s["changesItems"] = b2f(p.changesItems)
	s["vetoed"] = b2f(vetoed)
	if f.Log != nil {
		first, end := p.tokens()
		lo, hi := f.LineOf(first).Lo, f.LineOf(end-1).Hi
		e := Evidence{Start: lo + f.passages.start, End: hi + f.passages.start, Deleted: p.Deletes, Vetoed: vetoed, Best: p.best, Stub: p.stub, Signs: s}
		if !p.stub {
			e.Out = string(f.appendRange(nil, lo, hi, []place{*p}))
		}
		f.Log(e)
	}
	isSure, ask := Score(s, vetoed)
	switch {
	case isSure && !vetoed && p.best:
		return verdict{level: sure}
	case ask:
		return verdict{level: asked, why: why}
	}
	return verdict{}
}
