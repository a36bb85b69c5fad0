package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"sync"

	"tdx/internal/patch"
	"tdx/synth/records"
)

// mostWorkers is where reading and writing, which take turns, become the limit.
const mostWorkers = 8

var errFileTooLarge = fmt.Errorf("repeat and -p take files of at most %d MB; apply takes any", patch.MaxFileBytes>>20)

func workerCount() int { return min(runtime.GOMAXPROCS(0), mostWorkers) }

// pipeline transforms a stream on every core. Each worker reads a chunk,
// transforms it, and writes it when the chunk before it has been written.
type pipeline struct {
	job  *job
	path string
	out  sink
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
func (j *job) stream(ctx context.Context, path string, in io.Reader, out sink) (tally, error) {
	p := &pipeline{job: j, path: path, out: out, lastTurn: make(chan struct{})}
	p.reader = records.NewReader(in, j.rules[0].Rule, j.options())
	// One more worker than cores keeps them busy while one waits for its turn.
	p.unborn = workerCount()
	p.ctx, p.fail = context.WithCancelCause(ctx)
	defer p.fail(nil)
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

// sendWhole is stream for an agenda that needs to see all of a file at once.
func (j *job) sendWhole(ctx context.Context, path string, in io.Reader, out sink) (counts tally, err error) {
	data, err := io.ReadAll(io.LimitReader(in, patch.MaxFileBytes+1))
	if err != nil {
		return counts, err
	}
	if len(data) > patch.MaxFileBytes {
		return counts, errFileTooLarge
	}
	w := j.workers.Get().(*worker)
	defer j.workers.Put(w)
	failure := w.transform(path, string(data), j.options(), func(done *part) bool {
		if err = cmp.Or(context.Cause(ctx), out.write(done)); err == nil {
			j.report.add(path, 0, done.findings)
			counts.add(done.tally)
		}
		return err == nil
	})
	return counts, cmp.Or(failure, err)
}

func (p *pipeline) work() {
	w := p.job.workers.Get().(*worker)
	defer p.job.workers.Put(w)
	for p.ctx.Err() == nil {
		turn, next, err := p.read(&w.chunk)
		if err != nil {
			p.inTurn(turn, func() error { return err })
			return
		}
		lines := p.job.countLines(w.chunk.Text)
		_ = w.transform(p.path, w.chunk.Text, w.chunk.Options, func(done *part) bool {
			return p.inTurn(turn, func() error { return p.write(done, lines) })
		}) // A plain agenda cannot fail.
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

// write takes a part of a chunk that has so many lines.
func (p *pipeline) write(done *part, lines int) error {
	if err := p.out.write(done); err != nil {
		return err
	}
	p.job.report.add(p.path, p.line, done.findings)
	p.job.report.progress.advance(len(done.old))
	p.tally.add(done.tally)
	if done.last {
		p.line += lines
	}
	return nil
}
