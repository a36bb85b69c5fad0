package main

import (
	"errors"
	"io/fs"
	"os"

	"golang.org/x/sys/windows"
)

func isClosedPipe(err error) bool {
	return errors.Is(err, windows.ERROR_BROKEN_PIPE) || errors.Is(err, windows.ERROR_NO_DATA)
}

func linkCount(file *os.File) int {
	var info windows.ByHandleFileInformation
	if windows.GetFileInformationByHandle(windows.Handle(file.Fd()), &info) != nil {
		return 1
	}
	return int(info.NumberOfLinks)
}

// copyOwner has nothing to do: a new file takes its access rights from its directory.
func copyOwner(*os.File, fs.FileInfo) bool { return true }
