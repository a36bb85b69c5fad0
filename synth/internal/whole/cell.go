package whole

import (
	"strings"

	"tdx/synth/internal/lang"
)

// cellEnd returns the end of the cell that starts at an offset. A quoted cell may hold the delimiter.
func cellEnd(line string, start int, delimiter byte) int {
	at := start
	for at < len(line) && line[at] == '"' {
		at += 2 + strings.IndexByte(line[at+1:], '"')
	}
	// Most cells are too short for a call of IndexByte to pay.
	for at < len(line) && line[at] != delimiter {
		at++
	}
	return at
}

func countCells(line string, delimiter byte) (n int) {
	for at := 0; at <= len(line); at = cellEnd(line, at, delimiter) + 1 {
		n++
	}
	return n
}

func cellAt(line string, delimiter byte, index int) (lang.Range, bool) {
	for at := 0; at <= len(line); index-- {
		end := cellEnd(line, at, delimiter)
		if index == 0 {
			return lang.Range{Lo: at, Hi: end}, true
		}
		at = end + 1
	}
	return lang.Range{}, false
}

func cellsOf(line string, delimiter byte) []string { return appendCells(nil, line, delimiter) }

func appendCells(cells []string, line string, delimiter byte) []string {
	for at := 0; at <= len(line); {
		end := cellEnd(line, at, delimiter)
		cells, at = append(cells, line[at:end]), end+1
	}
	return cells
}
