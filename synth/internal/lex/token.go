// Package lex is the one scan of source text and prose: tokens, bracket pairs, strings and comments.
//
// It knows no language. It goes by the marks that most languages share, and a mark that does not close
// as it should is an ordinary one, so an apostrophe or a lone bracket spoils nothing after it.
// A scan takes linear time. Lines end with "\n".
package lex

import (
	"strings"
)

// Kind is a kind of token.
type Kind uint8

// The kinds. White space is no token: it is the gap between two.
const (
	Word   Kind = iota // letters, digits and underscores, not starting with a digit
	Number             // digits
	Mark               // an operator, or one other character
	Open               // a bracket, or the quote that starts a string
	Close
)

// Setting is the kind of text that a token stands in.
type Setting uint8

// The settings. A string's quotes are code, and a comment's marks are comment.
const (
	Code Setting = iota
	String
	Comment
)

func (s Setting) String() string { return [...]string{"code", "a string", "a comment"}[s] }

// None stands for no token.
const None = -1

// Token is a part of a passage. Its numbers are small, since a minified file is one passage.
type Token struct {
	Lo, Hi  int32 // bytes of the passage's text
	Pair    int32 // the bracket or quote that answers it, or None
	Parent  int32 // the bracket or quote that it stands in, or None
	Item    int32 // the commas before it within its parent; for a Close, within its pair
	Line    int32
	Kind    Kind
	Setting Setting
}

// IsWord reports a word or a number.
func (t *Token) IsWord() bool { return t.Kind <= Number }

// Passage is some whole lines with their tokens.
type Passage struct {
	Text   string // without the last line ending
	Tokens []Token
	Lines  []Line
}

// Line is one line of a passage.
type Line struct {
	Lo, Hi     int   // bytes, without its ending
	First, End int   // its tokens
	Enters     Fence // the string or comment that is open at its start
	Leaves     Fence // and at its end
}

// Read returns all of a text as one passage.
func Read(text string) *Passage {
	var s Scanner
	s.Reset(text)
	const bytesPerToken = 3 // few texts have fewer
	s.passage.Tokens = make([]Token, 0, len(text)/bytesPerToken+1)
	p := s.Start(0)
	for s.AddLine() {
	}
	return p
}

// At returns the text of a token, or nothing if there is no such token.
func (p *Passage) At(i int) string {
	if i < 0 || i >= len(p.Tokens) {
		return ""
	}
	return p.Text[p.Tokens[i].Lo:p.Tokens[i].Hi]
}

// Run returns the text of the tokens from lo up to hi, with the gaps between them.
func (p *Passage) Run(lo, hi int) string {
	if lo >= hi {
		return ""
	}
	return p.Text[p.Tokens[lo].Lo:p.Tokens[hi-1].Hi]
}

// Gap returns the white space before a token, or after the last.
func (p *Passage) Gap(i int) string {
	lo, hi := 0, len(p.Text)
	if i > 0 {
		lo = int(p.Tokens[i-1].Hi)
	}
	if i < len(p.Tokens) {
		hi = int(p.Tokens[i].Lo)
	}
	return p.Text[lo:hi]
}

// Breaks reports whether a line, or the passage, starts or ends just before a token.
func (p *Passage) Breaks(i int) bool {
	return i <= 0 || i >= len(p.Tokens) || p.Tokens[i-1].Line != p.Tokens[i].Line
}

// Glued reports whether a token follows another with nothing between.
func (p *Passage) Glued(i int) bool {
	return i > 0 && i < len(p.Tokens) && p.Tokens[i-1].Hi == p.Tokens[i].Lo
}

// StartsComment reports whether a token is the first of a comment that follows code on its line.
func (p *Passage) StartsComment(i int) bool {
	return !p.Breaks(i) && p.Tokens[i].Setting == Comment && p.Tokens[i-1].Setting != Comment
}

// LineOf returns the line of a token.
func (p *Passage) LineOf(i int) *Line { return &p.Lines[p.Tokens[i].Line] }

// Indent returns the white space that starts the line of a token.
func (p *Passage) Indent(i int) string {
	line := p.LineOf(i)
	return p.Text[line.Lo:p.Tokens[line.First].Lo]
}

// IsQuote reports whether a token starts or ends a string.
func (p *Passage) IsQuote(i int) bool {
	return p.Tokens[i].Kind >= Open && strings.IndexByte(quotes, p.Text[p.Tokens[i].Lo]) >= 0
}

// Balanced reports whether each bracket and quote from lo up to hi has its pair there too.
func (p *Passage) Balanced(lo, hi int) bool {
	for i := lo; i < hi; i++ {
		if t := &p.Tokens[i]; t.Kind >= Open {
			if int(t.Pair) < i || int(t.Pair) >= hi {
				return false
			}
			i = int(t.Pair)
		}
	}
	return true
}

// OpensBlock reports a brace that ends its line, apart from the token before it.
func (p *Passage) OpensBlock(i int) bool { return p.At(i) == "{" && !p.Glued(i) && p.Breaks(i+1) }

// IsClosed reports whether a line starts and ends outside fences, and has both of each pair of its brackets.
// Unless blocks count, it may end one at its start and open one at its end.
func (p *Passage) IsClosed(line Line, blocks bool) bool {
	for i := line.First; i < line.End; i++ {
		if t := &p.Tokens[i]; t.Kind >= Open && int(t.Pair) < line.First {
			if blocks || !p.OpensBlock(i) && (i > line.First || p.At(i) != "}") {
				return false
			}
		}
	}
	return line.Enters == 0 && line.Leaves == 0
}
