package main

import (
	"context"
	"errors"
	"io"
	"os"
	"runtime"
	"sync"

	"tdx/synth/records"
)

const (
	// mostWorkers is where reading and writing, which take turns, become the limit.
	mostWorkers = 8
	// flushBytes bounds a worker's output, however much a rule adds to each record.
	flushBytes = 1 << 20
)

// pipeline transforms a stream on every core. Each worker reads a chunk,
// transforms it, and writes it when the chunk before it has been written.
type pipeline struct {
	job  *job
	path string
	out  io.Writer
	ctx  context.Context
	fail context.CancelCauseFunc

	reading  sync.Mutex // guards the fields below
	reader   *records.Reader
	lastTurn chan struct{} // closed once the last chunk read is written
	unborn   int           // workers not yet started

	writing sync.Mutex // guards the fields below, out, and the job's report
	tally   tally
	line    int // the lines before the chunk whose turn it is
}

// stream writes the transformed input to out, and returns what it counted.
func (j *job) stream(ctx context.Context, path string, in *os.File, out io.Writer) (tally, error) {
	p := &pipeline{job: j, path: path, out: out, lastTurn: make(chan struct{})}
	p.reader = records.NewReader(in, j.layout, j.options())
	// One more worker than cores keeps them busy while one waits for its turn.
	p.unborn = min(runtime.GOMAXPROCS(0), mostWorkers)
	p.ctx, p.fail = context.WithCancelCause(ctx)
	defer p.fail(nil)
	j.report.progress.start(path, in)
	close(p.lastTurn)
	go p.work()
	// Workers are not waited for: after a failed write, one may be stuck reading.
	<-p.ctx.Done()
	p.writing.Lock()
	defer p.writing.Unlock()
	if err := context.Cause(p.ctx); !errors.Is(err, io.EOF) {
		return p.tally, err
	}
	return p.tally, nil
}

func (p *pipeline) work() {
	w := newWorker(p.job)
	for p.ctx.Err() == nil {
		turn, next, err := p.read(&w.chunk)
		if err != nil {
			p.inTurn(turn, func() error { return err })
			return
		}
		w.transform(func(last bool) bool {
			return p.inTurn(turn, func() error { return p.write(w, last) })
		})
		close(next)
	}
}

func (p *pipeline) read(chunk *records.Chunk) (turn, next chan struct{}, err error) {
	p.reading.Lock()
	defer p.reading.Unlock()
	turn, next = p.lastTurn, make(chan struct{})
	p.lastTurn = next
	err = p.reader.Read(chunk)
	// A short input is not worth another worker.
	if p.unborn > 0 && len(chunk.Text) > os.Getpagesize() {
		p.unborn--
		go p.work()
	}
	return turn, next, err
}

// inTurn runs a step once the earlier chunks are written, and reports whether all is still well.
func (p *pipeline) inTurn(turn chan struct{}, step func() error) bool {
	select {
	case <-turn:
	case <-p.ctx.Done():
	}
	p.writing.Lock()
	defer p.writing.Unlock()
	if p.ctx.Err() == nil {
		if err := step(); err != nil {
			p.fail(err)
		}
	}
	return p.ctx.Err() == nil
}

func (p *pipeline) write(w *worker, last bool) error {
	if _, err := p.out.Write(w.out); err != nil || !last {
		return err
	}
	p.job.report.add(p.path, p.line, w.findings)
	p.job.report.progress.advance(len(w.chunk.Text))
	p.tally.add(w.tally)
	p.line += w.lines
	return nil
}
