package main

import (
	"cmp"
	"fmt"
	"strings"
)

// target is a platform, in Go's words.
type target struct{ goos, goarch string }

var targets = []target{
	{"linux", "amd64"}, {"linux", "arm64"},
	{"darwin", "amd64"}, {"darwin", "arm64"},
	{"windows", "amd64"}, {"windows", "arm64"},
}

// name is the platform in VS Code's words, which the release's files use too.
func (t target) name() string {
	renamed := map[string]string{"windows": "win32", "amd64": "x64"}
	return cmp.Or(renamed[t.goos], t.goos) + "-" + cmp.Or(renamed[t.goarch], t.goarch)
}

func (t target) binaryName() string {
	if t.goos == "windows" {
		return "tdx.exe"
	}
	return "tdx"
}

func (t target) archiveSuffix() string {
	if t.goos == "windows" {
		return zipSuffix
	}
	return tarSuffix
}

func (t target) env() []string {
	return []string{"GOOS=" + t.goos, "GOARCH=" + t.goarch, "CGO_ENABLED=0"}
}

// chooseTargets returns the named target, or all of them for the empty name.
func chooseTargets(name string) ([]target, error) {
	if name == "" {
		return targets, nil
	}
	var names []string
	for _, t := range targets {
		if t.name() == name {
			return []target{t}, nil
		}
		names = append(names, t.name())
	}
	return nil, fmt.Errorf("no target %q: choose one of %s", name, strings.Join(names, ", "))
}
