// Package lsp is the tdx language server.
//
// Notifications change the server's state on the read loop, in wire order. A
// request takes an immutable view of the documents there, and does its work
// concurrently. Nothing is learned on the read loop.
package lsp

import (
	"context"
	"io"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"

	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"

	"tdx/lsp/internal/catalog"
	"tdx/lsp/internal/rpc"
	"tdx/lsp/internal/workspace"
	"tdx/synth/tdxfile"
	"tdx/synth/transform"
)

// Options configure a server.
type Options struct {
	Version string // reported to the client
	Verbose bool   // log every message's method and duration
}

// Serve runs a language server until the client exits, its input ends or ctx does.
// It logs to standard error, and never the text of a document. The error
// is for a broken stream, or an exit without a shutdown.
func Serve(ctx context.Context, in io.Reader, out io.Writer, options Options) error {
	// An editor may end its server with a signal, and drafts hold the user's text.
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	level := zap.InfoLevel
	if options.Verbose {
		level = zap.DebugLevel
	}
	encoder := zapcore.NewConsoleEncoder(zap.NewDevelopmentEncoderConfig())
	log := zap.New(zapcore.NewCore(encoder, zapcore.Lock(os.Stderr), level))
	return newServer(rpc.New(ctx, in, out, log), log, options.Version, transform.Learn).run()
}

var diskLimits = workspace.Limits{
	FileBytes:   tdxfile.MaxFileBytes,
	TotalBytes:  2 * tdxfile.MaxFileBytes,
	Files:       2000,
	Directories: 20_000,
	Watches:     4000,
}

type server struct {
	conn      *rpc.Conn
	log       *zap.Logger
	version   string
	workspace *workspace.Workspace
	catalog   *catalog.Catalog
	now       func() time.Time // tells the pauses between edits

	phase  phase  // only the read loop uses it
	client client // fixed by initialize, before any concurrent work

	documents   documents
	publisher   publisher
	menus       menus
	drafts      drafts
	suggestions suggestions
	progress    progress
	saving      sync.Mutex // held while a tdx file is read, extended and written back
}

func newServer(conn *rpc.Conn, log *zap.Logger, version string, learn catalog.Learner) *server {
	s := &server{conn: conn, log: log, version: version, now: time.Now, workspace: workspace.New(diskLimits, log)}
	s.catalog = catalog.New(s.workspace, func(ctx context.Context, t *tdxfile.Transform) (learned *transform.Learned, err error) {
		err = rpc.Guard(log, func() error {
			learned, err = learn(ctx, t)
			return err
		})
		return learned, err
	})
	return s
}

func (s *server) run() error {
	err := s.conn.Run(s.accept, s.workspace.Wait)
	s.drafts.removeUnused()
	if err != nil {
		s.log.Error("stopping", zap.Error(err))
	}
	return err
}
