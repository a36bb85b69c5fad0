package doubt

import (
	"slices"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/shape"
)

// appendUnread appends the text that no piece reads.
func appendUnread(dst []byte, uses []lang.Use, text string) []byte {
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

// reading returns the index of a use that reads some of a token, or -1.
func reading(uses []lang.Use, token lang.Range) int {
	return slices.IndexFunc(uses, func(use lang.Use) bool { return use.In.Lo < token.Hi && token.Lo < use.In.Hi })
}

// dropped returns the kinds of character that the pieces leave unread, apart from the rest of a token that one starts or ends in.
func dropped(uses []lang.Use, text string) (kinds shape.Kinds) {
	for at := 0; at < len(text); {
		end := chars.TokenEnd(text, at)
		if i := reading(uses, lang.Range{Lo: at, Hi: end}); i < 0 {
			kinds |= shape.At(text, at)
		} else if read := uses[i].In.Hi; read > end {
			end = max(end, chars.TokenStart(text, read))
		}
		at = end
	}
	return kinds
}

// overlap reports whether two pieces read some of the same text.
func overlap(uses []lang.Use) bool {
	for i := range uses {
		if reading(uses[:i], uses[i].In) >= 0 && uses[i].In.Len() > 0 {
			return true
		}
	}
	return false
}
