//go:build unix

package main

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

func isClosedPipe(err error) bool { return errors.Is(err, syscall.EPIPE) }

func linkCount(file *os.File) int {
	var stat syscall.Stat_t
	if syscall.Fstat(int(file.Fd()), &stat) != nil {
		return 1
	}
	return int(stat.Nlink)
}

// copyOwner reports whether the file now has the owner and group of the other.
func copyOwner(file *os.File, other fs.FileInfo) bool {
	info, err := file.Stat()
	if err != nil {
		return false
	}
	has, wanted := info.Sys().(*syscall.Stat_t), other.Sys().(*syscall.Stat_t)
	return has.Uid == wanted.Uid && has.Gid == wanted.Gid || file.Chown(int(wanted.Uid), int(wanted.Gid)) == nil
}
