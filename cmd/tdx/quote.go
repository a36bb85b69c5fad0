package main

import (
	"fmt"
	"strings"

	"al.essio.dev/pkg/shellescape"

	"tdx/synth/tdxfile"
)

// shellQuote returns one word of a POSIX shell that stands for the text. What
// could steer a terminal, or be lost in copying, is spelled out inside $'…'.
func shellQuote(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && r != '\t' && tdxfile.Hidden(r) }) {
		return shellescape.Quote(text)
	}
	var b strings.Builder
	for _, r := range text {
		if r != '\'' && r != '\\' && r != '!' && !tdxfile.Hidden(r) {
			b.WriteRune(r)
			continue
		}
		// Three octal digits, unlike hexadecimal ones, cannot run into the next character.
		for _, c := range []byte(string(r)) {
			fmt.Fprintf(&b, `\%03o`, c)
		}
	}
	return "$'" + b.String() + "'"
}
