package doubt

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/convert"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search"
	"tdx/synth/internal/shape"
	"tdx/synth/internal/view"
)

// familiar is what the examples of one branch looked like.
type familiar struct {
	examples   int
	first      string // the first example's input
	record     shape.Profile
	parts      []part
	separators shape.Kinds // stand beside some piece in every example
	keywords   []string    // words that every example has and drops, for which a constant may stand
	overlap    bool        // two pieces read the same text in some example
	dropped    shape.Kinds // of the characters that no piece reads
	// wary is the number of different shapes of example up to which a record's own kinds of character must be familiar.
	wary        int
	uninformed  bool // the examples give no sign of how the output depends on the input
	anecdotal   bool // the branch rests on one example, among several that unrelated tests lead to
	copies      bool // the branch is the whole rule, and changes nothing
	byShape     bool
	loops       bool
	wordsMatter bool
}

// part is what one piece that reads the input read in the examples.
type part struct {
	shape.Profile
	piece    *lang.Piece
	index    int // in the branch
	reader   lang.Reader
	traits   uint64
	items    int  // the most that its loop was given
	mayBeNil bool // its loop was given none
	zeroSeen bool // a number with a leading zero, or no number at all, so that one would be no news
	// accentsSeen is the same for accents, where lower-case pieces are joined to make a name.
	accentsSeen bool
}

func observe(rule lang.Rule, examples []search.Example) []familiar {
	branches := make([]familiar, len(rule))
	for i := range branches {
		branches[i] = newFamiliar(rule[i].Seq, len(rule) > 1)
	}
	machine := lang.Machine{Inspecting: true}
	var out []byte
	for _, example := range examples {
		var branch int
		if out, branch = machine.Run(out[:0], rule, example.In); branch >= 0 {
			branches[branch].add(machine.Uses, example.In)
		}
	}
	for i := range branches {
		branches[i].finish(rule[i].Seq, len(rule) > 1, patchwork(rule))
	}
	return branches
}

func newFamiliar(seq lang.Seq, branched bool) familiar {
	f := familiar{byShape: seqByShape(seq)}
	var whole, converts, loops, contrived bool
	for i, piece := range seq {
		if piece.Source == lang.Constant {
			continue
		}
		reader := readerIn(piece)
		plain := piece.Convert == nil && piece.Loop == nil
		f.parts = append(f.parts, part{piece: piece, index: i, reader: reader, zeroSeen: !plain || len(piece.Span) == 0, accentsSeen: piece.Convert != convert.Lower})
		whole, converts, loops = whole || plain && len(piece.Span) == 0, converts || reader != nil, loops || piece.Loop != nil
		contrived = contrived || len(piece.Span) > 2 || piece.Optional || slices.ContainsFunc(piece.Span, func(s lang.Step) bool { return s.Lenient })
	}
	// A piece that looks for its place fails or differs from its rivals on an odd record. One that takes anything does not.
	switch {
	case contrived:
		f.wary = knob("variedcontrived", 3)
	case branched:
		f.wary = knob("variedbranch", 1)
	case whole:
		f.wary = knob("variedwhole", 2)
	case converts:
		f.wary = knob("variedreader", 0)
	case loops:
		f.wary = knob("variedloop", 0)
	}
	f.loops = loops
	f.copies = whole && len(seq) == 1 && !branched
	return f
}

// readerIn returns the conversion that reads values for a piece, in its loop's body if need be.
func readerIn(piece *lang.Piece) lang.Reader {
	reader, _ := piece.Convert.(lang.Reader)
	if piece.Loop != nil && len(piece.Loop.Body) > 0 {
		for _, inner := range piece.Loop.Body[0].Seq {
			reader = cmp.Or(reader, readerIn(inner))
		}
	}
	return reader
}

