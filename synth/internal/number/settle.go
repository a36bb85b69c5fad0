package number

import (
	"strings"

	"tdx/synth/internal/lang"
)

// Settle implements [lang.LocalView].
func (s syntax) Settle(texts []string) lang.View { return s.settled(texts) }

// settled returns the syntax with the other decimal mark, if some numbers need that and none needs its own.
func (s syntax) settled(texts []string) syntax {
	other, needed := s, false
	other.decimalComma = !s.decimalComma
	outside := func(r rune) bool { return (r < '0' || r > '9') && r != '.' && r != ',' }
	for _, text := range texts {
		for numeral := range strings.FieldsFuncSeq(text, outside) {
			if numeral = strings.Trim(numeral, ".,"); !strings.ContainsAny(numeral, ".,") {
				continue
			}
			switch own, theirs := s.Read(numeral).valid(), other.Read(numeral).valid(); {
			case own && !theirs:
				return s
			case theirs && !own:
				needed = true
			}
		}
	}
	if needed {
		return other
	}
	return s
}

// Settle implements [lang.LocalConversion]. A number is likelier to be written as it is read than with the old mark.
func (c *conversion) Settle(texts []string) []lang.Conversion {
	own, decimal := c.source.(syntax)
	if !decimal || own.settled(texts) == own {
		return nil
	}
	read := *c
	own.decimalComma = !own.decimalComma
	read.source = own
	f, digits := c.notation.(*format)
	if !digits || f.point == own.punctuation().point {
		return []lang.Conversion{&read}
	}
	marks, written := *f, read
	if marks.point = own.punctuation().point; marks.group == marks.point {
		marks.group = own.punctuation().group
	}
	written.notation = &marks
	return []lang.Conversion{&written, &read}
}
