package doubt

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search"
	"tdx/synth/internal/shape"
	"tdx/synth/internal/view"
)

// familiar is what the examples of one branch looked like.
type familiar struct {
	seq                                                                 lang.Seq
	examples                                                            int
	record                                                              shape.Profile
	parts                                                               []part
	separators                                                          shape.Kinds // stand beside some piece in every example
	keywords                                                            []string    // words that every example has and drops
	words                                                               []int       // the numbers of words seen
	constant, identity, whole, contrived, reader, loop, branched, drops bool
}

// part is what one piece read in the examples.
type part struct {
	shape.Profile
	traits        uint64
	zero, noItems bool
	items         int // the most that its loop was given
}

func observe(rule lang.Rule, examples []search.Example, samples []string) []familiar {
	branches := make([]familiar, len(rule))
	for i := range branches {
		seq := rule[i].Seq
		branches[i] = familiar{seq: seq, parts: make([]part, len(seq))}
		f := &branches[i]
		f.branched = len(rule) > 1
		for _, piece := range seq {
			_, reads := piece.Convert.(lang.Reader)
			f.reader, f.loop = f.reader || reads, f.loop || piece.Loop != nil
			f.contrived = f.contrived || len(piece.Span) > 2 || slices.ContainsFunc(piece.Span, func(s lang.Step) bool { return s.Lenient }) || piece.Optional
			f.whole = f.whole || piece.Source == lang.Text && len(piece.Span) == 0 && piece.Convert == nil && piece.Loop == nil
		}
		f.identity = f.whole && len(seq) == 1 && !f.branched
		branches[i].constant = len(rule) == 1 && !slices.ContainsFunc(seq, func(p *lang.Piece) bool { return p.Source != lang.Constant })
	}
	var machine lang.Machine
	var out []byte
	for _, example := range examples {
		var branch int
		if out, branch = machine.Run(out[:0], rule, example.In); branch >= 0 {
			branches[branch].add(&machine, example)
		}
	}
	for i := range branches {
		branches[i].settleKeywords(samples)
	}
	return branches
}

func (f *familiar) add(machine *lang.Machine, example search.Example) {
	text := example.In
	f.examples++
	f.record.Add(text, 0, len(text))
	f.words = append(f.words, len(machine.List(view.Words, text, -1)))
	f.drops = f.drops || drops(machine, text)
	var beside shape.Kinds
	for i, piece := range f.seq {
		if piece.Source == lang.Constant {
			continue
		}
		window, p := machine.Uses[i].In, &f.parts[i]
		p.Add(text, window.Lo, window.Hi)
		p.traits |= traits(machine, piece, window.In(text))
		p.zero = p.zero || leadingZero(window.In(text))
		if piece.Loop != nil {
			p.noItems = p.noItems || len(machine.List(piece.Loop.View, window.In(text), 1)) == 0
			p.items = max(p.items, len(machine.List(piece.Loop.View, window.In(text), -1)))
		} else if window.Len() > 0 && piece.Convert == nil || isRecasing(piece) {
			beside |= shape.Before(text, window.Lo) | shape.At(text, window.Hi)
		}
	}
	if beside &^= shape.Edge | shape.Alnum; f.examples == 1 {
		f.separators, f.keywords = beside, droppedWords(machine, f.seq, example)
	}
	f.separators &= beside
	f.keywords = slices.DeleteFunc(f.keywords, func(word string) bool { return !strings.Contains(text, word) })
}

func isRecasing(piece *lang.Piece) bool {
	_, reads := piece.Convert.(lang.Reader)
	return piece.Convert != nil && !reads
}

// droppedWords returns the words of an input that no piece reads.
func droppedWords(machine *lang.Machine, seq lang.Seq, example search.Example) (words []string) {
	const most = 8
	for _, word := range view.Letters.Items(nil, example.In, 4*most) {
		read := slices.ContainsFunc(machine.Uses, func(use lang.Use) bool { return use.In.Lo < word.Hi && word.Lo < use.In.Hi })
		if !read && word.Len() > 1 && len(words) < most {
			words = append(words, word.In(example.In))
		}
	}
	return words
}

// settleKeywords keeps the dropped words that a constant may stand for.
func (f *familiar) settleKeywords(samples []string) {
	var constants strings.Builder
	for _, piece := range f.seq {
		constants.WriteString(piece.Constant)
	}
	worded := chars.Kinds(constants.String())&chars.Alnum != 0
	if !worded && f.examples < knob("kw", 99) {
		f.keywords = nil
	}
}

// traits returns the traits of the values that a piece converts in its window.
func traits(machine *lang.Machine, piece *lang.Piece, text string) uint64 {
	if reader, ok := piece.Convert.(lang.Reader); ok {
		return reader.Traits(text)
	}
	return 0
}

// separatorLacking tells whether the record lacks the separators that the examples share.
func (f *familiar) separatorLacking(record string) Reason {
	kinds := shape.Of(record).Kinds
	lacking := f.separators &^ kinds
	if lacking == 0 || f.examples < knob("sepex", 2) && kinds&^shape.Alnum&^f.record.Some != 0 {
		return Reason{}
	}
	return Reason{kind: lacksSeparator, kinds: lacking}
}

