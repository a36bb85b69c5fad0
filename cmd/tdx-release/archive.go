package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

const (
	tarSuffix = ".tar.gz"
	zipSuffix = ".zip"
)

// shipped is what an archive holds of the checkout, where git tracks it.
var shipped = []string{
	"LICENSE", "README.md", "CHANGELOG.md", "docs", "testdata/tour",
	"editors/neovim", ":!editors/neovim/scripts", ":!editors/neovim/tests",
}

func (b *builder) packArchive(ctx context.Context, s server, archive string) error {
	tracked, err := output(ctx, b.root, nil, "git", append([]string{"ls-files", "-z", "--"}, shipped...)...)
	if err != nil {
		return err
	}
	names := strings.FieldsFunc(tracked, func(r rune) bool { return r == 0 })
	files := contents{}
	if err := errors.Join(files.copy(b.root, names...), files.addServer(".", s, "")); err != nil {
		return err
	}
	return writeArchive(archive, files)
}

// writeArchive writes a zip or a gzipped tar file that unpacks into one folder of its own name.
func writeArchive(archive string, files contents) error {
	var packed bytes.Buffer
	var err error
	if folder, isZip := strings.CutSuffix(filepath.Base(archive), zipSuffix); isZip {
		w := zip.NewWriter(&packed)
		err = errors.Join(w.AddFS(files.under(folder).fs()), w.Close())
	} else {
		compressor := gzip.NewWriter(&packed)
		w := tar.NewWriter(compressor)
		err = errors.Join(w.AddFS(files.under(strings.TrimSuffix(folder, tarSuffix)).fs()), w.Close(), compressor.Close())
	}
	if err != nil {
		return fmt.Errorf("packing %s: %w", archive, err)
	}
	return os.WriteFile(archive, packed.Bytes(), 0o644)
}

// writeChecksums writes the list that `sha256sum --check` reads.
func writeChecksums(list string, files []string) error {
	var lines []byte
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		lines = fmt.Appendf(lines, "%x  %s\n", sha256.Sum256(data), filepath.Base(file))
	}
	return os.WriteFile(list, lines, 0o644)
}
