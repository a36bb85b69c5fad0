package lex

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tdx/synth/internal/chars"
)

// Scanner reads some passages of a text, in order, and passes over the rest many times faster.
type Scanner struct {
	text      string
	at        int       // the start of the next line
	open      enclosure // the last one found; it is open at offsets before its hi
	openers   [fenceCount]Finder
	closers   [fenceCount]Finder
	undecided int

	passage Passage
	start   int     // of the passage
	stack   []level // the open brackets, above one entry for the passage itself
	floor   int     // the entries that the open enclosure cannot close
	peeked  bool    // a fence was looked for beyond the line that opens it
}

// level is an open bracket, with the commas seen in it.
type level struct{ token, items int32 }

// Reset starts on a text.
func (s *Scanner) Reset(text string) {
	*s = Scanner{text: text, undecided: len(text), passage: s.passage, stack: s.stack}
}

// Next returns the offset of the first line that has not been read.
func (s *Scanner) Next() int { return min(s.at, len(s.text)) }

// Undecided returns the start of the first line so far that opens a fence which more text could close.
func (s *Scanner) Undecided() int { return s.undecided }

// Unfinished reports whether a bracket, string or comment of the passage is still open. Blocks count only if asked.
func (s *Scanner) Unfinished(blocks bool) bool {
	return slices.ContainsFunc(s.stack[1:], func(l level) bool { return blocks || !s.passage.OpensBlock(int(l.token)) })
}

// Peeked reports whether the tokens of one of the passage's lines depend on a later line.
func (s *Scanner) Peeked() bool { return s.peeked }

// Pass passes over the next line, which ends at an offset and is known to leave no fence open.
func (s *Scanner) Pass(end int) { s.at = end + 1 }

// Start passes on to the line at an offset, and starts a passage there. It lasts until the next.
func (s *Scanner) Start(offset int) *Passage {
	s.SkipTo(offset)
	s.passage = Passage{Tokens: s.passage.Tokens[:0], Lines: s.passage.Lines[:0]}
	s.start, s.stack, s.floor = offset, append(s.stack[:0], level{token: None}), 1
	s.peeked = false
	return &s.passage
}

// SkipTo passes on to the line at an offset, looking only at lines that may open a fence.
// It returns where the fence that is open there starts, or else the offset.
func (s *Scanner) SkipTo(offset int) int {
	for at := s.at; ; {
		at = max(at, s.open.hi)
		next := offset
		for f := blockComment; f < fenceCount && at < offset; f++ {
			next = min(next, s.openers[f].From(s.text, at, f.Opener()))
		}
		if next == offset {
			break
		}
		lo, hi := LineStart(s.text, next), LineEnd(s.text, next)
		for at = max(at, lo); at < hi; at++ {
			if mayEnclose[s.text[at]] {
				if e, ok := s.enclosureAt(at, lo, hi); ok {
					s.open, at = e, e.hi-1
				}
			}
		}
	}
	if s.at = offset; s.open.hi > offset {
		return s.open.inner
	}
	return offset
}

// InFence passes on to the line at an offset, and reports whether a fence is open there.
func (s *Scanner) InFence(offset int) bool {
	if offset != s.at {
		s.SkipTo(offset)
	}
	return s.open.hi > offset
}

// FenceAt passes on to the line at an offset, and returns the fence that is open there.
func (s *Scanner) FenceAt(offset int) Fence {
	if !s.InFence(offset) {
		return 0
	}
	return s.open.fence
}

// LineStart returns the start of the line that holds an offset.
func LineStart(text string, at int) int { return strings.LastIndexByte(text[:at], '\n') + 1 }

// LineEnd returns the offset of the first line ending from an offset on, or the length of the text.
func LineEnd(text string, at int) int {
	if n := strings.IndexByte(text[at:], '\n'); n >= 0 {
		return at + n
	}
	return len(text)
}

// AddLine adds the next line to the passage, and reports whether there was one.
func (s *Scanner) AddLine() bool {
	if s.at > len(s.text) {
		return false
	}
	lo, hi, p := s.at, LineEnd(s.text, s.at), &s.passage
	p.Text = s.text[s.start:hi]
	line := Line{Lo: lo - s.start, Hi: hi - s.start, First: len(p.Tokens)}
	at := lo
	if s.open.hi > lo {
		line.Enters, at = s.open.fence, s.addEnclosed(lo, hi)
	}
	for at = skipSpace(s.text[:hi], at); at < hi; at = skipSpace(s.text[:hi], at) {
		if mayEnclose[s.text[at]] {
			if e, ok := s.enclosureAt(at, lo, hi); ok {
				at = s.addEnclosed(s.enter(e, at), hi)
				continue
			}
		}
		at = s.addToken(at, hi, Code)
	}
	s.dropAngles()
	if line.End = len(p.Tokens); s.open.hi > hi {
		line.Leaves = s.open.fence
	}
	p.Lines, s.at = append(p.Lines, line), hi+1
	return true
}

