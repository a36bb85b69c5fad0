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
	seq     lang.Seq
	written shape.Kinds // by its constants
	whole   bool        // no piece narrows the record
	byShape bool
	loops   bool
	joins   bool // it has a loop that writes a list anew, and none that replaces items
	edits   bool // it replaces items of the whole record
	affixes bool // a constant runs on into what follows, as "0x" and "self." do

	runs              []run
	changed           int // of them
	inBytes, outBytes int
	record, output    shape.Profile
	rest              shape.Profile // of the text that no piece reads
	parts             []part
	carriers          []int       // the pieces that copy free text, in the order in which it stands
	narrowest         []int       // the fewest digits of each of the first numbers
	separators        shape.Kinds // stand beside some piece in every example
	dropped           shape.Kinds // of the characters that no piece reads
	keywords          []string
	flanks            []flank
	dropsData         bool // the examples drop different words

	// How far the examples can be trusted to speak for other records.
	checks      [bases][]check
	signs       []Sighting
	risk        int    // that those add up to
	flaw        Reason // for which they establish nothing
	branched    bool   // the rule has other cases, apart from a header
	contested   bool   // some example of the rule is odd
	clear       bool   // they are enough for records of their shapes, whatever the risk
	anyShape    bool   // it wraps, recases or spares the record, or replaces a word, so that a new shape is no sign
	indifferent bool   // a record's shape need not be looked at
}

// run is an example with what each piece of its branch read and wrote.
type run struct {
	search.Example
	uses []lang.Use
}

// part is what one piece that reads the input read in the examples.
type part struct {
	shape.Profile
	piece      *lang.Piece
	name       string // of what it reads, for reasons
	index      int    // in the branch
	reader     lang.Reader
	carried    bool      // it copies free text, which may hold anything
	unshownCut lang.View // that bounds the free text, if no example has it inside
	traits     uint64
	items      int           // the most that its loop was given
	fewest     int           // and the fewest, other than none
	mayBeNil   bool          // its loop was given none
	replaced   shape.Profile // of the items that its loop replaced
	settings   []setting
	zeroSeen   bool // a number with a leading zero, or no number at all, so that one would be no news
	// accentsSeen is the same for accents, where lower-case pieces are joined to make a name.
	accentsSeen bool
	acronymSeen bool
}

func observe(result search.Result, examples []search.Example) []familiar {
	rule := result.Candidates[0].Rule
	branches := make([]familiar, len(rule))
	for i, branch := range rule {
		branches[i] = newFamiliar(branch.Seq)
	}
	machine := lang.Machine{Inspecting: true}
	var out []byte
	for _, example := range examples {
		var branch int
		if out, branch = machine.Run(out[:0], rule, example.In); branch >= 0 {
			branches[branch].add(run{example, slices.Clone(machine.Uses)})
		}
	}
	for i := range branches {
		f := &branches[i]
		if len(f.runs) == 0 {
			f.checks[onWords] = []check{func(*Judge, *guess) Reason { return Reason{kind: uninformed} }}
			continue
		}
		f.conclude()
		f.weigh(result, branches)
		f.prepareVetoes()
	}
	return branches
}

func newFamiliar(seq lang.Seq) familiar {
	f := familiar{seq: seq, whole: !slices.ContainsFunc(seq, narrows), byShape: seqByShape(seq)}
	for i, piece := range seq {
		if last, _ := chars.Before(piece.Constant, len(piece.Constant)); i < len(seq)-1 && last&(chars.Alnum|chars.Dot|chars.Underscore) != 0 {
			f.affixes = true
		}
		if f.written |= shape.Of(piece.Constant).Kinds; piece.Source != lang.Constant {
			f.parts = append(f.parts, part{
				piece: piece, name: cmp.Or(piece.Span.Describe(""), "text"), index: i, reader: readerIn(piece),
				zeroSeen: !copies(piece) || !narrows(piece), accentsSeen: piece.Convert != convert.Lower,
			})
			f.loops = f.loops || piece.Loop != nil
		}
	}
	if len(f.parts) == 1 {
		f.parts[0].accentsSeen = true
	}
	replacing := slices.ContainsFunc(seq, replaces)
	f.joins, f.edits = f.loops && !replacing, f.whole && replacing
	return f
}

func (f *familiar) add(r run) {
	const mostNumbers = 8
	if f.runs = append(f.runs, r); r.In != r.Out {
		f.changed++
	}
	f.inBytes, f.outBytes = f.inBytes+len(r.In), f.outBytes+len(r.Out)
	rest := string(appendUnread(nil, r.uses, r.In))
	f.record.Add(r.In, 0, len(r.In))
	f.output.Add(r.Out, 0, len(r.Out))
	f.rest.Add(rest, 0, len(rest))
	f.dropped |= dropped(r.uses, r.In)
	for i, number := range view.Digits.Items(nil, r.In, mostNumbers) {
		if i == len(f.narrowest) {
			f.narrowest = append(f.narrowest, len(r.In))
		}
		f.narrowest[i] = min(f.narrowest[i], chars.Count(number.In(r.In)))
	}
	var beside shape.Kinds
	for i := range f.parts {
		p := &f.parts[i]
		p.add(r)
		if window := r.uses[p.index].In; p.piece.Loop == nil && window.Len() > 0 && p.reader == nil {
			beside |= shape.Before(r.In, window.Lo) | shape.At(r.In, window.Hi)
		}
	}
	if beside &^= shape.Edge | shape.Alnum; len(f.runs) == 1 {
		f.separators = beside
	}
	f.separators &= beside
}

func (p *part) add(r run) {
	use := r.uses[p.index]
	read := use.In.In(r.In)
	p.Add(r.In, use.In.Lo, use.In.Hi)
	p.traits |= use.Traits
	p.acronymSeen = p.acronymSeen || startsWithAcronym(read)
	p.zeroSeen = p.zeroSeen || paddedNumber(read) || chars.Kinds(read) != chars.Digit
	p.accentsSeen = p.accentsSeen || accented(read)
	p.items, p.mayBeNil = max(p.items, use.Items), p.mayBeNil || use.Items == 0
	if use.Items > 0 && (p.fewest == 0 || use.Items < p.fewest) {
		p.fewest = use.Items
	}
}

// conclude works out what all the examples have in common.
func (f *familiar) conclude() {
	f.keywords, f.dropsData = keywords(f.seq, f.runs)
	f.observeFlanks()
	for i := range f.parts {
		p := &f.parts[i]
		p.observeCarrying(f.runs)
		if p.carried {
			f.carriers = append(f.carriers, p.index)
		}
		if replaces(p.piece) {
			p.observeItems(f.runs)
		}
	}
	uses := f.runs[0].uses
	slices.SortFunc(f.carriers, func(a, b int) int { return uses[a].In.Lo - uses[b].In.Lo })
}

// every reports whether all the branch's examples pass.
func (f *familiar) every(pass func(run) bool) bool {
	return !slices.ContainsFunc(f.runs, func(r run) bool { return !pass(r) })
}

func (f *familiar) some(has func(*part) bool) bool {
	for i := range f.parts {
		if has(&f.parts[i]) {
			return true
		}
	}
	return false
}

// paddedNumber reports whether text is a day, month or hour that might lose its zero.
func paddedNumber(text string) bool { return len(text) == 2 && text[0] == '0' }

func accented(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return chars.Base(r) != r || chars.Of(r) == chars.Mark })
}

func startsWithAcronym(text string) bool {
	return chars.Count(text[:chars.Skip(text, 0, chars.Upper)]) > 1
}