// novelty tells what is new about a record that the machine has just run the branch on.
func (f *familiar) novelty(machine *lang.Machine, record string) Reason {
	if f.constant && f.examples < 3 {
		return Reason{kind: constantOutput}
	}
	look := shape.Of(record)
	known := slices.Contains(f.record.Sketches, look.Sketch)
	if !known {
		if why := f.separatorLacking(record); why.kind != familiarRecord {
			return why
		}
	}
	for _, word := range f.keywords {
		if !strings.Contains(record, word) {
			return Reason{kind: lostWord, word: word}
		}
	}
	for i, piece := range f.seq {
		if piece.Source == lang.Constant {
			continue
		}
		window, p := machine.Uses[i].In, &f.parts[i]
		text := window.In(record)
		if fresh := traits(machine, piece, text) &^ p.traits; fresh != 0 {
			return Reason{kind: newValue, kinds: shape.Kinds(fresh & -fresh), reader: piece.Convert.(lang.Reader)}
		}
		if knob("zero", 1) > 0 && !p.zero && piece.Convert == nil && piece.Loop == nil && leadingZero(text) && len(text) <= knob("zerolen", 2) {
			return Reason{kind: newPart, piece: piece}
		}
		if loop := piece.Loop; loop != nil {
			if loop.Order != nil && p.items <= 3 && loop.View == view.Characters && len(machine.List(loop.View, text, 4)) > p.items {
				return Reason{kind: unrepeated}
			}
			if !p.noItems && len(machine.List(loop.View, text, 1)) == 0 {
				return Reason{kind: newCount, word: lang.Plural(loop.View.Noun())}
			}
		}
		if known || len(piece.Span) == 0 {
			continue
		}
		if _, run := piece.Span[len(piece.Span)-1].View.(*view.Run); run && piece.Span[len(piece.Span)-1].Take == lang.Item && f.examples <= knob("goesex", 5) {
			if knob("goes", 1) > 0 && p.GoesOn(record, window.Lo, window.Hi) || knob("neigh", 1) > 0 && p.NewNeighbour(record, window.Lo, window.Hi) {
				return Reason{kind: newPart, piece: piece}
			}
		}
		limit := knob("part", 13) + knob("partex", 3)*(f.examples-1)
		switch last := piece.Span[len(piece.Span)-1]; last.View.(type) {
		case view.Bracketed, view.Quoted, view.Arguments, view.Cells:
			limit += knob("struct", 20)
		case view.Fields:
			limit += knob("fields", 10)
		case view.Literal:
			limit += knob("literal", 8)
		default:
			if last.View == view.Words {
				limit += knob("words", 4)
			}
		}
		if _, ok := piece.Convert.(lang.Reader); ok {
			limit += knob("reader", 10)
		}
		if p.Distance(record, window.Lo, window.Hi) > limit {
			return Reason{kind: newPart, piece: piece}
		}
	}
	if known {
		return Reason{}
	}
	if knob("drop", 1) > 0 && !f.drops && drops(machine, record) {
		return Reason{kind: dropsText}
	}
	if first := shape.At(record, 0); first&f.record.First.Broad() == 0 && (knob("start", 0) == 1 && first&shape.Alnum == 0 || knob("start", 0) == 2) && f.record.First.Count() <= 2 && len(f.seq) > 0 && !f.reader {
		return Reason{kind: newStart, kinds: first}
	}
	if f.identity && knob("ident", 1) > 0 && f.examples <= knob("ident", 1) {
		return Reason{kind: constantOutput}
	}
	varied := knob("varied", 0)
	switch {
	case f.contrived:
		varied = knob("variedcontrived", 3)
	case f.branched:
		varied = knob("variedbranch", 1)
	case f.whole:
		varied = knob("variedwhole", 2)
	case f.reader:
		varied = knob("variedreader", 0)
	case f.loop:
		varied = knob("variedloop", 0)
	}
	if len(f.record.Sketches) > varied {
		return Reason{}
	}
	if fresh := look.Kinds &^ f.record.Some.Broad(); fresh != 0 && knob("newkind", 1) > 0 {
		return Reason{kind: newKind, kinds: fresh}
	}
	if lost := f.record.Every &^ look.Kinds.Broad(); lost != 0 && knob("lostkind", 1) > 0 {
		return Reason{kind: lostKind, kinds: lost}
	}
	return Reason{}
}

func leadingZero(text string) bool {
	return len(text) > 1 && text[0] == '0' && chars.Skip(text, 0, chars.Digit) == len(text)
}

// drops reports whether the pieces leave letters or digits of the record unread.
func drops(machine *lang.Machine, record string) bool {
	for at := chars.Skip(record, 0, chars.Separator); at < len(record); {
		i := slices.IndexFunc(machine.Uses, func(use lang.Use) bool { return use.In.Lo < chars.Skip(record, at, chars.Alnum) && at < use.In.Hi })
		if i < 0 {
			return true
		}
		at = chars.Skip(record, max(machine.Uses[i].In.Hi, chars.Skip(record, at, chars.Alnum)), chars.Separator)
	}
	return false
}
