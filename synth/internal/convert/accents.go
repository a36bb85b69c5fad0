package convert

import (
	"unicode/utf8"

	"tdx/synth/internal/chars"
)

// Unaccented strips accents, after a change of case if it has one.
type Unaccented struct{ Case *Case }

// Describe implements [lang.Conversion].
func (u Unaccented) Describe(subject string) string {
	if u.Case != nil {
		subject = u.Case.Describe(subject)
	}
	return subject + " without accents"
}

// Append implements [lang.Conversion].
func (u Unaccented) Append(dst []byte, text string) ([]byte, bool) {
	start := len(dst)
	if u.Case != nil {
		dst, _ = u.Case.Append(dst, text)
	} else {
		dst = append(dst, text...)
	}
	// No letter is longer without its accents, so the result can overwrite its source.
	rest, dst := dst[start:], dst[:start]
	for len(rest) > 0 {
		r, size := utf8.DecodeRune(rest)
		switch base := chars.Base(r); {
		case r >= 0x300 && r <= 0x36f: // a combining accent
		case r == 'ß':
			dst = append(dst, "ss"...)
		case base != r && utf8.RuneLen(base) <= size:
			dst = utf8.AppendRune(dst, base)
		default:
			dst = append(dst, rest[:size]...)
		}
		rest = rest[size:]
	}
	return dst, true
}

// Recases implements [lang.Recasing].
func (Unaccented) Recases() {}
