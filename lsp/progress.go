package lsp

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"go.lsp.dev/protocol"
)

// progressDelay keeps quick work from flashing a progress bar.
const progressDelay = 500 * time.Millisecond

type progress struct {
	last    atomic.Int64
	running sync.Map // the context.CancelFunc of each piece of work, by token
}

// withProgress shows work that turns out to be long, and lets the user cancel it. Call finished when it ends.
func (s *server) withProgress(ctx context.Context, title string) (_ context.Context, finished func()) {
	ctx, cancel := context.WithCancel(ctx)
	if !s.client.showsProgress {
		return ctx, cancel
	}
	timer := time.AfterFunc(progressDelay, func() {
		s.conn.Go("showing progress", func(alive context.Context) error {
			token := protocol.String(fmt.Sprint("tdx-", s.progress.last.Add(1)))
			s.progress.running.Store(token, cancel)
			defer s.progress.running.Delete(token)
			if err := s.conn.Call(alive, protocol.MethodWindowWorkDoneProgressCreate, &protocol.WorkDoneProgressCreateParams{Token: token}, nil); err != nil {
				return err
			}
			if err := s.report(token, &protocol.WorkDoneProgressBegin{Kind: "begin", Title: title, Cancellable: new(true)}); err != nil {
				return err
			}
			<-ctx.Done()
			return s.report(token, &protocol.WorkDoneProgressEnd{Kind: "end"})
		})
	})
	return ctx, func() {
		timer.Stop()
		cancel()
	}
}

func (s *server) report(token protocol.ProgressToken, value any) error {
	encoded, err := protocol.Marshal(value)
	if err != nil {
		return err
	}
	return s.conn.Notify(protocol.MethodProgress, &protocol.ProgressParams{Token: token, Value: encoded})
}

func (s *server) cancelProgress(params *protocol.WorkDoneProgressCancelParams) error {
	value, _ := s.progress.running.Load(params.Token)
	if cancel, isRunning := value.(context.CancelFunc); isRunning {
		cancel()
	}
	return nil
}
