package main

import (
	"io"
	"slices"
	"strings"
	"unsafe"
)

// part is a stretch of an input and what becomes of it. Its memory is its worker's, unless it is held.
type part struct {
	old     string
	out     []byte   // what old becomes, or with --json its records; unused if it is the same
	same    bool     // old stays as it is
	changes []change // only for --diff
	last    bool     // it ends its chunk
	findings
}

// change says that a part's old[start:end] became out[outStart:outEnd].
type change struct{ start, end, outStart, outEnd int }

// sink takes the parts of one input, in order.
type sink interface {
	write(*part) error
	// finish follows the last part, unless there was an error.
	finish() error
	// release always comes last.
	release()
}

// result returns what the part becomes, which must not be modified.
func (p *part) result() []byte {
	if p.same {
		return unsafe.Slice(unsafe.StringData(p.old), len(p.old))
	}
	return p.out
}

func (p *part) reader() io.ReaderAt { return strings.NewReader(p.old) }

// hold returns a copy of a part that is a whole chunk and not too large, or else nil.
// Text that stays the same is left out, unless it is to be printed.
func (p *part) hold(printed bool) *part {
	held := &part{same: p.same, last: true, findings: findings{p.tally, slices.Clone(p.first)}}
	switch {
	case !p.last:
		return nil
	case p.same && !printed:
		return held
	case len(p.old)+len(p.out)+len(p.changes)*int(unsafe.Sizeof(change{})) > heldBytes:
		return nil
	}
	held.old, held.out, held.changes = strings.Clone(p.old), slices.Clone(p.out), slices.Clone(p.changes)
	return held
}
