package convert

import (
	"fmt"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
)

const alphabet = 26

// Shift moves each letter from a to z along the alphabet, and round from its end.
type Shift struct{ By byte }

// Describe implements [lang.Conversion].
func (s Shift) Describe(subject string) string {
	return fmt.Sprintf("%s moved by %d in the alphabet", subject, (int(s.By)+alphabet/2-1)%alphabet-alphabet/2+1)
}

// Append implements [lang.Conversion].
func (s Shift) Append(dst []byte, text string) ([]byte, bool) {
	for _, b := range []byte(text) {
		if place := b | ' ' - 'a'; place < alphabet {
			b += (place+s.By)%alphabet - place
		}
		dst = append(dst, b)
	}
	return dst, true
}

// endLetters yields the first and last character of a short word.
type endLetters struct{}

func (endLetters) Noun() string { return "end letter" }

func (endLetters) Items(dst []lang.Range, text string, limit int) []lang.Range {
	const longest = 12
	if len(text) < 2 || len(text) > longest || chars.Kinds(text)&^chars.Letter != 0 {
		return dst
	}
	_, size := chars.Before(text, len(text))
	ends := []lang.Range{{Hi: chars.Next(text, 0)}, {Lo: len(text) - size, Hi: len(text)}}
	if ends[1].Lo < ends[0].Hi {
		ends = ends[:1]
	}
	if limit >= 0 {
		ends = ends[:min(limit, len(ends))]
	}
	return append(dst, ends...)
}

// Shifts are the families that shift a whole text, or a letter at one end of it.
var Shifts = []lang.Family{{Read: readShifts}, {View: endLetters{}, Read: readShifts}}

func readShifts(inputs []string) lang.Solver {
	if inputs[0] == "" || inputs[0][0]|' '-'a' >= alphabet {
		return nil
	}
	return func(dst []lang.Fit, outputs []string) []lang.Fit {
		if outputs[0] == "" {
			return dst
		}
		shift := Shift{(outputs[0][0] - inputs[0][0] + alphabet) % alphabet}
		// One letter can be made any other, so only a neighbour is evidence.
		if shift.By == 0 || len(inputs[0]) < 5 && shift.By != 1 && shift.By != alphabet-1 {
			return dst
		}
		var room [32]byte
		for i, input := range inputs {
			if shifted, _ := shift.Append(room[:0], input[:min(len(input), len(outputs[i]))]); len(shifted) < len(input) || !strings.HasPrefix(outputs[i], string(shifted)) {
				return dst
			}
		}
		return append(dst, lang.Fit{Conversion: shift, Cost: cost.Shift})
	}
}
