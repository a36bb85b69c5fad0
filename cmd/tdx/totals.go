package main

import (
	"bufio"
	"fmt"
	"strings"

	"tdx/synth/tdxfile"
)

// fileTotals are what became of each file of a run.
type fileTotals struct {
	rows     []fileTotal // those with a change or a doubt
	read     int
	notText  int
	walked   bool // some came from a directory
	troubled bool // an input failed, or the run was stopped
	heldBack bool // doubts kept changes from being written
}

type fileTotal struct {
	path string
	tally
	done bool // its changes were written or printed
}

func (t *fileTotals) add(path string, counts tally, done bool) {
	t.read++
	if counts != (tally{}) {
		t.rows = append(t.rows, fileTotal{path, counts, done})
	}
}

// listFiles prints the totals by file, and their sum.
func (r *report) listFiles() {
	w := bufio.NewWriter(r.stderr)
	defer w.Flush()
	verb := "to change"
	if r.job.inPlace {
		verb = "changed"
	}
	changed, files := 0, 0
	for _, row := range r.files.rows {
		var counts []string
		switch {
		case row.changed == 0:
		case row.done:
			counts = append(counts, fmt.Sprintf("%d %s", row.changed, verb))
			changed, files = changed+row.changed, files+1
		default:
			counts = append(counts, fmt.Sprintf("%d not written", row.changed))
		}
		if row.doubtful() > 0 {
			counts = append(counts, row.doubts())
		}
		// With -p, the rows have just been shown. They are news only if the writing went wrong.
		if !r.job.patch || !r.job.inPlace || r.files.troubled {
			fmt.Fprintf(w, "%s: %s\n", tdxfile.Visible(inputName(row.path)), strings.Join(counts, ", "))
		}
	}
	read := tdxfile.Count(r.files.read, "file")
	fmt.Fprintf(w, "tdx: %s %s in %d of %s", tdxfile.Count(changed, r.noun()), verb, files, read)
	if r.files.notText > 0 {
		fmt.Fprintf(w, "; %d more skipped as not text", r.files.notText)
	}
	fmt.Fprintln(w, ".")
}
