package textfile

import (
	"bytes"
	"context"
	"io"
	"unicode/utf8"
)

// NotText is the error for a file that an edit of its lines would damage. Its value is the cause.
type NotText string

func (cause NotText) Error() string { return "not a text file: " + string(cause) }

// ErrUTF16 is the cause for a file that starts with the byte order mark of UTF-16.
const ErrUTF16 NotText = "its encoding is UTF-16, not UTF-8"

// Kind says what counts as text. Bytes that are not UTF-8 do not by themselves rule a file out.
type Kind int

const (
	Lines      Kind = iota // text with no NUL byte
	NULRecords             // text in which NUL bytes end records
)

// judgedBytes is how much of a file's start is looked at closely. Git looks at as much.
const judgedBytes = 8000

// signatures name the cause, and catch formats that need hold no NUL byte.
// None is something that a text would plausibly start with.
var signatures = []struct {
	offset int
	mark   string
	cause  NotText
}{
	{0, "\x7fELF", "it is a program"},
	{0, "\xcf\xfa\xed\xfe", "it is a program"},
	{0, "\xca\xfe\xba\xbe", "it is a program"},
	{0, "MZ\x90\x00", "it is a program"},
	{0, "\x00asm\x01", "it is a program"},
	{0, "\x89PNG", "it is an image"},
	{0, "\xff\xd8\xff", "it is an image"},
	{0, "GIF87a", "it is an image"},
	{0, "GIF89a", "it is an image"},
	{0, "%PDF-", "it is a PDF document"},
	{0, "PK\x03\x04", "it is an archive"},
	{0, "!<arch>\n", "it is an archive"},
	{257, "ustar\x00", "it is an archive"},
	{257, "ustar  \x00", "it is an archive"},
	{0, "\x1f\x8b", "it is compressed"},
	{0, "\xfd7zXZ", "it is compressed"},
	{0, "\x28\xb5\x2f\xfd", "it is compressed"},
	{0, "SQLite format 3\x00", "it is a database"},
	{0, "\xff\xfe\x00\x00", "its encoding is UTF-32, not UTF-8"},
	{0, "\x00\x00\xfe\xff", "its encoding is UTF-32, not UTF-8"},
	{0, "\xff\xfe", ErrUTF16},
	{0, "\xfe\xff", ErrUTF16},
}

// Check reads all of a file that is too large to hold, and returns a [NotText] error if it is not text.
func Check(ctx context.Context, file io.Reader, kind Kind) error {
	data, err := extend(nil, file, firstRead)
	if err == nil {
		err = kind.checkStart(data)
	}
	for err == nil && len(data) > 0 {
		if err := kind.checkPart(data); err != nil {
			return err
		}
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		data, err = extend(data[:0], file, firstRead)
	}
	return err
}

func (k Kind) checkStart(data []byte) error {
	for _, s := range signatures {
		if end := s.offset + len(s.mark); end <= len(data) && string(data[s.offset:end]) == s.mark {
			return s.cause
		}
	}
	data = data[:min(len(data), judgedBytes)]
	if err := k.checkPart(data); err != nil {
		return err
	}
	// Its letters are spelled with ASCII's bytes, so nothing later could tell.
	if bytes.Contains(data, []byte("\x1b$B")) {
		return NotText("its encoding is ISO-2022-JP, not UTF-8")
	}
	if !isUTF8(data) && hasManyControls(data) {
		return NotText("it holds binary data")
	}
	return nil
}

func (k Kind) checkPart(data []byte) error {
	if k == Lines && bytes.IndexByte(data, 0) >= 0 {
		return NotText("it holds a NUL byte")
	}
	return nil
}

// isUTF8 allows for a last character that is cut short.
func isUTF8(start []byte) bool {
	end := len(start)
	for end > 0 && len(start)-end < utf8.UTFMax && start[end-1] >= utf8.RuneSelf {
		if end--; utf8.RuneStart(start[end]) {
			break
		}
	}
	return utf8.Valid(start[:end])
}

// hasManyControls tells binary data from text in an older encoding. Of random bytes one in 11 is
// a control character that text has no use for; the bar is one in 50.
func hasManyControls(data []byte) bool {
	controls := 0
	for _, b := range data {
		if b > 0 && b < '\a' || b > '\r' && b < ' ' && b != '\x1b' {
			controls++
		}
	}
	return controls*50 > len(data)
}
