package safefile

import (
	"errors"
	"io/fs"
	"os"
	"strings"
	"unsafe"

	"golang.org/x/sys/windows"
)

var replaceFile = windows.NewLazySystemDLL("kernel32.dll").NewProc("ReplaceFileW")

func identify(path string, _ fs.FileInfo) (id ID, links int, err error) {
	file, err := os.Open(path)
	if err != nil {
		return ID{}, 0, err
	}
	defer file.Close()
	var info windows.ByHandleFileInformation
	err = windows.GetFileInformationByHandle(windows.Handle(file.Fd()), &info)
	id = ID{uint64(info.VolumeSerialNumber), uint64(info.FileIndexHigh)<<32 | uint64(info.FileIndexLow)}
	return id, int(info.NumberOfLinks), err
}

func isWritable(path string) bool {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err == nil {
		file.Close()
	}
	return !errors.Is(err, fs.ErrPermission)
}

// copyMetadata leaves the work to replace.
func copyMetadata(*os.File, string, fs.FileInfo) error { return nil }

// replace keeps the access list, the attributes and the named streams, or fails.
// Without a backup, one of the ways in which it fails would delete the file.
func replace(draft, target string) error {
	backup := strings.TrimSuffix(draft, draftSuffix) + "-old" + draftSuffix
	var names [3]*uint16
	for i, path := range []string{target, draft, backup} {
		var err error
		if names[i], err = windows.UTF16PtrFromString(path); err != nil {
			return err
		}
	}
	done, _, err := replaceFile.Call(uintptr(unsafe.Pointer(names[0])), uintptr(unsafe.Pointer(names[1])),
		uintptr(unsafe.Pointer(names[2])), 0, 0, 0)
	switch {
	case done != 0:
		os.Remove(backup)
		return nil
	case errors.Is(err, windows.ERROR_UNABLE_TO_MOVE_REPLACEMENT_2):
		return errors.Join(err, os.Rename(backup, target))
	default:
		return err
	}
}
