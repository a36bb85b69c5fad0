package sequence

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
)

// tidy joins neighbouring constants, and moves into a loop's body the text that wraps each of its items.
// It reuses the sequence's memory.
func (p *problem) tidy(seq lang.Seq) lang.Seq {
	seq = joinConstants(seq)
	for i, piece := range seq {
		if piece.Loop == nil || piece.Optional || !treatsItemsAlike(piece.Loop) {
			continue
		}
		// An empty list has no items to carry that text, so an example with one may show that it belongs outside.
		if wrapped := wrap(seq, i); wrapped != nil && p.runner.GivesAll(lang.Only(wrapped...), p.rows) {
			copy(seq, wrapped)
		}
	}
	return joinConstants(seq)
}

// joinConstants makes one of each run of constants, and drops the empty ones. It reuses the sequence's memory.
func joinConstants(seq lang.Seq) lang.Seq {
	joined := seq[:0]
	for _, piece := range seq {
		switch last := len(joined) - 1; {
		case piece.Source != lang.Constant:
			joined = append(joined, piece)
		case piece.Constant == "":
		case last >= 0 && joined[last].Source == lang.Constant:
			joined[last] = &lang.Piece{Constant: joined[last].Constant + piece.Constant}
		default:
			joined = append(joined, piece)
		}
	}
	return joined
}

func treatsItemsAlike(loop *lang.Arrange) bool {
	whole := loop.Order == nil || loop.Order == lang.Reversed
	return whole && loop.First == nil && loop.LastSeparator == "" && len(loop.Body) <= 1
}

// wrap rewrites `"<", items joined by ">, <", ">"` as `items each as "<", itself, ">", joined by ", "`.
// It returns a sequence of the same length, or nil if nothing wraps the items of piece i.
func wrap(seq lang.Seq, i int) lang.Seq {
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
		return nil
	}
	seq = slices.Clone(seq)
	body := lang.Seq{{Source: lang.Text}}
	if loop.Body != nil {
		body = loop.Body[0].Seq
	}
	body = slices.Concat(lang.Seq{{Constant: prefix}}, body, lang.Seq{{Constant: suffix}})
	loop.Body = lang.Only(joinConstants(body)...)
	loop.Separator = loop.Separator[len(suffix) : len(loop.Separator)-len(prefix)]
	piece := *seq[i]
	piece.Loop = &loop
	seq[i] = &piece
	if prefix != "" {
		seq[i-1] = &lang.Piece{Constant: strings.TrimSuffix(before, prefix)}
	}
	if suffix != "" {
		seq[i+1] = &lang.Piece{Constant: after[len(suffix):]}
	}
	return seq
}
