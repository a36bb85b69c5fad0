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
	seq        lang.Seq
	examples   int
	record     shape.Profile
	parts      []part
	separators shape.Kinds // stand beside some piece in every example
	keywords   []string    // words that every example has and drops
	words      []int       // the numbers of words seen
	constant   bool
}

// part is what one piece read in the examples.
type part struct {
	shape.Profile
	traits uint64
	items  int // the most that its loop was given
}

func observe(rule lang.Rule, examples []search.Example, samples []string) []familiar {
	branches := make([]familiar, len(rule))
	for i := range branches {
		seq := rule[i].Seq
		branches[i] = familiar{seq: seq, parts: make([]part, len(seq))}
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
	var beside shape.Kinds
	for i, piece := range f.seq {
		if piece.Source == lang.Constant {
			continue
		}
		window, p := machine.Uses[i].In, &f.parts[i]
		p.Add(text, window.Lo, window.Hi)
		p.traits |= traits(machine, piece, window.In(text))
		if piece.Loop != nil {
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
		if fresh := traits(machine, piece, window.In(record)) &^ p.traits; fresh != 0 {
			return Reason{kind: newValue, kinds: shape.Kinds(fresh & -fresh), reader: piece.Convert.(lang.Reader)}
		}
		if piece.Loop != nil && piece.Loop.Order != nil && p.items <= 3 && piece.Loop.View == view.Characters && len(machine.List(piece.Loop.View, window.In(record), 4)) > p.items {
			return Reason{kind: unrepeated}
		}
		if !known && len(piece.Span) > 0 && p.Distance(record, window.Lo, window.Hi) > knob("part", 9)+knob("partex", 3)*(f.examples-1) {
			return Reason{kind: newPart, piece: piece}
		}
	}
	if known || len(f.record.Sketches) > knob("varied", 2) {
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
