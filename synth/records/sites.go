package records

import (
	"strings"

	"tdx/synth"
)

// plainText is a text as the engine takes it, with no byte order mark and with "\n" alone, and the way back.
type plainText struct {
	text, source string
	at, sourceAt int // two offsets of one place; they only go on
}

func newPlainText(source string) plainText {
	text := strings.TrimPrefix(source, byteOrderMark)
	p := plainText{text: text, source: source, sourceAt: len(source) - len(text)}
	if strings.Contains(text, "\r") {
		p.text = Normalize(text)
	}
	return p
}

// isSource reports whether the text is its source, with "\n" alone and nothing set aside.
func (p *plainText) isSource() bool {
	return len(p.text) == len(p.source) && !strings.Contains(p.source, "\r")
}

// offset returns where an offset of the text lies in the source.
func (p *plainText) offset(at int) int {
	if len(p.text) == len(p.source) {
		return at
	}
	return p.seek(at)
}

func (p *plainText) seek(at int) int {
	for len(p.text)-p.at != len(p.source)-p.sourceAt {
		n := strings.Index(p.source[p.sourceAt:min(p.sourceAt+at-p.at+1, len(p.source))], "\r\n")
		if n < 0 {
			break
		}
		p.at, p.sourceAt = p.at+n+len("\n"), p.sourceAt+n+len("\r\n")
	}
	p.at, p.sourceAt = at, p.sourceAt+at-p.at
	return p.sourceAt
}

// wholeSites returns how much of a text, which ends with a line, can be rewritten without what follows.
func wholeSites(engine *synth.Applier, text string) int {
	plain := newPlainText(text)
	if whole := engine.Whole(plain.text); whole > 0 {
		return plain.offset(whole)
	}
	return 0
}

// finder yields the changes that a rule finds in a text by itself.
type finder interface {
	Next() *synth.Change
	Result() synth.Result
	Context() (before, after string)
}

// siteEdits is [Applier.Edits] for a rewrite.
func (a *Applier) siteEdits(text string, options Options, yield func(*Edit) bool) {
	plain, e, r, passed := newPlainText(text), &a.edit, &a.site, 0
	*r, e.Record = Record{}, r
	if a.walker != nil {
		a.walker.Start(plain.text, options.above, options.end, len(newPlainText(text[:options.From]).text))
	} else {
		a.engine.Search(plain.text)
	}
	joins := options.Join && !options.Every && plain.isSource()
	for c := a.finder.Next(); c != nil; c = a.finder.Next() {
		for joins && isJoinable(c) {
			if c = a.joinSites(text, c); !yield(e) || c == nil {
				return
			}
		}
		start, end := plain.offset(c.Start), plain.offset(c.End)
		if options.Every && !a.plainLines(text, passed, start, yield) {
			return
		}
		passed = PastEnding(text, end)
		// Field by field, since new structs would be built aside and then copied, at every line.
		r.Start, r.End, r.Raw, r.plain = start, end, text[start:end], false
		r.newline = endingAt(text, start, end, passed, options.Newline)
		r.hasCR = len(plain.text) != len(text) && strings.Contains(r.Raw, "\r") || r.newline == "\r"
		e.Status, e.Out, e.Deleted, e.Cut, e.Joined = c.Status, e.Out[:0], c.Deleted, end, 0
		if a.found = true; c.Deleted {
			e.Cut = passed
		} else if a.site.plainEndings() {
			e.Out = append(e.Out, c.Out...)
		} else {
			e.Out = a.site.appendRestored(e.Out, c.Out)
		}
		if !yield(e) {
			return
		}
	}
	if options.Every {
		a.plainLines(text, passed, len(text), yield)
	}
}

func isJoinable(c *synth.Change) bool { return c != nil && c.Status == synth.Sure && !c.Deleted }

// joinSites makes one edit of a sure change and of those like it that follow closely. It
// returns the next change, or nil.
func (a *Applier) joinSites(text string, c *synth.Change) *synth.Change {
	const farApart = 1 << 10 // bytes, which are better not copied twice
	start, end, out, joined := c.Start, c.Start, a.edit.Out[:0], 0
	for ; isJoinable(c) && len(out) < stretchBytes && c.Start-end < farApart; c = a.finder.Next() {
		if c.Start == end+1 {
			out = append(out, '\n')
		} else {
			out = append(out, text[end:c.Start]...)
		}
		out, end, joined = append(out, c.Out...), c.End, joined+1
	}
	a.site = Record{Start: start, End: end, Raw: text[start:end], newline: "\n"}
	a.edit = Edit{Record: &a.site, Out: out, Cut: end, Joined: joined}
	return c
}

// endingAt returns the line ending for new lines at a record: its own, or else that of the line before.
func endingAt(text string, start, end, past int, usual string) string {
	switch {
	case past > end:
		return text[end:past]
	case strings.ContainsAny(text[max(start-1, 0):start], "\r\n"):
		return lastEnding(text[:start])
	case usual != "":
		return usual
	}
	return "\n"
}

// plainLines yields the lines between two offsets as sure and unchanged, and reports whether to go on.
func (a *Applier) plainLines(text string, from, to int, yield func(*Edit) bool) bool {
	e, splitter := &a.edit, NewSplitter(text[from:to], synth.Layout{}, Options{})
	a.found = false
	for r := splitter.Next(); r != nil; r = splitter.Next() {
		a.site = *r
		a.site.Start, a.site.End, a.site.plain = r.Start+from, r.End+from, true
		if *e = (Edit{Record: &a.site, Out: append(e.Out[:0], r.Raw...), Cut: a.site.End}); !yield(e) {
			return false
		}
	}
	return true
}
