//go:build unix

package main

import (
	"errors"
	"os"
	"syscall"
)

const terminalDevice = "/dev/tty"

func isClosedPipe(err error) bool { return errors.Is(err, syscall.EPIPE) }

// enableColour reports whether the terminal now takes escape sequences.
func enableColour(*os.File) bool { return true }
