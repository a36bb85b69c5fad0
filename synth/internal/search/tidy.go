package search

import (
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
)

// tidy joins neighbouring constants, and moves into a loop's body the text that wraps each of its items.
func tidy(seq lang.Seq) lang.Seq {
	var joined lang.Seq
	for _, piece := range seq {
		if last := len(joined) - 1; last >= 0 && piece.Source == lang.Constant && joined[last].Source == lang.Constant {
			joined[last] = &lang.Piece{Constant: joined[last].Constant + piece.Constant}
		} else {
			joined = append(joined, piece)
		}
	}
	for i, piece := range joined {
		if piece.Loop != nil && piece.Loop.First == nil && piece.Loop.LastSeparator == "" && len(piece.Loop.Body) <= 1 &&
			!piece.Optional && (piece.Loop.Order == nil || piece.Loop.Order == lang.Reversed) {
			wrap(joined, i)
		}
	}
	return withoutEmpty(joined)
}

// wrap rewrites `"<", items joined by ">, <", ">"` as `items each as "<", itself, ">", joined by ", "`.
func wrap(seq lang.Seq, i int) {
	loop := *seq[i].Loop
	var before, after string
	if i > 0 {
		before = seq[i-1].Constant
	}
	if i+1 < len(seq) {
		after = seq[i+1].Constant
	}
	suffix := strings.TrimRight(loop.Separator[:chars.Shared(loop.Separator, after)], " \n")
	prefix := loop.Separator[len(suffix):]
	for !strings.HasSuffix(before, prefix) || strings.HasPrefix(prefix, " ") || strings.HasPrefix(prefix, "\n") {
		prefix = prefix[chars.Next(prefix, 0):]
	}
	if prefix+suffix == "" {
		return
	}
	body := lang.Seq{{Source: lang.Text}}
	if loop.Body != nil {
		body = loop.Body[0].Seq
	}
	loop.Body = lang.Only(tidy(append(append(lang.Seq{{Constant: prefix}}, body...), &lang.Piece{Constant: suffix}))...)
	loop.Separator = loop.Separator[len(suffix) : len(loop.Separator)-len(prefix)]
	piece := *seq[i]
	piece.Loop, seq[i] = &loop, &piece
	if prefix != "" {
		seq[i-1] = &lang.Piece{Constant: strings.TrimSuffix(before, prefix)}
	}
	if suffix != "" {
		seq[i+1] = &lang.Piece{Constant: after[len(suffix):]}
	}
}

func withoutEmpty(seq lang.Seq) lang.Seq {
	kept := seq[:0]
	for _, piece := range seq {
		if piece.Source != lang.Constant || piece.Constant != "" {
			kept = append(kept, piece)
		}
	}
	return kept
}
