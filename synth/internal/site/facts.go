package site

import (
	"slices"
	"strconv"

	"tdx/synth/internal/lang"
	"tdx/synth/internal/lex"
	"tdx/synth/internal/view"
)

// aspect is one thing that can be asked about a place. Its answer is a fact.
type aspect uint8

// The aspects of a place, and then those of each of its holes.
const (
	setting aspect = iota
	leftKind
	rightKind
	left1
	left2
	left3
	right1
	right2
	right3
	rightStem // the first part of the name that follows
	argument  // the first token in the call that it names
	bracket
	callee
	position // among the items of its bracket
	arity    // of the call that it names or stands in
	lineFirst
	lineLast
	spacing
	name // the whole word that a rename finds its parts in
	aboveFirst
	aboveLine
	belowFirst
	belowLine
	holeKind
	holeItems
	holeComment
	holeFirst
	holeStem
	holeSecond
	holeLast
	holeText
	aspectCount

	holeAspects = int(aspectCount - holeKind)
	mostHoles   = 5 // have facts, so that a set of facts is one word
	mostFacts   = int(holeKind) + mostHoles*holeAspects
)

// aspectNames are a part of the names of their signs.
var aspectNames = [aspectCount]string{
	setting: "setting", leftKind: "leftKind", rightKind: "rightKind", left1: "left1", left2: "left2",
	left3: "left3", right1: "right1", right2: "right2", right3: "right3", rightStem: "rightStem",
	argument: "argument", bracket: "bracket", callee: "callee", position: "position", arity: "arity",
	lineFirst: "lineFirst", lineLast: "lineLast", spacing: "spacing", name: "name", aboveFirst: "aboveFirst",
	aboveLine: "aboveLine", belowFirst: "belowFirst", belowLine: "belowLine", holeKind: "holeKind",
	holeItems: "holeItems", holeComment: "holeComment", holeFirst: "holeFirst", holeStem: "holeStem",
	holeSecond: "holeSecond", holeLast: "holeLast", holeText: "holeText",
}

// aspectOf returns the aspect of an index in [facts], and the hole that it is about.
func aspectOf(index int) (a aspect, hole int) {
	if past := index - int(holeKind); past >= 0 {
		return holeKind + aspect(past%holeAspects), past / holeAspects
	}
	return aspect(index), -1
}

// facts are the answers for one place.
type facts []string

// unknown is the answer where the text does not tell, as an example of one line does not of the line above.
const unknown = "\x00"

// The kinds of text in a hole.
const (
	emptyText    = "nothing"
	wordText     = "a word"
	numberText   = "a number"
	stringText   = "a string"
	operandText  = "an operand"
	compoundText = "an expression"
)

// factsOf appends the facts of a place.
func factsOf(dst facts, p *lex.Passage, at *place) facts {
	f := slices.Grow(dst, int(holeKind)+holeAspects*len(at.holes))[:int(holeKind)+holeAspects*len(at.holes)]
	for i := range f {
		f[i] = unknown
	}
	first, end := at.tokens()
	anchor := at.captures[at.Pattern.Anchor].first
	f[setting] = p.Tokens[anchor].Setting.String()
	f.addSide(p, first, lex.Left, leftKind, left1)
	f.addRight(p, at, end)
	f.addBracket(p, at)
	line := p.LineOf(first)
	f[lineFirst], f[lineLast] = p.At(line.First), p.At(p.LineOf(end-1).End-1)
	if f[spacing] = ""; !spacedAlike(p, at) {
		f[spacing] = "other"
	}
	if at.Pattern.Elements[0].Kind == lang.Name {
		f[name] = p.At(anchor)
	}
	if at.Inserts {
		f.addLine(p, int(p.Tokens[first].Line)-1, aboveFirst)
		f.addLine(p, int(p.Tokens[end-1].Line)+1, belowFirst)
	}
	for n, element := range at.holes {
		f[n*holeAspects:].addHole(p, at.captures[element], p.Tokens[anchor].Setting)
	}
	return f
}

// addRight adds what follows a place. The arguments of a call that it names are one fact,
// since they are only carried along.
func (f facts) addRight(p *lex.Passage, at *place, end int) {
	f.addSide(p, end, lex.Right, rightKind, right1)
	f[rightStem] = stemOf(f[right1])
	switch anchor := at.captures[at.Pattern.Anchor].first; {
	case p.At(end) == "(" && p.Glued(end):
		f[argument], f[right2], f[right3] = p.At(end+1), unknown, unknown
	case p.At(end-1) == "(" && p.Tokens[anchor].Kind == lex.Word && anchor < end-1:
		f[argument], f[rightKind], f[right1], f[right2], f[right3] = p.At(end), unknown, unknown, unknown, unknown
		f[rightStem] = unknown
	}
}

// stemOf returns the first part of a name that has several, and otherwise nothing.
func stemOf(word string) string {
	var room [2]lang.Range
	if parts := (view.NameParts{}).Items(room[:0], word, 2); len(parts) == 2 {
		return word[:parts[0].Hi]
	}
	return ""
}

func (f facts) addSide(p *lex.Passage, place int, d lex.Direction, kind, nearest aspect) {
	f[kind] = "the edge of the line"
	for n := range aspect(3) {
		if p.Breaks(place) || p.StartsComment(place) && d == lex.Right {
			f[nearest+n] = ""
			for later := n + 1; later < 3; later++ {
				f[nearest+later] = "\n"
			}
			return
		}
		if n == 0 {
			f[kind] = neighbourKind(p, d.Beside(place), p.Glued(place))
		}
		f[nearest+n] = p.At(d.Beside(place))
		place += int(d)
	}
}

