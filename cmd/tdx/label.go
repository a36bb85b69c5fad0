package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// diffLabel names a file so that git apply, which drops the first folder, and patch -p0 find the same one.
// Neither follows links, so they are resolved. A file outside the current directory has its absolute
// path: git would take ../name for name.
func diffLabel(path string) string {
	if path == standardInput {
		return inputName(path)
	}
	here, _ := os.Getwd() // Without it, the path stays as it was given.
	here, path = resolved(here), resolved(path)
	if !filepath.IsAbs(path) {
		path = filepath.Join(here, path)
	}
	if below, err := filepath.Rel(here, path); err == nil && filepath.IsLocal(below) {
		return quoteLabel("./" + filepath.ToSlash(below))
	}
	return quoteLabel(filepath.ToSlash(path))
}

func resolved(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// quoteLabel spells a name as git does: in quotes with C's escapes if it needs any, and with a tab
// after it if it holds a space. A last space needs the quotes too, or patch would drop it.
func quoteLabel(name string) string {
	const special, letters = "\a\b\t\n\v\f\r\"\\", `abtnvfr"\`
	var b strings.Builder
	for _, c := range []byte(name) {
		switch i := strings.IndexByte(special, c); {
		case i >= 0:
			b.WriteString(`\` + letters[i:i+1])
		case c < ' ' || c > '~':
			fmt.Fprintf(&b, `\%03o`, c)
		default:
			b.WriteByte(c)
		}
	}
	label := b.String()
	if label != name || strings.HasSuffix(name, " ") {
		label = `"` + label + `"`
	}
	if strings.Contains(name, " ") {
		label += "\t"
	}
	return label
}
