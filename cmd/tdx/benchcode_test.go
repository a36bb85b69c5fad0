package main

// A rewrite of Go's own source, against ast-grep on the tree and against sed on one stream:
//
//	.ci/with ast-grep -- go test ./cmd/tdx -run '^$' -bench 'RewriteAgainst' -benchtime 3x
//
// The same in this process, for a profile:
//
//	go test ./cmd/tdx -run '^$' -bench RewriteInProcess/tree -cpuprofile cpu.out

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// The job swaps two arguments, which sed can do only where they are simple.
const (
	swapExamples = "strings.HasPrefix(name, \"go\") => hasPrefix(\"go\", name)\n" +
		"strings.HasPrefix(f.Path(), dir) => hasPrefix(dir, f.Path())"
	swapPattern, swapTemplate = "strings.HasPrefix($A, $B)", "hasPrefix($B, $A)"
	swapScript                = `s/strings\.HasPrefix\(([^,]*), ([^()]*)\)/hasPrefix(\2, \1)/g`
)

func goSource(b *testing.B) string {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		b.Fatal(err)
	}
	return resolved(filepath.Join(strings.TrimSpace(string(root)), "src"))
}

// goStream joins the Go files of the tree in one file, less the test data, which is broken on purpose.
func goStream(b *testing.B) (path string, size int) {
	var text []byte
	err := filepath.WalkDir(goSource(b), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == "testdata" {
			return fs.SkipDir
		}
		if err != nil || entry.IsDir() || filepath.Ext(path) != ".go" {
			return err
		}
		data, err := os.ReadFile(path)
		text = append(text, data...)
		return err
	})
	path = filepath.Join(b.TempDir(), "all.go")
	if err := errors.Join(err, os.WriteFile(path, text, 0o600)); err != nil {
		b.Fatal(err)
	}
	return path, len(text)
}

// With --force, near misses do not make the run a failure.
func treeArguments(b *testing.B) []string {
	return []string{"apply", "--force", "-e", swapExamples, "--diff", "-g", "*.go", goSource(b)}
}

func streamArguments(path string) []string {
	return []string{"apply", "--force", "-e", swapExamples, path}
}

func BenchmarkRewriteAgainstAstGrep(b *testing.B) {
	pairRewrites(b, treeArguments(b), "ast-grep", "run", "-l", "go", "-p", swapPattern, "-r", swapTemplate, goSource(b))
}

func BenchmarkRewriteAgainstSed(b *testing.B) {
	path, _ := goStream(b)
	pairRewrites(b, streamArguments(path), "sed", "-E", swapScript, path)
}

// pairRewrites times tdx and a peer in turns. It fails unless they change about as many sites:
// they differ on comments and on nested calls.
func pairRewrites(b *testing.B, arguments []string, peer string, peerArguments ...string) {
	requirePeer(b, peer)
	tdx, result := buildBinary(b), regexp.MustCompile(`\bhasPrefix\(`)
	sites := float64(len(result.FindAllIndex(new(timing).outputOf(b, tdx, arguments...), -1)))
	peerSites := float64(len(result.FindAllIndex(new(timing).outputOf(b, peer, peerArguments...), -1)))
	if sites == 0 || sites < 0.9*peerSites || peerSites < 0.9*sites {
		b.Fatalf("tdx changes %.0f sites, and %s %.0f", sites, peer, peerSites)
	}
	var ours, theirs timing
	for b.Loop() {
		if err := errors.Join(ours.run(nil, tdx, arguments...), theirs.run(nil, peer, peerArguments...)); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(ours.wall), "ns/op")
	b.ReportMetric(theirs.wall.Seconds()/ours.wall.Seconds(), "x-"+peer)
	b.ReportMetric(theirs.cpu.Seconds()/ours.cpu.Seconds(), "x-"+peer+"-CPU")
	b.ReportMetric(sites, "sites")
	b.ReportMetric(peerSites, "peer-sites")
}

func BenchmarkRewriteInProcess(b *testing.B) {
	b.Run("tree", func(b *testing.B) { runInProcess(b, treeArguments(b)) })
	b.Run("stream", func(b *testing.B) {
		path, size := goStream(b)
		b.SetBytes(int64(size))
		runInProcess(b, streamArguments(path))
	})
}

func runInProcess(b *testing.B, arguments []string) {
	b.ReportAllocs()
	for b.Loop() {
		var stderr bytes.Buffer
		root := newRootCommand()
		root.SetArgs(arguments)
		root.SetOut(io.Discard)
		root.SetErr(&stderr)
		if err := root.Execute(); err != nil {
			b.Fatalf("%v\n%s", err, &stderr)
		}
	}
}
