// Package view holds the ways to read a text as a list of items, one to a file.
package view

import (
	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
)

// Run yields the longest runs of some kinds of character.
type Run struct {
	Class chars.Class
	Core  chars.Class // if set, a run is cut back to start and end with one of these
	Name  string
}

// The runs that people think in.
var (
	Words       = &Run{Class: chars.Alnum | chars.Punctuation, Name: "word"}
	Spaces      = &Run{Class: chars.Space, Name: "space"}
	Letters     = &Run{Class: chars.Letter, Name: "run of letters"}
	Digits      = &Run{Class: chars.Digit, Name: "run of digits"}
	Alnums      = &Run{Class: chars.Alnum, Name: "run of letters and digits"}
	Identifiers = &Run{Class: inIdentifier, Name: "identifier"}
	Capitals    = &Run{Class: chars.Upper, Name: "run of capitals"}
	Smalls      = &Run{Class: chars.Lower, Name: "run of small letters"}
	Codes       = &Run{Class: chars.Upper | chars.Digit, Name: "run of capitals and digits"}
	Separators  = &Run{Class: chars.Separator, Name: "run of spaces and punctuation"}
	Punctuation = &Run{Class: chars.Punctuation, Name: "run of punctuation"}
)

// The runs that may have marks or spaces inside them.
var (
	Names       = &Run{Class: chars.Letter | inName, Core: chars.Letter, Name: "name"}
	Phrases     = &Run{Class: chars.Letter | inName | chars.Space, Core: chars.Letter, Name: "phrase"}
	DottedNames = &Run{Class: inIdentifier | chars.Hyphen | chars.Dot, Core: inIdentifier, Name: "dotted name"}
)

const (
	inName       = chars.Hyphen | chars.Apostrophe
	inIdentifier = chars.Alnum | chars.Underscore
)

// Noun implements [lang.View].
func (v *Run) Noun() string { return v.Name }

// Items implements [lang.View].
func (v *Run) Items(dst []lang.Range, text string, limit int) []lang.Range {
	starts := v.starts()
	for i := 0; limit != 0; limit-- {
		lo := i
		if lo < len(text) && (text[lo] >= 0x80 || chars.OfASCII(text[lo])&starts == 0) {
			lo = chars.Skip(text, lo, ^starts)
		}
		if lo == len(text) {
			break
		}
		i = chars.Skip(text, lo, v.Class)
		hi := i
		if v.Core != 0 {
			hi = chars.SkipBack(text, i, ^v.Core)
		}
		dst = append(dst, lang.Range{Lo: lo, Hi: hi})
	}
	return dst
}

// FromEnd implements [lang.Backward].
func (v *Run) FromEnd(text string, n int) (item lang.Range, ok bool) {
	for item.Lo = len(text); n > 0; n-- {
		item.Hi = chars.SkipBack(text, item.Lo, ^v.starts())
		if item.Hi == 0 {
			return item, false
		}
		item.Lo = chars.SkipBack(text, item.Hi, v.Class)
	}
	if v.Core != 0 {
		item.Lo = chars.Skip(text, item.Lo, ^v.Core)
	}
	return item, true
}

// StopsAt reports whether an item may have each of some kinds of character right beside it.
func (v *Run) StopsAt(neighbours chars.Class) bool { return neighbours&v.starts() == 0 }

func (v *Run) starts() chars.Class {
	if v.Core != 0 {
		return v.Core
	}
	return v.Class
}
