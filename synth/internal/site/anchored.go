package site

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/convert"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/lex"
)

// written returns the text that the body has of its own.
func (r *reading) written() (text string) {
	for _, part := range r.Body {
		text += part.Text
	}
	return text
}

func isNumber(word string) bool { return chars.Kinds(word) == chars.Digit }

// renames reports a clause that only puts one name in the place of another.
func (r *reading) renames() bool {
	if r.isName() {
		return true
	}
	old, renamed := r.Sides()
	return len(r.holes) == 0 && old != renamed && IsName(old) && IsName(renamed) && !isMadeFrom(renamed, old)
}

// isAnchored reports whether the pattern names what the edit is about, and not just some data that the examples have.
// Only then is a line without it none of the rule's business, where no document shows what the other lines are like.
// Owned says that all the rewrite's clauses give names one owner.
func (r *reading) isAnchored(examples []*example, owned bool) bool {
	fromCode := slices.ContainsFunc(examples, func(e *example) bool { return hasCodeMark(e.In) })
	toCode := slices.ContainsFunc(examples, func(e *example) bool { return hasCodeMark(e.Out) })
	switch {
	case r.Deletes:
		return true
	case r.Inserts:
		return r.kept != nil && (fromCode || r.isVaried())
	case r.renames():
		old, renamed := r.Sides()
		alone := !slices.ContainsFunc(examples, func(e *example) bool { return !IsName(e.In.Text) })
		return alone || fromCode && toCode || r.isVaried() || isIdentifier(old) || isIdentifier(renamed)
	case !fromCode && (!toCode || !r.isVaried() && !r.takesMember()), r.echoesInput(examples[0].In):
		return false
	case r.gone != nil:
		return (toCode || r.namesCall()) && r.losesSyntax(examples[0].In, toCode)
	case r.kept != nil:
		return toCode && (r.isAimed() || owned) && !isNumber(r.kept[0]) && !r.indexes()
	}
	return (toCode && (r.hasTwins() || owned) || r.changesSyntax(toCode)) && !slices.Contains(r.dropped, true)
}

// losesSyntax reports whether the words that go are a few, and no data. Those that
// several examples lose are none, but for numbers.
func (r *reading) losesSyntax(in *lex.Passage, toCode bool) bool {
	const mostGone = 5
	if len(r.gone) > mostGone {
		return false
	}
	if r.isVaried() {
		return !isNumber(r.gone[0])
	}
	return all(r.gone, func(word string) bool { return r.isSyntax(in, word, toCode) })
}

// isAimed reports whether text that is only added goes with the words beside it. At an
// edge it may be meant for every line.
func (r *reading) isAimed() bool {
	if r.addsAtEdge() {
		return r.namesCall() && (r.isVaried() || len(lex.Words(r.written())) > 0)
	}
	return r.namesCall() || r.isVaried()
}

// changesSyntax reports whether a pattern of marks and holes loses some marks that are a program's.
func (r *reading) changesSyntax(toCode bool) bool {
	const mostHoles = 2 // More may be a list of any length.
	if r.isVaried() {
		return r.marksGo() && toCode
	}
	return r.marksGo() && len(r.holes) <= mostHoles && (toCode || len(lex.Words(r.written())) > 0)
}

// takesMember reports a pattern such as $1.length.
func (r *reading) takesMember() bool {
	return r.Pattern.Elements[0].Kind == lang.OperandHole && len(r.literals) == 2 && r.literals[0] == "."
}

// indexes reports a pattern that is about what follows a variable's name in square
// brackets, which any other could have too.
func (r *reading) indexes() bool {
	const enough = 3
	return len(r.literals) > 1 && r.literals[1] == "[" && r.examples < enough
}

// isSyntax reports a word of an example that is no data: a keyword, a part of a call's name, what a call
// is compared with or, in code, an argument.
func (r *reading) isSyntax(in *lex.Passage, word string, toCode bool) bool {
	for i, t := range in.Tokens {
		if in.At(i) != word {
			continue
		}
		end := i + 1
		for in.IsJoint(end) && in.Glued(end) && in.At(end+1) != "(" {
			end += 2
		}
		isCalled := (in.At(end) == "(" || in.At(end) == "!" || in.At(end) == "<") && in.Glued(end)
		isArgument := toCode && t.Parent != lex.None && in.At(int(t.Parent)) == "(" && in.Glued(int(t.Parent))
		isCompared := in.At(i-2) == ")" && strings.ContainsAny(in.At(i-1), "=<>") && r.namesCall()
		if isCalled || isArgument || isCompared || toCode && in.IsJoint(i-1) || lex.IsCommon(word) {
			return true
		}
	}
	return false
}

// echoesInput reports a body that spells out, in another style or within a longer name, a
// word that differs from site to site.
func (r *reading) echoesInput(in *lex.Passage) bool {
	const shortest = 4
	if r.isVaried() {
		return false
	}
	written := strings.Join(convert.NameParts(r.written()), "")
	return slices.ContainsFunc(lex.Words(in.Text), func(word string) bool {
		plain := strings.Join(convert.NameParts(word), "")
		spelled := slices.Contains(r.literals, word) || slices.Contains(lex.Words(r.written()), word)
		return len(plain) >= shortest && strings.Contains(written, plain) && !spelled
	})
}

func (r *reading) marksGo() bool {
	for i, e := range r.Pattern.Elements {
		if e.Kind == lang.Literal && r.Writes(i) == 0 {
			return true
		}
	}
	return false
}

func (r *reading) hasTwins() bool {
	return slices.ContainsFunc(r.Pattern.Elements, func(e lang.Element) bool { return e.Twin != 0 })
}

// isWeak reports a pattern that is just one mark, or one short or common word.
func (r *reading) isWeak() bool {
	const short = 3
	e := r.Pattern.Elements[r.Pattern.Anchor]
	everywhere := len(e.Text) <= short || lex.IsCommon(e.Text) || isNumber(e.Text)
	return len(r.literals) == 1 && len(r.holes) == 0 && everywhere && !r.namesCall()
}

// isVaried reports whether the sites come from more than one line.
func (r *reading) isVaried() bool { return r.examples > 1 }

// namesCall reports a pattern with the name of a call in it.
func (r *reading) namesCall() bool {
	elements := r.Pattern.Elements
	for i, e := range elements {
		next := r.shared[right1]
		if i+1 < len(elements) {
			next = elements[i+1].Text
		}
		if lex.IsWord(e.Text) && (next == "(" || next == "!") {
			return true
		}
	}
	return false
}

// addsAtEdge reports a clause that only puts text before or after its line, which any line could be given.
func (r *reading) addsAtEdge() bool {
	added := len(r.Body) - r.keptHead - r.keptTail
	last := r.Pattern.Elements[len(r.Pattern.Elements)-1]
	first := r.Pattern.Elements[0]
	atStart := r.keptHead <= 2 && (r.keptHead == 0 && r.sites[0].facts[left1] == "" || first.Kind == lang.LineStart)
	atEnd := r.keptTail <= 2 && (r.keptTail == 0 && r.sites[0].facts[right1] == "" || last.Kind == lang.LineEnd)
	return added == 1 && !slices.Contains(r.dropped, true) && !r.marksGo() && (atStart || atEnd)
}
