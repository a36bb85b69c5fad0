package view

import (
	"fmt"

	"tdx/synth/internal/lang"
	"tdx/synth/internal/number"
)

// ColumnText yields the occurrences of what a tab-separated column of the record holds.
type ColumnText struct{ Column int }

// Noun implements [lang.View].
func (v ColumnText) Noun() string { return fmt.Sprint("copy of column ", v.Column) }

// Items implements [lang.View] for a text that is the whole record.
func (v ColumnText) Items(dst []lang.Range, text string, limit int) []lang.Range {
	return v.Bind(text).Items(dst, text, limit)
}

// Bind implements [lang.Borrowing].
func (v ColumnText) Bind(record string) lang.View {
	if text := lang.Column(record, v.Column); text != "" {
		return Literal{Text: text}
	}
	return nothing{}
}

// AboveColumn yields the whole text if its first number is above that of a column of the record.
type AboveColumn struct {
	Column  int
	OrEqual bool
}

// Noun implements [lang.View].
func (v AboveColumn) Noun() string {
	if v.OrEqual {
		return fmt.Sprintf("number of column %d's or more", v.Column)
	}
	return fmt.Sprintf("number above column %d's", v.Column)
}

// Items implements [lang.View] for a text that is the whole record.
func (v AboveColumn) Items(dst []lang.Range, text string, limit int) []lang.Range {
	return v.Bind(text).Items(dst, text, limit)
}

// Bind implements [lang.Borrowing].
func (v AboveColumn) Bind(record string) lang.View {
	if limit, ok := number.First(lang.Column(record, v.Column)).Estimate(); ok {
		return NumberAbove{limit, v.OrEqual}
	}
	return nothing{}
}

type nothing struct{}

func (nothing) Noun() string                                         { return "nothing" }
func (nothing) Items(dst []lang.Range, _ string, _ int) []lang.Range { return dst }
