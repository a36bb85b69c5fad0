// Package textfile reads files that may be anything, and tells text from the rest.
package textfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"syscall"
)

// Errors of reading.
var (
	ErrNotRegular = errors.New("it is not a regular file")
	ErrTooLarge   = errors.New("it is too large")
)

// Open opens a regular file. It does not wait for a pipe's writer.
func Open(path string) (*os.File, fs.FileInfo, error) {
	file, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, nil, err
	}
	info, err := file.Stat()
	if err == nil && !info.Mode().IsRegular() {
		err = &fs.PathError{Op: "read", Path: path, Err: ErrNotRegular}
	}
	if err != nil {
		file.Close()
		return nil, nil, err
	}
	return file, info, nil
}

// ReadBytes reads a regular file of at most limit bytes, whatever it holds, into the buffer's memory.
// The info is from before the reading. With an error the data is empty, but its memory can be reused.
func ReadBytes(buffer []byte, path string, limit int64) ([]byte, fs.FileInfo, error) {
	return read(buffer, path, limit, func([]byte) error { return nil })
}

// Read is [ReadBytes] for a text file. Any other gets a [NotText] error, mostly from its start alone.
func Read(buffer []byte, path string, limit int64, kind Kind) ([]byte, fs.FileInfo, error) {
	data, info, err := read(buffer, path, limit, kind.checkStart)
	if err == nil {
		err = kind.checkPart(data)
	}
	if err != nil {
		return data[:0], info, err
	}
	return data, info, nil
}

// firstRead takes most source files whole, and little of a large file that turns out to be binary.
const firstRead = 64 << 10

func read(buffer []byte, path string, limit int64, checkStart func([]byte) error) ([]byte, fs.FileInfo, error) {
	file, info, err := Open(path)
	if err != nil {
		return buffer[:0], nil, err
	}
	defer file.Close()
	// Some files claim to be empty and never end, so the stated size bounds the reading.
	size := info.Size()
	data, err := extend(buffer[:0], file, min(size, firstRead))
	if err == nil {
		err = checkStart(data)
	}
	if err == nil && size > limit {
		err = &fs.PathError{Op: "read", Path: path, Err: fmt.Errorf("%w: over %d bytes", ErrTooLarge, limit)}
	}
	if err == nil {
		data, err = extend(data, file, size)
	}
	if err != nil {
		return data[:0], info, err
	}
	return data, info, nil
}

// extend reads until the data has the size, or the file ends.
func extend(data []byte, file io.Reader, size int64) ([]byte, error) {
	data = slices.Grow(data, int(size)-len(data))
	n, err := io.ReadFull(file, data[len(data):size])
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = nil
	}
	return data[:len(data)+n], err
}
