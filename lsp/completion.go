package lsp

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"tdx/lsp/internal/catalog"
	"tdx/lsp/internal/text"
	"tdx/synth"
	"tdx/synth/repeat"
	"tdx/synth/tdxfile"
)

var completionTriggers = []string{">"}

// blank is an output that is being typed.
type blank struct {
	in      string
	marker  int // the end of the "=>" or ">" before it
	raw     bool
	teacher *catalog.Entry // the transform, less what has been typed of it
}

// completion offers the readings of an input after its arrow.
func (s *server) completion(ctx context.Context, v view, params *protocol.CompletionParams) (*protocol.CompletionList, error) {
	list := &protocol.CompletionList{}
	f := v.file(params.TextDocument)
	if f == nil {
		return list, nil
	}
	cursor := f.Text.Offset(params.Position)
	b := s.blankAt(f.At(cursor), cursor)
	if b.teacher == nil {
		return list, nil
	}
	learned, err := b.teacher.Learn(ctx)
	if err != nil || learned.Rule == nil {
		return list, err
	}
	result := learned.Rule.Apply(b.in)
	if result.Status == synth.Sure {
		result.Readings = []string{result.Out}
	}
	span, space := text.Span{Start: b.marker, End: f.Text.Line(f.Text.LineOf(cursor)).End}, " "
	if typed := f.Text.Slice(text.Span{Start: b.marker, End: cursor}); strings.HasPrefix(typed, " ") {
		span.Start, space = span.Start+1, ""
	}
	for i, reading := range result.Readings {
		fits := b.raw && !strings.Contains(reading, "\n") || tdxfile.RenderExample(synth.Example{In: b.in, Out: reading}) == b.in+" => "+reading
		if !fits || reading == "" || !repeat.CanTeach(reading) {
			continue
		}
		list.Items = append(list.Items, protocol.CompletionItem{
			Label:            tdxfile.Visible(tdxfile.Shorten(reading, hintCharacters)),
			Kind:             protocol.CompletionItemKindValue,
			Detail:           protocol.NewOptional(result.Status.String()),
			SortText:         protocol.NewOptional(fmt.Sprintf("%03d", i)),
			FilterText:       protocol.NewOptional(reading),
			InsertTextFormat: protocol.InsertTextFormatPlainText,
			TextEdit:         &protocol.TextEdit{Range: f.Text.Range(span), NewText: space + reading},
		})
	}
	return list, nil
}

func (s *server) blankAt(e *catalog.Entry, cursor int) blank {
	if e == nil {
		return blank{}
	}
	for _, sample := range e.Samples {
		if sample.Arrow.End > 0 && sample.Arrow.End <= cursor && cursor <= sample.Span.End {
			return blank{in: sample.In.Value, marker: sample.Arrow.End, teacher: e}
		}
	}
	for i, x := range e.Examples {
		marker := x.Arrow.End
		if x.Raw {
			marker = e.File.Text.WholeLines(text.Span(x.Out.Span)).Start + len(">")
		}
		if !x.Delete && marker <= cursor && cursor <= x.Span.End && !strings.Contains(x.Out.Value, "\n") {
			lesson := e.Lesson()
			lesson.Examples, lesson.Samples = slices.Delete(lesson.Examples, i, i+1), append(lesson.Samples, x.In.Value)
			return blank{x.In.Value, marker, x.Raw, s.catalog.Draft("draft", lesson)}
		}
	}
	return blank{}
}
