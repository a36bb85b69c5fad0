package tdxfile

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// quotedCharacters is the most that Quote shows of a text.
const quotedCharacters = 60

// Quote returns users' text for a message or a title: shortened if it is long,
// [Visible], and in quotes of a kind that it does not hold, where there is one.
func Quote(text string) string {
	text = Visible(Shorten(text, quotedCharacters))
	switch {
	case !strings.Contains(text, `"`):
		return `"` + text + `"`
	case !strings.Contains(text, "'"):
		return "'" + text + "'"
	default:
		return "«" + text + "»"
	}
}

// Shorten cuts a text after so many characters, and marks the cut with "…".
func Shorten(text string, characters int) string {
	if len(text) <= characters {
		return text
	}
	// One character can hold any number of combining marks, so bytes are bounded too.
	const bytesPerCharacter = 32
	end, state := 0, -1
	for range characters {
		var cluster string
		cluster, _, _, state = uniseg.FirstGraphemeClusterInString(text[end:], state)
		if end+len(cluster) > characters*bytesPerCharacter {
			break
		}
		if end += len(cluster); end == len(text) {
			return text
		}
	}
	return text[:end] + "…"
}

// Contrast returns some texts without most of the start that they share, if that would fill
// what is shown of them, which is so many characters.
func Contrast(characters int, texts ...string) []string {
	const lead = 8 // bytes kept at least before the first difference
	shared, longest := len(texts[0]), 0
	for _, text := range texts {
		n := 0
		for n < min(shared, len(text)) && text[n] == texts[0][n] {
			n++
		}
		shared, longest = n, max(longest, utf8.RuneCountInString(text))
	}
	if len(texts) == 1 || longest <= characters || shared <= max(characters/2, lead) {
		return texts
	}
	start := shared - lead
	from := max(start-lead, 0)
	if space := strings.LastIndexAny(texts[0][from:start+1], " \t\n"); space >= 0 {
		start = from + space + 1
	}
	for start > 0 && !utf8.RuneStart(texts[0][start]) {
		start--
	}
	cut := make([]string, len(texts))
	for i, text := range texts {
		cut[i] = "…" + text[start:]
	}
	return cut
}

// QuoteEach is [Quote] for some versions of a text, which must show where they differ.
func QuoteEach(texts ...string) (quoted []string) {
	for _, text := range Contrast(quotedCharacters, texts...) {
		quoted = append(quoted, Quote(text))
	}
	return quoted
}

// Visible returns the text on one line, with an escape such as \n or \x1b for
// all that would be invisible or could steer a terminal.
func Visible(text string) string {
	var b strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		if Hidden(r) || r == utf8.RuneError && size == 1 {
			quoted := strconv.QuoteToASCII(text[:size])
			b.WriteString(quoted[1 : len(quoted)-1])
		} else {
			b.WriteString(text[:size])
		}
		text = text[size:]
	}
	return b.String()
}

// Hidden reports whether a character cannot be shown as itself. The joiners are
// let through, because emoji and several scripts are spelled with them.
func Hidden(r rune) bool { return !unicode.IsPrint(r) && !unicode.Is(unicode.Join_Control, r) }

// Count returns such words as "1 line" or "2 lines".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
