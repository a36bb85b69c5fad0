package convention

import (
	"slices"

	"tdx/synth/internal/lang"
)

// mapRule returns a rule with the first form of each piece, then with the second, and so on. It is nil if none has any.
func mapRule(rule lang.Rule, formsOf func(*lang.Piece) []*lang.Piece) (rules []lang.Rule) {
	forms, count := map[*lang.Piece][]*lang.Piece{}, 0
	for _, branch := range rule {
		for _, piece := range branch.Seq {
			forms[piece] = formsOf(piece)
			count = max(count, len(forms[piece]))
		}
	}
	for n := range count {
		mapped := slices.Clone(rule)
		for i := range mapped {
			mapped[i].Seq = slices.Clone(mapped[i].Seq)
			for at, piece := range mapped[i].Seq {
				if own := forms[piece]; own != nil {
					mapped[i].Seq[at] = own[min(n, len(own)-1)]
				}
			}
		}
		rules = append(rules, mapped)
	}
	return rules
}

// settlePiece returns a piece under the conventions of some texts, in each way that it could be, or nil if it stays.
func settlePiece(piece *lang.Piece, texts []string) (forms []*lang.Piece) {
	if local, ok := piece.Convert.(lang.LocalConversion); ok {
		for _, conversion := range local.Settle(texts) {
			form := *piece
			form.Convert = conversion
			forms = append(forms, &form)
		}
	}
	if piece.Loop != nil {
		settleInner := func(inner *lang.Piece) []*lang.Piece { return settlePiece(inner, texts) }
		for _, body := range mapRule(piece.Loop.Body, settleInner) {
			form, loop := *piece, *piece.Loop
			loop.Body, loop.View, form.Loop = body, settleView(loop.View, texts), &loop
			forms = append(forms, &form)
		}
	}
	for _, form := range forms {
		form.Span = slices.Clone(piece.Span)
		for i := range form.Span {
			form.Span[i].View = settleView(form.Span[i].View, texts)
		}
	}
	return forms
}

func settleView(v lang.View, texts []string) lang.View {
	if local, ok := v.(lang.LocalView); ok {
		return local.Settle(texts)
	}
	return v
}
