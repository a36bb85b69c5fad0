// Package lsp is the tdx language server.
package lsp

import (
	"context"
	"errors"
	"io"
)

// Options configure a server.
type Options struct {
	Version string // reported to the client
	Verbose bool   // log every message's method and duration
}

// Serve runs a language server on the streams until the client exits.
func Serve(context.Context, io.Reader, io.Writer, Options) error {
	return errors.New("the language server is not built yet")
}