// enter opens an enclosure, and returns where its own tokens start.
func (s *Scanner) enter(e enclosure, at int) int {
	if e.setting == String {
		s.push(s.add(at, e.inner, Open, Code))
		at = e.inner
	} else {
		// A comment has no bracket of its own, and its commas are not those of the code around it.
		s.stack = append(s.stack, level{token: None})
	}
	s.open, s.floor = e, len(s.stack)
	return at
}

// addEnclosed adds what the open enclosure has of a line, and returns where that ends.
func (s *Scanner) addEnclosed(at, hi int) int {
	e := s.open
	end := min(e.hi, hi)
	if e.setting == String {
		end = min(e.end, hi)
	}
	for at = skipSpace(s.text[:end], at); at < end; at = skipSpace(s.text[:end], at) {
		at = s.addToken(at, end, e.setting)
	}
	if e.hi > hi {
		return hi
	}
	opener := int32(None)
	if s.floor > 1 { // It may have started before the passage did.
		opener = s.stack[s.floor-1].token
	}
	s.popTo(max(s.floor-1, 1))
	if s.floor = 1; e.setting == String && e.hi > e.end {
		s.pair(opener, s.add(e.end, e.hi, Close, Code))
	}
	return e.hi
}

func skipSpace(text string, at int) int {
	for at < len(text) && (text[at] == ' ' || text[at] == '\t') {
		at++
	}
	return at
}

// addToken adds the token that starts at an offset and ends by hi, and returns its end.
func (s *Scanner) addToken(at, hi int, setting Setting) int {
	end, kind := tokenEnd(s.text[:hi], at, setting)
	token := s.add(at, end, kind, setting)
	if kind == Mark {
		s.nest(token, at, end)
	}
	return end
}

func (s *Scanner) add(lo, hi int, kind Kind, setting Setting) int32 {
	p, top := &s.passage, s.stack[len(s.stack)-1]
	p.Tokens = append(p.Tokens, Token{
		Lo: int32(lo - s.start), Hi: int32(hi - s.start), Pair: None, Parent: top.token, Item: top.items,
		Line: int32(len(p.Lines)), Kind: kind, Setting: setting,
	})
	return int32(len(p.Tokens) - 1)
}

const wordClass = chars.Alnum | chars.Underscore

func tokenEnd(text string, at int, setting Setting) (int, Kind) {
	class, size := chars.At(text, at)
	switch {
	case class == chars.Digit:
		return chars.Skip(text, at, chars.Digit), Number
	case class == chars.Caseless && unspaced(text[at:]):
		return at + size, Word
	case class&wordClass != 0:
		end := chars.Skip(text, at, wordClass&^chars.Caseless)
		for end < len(text) && text[end] >= utf8.RuneSelf && !unspaced(text[end:]) {
			if class, size = chars.At(text, end); class != chars.Caseless {
				break
			}
			end = chars.Skip(text, end+size, wordClass&^chars.Caseless)
		}
		return end, Word
	case text[at] == '\\' && setting == String && at+1 < len(text) && text[at+1] > ' ':
		return chars.Next(text, at+1), Mark
	case text[at] >= utf8.RuneSelf:
		return chars.Next(text, at), Mark
	}
	return at + max(size, operatorLength(text[at:])), Mark
}

// unspaced reports a letter of a script that does not part its words, so that each letter is a token.
func unspaced(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
}

func operatorLength(text string) int {
	if len(text) >= 3 {
		switch text[:3] {
		case "===", "!==", "...", "<=>":
			return 3
		}
	}
	if len(text) >= 2 {
		switch text[:2] {
		case "==", "!=", "<=", ">=", "+=", "-=", "*=", "/=", "|=", "&=", ":=", "~=", "=~",
			"->", "=>", "<-", "::", "&&", "||", "++", "--", "<<", "..", "//", "??":
			return 2
		}
	}
	return 1
}
