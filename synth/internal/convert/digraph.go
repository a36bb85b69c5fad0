package convert

import (
	"strings"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
)

// digraphs writes the letters that German and the Nordic languages spell with two where they cannot be typed.
var digraphs = &Escape{"with ä as ae, ß as ss and so on", always(strings.NewReplacer(
	"ä", "ae", "ö", "oe", "ü", "ue", "ß", "ss", "å", "aa", "æ", "ae", "ø", "oe",
	"Ä", "Ae", "Ö", "Oe", "Ü", "Ue", "Å", "Aa", "Æ", "Ae", "Ø", "Oe",
).Replace)}

// Digraphs is the family of that one conversion.
var Digraphs = lang.Family{Read: func(inputs []string) lang.Solver {
	if !strings.ContainsAny(strings.Join(inputs, ""), "äöüßåæøÄÖÜÅÆØ") {
		return nil
	}
	return func(dst []lang.Fit, outputs []string) []lang.Fit {
		if digraphs.fits(inputs, outputs) {
			dst = append(dst, lang.Fit{Conversion: digraphs, Cost: cost.Escape})
		}
		return dst
	}
}}
