package site

import (
	"bytes"
	"sort"
	"strings"

	"tdx/synth/internal/doubt"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/lex"
)

// writer writes a passage's text with some places rewritten.
type writer struct {
	passage *lex.Passage
	text    string
	judges  map[*doubt.Model]*doubt.Judge
	// trouble is the first reason not to trust what has been written since it was cleared.
	trouble reason
	depth   int
	// trace, if set, is told where in the output each part of the text goes.
	trace func(traced)
}

// deepest bounds sites within sites, since a hole that is written twice doubles the text at each level.
const deepest = 10_000

// appendRange appends the text from lo to hi, with the places there rewritten. They are sorted by [byChange].
func (w *writer) appendRange(dst []byte, lo, hi int, places []place) []byte {
	i := sort.Search(len(places), func(i int) bool { return places[i].lo >= lo })
	for i < len(places) && places[i].lo <= hi {
		p, rest := &places[i], places[i+1:]
		inner := rest[:sort.Search(len(rest), func(i int) bool { return rest[i].lo >= p.hi })]
		// An insertion at the very edge of a hole belongs to it only if its anchor does.
		if anchor := p.captures[p.Pattern.Anchor]; anchor.hi > hi || p.hi > hi+1 || p.hi > hi && !p.Deletes {
			i++
			continue
		}
		dst = w.appendBody(w.appendText(dst, lo, p.lo), p, inner)
		if n := len(inner); n > 0 && inner[n-1].hi > p.hi {
			w.doubt(reason{kind: overlapping})
		}
		lo, i = min(p.hi, hi), i+1+len(inner)
	}
	return w.appendText(dst, lo, hi)
}

// traced is a part of the text that is copied to the output, or converted for a reading.
type traced struct {
	in, out   lang.Range
	converter *reading
}

func (w *writer) appendText(dst []byte, lo, hi int) []byte {
	if w.trace != nil {
		w.trace(traced{in: lang.Range{Lo: lo, Hi: hi}, out: lang.Range{Lo: len(dst), Hi: len(dst) + hi - lo}})
	}
	return append(dst, w.text[lo:hi]...)
}

func (w *writer) doubt(why reason) {
	if w.trouble.kind == noReason {
		w.trouble = why
	}
}

// appendBody appends what takes the place of the bytes that change.
func (w *writer) appendBody(dst []byte, p *place, inner []place) []byte {
	if w.depth >= deepest || len(dst) > lang.MaxOutput {
		w.trouble = reason{kind: tooLarge}
		return dst
	}
	w.depth++
	from := len(dst)
	parts := p.Body[p.keptHead : len(p.Body)-p.keptTail]
	for n, part := range parts {
		switch part.Kind {
		case lang.Fixed:
			dst = append(dst, part.Text...)
		case lang.Break:
			dst = part.Shift.Append(append(dst, part.Text...), w.passage.Indent(p.captures[0].first))
		case lang.Gap:
			gap := extentOf(p.captures, part)
			dst = w.appendText(dst, gap.Lo, gap.Hi)
		case lang.Convert:
			hole, start := extentOf(p.captures, part), len(dst)
			if dst = w.appendConverted(dst, p.reading, hole.In(w.text)); w.trace != nil {
				w.trace(traced{hole, lang.Range{Lo: start, Hi: len(dst)}, p.reading})
			}
		case lang.Copy:
			dst = w.appendCopy(dst, p, part, inner)
			if w.endsInLineComment(p, part.Element) && (n+1 == len(parts) || !w.startsLine(p, parts[n+1])) {
				w.doubt(reason{kind: commentMoves})
			}
		}
	}
	w.depth--
	return w.laidOut(dst, from, p)
}

// laidOut gives a new item its own line, in a list that has one for each. It has just been written from an offset on.
func (w *writer) laidOut(dst []byte, from int, p *place) []byte {
	if p.lo != p.hi || !bytes.HasSuffix(dst[from:], []byte(", ")) {
		return dst
	}
	next := p.captures[len(p.captures)-1].end
	if next < len(w.passage.Tokens) && p.hi == p.end() && w.passage.Breaks(next) {
		item := string(dst[from : len(dst)-len(" ")])
		return append(append(dst[:from], w.passage.Gap(next)...), item...)
	}
	if before := strings.TrimRight(w.text[p.start():p.lo], " \t"); strings.HasSuffix(before, "\n") {
		return append(dst[:len(dst)-len(" ")], w.text[p.start()+len(before)-len("\n"):p.lo]...)
	}
	return dst
}

func (w *writer) appendCopy(dst []byte, p *place, part lang.Part, inner []place) []byte {
	c, e := p.captures[part.Element], &p.Pattern.Elements[part.Element]
	switch {
	case e.Kind == lang.Name:
		dst, _ = e.Renames.Append(dst, w.text[c.lo:c.hi])
		return dst
	case !e.Kind.IsHole():
		return w.appendText(dst, c.lo, c.hi)
	case part.Shift == lang.Shift{} || !strings.Contains(w.text, "\n"):
		return w.appendRange(dst, c.lo, c.hi, inner)
	}
	first, rest, _ := strings.Cut(string(w.appendRange(nil, c.lo, c.hi, inner)), "\n")
	dst = append(dst, first...)
	for line := range strings.Lines(rest) {
		line = strings.TrimSuffix(line, "\n")
		text := strings.TrimLeft(line, " \t")
		if dst = append(dst, '\n'); text != "" {
			dst = append(part.Shift.Append(dst, line[:len(line)-len(text)]), text...)
		}
	}
	return dst
}

func (w *writer) endsInLineComment(p *place, element int) bool {
	c := p.captures[element]
	return p.Pattern.Elements[element].Kind.IsHole() && c.first < c.end && w.passage.Breaks(c.end) &&
		w.passage.Tokens[c.end-1].Setting == lex.Comment && !strings.HasSuffix(w.text[c.lo:c.hi], "*/") &&
		w.passage.Tokens[p.captures[p.Pattern.Anchor].first].Setting != lex.Comment && c.hi < p.hi
}

func (w *writer) startsLine(p *place, part lang.Part) bool {
	return strings.HasPrefix(part.Text, "\n") ||
		part.Kind == lang.Gap && strings.Contains(extentOf(p.captures, part).In(w.text), "\n")
}

// slot stands for a conversion that is not learned yet. No example holds it.
const slot = "\x00"

func (w *writer) appendConverted(dst []byte, r *reading, text string) []byte {
	if r.inner == nil {
		return append(dst, slot...)
	}
	if out, shown := r.converts[text]; shown {
		return append(dst, out...)
	}
	judge := w.judges[r.inner]
	if judge == nil {
		if w.judges == nil {
			w.judges = map[*doubt.Model]*doubt.Judge{}
		}
		judge = r.inner.NewJudge()
		w.judges[r.inner] = judge
	}
	dst, status := judge.Append(dst, text)
	if status != doubt.Sure {
		w.doubt(reason{kind: unsureHole, text: text, other: judge.Why.String()})
	}
	if status == doubt.Unmatched {
		return append(dst, text...)
	}
	return dst
}
