package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"tdx/editors/vscode"
)

const serverPackage = "./cmd/tdx"

// builder holds what the builds for all targets share.
type builder struct {
	root       string // the checkout
	extension  string // the VS Code extension's folder
	scratch    string // a temporary folder, for the caller to remove
	version    string
	npmNotices string
}

// server is a built tdx binary.
type server struct {
	target  target
	path    string
	notices string // the licences of the code linked into it
}

// newBuilder finds the checkout and bundles the extension's code.
func newBuilder(ctx context.Context) (*builder, error) {
	root, err := output(ctx, "", nil, "go", "list", "-m", "-f", "{{.Dir}}", "tdx")
	if err != nil {
		return nil, err
	}
	b := &builder{root: root, extension: filepath.Join(root, "editors", "vscode"), version: vscode.Version()}
	if err := b.bundleExtension(ctx); err != nil {
		return nil, err
	}
	if b.npmNotices, err = npmNotices(ctx, b.extension); err != nil {
		return nil, err
	}
	b.scratch, err = os.MkdirTemp("", "tdx-release-")
	return b, err
}

func (b *builder) buildServer(ctx context.Context, t target) (server, error) {
	s := server{target: t, path: filepath.Join(b.scratch, t.name(), t.binaryName())}
	_, err := output(ctx, b.root, t.env(), "go", "build", "-trimpath", "-ldflags", "-s -w", "-o", s.path, serverPackage)
	if err != nil {
		return server{}, err
	}
	s.notices, err = goNotices(ctx, b.root, t)
	return s, err
}

// manifest is the part of an npm package.json that a release needs.
type manifest struct {
	Name    string `json:"name"`
	Version string `json:"version"`
}

func readManifest(dir string) (manifest, error) {
	path := filepath.Join(dir, "package.json")
	data, err := os.ReadFile(path)
	if err != nil {
		return manifest{}, err
	}
	var m manifest
	if err := json.Unmarshal(data, &m); err != nil {
		return manifest{}, fmt.Errorf("reading %s: %w", path, err)
	}
	return m, nil
}

// output runs a program and returns its trimmed standard output.
func output(ctx context.Context, dir string, env []string, program string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), env...)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w", program, strings.Join(args, " "), err)
	}
	return strings.TrimSpace(string(out)), nil
}
