package main

import (
	"fmt"
	"io"
	"os"
)

// spoolBytes is the most of a hunk that is kept in memory.
const spoolBytes = 4 << 20

// spool holds a hunk until its size, which is printed first, is known. A hunk cannot be cut in
// two, since git wants unchanged lines between hunks, so a huge one overflows into a temporary file.
type spool struct {
	tail []byte
	file *os.File // holds what came before the tail, if there was too much
	err  error
}

func (s *spool) add(text []byte) {
	if s.tail = append(s.tail, text...); len(s.tail) > spoolBytes {
		s.fail(s.overflow())
		s.tail = s.tail[:0]
	}
}

func (s *spool) overflow() (err error) {
	if s.file == nil {
		if s.file, err = os.CreateTemp("", "tdx-hunk-*"); err != nil {
			return err
		}
		// Without a name it cannot be left behind. Windows refuses, and release tries again.
		os.Remove(s.file.Name())
	}
	_, err = s.file.Write(s.tail)
	return err
}

func (s *spool) fail(err error) {
	if err != nil && s.err == nil {
		s.err = fmt.Errorf("cannot keep a large hunk in a temporary file: %w", withoutPath(err))
	}
}

// moveTo writes all that was added, unless some of it was lost.
func (s *spool) moveTo(out io.Writer) {
	if s.err == nil && s.file != nil {
		_, err := io.Copy(out, io.NewSectionReader(s.file, 0, 1<<62))
		s.fail(err)
	}
	if s.err == nil {
		_, err := out.Write(s.tail)
		s.fail(err)
	}
	s.empty()
}

func (s *spool) empty() {
	if s.file != nil {
		s.file.Close()
		os.Remove(s.file.Name())
	}
	s.file, s.tail = nil, s.tail[:0]
}

// release makes the spool as new, but for its memory.
func (s *spool) release() {
	s.empty()
	s.err = nil
}
