package main

import (
	"path/filepath"
	"slices"
	"strings"
)

// kindred lists the extensions under which one program's source may lie.
var kindred = [][]string{
	{".c", ".h", ".cc", ".cpp", ".cxx", ".hh", ".hpp", ".hxx", ".m", ".mm"},
	{".js", ".jsx", ".mjs", ".cjs", ".ts", ".tsx", ".mts", ".cts", ".vue", ".svelte"},
	{".py", ".pyi"},
	{".rb", ".rake", ".gemspec", ".ru"},
	{".yaml", ".yml"},
	{".html", ".htm"},
	{".css", ".scss", ".less"},
	{".sh", ".bash", ".zsh"},
	{".md", ".markdown", ".rst", ".txt"},
}

// languageOf returns what the files of one language share. It is empty where the name does not tell.
func languageOf(path string) string {
	extension := strings.ToLower(filepath.Ext(path))
	for _, family := range kindred {
		if slices.Contains(family, extension) {
			return family[0]
		}
	}
	return extension
}
