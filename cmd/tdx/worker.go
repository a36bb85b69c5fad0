package main

import (
	"encoding/json"
	"strings"

	"tdx/synth"
	"tdx/synth/records"
)

// flushBytes bounds a worker's output, however much a rule adds to each record.
const flushBytes = 1 << 20

// worker turns the edits of one text at a time into parts, reusing its memory.
type worker struct {
	job     *job
	applier *records.Applier
	chunk   records.Chunk
	part    part
	encoder *json.Encoder
}

func newWorker(j *job) *worker {
	w := &worker{job: j, applier: records.NewApplier(j.rule)}
	if j.json {
		w.encoder = json.NewEncoder(w)
		w.encoder.SetEscapeHTML(false)
	}
	return w
}

// transform calls flush with each part of the text, and stops if that returns false.
func (w *worker) transform(text string, options records.Options, flush func(*part) bool) {
	p := w.newPart()
	// The part starts at from, and its output is made as far as copied.
	from, copied, going := 0, 0, true
	w.applier.Edits(text, options, func(e *records.Edit) bool {
		if e.Status != synth.Sure {
			w.doubt(text, e)
		}
		switch {
		case w.job.json:
			w.appendJSON(e)
		case w.job.changes(e.Status) && e.Changes():
			p.out = append(appendBetween(p.out, text[copied:e.Start]), e.Out...)
			p.tally.changed++
			if w.job.diff {
				end := len(p.out)
				p.changes = append(p.changes, change{e.Start - from, e.Cut - from, end - len(e.Out), end})
			}
		default:
			return true
		}
		if copied = e.Cut; len(p.out) > flushBytes {
			p.old, from = text[from:copied], copied
			going = flush(p)
			w.newPart()
		}
		return going
	})
	if !going {
		return
	}
	p.old, p.last, p.same = text[from:], true, !w.job.json && p.tally.changed == 0
	if p.tally.changed > 0 {
		p.out = append(p.out, text[copied:]...)
	}
	flush(p)
}

func (w *worker) newPart() *part {
	p := &w.part
	*p = part{out: p.out[:0], changes: p.changes[:0], findings: findings{first: p.first[:0]}}
	return p
}

// appendBetween spares a call of memmove for the usual lone line ending.
func appendBetween(out []byte, text string) []byte {
	if len(text) == 1 {
		return append(out, text[0])
	}
	return append(out, text...)
}

// doubt notes an edit that is not sure.
func (w *worker) doubt(text string, e *records.Edit) {
	p := &w.part
	if e.Status == synth.Unsure {
		p.tally.unsure++
	} else {
		p.tally.unmatched++
	}
	if len(p.first) >= w.job.report.room() {
		return
	}
	// The answer may share memory with the text, which it outlives.
	result := w.applier.Result()
	kept := synth.Result{Status: result.Status, Deleted: result.Deleted, Reason: strings.Clone(result.Reason)}
	for _, reading := range result.Readings {
		kept.Readings = append(kept.Readings, strings.Clone(reading))
	}
	before, after := w.applier.Context()
	p.first = append(p.first, doubtfulRecord{
		in: strings.Clone(e.Text()), before: strings.Clone(before), after: strings.Clone(after),
		result: kept, line: w.job.countLines(text[:e.Start]),
	})
}

type jsonRecord struct {
	In       string   `json:"in"`
	Out      *string  `json:"out"`
	Status   string   `json:"status"`
	Deleted  bool     `json:"deleted,omitempty"`
	Readings []string `json:"readings,omitempty"`
}

func (w *worker) appendJSON(e *records.Edit) {
	record := jsonRecord{In: e.Raw, Status: e.Status.String(), Deleted: e.Deleted}
	if e.Status != synth.Unmatched {
		record.Out = new(string(e.Out))
	}
	if e.Status == synth.Unsure {
		for _, reading := range w.applier.Result().Readings {
			record.Readings = append(record.Readings, e.Restore(reading))
		}
	}
	_ = w.encoder.Encode(record) // Strings always encode, and Write cannot fail.
}

// Write appends to the output.
func (w *worker) Write(p []byte) (int, error) {
	w.part.out = append(w.part.out, p...)
	return len(p), nil
}
