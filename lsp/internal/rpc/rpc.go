// Package rpc runs a JSON-RPC connection in the order that an editor relies on.
//
// Every message is accepted on the read loop, in wire order; only the work that
// a request leaves for later runs concurrently. No message, error or panic ends
// the connection: only a broken frame, the end of input or [Conn.Stop] does.
package rpc

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.uber.org/zap"
)

// Work is the part of a request that may take long or call the client.
type Work func(ctx context.Context) (any, error)

// Handler accepts a message on the read loop, and must not block. It returns a
// request's result, or the [Work] that will give it. The parameters are valid only during the call.
type Handler func(method string, params []byte, isRequest bool) (any, error)

// grace is how long cancelled work is waited for when the connection ends.
const grace = 500 * time.Millisecond

// Conn is a connection to one client.
type Conn struct {
	conn    jsonrpc2.Conn
	log     *zap.Logger
	alive   context.Context
	stop    context.CancelFunc
	running sync.Map // the context.CancelFunc of each request at work, by jsonrpc2.ID

	mu      sync.Mutex // orders the start of a worker with the end of the connection
	cause   error
	workers sync.WaitGroup
}

// New returns a connection that lives until ctx ends. It reads nothing before [Conn.Run].
func New(ctx context.Context, in io.Reader, out io.Writer, log *zap.Logger) *Conn {
	c := &Conn{log: log}
	c.alive, c.stop = context.WithCancel(ctx)
	c.conn = jsonrpc2.NewConn(stream{jsonrpc2.NewStream(pipes{in, out}), log, c.Stop}, jsonrpc2.WithCodec(codec{}))
	return c
}

// Context ends when the connection does.
func (c *Conn) Context() context.Context { return c.alive }

// Stop ends the connection. The first cause is what [Conn.Run] returns.
func (c *Conn) Stop(cause error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.alive.Err() == nil {
		c.cause = cause
	}
	c.stop()
}

// Run serves until the connection ends, and then calls wait to let the handler's own goroutines finish.
func (c *Conn) Run(handle Handler, wait func()) error {
	c.conn.Go(c.alive, func(pooled context.Context, request *jsonrpc2.Request) (any, error) {
		return c.dispatch(pooled, request, handle)
	})
	select {
	case <-c.alive.Done():
	case <-c.conn.Done():
	}
	c.Stop(c.conn.Err())
	drained := make(chan struct{})
	go func() {
		c.workers.Wait()
		wait()
		<-c.conn.Done()
		close(drained)
	}()
	select {
	case <-drained:
	case <-time.After(grace):
	}
	return c.cause
}

// Go runs a job in the background, unless the connection has ended. Its failure is logged.
func (c *Conn) Go(name string, job func(ctx context.Context) error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.alive.Err() != nil {
		return
	}
	c.workers.Go(func() {
		err := Guard(c.log, func() error { return job(c.alive) })
		if err != nil && c.alive.Err() == nil && !errors.Is(err, context.Canceled) {
			c.log.Warn(name+" failed", zap.Error(err))
		}
	})
}

// Guard turns a panic into an error. Only the type of its value is logged, which may hold the user's text.
func Guard(log *zap.Logger, job func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			log.Error("recovered from a panic", zap.String("type", fmt.Sprintf("%T", cause)), zap.StackSkip("stack", 1))
			err = jsonrpc2.NewError(jsonrpc2.InternalError, "tdx hit a bug, and changed nothing. The server's log says where.")
		}
	}()
	return job()
}

// Notify sends a notification.
func (c *Conn) Notify(method string, params any) error { return c.conn.Notify(c.alive, method, params) }

// Call sends a request and waits for its result, which may be nil. On the read loop it would deadlock.
func (c *Conn) Call(ctx context.Context, method string, params, result any) error {
	_, err := c.conn.Call(ctx, method, params, result)
	return err
}

func (c *Conn) dispatch(pooled context.Context, request *jsonrpc2.Request, handle Handler) (result any, err error) {
	if request.Method() == protocol.MethodCancelRequest && !request.IsCall() {
		c.cancel(request.Params())
		return result, nil
	}
	started := time.Now()
	err = Guard(c.log, func() (err error) {
		result, err = handle(request.Method(), request.Params(), request.IsCall())
		if work, isWork := result.(Work); isWork && err == nil {
			result, err = c.finish(pooled, request.ID(), work)
		}
		return err
	})
	c.log.Debug("handled", zap.String("method", request.Method()), zap.Duration("took", time.Since(started)), zap.Bool("failed", err != nil))
	if err != nil && !request.IsCall() {
		c.log.Warn("ignoring a notification", zap.String("method", request.Method()), zap.Error(err))
		err = nil
	}
	return result, wireError(err)
}

// finish frees the read loop, and does a request's work.
func (c *Conn) finish(pooled context.Context, id jsonrpc2.ID, work Work) (any, error) {
	ctx, cancel := context.WithCancel(c.alive) // the pooled context must not outlive the handler
	defer cancel()
	c.running.Store(id, cancel)
	defer c.running.Delete(id)
	jsonrpc2.Async(pooled)
	return work(ctx)
}

func (c *Conn) cancel(raw []byte) {
	params, err := Decode[protocol.CancelParams](raw)
	if err != nil {
		return
	}
	var id jsonrpc2.ID
	switch value := params.ID.(type) {
	case protocol.Integer:
		id = jsonrpc2.NewNumberID(int64(value))
	case protocol.String:
		id = jsonrpc2.NewStringID(string(value))
	}
	value, _ := c.running.Load(id)
	if cancel, isRunning := value.(context.CancelFunc); isRunning {
		cancel()
	}
}

// codeRequestFailed is the protocol's code for a valid request that could not be carried out.
const codeRequestFailed jsonrpc2.Code = -32803

// Failure returns an error whose message is a sentence for the user.
func Failure(format string, args ...any) error {
	return jsonrpc2.Errorf(codeRequestFailed, format, args...)
}

func wireError(err error) error {
	if _, hasCode := errors.AsType[*jsonrpc2.Error](err); err == nil || hasCode {
		return err
	}
	if errors.Is(err, context.Canceled) {
		return protocol.ErrRequestCancelled
	}
	return Failure("%v", err)
}
