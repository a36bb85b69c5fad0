package main

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

func (b *builder) bundleExtension(ctx context.Context) error {
	if _, err := os.Stat(filepath.Join(b.extension, "node_modules")); errors.Is(err, fs.ErrNotExist) {
		if _, err := output(ctx, b.extension, nil, "npm", "ci"); err != nil {
			return err
		}
	}
	_, err := output(ctx, b.extension, nil, "npm", "run", "bundle")
	return err
}

// packExtension writes a .vsix with the server inside. It works on a copy of
// the extension, so that no other platform's server is left in the checkout.
func (b *builder) packExtension(ctx context.Context, s server, vsix string) error {
	vsix, err := filepath.Abs(vsix)
	if err != nil {
		return err
	}
	stage := filepath.Join(b.scratch, "extension-"+s.target.name())
	files := contents{}
	err = errors.Join(
		files.copy(b.extension, "package.json", "README.md", "language", "media", "dist/extension.js"),
		files.copy(b.root, "LICENSE"),
		files.addServer("bin", s, b.npmNotices),
	)
	if err != nil {
		return err
	}
	if err := os.CopyFS(stage, files.fs()); err != nil {
		return err
	}
	vsce := filepath.Join(b.extension, "node_modules", "@vscode", "vsce", "vsce")
	_, err = output(ctx, stage, nil, "node", vsce, "package", "--no-dependencies",
		"--allow-missing-repository", "--target", s.target.name(), "--out", vsix)
	return err
}
