package whole

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/doubt"
	"tdx/synth/internal/lang"
)

// splice is an edit that changes only the start or only the end of a line, which is the same in every example.
// The tests of a reading choose its lines, so what else a line holds is no reason for doubt.
type splice struct {
	Runner
	old, new string
	atEnd    bool
	leads    bool // it is tried before the body, which is then a reshape and so has one site in a line
}

// spliceOf returns the splice that all of several examples are, if there is one.
func (l *learner) spliceOf(examples []Example) (splice, bool) {
	in, out := unindented(examples[0].In), unindented(examples[0].Out)
	gone, fresh := altered(in, out)
	for _, s := range []splice{
		{old: in[:gone.Hi], new: out[:fresh.Hi]},
		{old: in[gone.Lo:], new: out[fresh.Lo:], atEnd: true},
	} {
		differs := func(e Example) bool { return !s.gives(e.In, e.Out) }
		if len(examples) > 1 && !slices.ContainsFunc(examples, differs) {
			return s, true
		}
	}
	return splice{}, false
}

// beside returns a body that is also sure wherever its guess is the splice.
func (s *splice) beside(body *Body) *Body {
	surer := *body
	surer.NewRunner = func() Runner { return &splice{body.NewRunner(), s.old, s.new, s.atEnd, body.Price > 0} }
	if body.Price > 0 {
		surer.gap = newGap(s.new, s.find)
	}
	return &surer
}

// alone returns the splice as a body, for examples in which the search has seen several edits.
func (s *splice) alone() *Body {
	words := "put " + lang.Quote(s.new)
	if s.old != "" {
		words += " for " + lang.Quote(s.old)
	}
	if s.atEnd {
		words += " at the end"
	} else {
		words += " at the start"
	}
	own := &splice{lacking(s.old), s.old, s.new, s.atEnd, true}
	runner := func() Runner { return own }
	return &Body{NewRunner: runner, Words: fixed(words), Price: 1, Cases: 1, gap: newGap(s.new, s.find)}
}

// lacking is the runner for the lines that lack a splice's old text.
type lacking string

func (lacking) Append(dst []byte, _ string) ([]byte, doubt.Status) { return dst, doubt.Unmatched }

func (old lacking) Doubt(string) ([]string, string) {
	return nil, "it lacks " + lang.Quote(string(old)) + " where every example has that"
}

// find returns the part of a line that is the old text.
func (s *splice) find(line string) (lang.Range, bool) {
	if !s.atEnd {
		lo := indentOf(line)
		hi := lo + len(s.old)
		return lang.Range{Lo: lo, Hi: hi}, s.old == "" || strings.HasPrefix(line[lo:], s.old) && !cutsRun(line, hi)
	}
	hi := len(line)
	for hi > 0 && line[hi-1] == ' ' {
		hi--
	}
	lo := hi - len(s.old)
	return lang.Range{Lo: lo, Hi: hi}, s.old == "" || strings.HasSuffix(line[:hi], s.old) && !cutsRun(line, lo)
}

func (s *splice) append(dst []byte, line string) ([]byte, bool) {
	part, ok := s.find(line)
	if !ok {
		return dst, false
	}
	return append(append(append(dst, line[:part.Lo]...), s.new...), line[part.Hi:]...), true
}

func (s *splice) gives(in, out string) bool {
	own, ok := s.append(nil, in)
	return ok && string(own) == out
}

func (s *splice) Append(dst []byte, line string) ([]byte, doubt.Status) {
	start := len(dst)
	if s.leads {
		if out, ok := s.append(dst, line); ok {
			return out, doubt.Sure
		}
	}
	dst, status := s.Runner.Append(dst, line)
	if status == doubt.Unsure && s.gives(line, chars.AsText(dst[start:])) {
		status = doubt.Sure
	}
	return dst, status
}
