// Package vscode gives the programs their version. It stands in the extension's manifest, as npm requires.
package vscode

import (
	_ "embed"
	"strings"
)

//go:embed package.json
var manifest string

// Version returns the version of tdx. Every start asks for it, so the manifest is not decoded.
func Version() string {
	_, rest, _ := strings.Cut(manifest, `"version": "`)
	version, _, _ := strings.Cut(rest, `"`)
	return version
}
