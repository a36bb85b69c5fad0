package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func folderWith(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func archiveModes(name string, data []byte) map[string]fs.FileMode {
	modes := map[string]fs.FileMode{}
	if strings.HasSuffix(name, zipSuffix) {
		for _, file := range must(zip.NewReader(bytes.NewReader(data), int64(len(data)))).File {
			modes[file.Name] = file.Mode().Perm()
		}
		return modes
	}
	r := tar.NewReader(must(gzip.NewReader(bytes.NewReader(data))))
	for {
		header, err := r.Next()
		if errors.Is(err, io.EOF) {
			return modes
		}
		modes[must(header, err).Name] = header.FileInfo().Mode().Perm()
	}
}

func TestArchivesUnpackIntoOneFolderWithAnExecutable(t *testing.T) {
	files := contents{}
	files.add("tdx", []byte("binary"), 0o755)
	files.add("docs/format.md", []byte("text"), 0o644)
	want := map[string]fs.FileMode{
		"tdx-1.2.3/": 0o755, "tdx-1.2.3/tdx": 0o755, "tdx-1.2.3/docs/": 0o755, "tdx-1.2.3/docs/format.md": 0o644,
	}
	for _, suffix := range []string{tarSuffix, zipSuffix} {
		archive := filepath.Join(t.TempDir(), "tdx-1.2.3"+suffix)
		if err := writeArchive(archive, files); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, archiveModes(archive, must(os.ReadFile(archive)))); diff != "" {
			t.Errorf("%s (-want +got):\n%s", suffix, diff)
		}
	}
}

func TestChecksumsAreInTheFormatOfSha256sum(t *testing.T) {
	dir := folderWith(t, map[string]string{"a.zip": "abc"})
	list := filepath.Join(dir, "SHA256SUMS")
	if err := writeChecksums(list, []string{filepath.Join(dir, "a.zip")}); err != nil {
		t.Fatal(err)
	}
	const want = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  a.zip\n"
	if got := string(must(os.ReadFile(list))); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNoticesHoldEveryLicenceFileAndNoCode(t *testing.T) {
	dir := folderWith(t, map[string]string{"License.txt": "terms\n", "NOTICE": "credit", "license.go": "package x"})
	const want = "\n==== x v1: License.txt ====\n\nterms\n\n==== x v1: NOTICE ====\n\ncredit\n"
	if got := must(notices([]dependency{{"x v1", dir}})); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestADependencyWithoutALicenceStopsTheRelease(t *testing.T) {
	_, err := notices([]dependency{{"x v1", folderWith(t, map[string]string{"x.go": "package x"})}})
	if err == nil || !strings.Contains(err.Error(), "x v1 has no licence file") {
		t.Errorf("got %v", err)
	}
}

func TestAnUnknownTargetNamesTheKnownOnes(t *testing.T) {
	_, err := chooseTargets("plan9-x64")
	const want = "linux-x64, linux-arm64, darwin-x64, darwin-arm64, win32-x64, win32-arm64"
	if err == nil || !strings.HasSuffix(err.Error(), want) {
		t.Errorf("got %v", err)
	}
}
