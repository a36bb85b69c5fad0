package lex

import (
	"slices"
	"strings"
)

// Vocabulary says which words a reader of tokens can tell from others. All the rest are plain to it.
type Vocabulary struct {
	Words []string
	Parts []string // it knows each word that holds one of these
	// Stem, if set, returns the start of a word that has several parts. The reader sees whether there is one,
	// and whether that is among the words.
	Stem func(word string) string
	// Repeats says that it sees which plain words are the same.
	Repeats bool
	// Skims says that it sees no more than one plain word deep, so that a phrase of them is as good as one.
	Skims bool
}

// Outliner makes the outlines of a text's lines, in order, many times faster than they are scanned.
//
// An outline is a line with a code in the place of each plain word. Lines with one outline have the same tokens,
// brackets, strings and comments, and differ only in what the reader cannot tell apart.
type Outliner struct {
	Vocabulary
	lengths [256]uint64 // for each first byte, a bit for the length of each of the words
	sought  []string    // what no phrase holds
	finders []Finder
	text    string

	line    string // the latest
	hasPart bool
	outline []byte
	plain   []Span
	edges   [LongestOutlined + 1]uint8
}

// Span is some bytes of a line.
type Span struct{ Lo, Hi int }

// LongestOutlined bounds the bytes of a line outside its phrases. Longer lines seldom share an outline.
const LongestOutlined = 255

// The codes are letters, since no letter of a line stands for itself.
const (
	wordCode    = 'w'
	numberCode  = 'n'
	knownCode   = 'k' // before the word, as a line
	repeatCode  = 'r' // before the index of the first such word
	stemCode    = 's' // before the stem if it is known, as a line
	prefixCode  = 'p' // the word lets the apostrophe after it open a string
	closingCode = 'c' // the word lets the one before it close a string
)

// NewOutliner returns an outliner, to be given a text by [Outliner.Reset].
func NewOutliner(v Vocabulary) *Outliner {
	o := &Outliner{Vocabulary: v, sought: v.Parts}
	if v.Skims {
		o.sought = slices.Concat(v.Parts, v.Words)
	} else {
		o.Words = append(slices.Clip(v.Words), returnWord)
	}
	for _, word := range o.Words {
		o.lengths[word[0]] |= 1 << (len(word) % 64)
	}
	o.finders = make([]Finder, len(o.sought))
	return o
}

// Reset starts on a text.
func (o *Outliner) Reset(text string) {
	o.text = text
	clear(o.finders)
}

// Outline returns the outline of the line between two offsets, or nil if it has none. It lasts until the next call.
func (o *Outliner) Outline(start, end int) []byte {
	const shortestSkimmed = 96
	o.line = o.text[start:end]
	o.hasPart = o.Parts != nil && holdsAny(o.line, o.Parts)
	o.outline, o.plain = o.outline[:0], append(o.plain[:0], Span{})
	at := 0
	if o.Skims && len(o.line) >= shortestSkimmed {
		at = o.skim(start)
	}
	if len(o.outline)+len(o.line)-at > LongestOutlined || !o.add(start, at, len(o.line)) {
		return nil
	}
	return o.outline
}

// Plain returns the start of the latest line, and then its plain words and phrases.
// What lies between them is the same in all the lines of one outline.
func (o *Outliner) Plain() []Span { return o.plain }

// add outlines a part of the line at an offset of the text, and reports whether it can. The part cuts no word.
func (o *Outliner) add(start, lo, hi int) bool {
	edges := &o.edges
	count, wide := wordEdges(edges, o.text[start+lo:], hi-lo)
	line, outline, plain, at := o.line, o.outline, o.plain, lo
	usual := !wide && !o.hasPart && !o.Repeats && o.Stem == nil
	for i := 0; i+1 < count; i += 2 {
		from, to := lo+int(edges[uint8(i)]), lo+int(edges[uint8(i+1)])
		outline, at = appendShort(outline, o.text[start+at:], from-at), to
		code := byte(wordCode)
		if isDigit(line[from]) {
			end := from + 1
			for end < to && isDigit(line[end]) {
				end++
			}
			if code = numberCode; end < to { // as in 16px
				to, at, edges[uint8(i)] = end, end, uint8(end-lo)
				i -= 2
			}
		}
		touched := from > 0 && isTouchy[line[from-1]] || to < len(line) && line[to] == '\''
		if usual && !touched && !o.mayList(line[from:to]) {
			outline, plain = append(outline, code), append(plain, Span{from, to})
			continue
		}
		o.plain = plain
		if outline = o.appendWord(outline, Span{from, to}, code, wide); outline == nil {
			return false
		}
		plain = o.plain
	}
	o.plain = plain
	o.outline = appendShort(outline, o.text[start+at:], hi-at)
	return true
}

func isDigit(b byte) bool { return b-'0' <= 9 }

// isTouchy holds the marks whose meaning depends on the first letter of the word after them.
var isTouchy = [256]bool{'\'': true, '\\': true}

// appendWord appends all that the reader can see of a run of word bytes. It returns nil if no code can say that.
func (o *Outliner) appendWord(outline []byte, s Span, code byte, wide bool) []byte {
	line, word := o.line, o.line[s.Lo:s.Hi]
	odd := s.Lo > 0 && line[s.Lo-1] == '\\' // In a string, an escape takes its first letter.
	if wide && !odd {
		end, kind := tokenEnd(line, s.Lo, Code)
		odd = end != s.Hi || kind == Mark || (kind == Number) != (code == numberCode)
	}
	if odd && o.Repeats {
		return nil
	}
	known := odd || o.lists(word) || o.hasPart && holdsAny(word, o.Parts)
	if known {
		outline = append(append(append(outline, knownCode), word...), '\n')
	} else {
		outline = append(outline, code)
	}
	if s.Lo > 0 && line[s.Lo-1] == '\'' && mayCloseString(line, s.Lo-1) {
		outline = append(outline, closingCode)
	}
	if s.Hi < len(line) && line[s.Hi] == '\'' && mayPrefixString(line[:s.Hi]) {
		outline = append(outline, prefixCode)
	}
	if known {
		return outline
	}
	if o.Stem != nil {
		outline = o.appendStem(outline, o.Stem(word))
	}
	for i := 1; o.Repeats && i < len(o.plain); i++ {
		if earlier := o.plain[i]; earlier.Hi-earlier.Lo == len(word) && line[earlier.Lo:earlier.Hi] == word {
			outline = append(outline, repeatCode, byte(i))
			break
		}
	}
	o.plain = append(o.plain, s)
	return outline
}

func (o *Outliner) appendStem(outline []byte, stem string) []byte {
	if stem == "" {
		return outline
	}
	if outline = append(outline, stemCode); o.lists(stem) {
		outline = append(outline, stem...)
	}
	return append(outline, '\n')
}

func (o *Outliner) mayList(word string) bool { return o.lengths[word[0]]>>(uint(len(word))%64)&1 != 0 }

func (o *Outliner) lists(word string) bool { return o.mayList(word) && slices.Contains(o.Words, word) }

func holdsAny(text string, parts []string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}
