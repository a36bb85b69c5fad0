package doubt

import (
	"slices"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/exec"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/shape"
)

// appendUnread appends the text that no piece reads.
func appendUnread(dst []byte, r *exec.Run) []byte {
	text, uses := r.Record, r.Uses
	for at := 0; at < len(text); {
		next := lang.Range{Lo: len(text), Hi: len(text)}
		for i := range uses {
			if in := uses[i].In; in.Len() > 0 && in.Hi > at && in.Lo < next.Lo {
				next = in
			}
		}
		dst, at = append(dst, text[at:max(at, next.Lo)]...), next.Hi
	}
	return dst
}

// readerOf returns the index of a use that reads some of a token, or -1.
func readerOf(uses []lang.Use, token lang.Range) int {
	return slices.IndexFunc(uses, func(use lang.Use) bool { return use.In.Lo < token.Hi && token.Lo < use.In.Hi })
}

// dropped returns the kinds of character that the pieces leave unread, apart from the rest of a token that one cuts.
func dropped(r *exec.Run) (kinds shape.Kinds) {
	text, uses := r.Record, r.Uses
	for at := 0; at < len(text); {
		end := chars.TokenEnd(text, at)
		if i := readerOf(uses, lang.Range{Lo: at, Hi: end}); i < 0 {
			kinds |= shape.At(text, at)
		} else if read := uses[i].In.Hi; read > end {
			end = max(end, chars.TokenStart(text, read))
		}
		at = end
	}
	return kinds
}

// overlaps reports whether two pieces read some of the same text.
func overlaps(r *exec.Run) bool {
	for i, use := range r.Uses {
		if use.In.Len() > 0 && readerOf(r.Uses[:i], use.In) >= 0 {
			return true
		}
	}
	return false
}
