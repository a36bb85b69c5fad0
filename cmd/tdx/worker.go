package main

import (
	"encoding/json"
	"path/filepath"
	"strings"

	"tdx/synth"
	"tdx/synth/records"
)

// flushBytes bounds a worker's output, however much a rule adds to each record.
const flushBytes = 1 << 20

// worker turns the edits of one text at a time into parts, reusing its memory.
type worker struct {
	job           *job
	applier       *records.Applier // if the agenda is plain
	proposer      *proposer        // if it is not
	proposed      *proposal        // the one that is being taken
	counted, line int              // an offset in the text, and the lines before it
	chunk         records.Chunk
	part          part
	encoder       *json.Encoder
}

func newWorker(j *job) *worker {
	w := &worker{job: j}
	if j.isPlain() {
		w.applier = records.NewApplier(j.rules[0].Rule)
	} else {
		w.proposer = newProposer(j.agenda)
	}
	if j.json {
		w.encoder = json.NewEncoder(w)
		w.encoder.SetEscapeHTML(false)
	}
	return w
}

// transform calls flush with each part of the text, and stops if that returns false.
func (w *worker) transform(path, text string, options records.Options, flush func(*part) bool) error {
	p := w.newPart()
	// The part starts at from, and its output is made as far as copied.
	from, copied, going := 0, 0, true
	w.counted, w.line = 0, 0
	err := w.edits(path, text, options, func(e *records.Edit) bool {
		if e.Status != synth.Sure {
			w.doubt(text, e)
		}
		switch {
		case w.job.json:
			w.appendJSON(path, text, e)
		case w.job.changes(e.Status) && e.Changes():
			p.out = append(appendBetween(p.out, text[copied:e.Start]), e.Out...)
			p.tally.changed += max(e.Joined, 1)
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
	if err != nil || !going {
		return err
	}
	p.old, p.last, p.same = text[from:], true, !w.job.json && p.tally.changed == 0
	if p.tally.changed > 0 && !w.job.json {
		p.out = append(p.out, text[copied:]...)
	}
	flush(p)
	return nil
}

// edits yields what the agenda does to each record, as [records.Applier.Edits] does for one rule.
func (w *worker) edits(path, text string, options records.Options, yield func(*records.Edit) bool) error {
	if w.applier != nil {
		options.Join = !w.job.json && !w.job.diff
		w.applier.Edits(text, options, yield)
		return nil
	}
	var e records.Edit
	return w.proposer.propose(path, text, options, func(p *proposal) bool {
		e = records.Edit{Record: &p.Record, Status: p.Status, Out: append(e.Out[:0], p.Restore(p.Out)...), Cut: p.End}
		if w.proposed, e.Deleted = p, p.Deleted; p.Deleted {
			e.Cut = p.cut
		}
		return yield(&e)
	})
}

// explain returns the whole answer for the edit being yielded, and the lines that an example of it must have around it.
func (w *worker) explain() (result synth.Result, before, after string) {
	if w.applier == nil {
		return w.proposed.Result, w.proposed.before, w.proposed.after
	}
	result = w.applier.Result()
	before, after = w.applier.Context()
	return result, before, after
}

// linesBefore counts the lines before an offset. The offsets of one text must not go back.
func (w *worker) linesBefore(text string, offset int) int {
	w.counted, w.line = offset, w.line+w.job.countLines(text[w.counted:offset])
	return w.line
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
	result, before, after := w.explain()
	kept := synth.Result{Status: result.Status, Deleted: result.Deleted, Reason: strings.Clone(result.Reason)}
	for _, reading := range result.Readings {
		kept.Readings = append(kept.Readings, strings.Clone(reading))
	}
	p.first = append(p.first, doubtfulRecord{
		in: strings.Clone(e.Text()), before: strings.Clone(before), after: strings.Clone(after),
		result: kept, line: w.linesBefore(text, e.Start),
	})
}

type jsonRecord struct {
	Path     string   `json:"path,omitempty"`
	Line     int      `json:"line,omitempty"`
	In       string   `json:"in"`
	Out      *string  `json:"out"`
	Status   string   `json:"status"`
	Deleted  bool     `json:"deleted,omitempty"`
	Readings []string `json:"readings,omitempty"`
}

func (w *worker) appendJSON(path, text string, e *records.Edit) {
	record := jsonRecord{In: e.Raw, Status: e.Status.String(), Deleted: e.Deleted}
	if w.job.repeats {
		record.Path, record.Line = filepath.ToSlash(path), w.linesBefore(text, e.Start)+1
		if w.job.changes(e.Status) && e.Changes() {
			w.part.tally.changed++
		}
	}
	if e.Status != synth.Unmatched {
		record.Out = new(string(e.Out))
	}
	if e.Status == synth.Unsure {
		result, _, _ := w.explain()
		for _, reading := range result.Readings {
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
