package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const noticesHeading = "tdx includes the following software, each under its own licence.\n"

var licenceFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents|thirdpartynotices)(-\w+)?(\.md|\.txt)?$`)

// dependency is someone else's code that a release includes.
type dependency struct{ title, dir string }

// goNotices returns the licences of Go itself and of the modules linked into the server.
func goNotices(ctx context.Context, root string, t target) (string, error) {
	goroot, err := output(ctx, root, nil, "go", "env", "GOROOT")
	if err != nil {
		return "", err
	}
	listed, err := output(ctx, root, t.env(), "go", "list", "-deps", "-f",
		"{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}", serverPackage)
	if err != nil {
		return "", err
	}
	deps := []dependency{{"The Go standard library", goroot}}
	for _, line := range slices.Compact(slices.Sorted(strings.SplitSeq(listed, "\n"))) {
		if title, dir, ok := strings.Cut(line, "\t"); ok {
			deps = append(deps, dependency{title, dir})
		}
	}
	return notices(deps)
}

// npmNotices returns the licences of the packages bundled into the extension.
func npmNotices(ctx context.Context, extension string) (string, error) {
	listed, err := output(ctx, extension, nil, "npm", "ls", "--omit=dev", "--all", "--parseable")
	if err != nil {
		return "", err
	}
	var deps []dependency
	for _, line := range strings.Split(listed, "\n")[1:] { // the first is the extension itself
		dir := strings.TrimSpace(line)
		m, err := readManifest(dir)
		if err != nil {
			return "", err
		}
		deps = append(deps, dependency{m.Name + " " + m.Version, dir})
	}
	return notices(deps)
}

// notices joins the dependencies' licence files. One without any stops the release.
func notices(deps []dependency) (string, error) {
	var text strings.Builder
	for _, dep := range deps {
		entries, err := os.ReadDir(dep.dir)
		if err != nil {
			return "", err
		}
		entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool {
			return e.IsDir() || !licenceFile.MatchString(e.Name())
		})
		if len(entries) == 0 {
			return "", fmt.Errorf("%s has no licence file in %s", dep.title, dep.dir)
		}
		for _, entry := range entries {
			licence, err := os.ReadFile(filepath.Join(dep.dir, entry.Name()))
			if err != nil {
				return "", err
			}
			fmt.Fprintf(&text, "\n==== %s: %s ====\n\n%s\n", dep.title, entry.Name(), strings.TrimSpace(string(licence)))
		}
	}
	return text.String(), nil
}
