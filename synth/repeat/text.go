package repeat

import (
	"slices"
	"strings"

	"tdx/synth"
)

// Text is a text with edits that were made in no known order, as a diff shows them.
type Text struct {
	Text  string
	Edits []Edit // in text order
	Lines []int  // where the diff has each, counted from 0
}

// TextBuilder makes a [Text] from the top down, of lines without endings.
type TextBuilder struct {
	text  strings.Builder
	edits []Edit
	lines []int
}

// Text returns what has been built.
func (b *TextBuilder) Text() Text { return Text{b.text.String(), b.edits, b.lines} }

// Keep adds lines that were not edited.
func (b *TextBuilder) Keep(lines []string) { b.text.WriteString(ended(lines)) }

// Change adds a run of changed lines, which a diff has at some line. The run may be several edits that adjoin.
func (b *TextBuilder) Change(old, new []string, line int) {
	count := editsIn(old, new)
	for i := range count {
		from, to, start := part(old, i, count), part(new, i, count), b.text.Len()
		if b.Keep(to); !slices.Equal(from, to) {
			b.edits = append(b.edits, Edit{Start: start, End: b.text.Len(), Before: ended(from)})
			b.lines = append(b.lines, line+i*len(to))
		}
	}
}

// editsIn returns the most equal parts of a run that are each an edit: its lines, if their number stays,
// and otherwise parts that look alike.
func editsIn(old, new []string) int {
	if len(old) == len(new) {
		return len(old)
	}
	for count := max(len(old), len(new)); count > 1; count-- {
		if len(old)%count != 0 || len(new)%count != 0 {
			continue
		}
		example := func(i int) synth.Example {
			return synth.Example{In: ended(part(old, i, count)), Out: ended(part(new, i, count)), Delete: len(new) == 0}
		}
		first, alike := traitOf(example(0)), 1
		for alike < count && traitOf(example(alike)) == first {
			alike++
		}
		if alike == count {
			return count
		}
	}
	return 1
}

func part(lines []string, i, count int) []string {
	return lines[i*len(lines)/count : (i+1)*len(lines)/count]
}

func ended(lines []string) string {
	if len(lines) == 0 {
		return ""
	}
	return strings.Join(lines, "\n") + "\n"
}
