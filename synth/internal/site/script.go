package site

import (
	"bytes"
	"slices"
	"sort"

	"tdx/synth/internal/lex"
)

// script writes the output for any line of one outline.
type script []step

// step writes a constant and then a part of the line.
type step struct {
	constant  string
	from, to  cut
	converter *reading // if set, the part goes through its conversion
}

// cut is a position in any line of one outline: so many bytes past the end of a plain word.
type cut struct{ word, past int }

func (w *writer) appendScript(dst []byte, s script, line string, plain []lex.Span) []byte {
	for i := range s {
		step := &s[i]
		if step.constant != "" {
			dst = append(dst, step.constant...)
		}
		part := line[plain[step.from.word].Hi+step.from.past : plain[step.to.word].Hi+step.to.past]
		if step.converter != nil {
			dst = w.appendConverted(dst, step.converter, part)
		} else if part != "" {
			dst = append(dst, part...)
		}
	}
	return dst
}

// scriptOf returns the script of what a function writes for the line that has been outlined.
func (f *Finder) scriptOf(write func() ([]byte, bool)) (s script) {
	var parts []traced
	f.trace = func(t traced) { parts = append(parts, t) }
	out, _ := write()
	f.trace, f.other = nil, out
	written := 0
	for _, t := range parts {
		next := step{string(out[written:t.out.Lo]), f.cutAt(t.in.Lo), f.cutAt(t.in.Hi), t.converter}
		last := len(s) - 1
		switch copies := next.converter == nil; {
		case copies && next.from.word == next.to.word:
			continue // With no plain word in it, it is a part of the next constant.
		case copies && next.constant == "" && last >= 0 && s[last].converter == nil && s[last].to == next.from:
			s[last].to = next.to
		default:
			s = append(s, next)
		}
		written = t.out.Hi
	}
	if written < len(out) {
		s = append(s, step{constant: string(out[written:])})
	}
	return s
}

// cutAt returns the cut at an offset of the line, which lies within no plain word.
func (f *Finder) cutAt(offset int) cut {
	plain := f.memo.outliner.Plain()
	word := sort.Search(len(plain), func(i int) bool { return plain[i].Hi > offset }) - 1
	return cut{word, offset - plain[word].Hi}
}

// writeAlike reports whether two scripts give the same for every line of the latest
// outline, and not by chance for this one.
func (f *Finder) writeAlike(a, b script) bool {
	if slices.ContainsFunc(slices.Concat(a, b), func(s step) bool { return s.converter != nil }) {
		return slices.Equal(a, b)
	}
	// Each plain word gets a stand-in that is like nothing else in one line.
	var line []byte
	plain := f.memo.outliner.Plain()
	standIns := make([]lex.Span, len(plain))
	for i := 1; i < len(plain); i++ {
		line = append(append(line, f.Text[plain[i-1].Hi:plain[i].Lo]...), '\n', 0, byte(i))
		standIns[i].Hi = len(line)
	}
	text := string(line) + f.Text[plain[len(plain)-1].Hi:]
	return bytes.Equal(f.appendScript(nil, a, text, standIns), f.appendScript(nil, b, text, standIns))
}
