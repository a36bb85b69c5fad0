package tdxfile

import (
	"strings"

	"github.com/rivo/uniseg"
)

// widestAligned keeps one long input from pushing every arrow off the screen.
const widestAligned = 60

// Format returns the edits, in order, that align the arrows of neighbouring
// lines by display width and drop the whitespace that means nothing. They never
// change what the file means, and leave a doubtful line as it is.
func (f *File) Format() []Edit {
	var edits []Edit
	for _, t := range f.Transforms {
		var block []line
		for start := t.Span.Start; start < t.Span.End; {
			span, next := f.lineAt(start)
			switch l := readLine(f.Text, span); l.kind {
			case exampleLine, sampleLine:
				if f.canAlign(l) {
					block = append(block, l)
				}
			case blankLine, rawInputLine, rawOutputLine:
				edits, block = f.align(edits, block), block[:0]
			default:
			}
			start = next
		}
		edits = f.align(edits, block)
	}
	return edits
}

func (f *File) canAlign(l line) bool {
	if l.arrow == (Span{}) {
		return false
	}
	in, out := f.slice(l.text), f.slice(l.output)
	_, hasLongArrow := f.longArrow(f.text(l.text), l.arrow)
	dropsCell := f.withEmptyCells(l.span, l.text, l.arrow) != l.text
	return !hasLongArrow && !dropsCell && readsBack(in+" => "+out, l.kind, in, out)
}

func (f *File) align(edits []Edit, block []line) []Edit {
	widths, column := make([]int, len(block)), 0
	for i, l := range block {
		// How wide a tab is depends on the editor.
		if in := f.slice(l.text); strings.Contains(in, "\t") {
			widths[i] = widestAligned + 1
		} else if widths[i] = uniseg.StringWidth(in); widths[i] <= widestAligned {
			column = max(column, widths[i])
		}
	}
	for i, l := range block {
		text := f.slice(l.text) + strings.Repeat(" ", max(column-widths[i], 0)) + " =>"
		if l.kind == exampleLine {
			text += " " + f.slice(l.output)
		}
		if text != f.slice(l.span) {
			edits = append(edits, Edit{l.span, text})
		}
	}
	return edits
}
