package lex

import (
	"strings"

	"tdx/synth/internal/chars"
)

const quotes = "\"'`"

// Fence is a kind of string or comment that may span lines. The zero value is none.
type Fence uint8

// The fences.
const (
	blockComment Fence = iota + 1
	markupComment
	doubleTriple
	singleTriple
	backquote
	fenceCount
)

var fences = [fenceCount]struct{ opener, closer string }{
	blockComment:  {"/*", "*/"},
	markupComment: {"<!--", "-->"},
	doubleTriple:  {`"""`, `"""`},
	singleTriple:  {"'''", "'''"},
	backquote:     {"`", "`"},
}

// Opener returns the mark that starts the fence.
func (f Fence) Opener() string { return fences[f].opener }

// Closer returns the mark that ends the fence.
func (f Fence) Closer() string { return fences[f].closer }

// LongestFence is how far on a fence must close. Real ones seldom come near it, and it bounds both
// the harm of a stray opener and how far a stream must be read ahead.
const LongestFence = 64 << 10

// enclosure is a string or a comment.
type enclosure struct {
	inner, end int // what a string holds, between its quotes
	hi         int
	setting    Setting
	fence      Fence
}

// mayEnclose holds the bytes that can start an enclosure.
var mayEnclose = [256]bool{'"': true, '\'': true, '`': true, '/': true, '#': true, '-': true, '<': true, '*': true}

// enclosureAt returns the string or comment that starts at an offset of code, on the line from lo to hi.
func (s *Scanner) enclosureAt(at, lo, hi int) (enclosure, bool) {
	before, rest := s.text[lo:at], s.text[at:hi]
	for f := blockComment; f < fenceCount; f++ {
		if strings.HasPrefix(rest, f.Opener()) {
			return s.fenceAt(f, at, lo, hi)
		}
	}
	if rest[0] == '"' || rest[0] == '\'' {
		end := at + QuoteEnd(s.text[lo:hi], len(before)) - len(before)
		return enclosure{inner: at + 1, end: end, hi: end + 1, setting: String}, end > at
	}
	return enclosure{hi: hi, setting: Comment}, startsLineComment(before, rest)
}

func (s *Scanner) fenceAt(f Fence, at, lo, hi int) (enclosure, bool) {
	inner := at + len(f.Opener())
	e := enclosure{inner: inner, setting: String, fence: f}
	before, rest := s.text[lo:at], s.text[inner:hi]
	switch {
	case f == blockComment && before != "" && !endsIn(before, " \t(,;{}=)"):
		return e, false // a glob, such as src/*
	case f == backquote && (strings.HasPrefix(rest, "`") || endsIn(before, "`")):
		return e, false // a block of code in Markdown
	case f <= markupComment:
		e.setting = Comment
	}
	e.end = s.closers[f].From(s.text, inner, f.Closer())
	e.hi = e.end + len(f.Closer())
	if e.end < hi {
		return e, true
	}
	s.peeked = true
	switch {
	case f == backquote && !endsIn(strings.TrimRight(before, " \t"), "=(,+:[") && !strings.HasSuffix(before, "return "):
		return e, false // in prose it is a slip
	case e.end < len(s.text) && e.end-at <= LongestFence:
		return e, true
	case len(s.text)-at <= LongestFence:
		s.undecided = min(s.undecided, lo)
	}
	e.end, e.hi = hi, hi
	return e, f != backquote
}

func startsLineComment(before, rest string) bool {
	apart := before == "" || endsIn(before, " \t")
	switch mark := rest[0]; {
	case strings.HasPrefix(rest, "//"):
		return apart || endsIn(before, ";,{}()")
	case mark == '#' || strings.HasPrefix(rest, "--"):
		// Not #include, #[derive] or --flag.
		if !apart || endsIn(before, "#-") {
			return false
		}
		text := strings.TrimLeft(rest, rest[:1])
		return text == "" || text[0] == ' ' || text[0] == '\t' || text[0] == '@' && mark == '-'
	case mark == '*':
		// A line of a block comment, shown alone.
		return apart && (rest == "*" || rest[1] == ' ') && strings.TrimRight(before, " \t") == ""
	}
	return false
}

func endsIn(text, set string) bool {
	return text != "" && strings.IndexByte(set, text[len(text)-1]) >= 0
}

// QuoteEnd returns the offset of the quote that closes the one at i, or -1 if it opens no string.
// An apostrophe in or after a word opens none, and one before a word closes none.
func QuoteEnd(line string, i int) int {
	quote := line[i]
	if endsIn(line[:i], `\`) || quote == '\'' && !mayPrefixString(line[:i]) {
		return -1
	}
	for i++; i < len(line); i++ {
		switch line[i] {
		case '\\':
			i++
		case quote:
			if quote == '\'' && !mayCloseString(line, i) {
				return -1
			}
			return i
		}
	}
	return -1
}

// mayPrefixString reports whether a text ends with no word, or with one like the b of b'abc'.
func mayPrefixString(before string) bool {
	const longestPrefix = 2
	word := before[chars.SkipBack(before, len(before), chars.Alnum):]
	return len(word) <= longestPrefix && strings.Trim(word, "bfruBFRUL") == ""
}

// mayCloseString reports whether no word goes on after the apostrophe at an offset.
func mayCloseString(line string, at int) bool {
	next, _ := chars.At(line, at+1)
	return next&chars.Alnum == 0
}

// Finder finds a text at offsets that never go back, and reads no byte twice. Its zero value is ready.
type Finder struct{ past int }

// From returns the first offset of needle from an offset on, or the length of the text.
func (f *Finder) From(text string, at int, needle string) int {
	if f.past <= at {
		f.past = len(text) + 1
		if n := strings.Index(text[at:], needle); n >= 0 {
			f.past = at + n + 1
		}
	}
	return f.past - 1
}

// Frame returns the lines to put around some text for it to start within one fence, and end within another.
func Frame(enters, leaves Fence) (before, after string) {
	if enters == backquote {
		before = "= " // A lone backquote opens nothing.
	}
	if enters != 0 {
		before += enters.Opener() + "\n"
	}
	if leaves != 0 {
		after = "\n" + leaves.Closer()
	}
	return before, after
}
