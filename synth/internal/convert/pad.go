package convert

import (
	"fmt"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
)

// Pad fills a text out to a width, in characters.
type Pad struct {
	Width int
	Fill  byte
	Left  bool
}

// Describe implements [lang.Conversion].
func (p Pad) Describe(subject string) string {
	side := "right"
	if p.Left {
		side = "left"
	}
	return fmt.Sprintf("%s padded on the %s with %s to %d", subject, side, lang.Quote(string(p.Fill)), p.Width)
}

// Append implements [lang.Conversion].
func (p Pad) Append(dst []byte, text string) ([]byte, bool) {
	if !p.Left {
		dst = append(dst, text...)
	}
	for n := chars.Count(text); n < p.Width; n++ {
		dst = append(dst, p.Fill)
	}
	if p.Left {
		dst = append(dst, text...)
	}
	return dst, true
}

// Fill returns the length of the run of one filling character that starts text.
func Fill(text string) int {
	if text == "" || !strings.Contains(" 0.-_*#=", text[:1]) {
		return 0
	}
	return len(text) - len(strings.TrimLeft(text, text[:1]))
}
