package doubt

import (
	"cmp"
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
	first      string // the first one's input
	record     shape.Profile
	parts      []part
	separators shape.Kinds // stand beside some piece in every example
	dropped    shape.Kinds // of the characters that no piece reads
	added      shape.Kinds // the punctuation in its constants
	keywords   []string    // words that every example has and drops, for which a constant may stand
	dropsData  bool        // the examples drop different words
	overlap    bool        // two pieces read the same text in some example

	// How far the examples can be trusted to speak for other records.
	watched     shape.Kinds // a record must have those of these that all examples have, and no others
	wraps       bool        // it adds to the whole record, whose edges must then be familiar
	unproven    bool        // a record must have the very shape of an example
	indifferent bool        // any shape will do
	uninformed  bool        // the examples give no sign of how the output depends on the input
	chancy      bool        // a piece is so dear that it may fit by chance
	anecdotal   bool        // the branch rests on one example, among several that unrelated tests lead to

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
	acronymSeen bool
}

func observe(best search.Candidate, examples []search.Example) []familiar {
	branches := make([]familiar, len(best.Rule))
	for i, branch := range best.Rule {
		branches[i] = newFamiliar(branch.Seq)
	}
	machine := lang.Machine{Inspecting: true}
	var out []byte
	for _, example := range examples {
		var branch int
		if out, branch = machine.Run(out[:0], best.Rule, example.In); branch >= 0 {
			branches[branch].add(machine.Uses, example.In)
		}
	}
	for i := range branches {
		branches[i].settleKeywords(best.Rule[i].Seq)
		branches[i].weigh(best, best.Rule[i].Seq)
	}
	return branches
}

func newFamiliar(seq lang.Seq) familiar {
	f := familiar{byShape: seqByShape(seq)}
	for i, piece := range seq {
		if f.added |= shape.Of(piece.Constant).Kinds & shape.Punctuation; piece.Source != lang.Constant {
			f.parts = append(f.parts, part{
				piece: piece, index: i, reader: readerIn(piece),
				zeroSeen: !copies(piece) || len(piece.Span) == 0, accentsSeen: piece.Convert != convert.Lower,
			})
			f.loops = f.loops || piece.Loop != nil
		}
	}
	return f
}

func copies(piece *lang.Piece) bool { return piece.Convert == nil && piece.Loop == nil }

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
		p.acronymSeen = p.acronymSeen || startsWithAcronym(read)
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
	f.dropsData = f.dropsData || !slices.Equal(own, f.keywords)
	f.keywords = slices.DeleteFunc(f.keywords, func(word string) bool { return !slices.Contains(own, word) })
	f.overlap = f.overlap || overlap(uses)
}

// settleKeywords keeps the dropped words that say something about a record.
func (f *familiar) settleKeywords(seq lang.Seq) {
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
		return len(word) == 1 && f.examples == 1 || written&chars.Alnum == 0 && !marked && f.examples < 2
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

// overlap reports whether two pieces read some of the same text.
func overlap(uses []lang.Use) bool {
	for i := range uses {
		if reading(uses[:i], uses[i].In) >= 0 && uses[i].In.Len() > 0 {
			return true
		}
	}
	return false
}

func startsWithAcronym(text string) bool {
	return chars.Count(text[:chars.Skip(text, 0, chars.Upper)]) > 1
}
