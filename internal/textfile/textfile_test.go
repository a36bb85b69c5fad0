package textfile

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTextIsToldFromTheRest(t *testing.T) {
	noise := make([]byte, 4000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	long := strings.Repeat("é\n", firstRead)
	for _, c := range []struct {
		content string
		kind    Kind
		cause   string
	}{
		{"", Lines, ""},
		{long, Lines, ""},
		{"caf\xe9 cr\xe8me\r\n", Lines, ""},
		{"\x1b[1mbold\x1b[m\f\b\a\n", Lines, ""},
		{strings.Repeat("\x01é", judgedBytes), Lines, ""},
		{"MZ is a code\nPK too\n", Lines, ""},
		{"a\x00b\x00", NULRecords, ""},
		{"a\x00b\x00", Lines, "NUL"},
		{long + "\x00", Lines, "NUL"},
		{"\x7fELF\x02\x01", NULRecords, "program"},
		{"\x89PNG\r\n", Lines, "image"},
		{"%PDF-1.4\n1 0 obj\n", Lines, "PDF"},
		{"!<arch>\nname/\n", Lines, "archive"},
		{strings.Repeat("\x00", 257) + "ustar\x0000", NULRecords, "archive"},
		{"SQLite format 3\x00", NULRecords, "database"},
		{"\xff\xfe\x2d\x4e", Lines, "UTF-16"},
		{"\x1b$B$3$s\x1b(B\n", Lines, "ISO-2022-JP"},
		{strings.ReplaceAll(string(noise), "\x00", ""), Lines, "binary"},
		{string(noise), NULRecords, "binary"},
	} {
		path := write(t, c.content)
		data, _, readErr := Read(nil, path, 1<<20, c.kind)
		for _, err := range []error{readErr, Check(t.Context(), strings.NewReader(c.content), c.kind)} {
			cause, _ := errors.AsType[NotText](err)
			if (err == nil) != (c.cause == "") || !strings.Contains(string(cause), c.cause) {
				t.Errorf("%.20q: got %v, want %q", c.content, err, c.cause)
			}
		}
		if readErr == nil && string(data) != c.content {
			t.Errorf("%.20q reads as %.20q", c.content, data)
		}
	}
}

func TestTheLimit(t *testing.T) {
	path := write(t, "four")
	if data, _, err := Read([]byte("an older text"), path, 4, Lines); err != nil || string(data) != "four" {
		t.Errorf("got %q, %v", data, err)
	}
	if _, _, err := Read(nil, path, 3, Lines); !errors.Is(err, ErrTooLarge) {
		t.Errorf("got %v", err)
	}
	if _, _, err := Read(nil, t.TempDir(), 3, Lines); !errors.Is(err, ErrNotRegular) {
		t.Errorf("got %v", err)
	}
}

func write(t *testing.T, content string) string {
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}
