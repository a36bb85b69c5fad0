package records

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"tdx/synth"
	"tdx/synth/internal/chars"
)

// Errors of a [Reader].
var (
	ErrTooLarge = fmt.Errorf("a record has more than %d MB", synth.MaxRecordBytes>>20)
	ErrUTF16    = errors.New("its encoding is UTF-16, not UTF-8")
)

// chunkBytes is large enough to make system calls cheap, and small enough for a
// chunk and its output to stay in a core's cache.
const chunkBytes = 128 << 10

// Chunk is a part of a stream that holds whole records. A [Splitter] finds in it
// what it would find there in the whole stream.
type Chunk struct {
	Text    string // valid until the chunk is read into again
	Options Options
	buffer  []byte
	log     *synth.Log
}

// Reader cuts a stream into chunks, so that they can be transformed side by side.
type Reader struct {
	source      io.Reader
	options     Options
	grouping    grouping
	sites       *synth.Applier // of a rewrite, which alone knows where a text can be cut
	walker      *synth.Walker  // of a rule that walks
	above       *synth.Above   // what that knows at the end of the last chunk
	log         *synth.Log     // of the chunk being read
	quoted      synth.Delimiters
	mindsColumn bool
	started     bool
	rest        []byte // what was read past the last chunk
	scanned     int    // how much of rest is known to hold no end of a record
	lineAt      int    // where the line that grouping takes next starts in rest
	err         error
}

// NewReader returns a reader of the source's records.
func NewReader(source io.Reader, rule *synth.Rule, options Options) *Reader {
	r := newReader(source, rule.Layout(), options)
	r.mindsColumn = rule.MindsColumn()
	switch {
	case options.NUL:
	case rule.Walks():
		r.walker = rule.NewWalker()
	case rule.Rewrites():
		r.sites = rule.NewApplier()
	}
	return r
}

func newReader(source io.Reader, layout synth.Layout, options Options) *Reader {
	return &Reader{source: source, options: options, grouping: newGrouping(layout), quoted: layout.Delimiters}
}

// Read fills the chunk, reusing its memory. It returns as soon as it has a whole
// record, so a slow producer's records are not held back. After the last chunk
// it returns [io.EOF].
func (r *Reader) Read(c *Chunk) error {
	buffer := append(c.buffer[:0], r.rest...)
	if r.log = c.log; r.log == nil {
		r.log = new(synth.Log)
	}
	end := 0
	for end == 0 && r.err == nil {
		// Two bytes more may be the record's line ending.
		if len(buffer) > synth.MaxRecordBytes+2 {
			r.err = ErrTooLarge
			break
		}
		buffer = r.fill(buffer)
		end = r.lastBoundary(chars.AsText(buffer))
	}
	if !r.started && !r.options.NUL && isUTF16(buffer) {
		r.err, end = ErrUTF16, 0
	}
	if errors.Is(r.err, io.EOF) {
		end = len(buffer)
	}
	if end == 0 {
		return r.err
	}
	*c = Chunk{chars.AsText(buffer[:end]), r.options, buffer, r.log}
	if !errors.Is(r.err, io.EOF) {
		c.Options.end = r.above
	}
	if !r.started && r.mindsColumn && r.options.column == "" {
		r.options.column = strings.Clone(columnOf(c.Text))
	}
	r.started, r.rest = true, append(r.rest[:0], buffer[end:]...)
	r.scanned, r.lineAt = max(r.scanned-end, 0), max(r.lineAt-end, 0)
	r.options.Newline, r.options.above = lastEnding(c.Text), r.above
	return nil
}

func (r *Reader) fill(buffer []byte) []byte {
	if cap(buffer)-len(buffer) < chunkBytes/2 {
		buffer = slices.Grow(buffer, max(chunkBytes, len(buffer)))
	}
	var n int
	n, r.err = r.source.Read(buffer[len(buffer):min(cap(buffer), len(buffer)+chunkBytes)])
	return buffer[:len(buffer)+n]
}

// lastBoundary returns the last offset that is inside no record, looking at each byte once.
func (r *Reader) lastBoundary(text string) int {
	from, ends := r.scanned, "\x00"
	if !r.options.NUL {
		// A CR at the very end may be half of a CRLF.
		text, ends = strings.TrimSuffix(text, "\r"), "\r\n"
	}
	r.scanned = len(text)
	last := strings.LastIndexAny(text[from:], ends)
	if last < 0 {
		return 0
	}
	end := from + last + 1
	if r.sites != nil {
		return wholeSites(r.sites, text[:end])
	}
	switch {
	case r.walker != nil:
		return r.skim(text[:end])
	case r.options.NUL:
		return end
	case r.grouping.size == 1:
		return wholeRows(r.quoted, text[:end])
	}
	boundary := 0
	for lines := (lineReader{text: text[:end], hasCR: true, at: r.lineAt}); !lines.done(); {
		start, stop, _ := lines.next()
		if r.grouping.add(isBlank(strings.TrimPrefix(text[start:stop], byteOrderMark))); r.grouping.taken == 0 {
			boundary = lines.at
		}
	}
	r.lineAt = end
	return boundary
}

// skim returns how much of a text a walk is done with. What it then knows goes with the next chunk,
// and the changes that it has had to find go with this one.
func (r *Reader) skim(text string) (done int) {
	plain := newPlainText(text)
	if done, r.above = r.walker.Skim(plain.text, r.options.above, r.log); done == 0 {
		return 0
	}
	return plain.offset(done)
}

func lastEnding(text string) string {
	for _, ending := range []string{"\r\n", "\r"} {
		if strings.HasSuffix(text, ending) {
			return ending
		}
	}
	return "\n"
}

// isUTF16 looks for a NUL as well as the mark, whose bytes are also letters in older encodings.
func isUTF16(start []byte) bool {
	hasMark := bytes.HasPrefix(start, []byte("\xff\xfe")) || bytes.HasPrefix(start, []byte("\xfe\xff"))
	return hasMark && bytes.IndexByte(start, 0) >= 0
}
