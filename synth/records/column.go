package records

import (
	"cmp"
	"strings"

	"tdx/synth"
)

// columnBytes is the most of a text's start that settles its conventions. A stream's first chunk holds that much.
const columnBytes = chunkBytes / 2

func columnOf(text string) string {
	if len(text) > columnBytes {
		text = text[:strings.LastIndexAny(text[:columnBytes], "\r\n\x00")+1]
	}
	return text
}

// settle makes the engine read dates and numbers as the text's first records show them to be written.
func (a *Applier) settle(text string, options Options) {
	if !a.rule.MindsColumn() {
		return
	}
	column := cmp.Or(options.column, columnOf(text))
	if column == a.column {
		return
	}
	a.column = strings.Clone(column)
	var first []string
	splitter := NewSplitter(column, a.layout, options)
	for r := splitter.Next(); r != nil && len(first) < synth.ColumnRecords; r = splitter.Next() {
		first = append(first, r.Text())
	}
	if settled := a.rule.ForColumn(first); settled != a.settled {
		a.settled, a.engine = settled, settled.NewApplier()
		a.finder = a.engine
	}
}
