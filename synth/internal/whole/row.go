package whole

import "strings"

// Delimiters are the marks between cells that can be quoted.
type Delimiters string

// DelimitersOf returns the marks that every one of some lines has between cells.
func DelimitersOf(lines []string) (shared Delimiters) {
	if len(lines) == 0 {
		return ""
	}
next:
	for _, delimiter := range []byte(",;\t") {
		for _, line := range lines {
			if strings.IndexByte(line, delimiter) < 0 {
				continue next
			}
		}
		shared += Delimiters(delimiter)
	}
	return shared
}

// commonDelimiters returns the marks that most lines of a text have between cells.
func commonDelimiters(text string) (common Delimiters) {
	for _, delimiter := range []byte(",;\t") {
		lines, having := 0, 0
		for line := range strings.Lines(text) {
			if lines++; strings.IndexByte(line, delimiter) >= 0 {
				having++
			}
		}
		if 2*having > lines {
			common += Delimiters(delimiter)
		}
	}
	return common
}

// rows parts a text into lines, but for the line breaks in quoted cells.
func (d Delimiters) rows(text string) (rows []string) {
	for at := 0; at <= len(text); at++ {
		length, _ := d.Row(text[at:], len(lineAt(text, at)))
		rows, at = append(rows, text[at:at+length]), at+length
	}
	return rows
}

// mostRowBytes is how far a quoted cell's end is looked for. A quote that none closes so soon is taken as text.
const mostRowBytes = 64 << 10

// Row returns the length of the row that starts a text, given that of its first line. That is more if a quoted cell
// has line breaks. It reports whether the row is complete; if not, more text could make it longer.
func (d Delimiters) Row(text string, line int) (length int, complete bool) {
	if length = line; strings.Count(text[:line], `"`)%2 == 0 {
		return line, true
	}
	for at := 0; d != ""; {
		n := strings.IndexByte(text[at:length], '"')
		if n < 0 {
			break
		}
		open := at + n
		if at = open + 1; open > 0 && !d.has(text[open-1]) {
			continue
		}
		end := closingQuote(text[:min(len(text), mostRowBytes)], at)
		switch {
		case (end < 0 || end >= length) && d.isDitto(text[:length], open, text[:max(end, 0)]):
			continue
		case end < 0:
			return line, len(text) >= mostRowBytes
		case end < length:
		case end+1 < len(text) && !d.has(text[end+1]) && text[end+1] != '\n' && text[end+1] != '\r':
			return line, true
		default:
			length = len(text)
			if n := strings.IndexAny(text[end:], "\r\n"); n >= 0 {
				length = end + n
			}
		}
		at = end + 1
	}
	return length, true
}

// isDitto reports a quote that is a whole cell of a line. At the line's end it may open a cell instead,
// unless the next quote, which follows the text given, starts a cell too.
func (d Delimiters) isDitto(line string, at int, beforeNext string) bool {
	if at+1 < len(line) {
		return d.has(line[at+1])
	}
	return beforeNext != "" && d.has(beforeNext[len(beforeNext)-1])
}

func (d Delimiters) has(b byte) bool { return strings.IndexByte(string(d), b) >= 0 }

// closingQuote returns the first quote from an offset on that is not doubled, or -1.
func closingQuote(text string, at int) int {
	for at < len(text) {
		n := strings.IndexByte(text[at:], '"')
		if n < 0 {
			break
		}
		if at += n + 1; at == len(text) || text[at] != '"' {
			return at - 1
		}
		at++
	}
	return -1
}

// Unbroken returns a row with a stand-in for the text of each quoted cell that has a line break, and those texts.
func Unbroken(row, standIn string) (plain string, cells []string) {
	for {
		open := strings.IndexByte(row, '"') + 1
		end := closingQuote(row, open)
		if open == 0 || end < 0 {
			return plain + row, cells
		}
		cell := row[open:end]
		if strings.Contains(cell, "\n") {
			cells, cell = append(cells, cell), standIn
		}
		plain, row = plain+row[:open]+cell+`"`, row[end+1:]
	}
}