// The kinds of neighbour that make a place part of something larger.
const (
	joint     = "a dot or the like"
	opener    = "an opening bracket"
	gluedMark = "a mark with no space"
)

func neighbourKind(p *lex.Passage, i int, glued bool) string {
	switch t := &p.Tokens[i]; {
	case t.IsWord():
		return "a word"
	case p.IsQuote(i):
		return "a quote"
	case t.Kind == lex.Open:
		return opener
	case t.Kind == lex.Close || p.At(i) == "," || p.At(i) == ";":
		return "the end of an item"
	case glued && p.IsJoint(i):
		return joint
	case glued:
		return gluedMark
	}
	return "an operator"
}

// addBracket adds the facts of the bracket around a place, as far as its own line shows them.
func (f facts) addBracket(p *lex.Passage, at *place) {
	first, end := at.tokens()
	t := &p.Tokens[first]
	call := lex.None
	if f[bracket], f[callee], f[position] = "", "", ""; t.Parent != lex.None && p.Tokens[t.Parent].Line == t.Line {
		call = int(t.Parent)
		f[bracket], f[position] = p.At(call), strconv.Itoa(int(t.Item))
		named := call
		if outer := p.Tokens[call].Parent; p.IsQuote(call) && outer != lex.None && p.Tokens[outer].Line == t.Line {
			named = int(outer)
		}
		if !p.Breaks(named) {
			f[callee] = p.At(named - 1)
		}
	}
	for n, e := range at.Pattern.Elements {
		if e.Text == "(" {
			call = at.captures[n].first
			break
		}
	}
	if p.At(end) == "(" && call < first {
		call = end
	}
	if call != lex.None && p.Tokens[call].Pair != lex.None {
		closer := int(p.Tokens[call].Pair)
		items := int(p.Tokens[closer].Item)
		if closer > call+1 && p.At(closer-1) != "," {
			items++
		}
		f[arity] = strconv.Itoa(items)
	} else if call == lex.None && at.specialises {
		f[arity] = commandArity(p, first)
	}
}

// commandArity returns the number of arguments of a call without brackets, such as puts a, b, that starts its line.
func commandArity(p *lex.Passage, name int) string {
	if !p.Breaks(name) || p.Breaks(name+1) || p.Glued(name+1) || p.Operand(name+1, lex.Right) == name+1 {
		return unknown
	}
	items := 1
	for end := p.Argument(name+1, lex.Right); p.At(end) == "," && !p.Breaks(end+1); end = p.Argument(end+1, lex.Right) {
		items++
	}
	return strconv.Itoa(items)
}

// spacedAlike reports whether a place has white space between its elements just where the pattern does.
func spacedAlike(p *lex.Passage, at *place) bool {
	for n := 1; n < len(at.captures); n++ {
		e, left := &at.Pattern.Elements[n], at.Pattern.Elements[n-1].Kind
		if e.Kind == lang.LineEnd || left == lang.LineStart || e.Enclosed && p.Breaks(at.captures[n].first) {
			continue
		}
		if (at.captures[n-1].hi == at.captures[n].lo) != (e.Gap == "") {
			return false
		}
	}
	return true
}

func (f facts) addLine(p *lex.Passage, n int, first aspect) {
	if n >= 0 && n < len(p.Lines) {
		line := p.Lines[n]
		f[first], f[first+1] = p.Run(line.First, min(line.First+1, line.End)), p.Run(line.First, line.End)
	}
}

func (f facts) addHole(p *lex.Passage, c capture, around lex.Setting) {
	f[holeText], f[holeKind], f[holeItems], f[holeComment] = p.Run(c.first, c.end), emptyText, "0", ""
	f[holeFirst], f[holeStem], f[holeSecond], f[holeLast] = "", "", "", ""
	if c.first == c.end {
		return
	}
	first, last := &p.Tokens[c.first], &p.Tokens[c.end-1]
	f[holeFirst], f[holeStem], f[holeLast] = p.At(c.first), stemOf(p.At(c.first)), p.At(c.end-1)
	if c.end > c.first+1 {
		f[holeSecond] = p.At(c.first + 1)
	}
	if first.Setting == lex.Comment && around != lex.Comment || last.Setting == lex.Comment && around != lex.Comment {
		f[holeComment] = "a comment"
	}
	if last.Kind == lex.Close && last.Pair != lex.None {
		last = &p.Tokens[last.Pair]
	}
	if f[holeItems] = "1"; first.Parent == last.Parent && first.Parent != lex.None && first.Setting != lex.String {
		f[holeItems] = strconv.Itoa(int(last.Item-first.Item) + 1)
	}
	switch {
	case c.end == c.first+1 && first.Kind == lex.Word:
		f[holeKind] = wordText
	case first.Kind == lex.Number && p.Operand(c.first, lex.Right) >= c.end:
		f[holeKind] = numberText
	case int(first.Pair) == c.end-1 && p.IsQuote(c.first):
		f[holeKind] = stringText
	case p.Operand(c.first, lex.Right) >= c.end:
		f[holeKind] = operandText
	default:
		f[holeKind] = compoundText
	}
}

// wordReach is how many tokens to each side of a place its line's words are looked for.
const wordReach = 24

// wordsAround appends the words of a place's lines that its pattern does not name.
func wordsAround(dst []string, p *lex.Passage, at *place) []string {
	first, end := at.tokens()
	lo, hi := max(p.LineOf(first).First, first-wordReach), min(p.LineOf(end-1).End, end+wordReach, first+3*wordReach)
	anchor := at.captures[at.Pattern.Anchor].first
	for i := lo; i < hi; i++ {
		if p.Tokens[i].IsWord() && i != anchor && !slices.Contains(at.literals, p.At(i)) {
			dst = append(dst, p.At(i))
		}
	}
	return dst
}
