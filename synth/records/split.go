// Package records parts text into the records that a rule takes, and puts the
// results back, in the same way for an editor's selection and for a stream.
//
// A rule sees lines joined by "\n" and never a "\r". Line endings, byte order
// marks, blank lines and every other byte outside a record are left alone.
// Offsets are zero-based byte offsets and a range excludes its end.
package records

import (
	"strings"

	"tdx/synth"
)

const byteOrderMark = "\ufeff"

// Options say how a text is parted. The zero value suits a whole file.
type Options struct {
	// NUL makes each record end with a NUL byte, whatever it holds.
	NUL bool
	// Newline is the line ending for output where the text has none to copy; "\n" if empty.
	Newline string
	// Every makes a record of each line that a rewrite passes over, too.
	Every bool
	// Join lets one edit stand for many neighbouring records that are sure.
	Join bool
	// From is where a selection starts in the text. A rule that walks reads what is above, and counts from there.
	From int

	above, end *synth.Above // of a chunk
	column     string       // the start of the text that it is a later chunk of
}

// Record is one input in a text.
type Record struct {
	Start, End int    // without its last line ending
	Raw        string // the text from Start to End

	newline  string // the ending of its last line, or of the line before
	lines    int
	hasCR    bool
	plain    bool // it is a line that a rewrite has passed over
	row      bool // it is one row, with line breaks in a quoted cell
	leftover bool // it has fewer lines than the rule needs
}

// Text returns the record as a rule sees it, with its lines joined by "\n".
func (r *Record) Text() string {
	if !r.hasCR {
		return r.Raw
	}
	return Normalize(r.Raw)
}

// Normalize turns every line ending into "\n".
func Normalize(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// Restore gives an output for the record the record's own line endings.
func (r *Record) Restore(out string) string {
	if r.plainEndings() || !strings.Contains(out, "\n") {
		return out
	}
	return string(r.appendRestored(nil, []byte(out)))
}

func (r *Record) plainEndings() bool { return !r.hasCR && r.newline == "\n" }

// appendRestored ends the nth line of the output as the nth line of the record ends.
func (r *Record) appendRestored(dst, out []byte) []byte {
	own := lineReader{text: r.Raw, hasCR: r.hasCR}
	for _, b := range out {
		if b != '\n' {
			dst = append(dst, b)
		} else if _, _, ending := own.next(); ending != "" {
			dst = append(dst, ending...)
		} else {
			dst = append(dst, r.newline...)
		}
	}
	return dst
}

// Splitter finds the records of a text in order, without allocating.
type Splitter struct {
	lines    lineReader
	grouping grouping
	nul      bool
	plain    bool             // each line is a record, and none has a CR
	quoted   synth.Delimiters // set if the text may have a cell with line breaks
	newline  string
	record   Record
}

// NewSplitter returns a splitter at the start of the text.
func NewSplitter(text string, layout synth.Layout, options Options) *Splitter {
	if options.Newline == "" {
		options.Newline = "\n"
	}
	lines := lineReader{text: text, hasCR: strings.Contains(text, "\r")}
	s := &Splitter{lines: lines, grouping: newGrouping(layout), nul: options.NUL, newline: options.Newline}
	if layout.Delimiters != "" && mayBreakCell(text) {
		s.quoted = layout.Delimiters
	}
	s.plain = s.grouping.size == 1 && !lines.hasCR && !s.nul && s.quoted == ""
	return s
}

// Next returns the next record, or nil at the end. The next call overwrites it.
func (s *Splitter) Next() *Record {
	if s.nul {
		return s.nextBeforeNUL()
	}
	if s.quoted != "" {
		return s.nextRow()
	}
	if line, ok := s.plainLine(); ok {
		r := &s.record
		r.Start, r.End, r.Raw, r.lines, r.newline = s.lines.at, s.lines.at+len(line), line, 1, "\n"
		s.pass(line)
		return r
	}
	return s.nextGroup()
}

// nextRow returns the next line, with those that its quoted cells go on to.
func (s *Splitter) nextRow() *Record {
	r := s.nextGroup()
	if r == nil {
		return nil
	}
	length, _ := s.quoted.Row(s.lines.text[r.Start:], len(r.Raw))
	if r.row = length > len(r.Raw); r.row {
		r.End = r.Start + length
		r.Raw, s.lines.at = s.lines.text[r.Start:r.End], PastEnding(s.lines.text, r.End)
		r.hasCR = strings.Contains(r.Raw, "\r")
	}
	return r
}

func (s *Splitter) nextGroup() *Record {
	r, g := &s.record, s.grouping
	r.lines = 0
	for complete := false; !complete && !s.lines.done(); {
		start, end, ending := s.lines.next()
		if ending != "" {
			s.newline = ending
		}
		text := strings.TrimPrefix(s.lines.text[start:end], byteOrderMark)
		blank := isBlank(text)
		if !blank {
			if g.taken == 0 {
				r.Start = end - len(text)
			}
			r.End, r.lines, r.newline = end, g.taken+1, s.newline
		}
		complete = g.add(blank)
	}
	if r.lines == 0 {
		return nil
	}
	r.Raw = s.lines.text[r.Start:r.End]
	r.hasCR = r.lines > 1 && s.lines.hasCR && strings.Contains(r.Raw, "\r")
	r.leftover = r.lines < g.size && !g.holdsBlanks
	return r
}

func (s *Splitter) nextBeforeNUL() *Record {
	if s.lines.done() {
		return nil
	}
	start := s.lines.at
	raw, _, _ := strings.Cut(s.lines.text[start:], "\x00")
	s.lines.at += len(raw) + 1
	s.record = Record{Start: start, End: start + len(raw), Raw: raw, newline: "\n"}
	if s.lines.hasCR && strings.Contains(raw, "\r") {
		s.record.hasCR = true
		if strings.Contains(raw, "\r\n") {
			s.record.newline = "\r\n"
		}
	}
	return &s.record
}
