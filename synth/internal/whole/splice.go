package whole

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/doubt"
)

// splice is an edit that changes only the start or only the end of a line, which is the same in every example.
// The tests of a reading choose its lines, so what else a line holds is no reason for doubt.
type splice struct {
	Runner
	old, new string
	atEnd    bool
	leads    bool // it is tried before the body, which is then a reshape and so has one site in a line
}

// spliced returns a body that is also sure wherever its guess is the splice that all of several examples are.
func (l *learner) spliced(body *Body, examples []Example) *Body {
	in, out := unindented(examples[0].In), unindented(examples[0].Out)
	gone, fresh := altered(in, out)
	for _, s := range []splice{
		{old: in[:gone.Hi], new: out[:fresh.Hi]},
		{old: in[gone.Lo:], new: out[fresh.Lo:], atEnd: true},
	} {
		differs := func(e Example) bool { return !s.gives(e.In, e.Out) }
		if len(examples) < 2 || l.Code && !strings.ContainsFunc(s.old, inWord) || slices.ContainsFunc(examples, differs) {
			continue
		}
		surer := *body
		surer.NewRunner = func() Runner { return splice{body.NewRunner(), s.old, s.new, s.atEnd, body.Price > 0} }
		return &surer
	}
	return body
}

func (s splice) append(dst []byte, line string) ([]byte, bool) {
	if s.atEnd {
		text := strings.TrimRight(line, " ")
		rest, ok := strings.CutSuffix(text, s.old)
		return append(append(append(dst, rest...), s.new...), line[len(text):]...), ok && !cutsRun(text, len(rest))
	}
	depth := indentOf(line)
	rest, ok := strings.CutPrefix(line[depth:], s.old)
	dst = append(append(append(dst, line[:depth]...), s.new...), rest...)
	return dst, ok && (s.old == "" || !cutsRun(line, len(line)-len(rest)))
}

func (s splice) gives(in, out string) bool {
	own, ok := s.append(nil, in)
	return ok && string(own) == out
}

func (s splice) Append(dst []byte, line string) ([]byte, doubt.Status) {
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