func (f *familiar) add(uses []lang.Use, text string) {
	f.examples++
	f.record.Add(text, 0, len(text))
	f.dropped |= dropped(uses, text)
	var beside shape.Kinds
	for i := range f.parts {
		p := &f.parts[i]
		window := uses[p.index].In
		read := window.In(text)
		p.Add(text, window.Lo, window.Hi)
		p.traits |= uses[p.index].Traits
		p.zeroSeen = p.zeroSeen || paddedNumber(read) || chars.Kinds(read) != chars.Digit
		p.accentsSeen = p.accentsSeen || accented(read) || len(f.parts) == 1
		switch loop := p.piece.Loop; {
		case loop != nil:
			items := uses[p.index].Items
			p.items, p.mayBeNil = max(p.items, items), p.mayBeNil || items == 0
		case window.Len() > 0 && p.reader == nil:
			beside |= shape.Before(text, window.Lo) | shape.At(text, window.Hi)
		}
	}
	if beside &^= shape.Edge | shape.Alnum; f.examples == 1 {
		f.first, f.separators, f.keywords = text, beside, droppedWords(uses, text)
	}
	f.separators &= beside
	own := droppedWords(uses, text)
	f.keywords = slices.DeleteFunc(f.keywords, func(word string) bool { return !slices.Contains(own, word) })
	f.overlap = f.overlap || overlap(uses)
}

func (f *familiar) finish(seq lang.Seq, branched, patchwork bool) {
	const enoughForConstant = 3
	var written chars.Class
	for _, piece := range seq {
		written |= chars.Kinds(piece.Constant)
	}
	// From one example, a dropped word is data unless a constant of its kind may stand for it.
	f.keywords = slices.DeleteFunc(f.keywords, func(word string) bool {
		if chars.Kinds(word) == chars.Digit {
			return written&chars.Digit == 0
		}
		marked := written&chars.Punctuation != 0 && chars.Kinds(word) == chars.Upper && strings.HasPrefix(f.first, word)
		return len(word) == 1 && f.examples == 1 || written&chars.Alnum == 0 && !marked && f.examples < knob("kw", 2)
	})
	f.uninformed = len(f.parts) == 0 && !branched && f.examples < enoughForConstant
	f.anecdotal = patchwork && f.examples == 1
	f.wordsMatter = f.uninformed || f.anecdotal || len(f.keywords) > 0 || slices.ContainsFunc(f.parts, func(p part) bool {
		return p.reader != nil || !p.zeroSeen || !p.accentsSeen
	})
}

// droppedWords returns the first words of an input that no piece reads.
func droppedWords(uses []lang.Use, text string) (words []string) {
	const most = 8
	for _, word := range (view.NameParts{DigitsApart: true}).Items(nil, text, 4*most) {
		if len(words) < most && reading(uses, word) < 0 {
			words = append(words, word.In(text))
		}
	}
	return words
}

// reading returns the index of a use that reads some of a token, or -1.
func reading(uses []lang.Use, token lang.Range) int {
	return slices.IndexFunc(uses, func(use lang.Use) bool { return use.In.Lo < token.Hi && token.Lo < use.In.Hi })
}

// dropped returns the kinds of character that the pieces leave unread, apart from the rest of a token that one starts or ends in.
func dropped(uses []lang.Use, text string) (kinds shape.Kinds) {
	for at := 0; at < len(text); {
		end := chars.TokenEnd(text, at)
		if i := reading(uses, lang.Range{Lo: at, Hi: end}); i < 0 {
			kinds |= shape.At(text, at)
		} else if read := uses[i].In.Hi; read > end {
			end = max(end, chars.TokenStart(text, read))
		}
		at = end
	}
	return kinds
}

// paddedNumber reports whether text is a day, month or hour that might lose its zero.
func paddedNumber(text string) bool { return len(text) == 2 && text[0] == '0' }

func accented(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return chars.Base(r) != r || chars.Of(r) == chars.Mark })
}

// patchwork reports whether a rule's tests look at unrelated things, as they do where each was made for one example.
func patchwork(rule lang.Rule) bool {
	first := rule[0].Test
	return first != nil && slices.ContainsFunc(rule[1:], func(b lang.Branch) bool {
		return b.Test != nil && (reflect.TypeOf(b.Test.View) != reflect.TypeOf(first.View) || b.Test.Negate != first.Negate || b.Test.Count > 1)
	})
}

// overlap reports whether two pieces read some of the same text.
func overlap(uses []lang.Use) bool {
	for i := range uses {
		if reading(uses[:i], uses[i].In) >= 0 && uses[i].In.Len() > 0 {
			return true
		}
	}
	return false
}
