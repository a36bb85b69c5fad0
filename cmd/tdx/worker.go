package main

import (
	"encoding/json"

	"tdx/synth"
	"tdx/synth/records"
)

// worker transforms one chunk at a time, reusing its memory.
type worker struct {
	job     *job
	applier *records.Applier
	chunk   records.Chunk
	out     []byte
	lines   int
	findings

	encoder *json.Encoder
	guess   []byte
}

func newWorker(j *job) *worker {
	w := &worker{job: j, applier: records.NewApplier(j.rule)}
	if j.json {
		w.encoder = json.NewEncoder(w)
		w.encoder.SetEscapeHTML(false)
	}
	return w
}

// transform calls flush whenever w.out is due to be written, and stops if that fails.
func (w *worker) transform(flush func(last bool) bool) {
	text := w.chunk.Text
	w.findings, w.out = findings{first: w.first[:0]}, w.out[:0]
	splitter := records.NewSplitter(text, w.job.layout, w.chunk.Options)
	copied := 0
	for r := splitter.Next(); r != nil; r = splitter.Next() {
		var status synth.Status
		if w.job.json {
			status = w.appendJSON(r)
		} else {
			w.appendBetween(text[copied:r.Start])
			status, copied = w.appendRecord(r), r.End
		}
		if status != synth.Sure {
			w.doubt(w.job, text, r, status)
		}
		if len(w.out) > flushBytes {
			if !flush(false) {
				return
			}
			w.out = w.out[:0]
		}
	}
	if !w.job.json {
		w.out = append(w.out, text[copied:]...)
	}
	w.lines = w.job.countLines(text)
	flush(true)
}

// appendBetween spares a call of memmove for the usual lone line ending.
func (w *worker) appendBetween(text string) {
	if len(text) == 1 {
		w.out = append(w.out, text[0])
	} else {
		w.out = append(w.out, text...)
	}
}

func (w *worker) appendRecord(r *records.Record) (status synth.Status) {
	start := len(w.out)
	w.out, status = w.applier.Append(w.out, r)
	if !w.job.changes(status) {
		w.out = append(w.out[:start], r.Raw...)
	} else if !w.tally.changed {
		w.tally.changed = string(w.out[start:]) != r.Raw
	}
	return status
}

type jsonRecord struct {
	In       string   `json:"in"`
	Out      *string  `json:"out"`
	Status   string   `json:"status"`
	Readings []string `json:"readings,omitempty"`
}

func (w *worker) appendJSON(r *records.Record) (status synth.Status) {
	w.guess, status = w.applier.Append(w.guess[:0], r)
	record := jsonRecord{In: r.Raw, Status: status.String()}
	if status != synth.Unmatched {
		record.Out = new(string(w.guess))
	}
	if status == synth.Unsure {
		for _, reading := range w.applier.Result(r).Readings {
			record.Readings = append(record.Readings, r.Restore(reading))
		}
	}
	_ = w.encoder.Encode(record) // Strings always encode, and Write cannot fail.
	return status
}

// Write appends to the output.
func (w *worker) Write(p []byte) (int, error) {
	w.out = append(w.out, p...)
	return len(p), nil
}
