package convert

import (
	"html"
	"net/url"
	"strings"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
)

// Escape writes a text in some format's escapes, or reads it back.
type Escape struct {
	name   string
	change func(string) (string, error)
}

func always(change func(string) string) func(string) (string, error) {
	return func(text string) (string, error) { return change(text), nil }
}

var escapes = []*Escape{
	{"with % escapes decoded", url.PathUnescape},
	{"with % escapes and + decoded", url.QueryUnescape},
	{"with % escapes", always(func(text string) string { return strings.ReplaceAll(url.QueryEscape(text), "+", "%20") })},
	{"with % escapes and + for spaces", always(url.QueryEscape)},
	{"with HTML entities decoded", always(html.UnescapeString)},
	{"with &, < and > as HTML entities", always(strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace)},
	{`with &, <, > and " as HTML entities`, always(strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;").Replace)},
	{`with \ before each " and \`, always(strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace)},
}

// Describe implements [lang.Conversion].
func (e *Escape) Describe(subject string) string { return subject + " " + e.name }

// Append implements [lang.Conversion].
func (e *Escape) Append(dst []byte, text string) ([]byte, bool) {
	changed, err := e.change(text)
	return append(dst, changed...), err == nil
}

// fits reports whether the escape gives the start of each output, and changes some input.
func (e *Escape) fits(inputs, outputs []string) (changes bool) {
	for i, input := range inputs {
		changed, err := e.change(input)
		if err != nil || !strings.HasPrefix(outputs[i], changed) {
			return false
		}
		changes = changes || changed != input
	}
	return changes
}

// Escapes is the family of the escapes of URLs, HTML and quoted strings.
var Escapes = lang.Family{Read: func(inputs []string) lang.Solver {
	return func(dst []lang.Fit, outputs []string) []lang.Fit {
		marked := false
		for i := range inputs {
			marked = marked || strings.ContainsAny(inputs[i], `%&`) || strings.ContainsAny(outputs[i], `%&\`)
		}
		for _, escape := range escapes {
			if marked && escape.fits(inputs, outputs) {
				dst = append(dst, lang.Fit{Conversion: escape, Cost: cost.Escape})
			}
		}
		return dst
	}
}}
