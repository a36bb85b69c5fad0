package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"testing"
)

// BenchmarkGigabytePipe reports the peak memory of apply on 1 GB from a pipe.
func BenchmarkGigabytePipe(b *testing.B) { benchmarkPipe(b, 1<<30) }

// BenchmarkLargeDiff does so for a diff of 256 MB in which every line changes.
func BenchmarkLargeDiff(b *testing.B) { benchmarkPipe(b, 256<<20, "--diff") }

func benchmarkPipe(b *testing.B, total int, flags ...string) {
	tdx, job := buildBinary(b), benchJobs[0]
	block := job.text(100_000)
	b.SetBytes(int64(total))
	for b.Loop() {
		cmd := exec.Command(tdx, job.arguments(flags...)...)
		stdin, err := cmd.StdinPipe()
		if err != nil {
			b.Fatal(err)
		}
		if err := cmd.Start(); err != nil {
			b.Fatal(err)
		}
		for sent := 0; sent < total; sent += len(block) {
			if _, err := stdin.Write(block); err != nil {
				b.Fatal(err)
			}
		}
		b.ReportMetric(megabytes(b, cmd.Process.Pid, "VmHWM"), "peak-MB")
		stdin.Close()
		if err := cmd.Wait(); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkIdleServer reports the memory of a server that has answered for one tdx file.
// Its own is what is left without the pages of the program, which all its processes share.
func BenchmarkIdleServer(b *testing.B) {
	tdx := buildBinary(b)
	messages := []string{
		`{"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": {"capabilities": {}}}`,
		`{"jsonrpc": "2.0", "method": "initialized", "params": {}}`,
		`{"jsonrpc": "2.0", "method": "textDocument/didOpen", "params": {"textDocument":
			{"uri": "untitled:a.tdx", "version": 1, "text": "Ada Lovelace => Lovelace, Ada"}}}`,
	}
	for b.Loop() {
		cmd := exec.Command(tdx, "lsp")
		stdin, inErr := cmd.StdinPipe()
		stdout, outErr := cmd.StdoutPipe()
		if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
			b.Fatal(err)
		}
		for _, message := range messages {
			fmt.Fprintf(stdin, "Content-Length: %d\r\n\r\n%s", len(message), message)
		}
		if !regexp.MustCompile("publishDiagnostics").MatchReader(bufio.NewReader(stdout)) {
			b.Fatal("the server sent no diagnostics")
		}
		b.ReportMetric(megabytes(b, cmd.Process.Pid, "VmRSS"), "resident-MB")
		b.ReportMetric(megabytes(b, cmd.Process.Pid, "RssAnon"), "own-MB")
		stdin.Close()
		if err := cmd.Wait(); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(0, "ns/op")
}

// megabytes asks a live process: the figure that comes with its exit includes its parent's memory.
func megabytes(b *testing.B, pid int, measure string) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if err != nil {
		b.Fatal(err)
	}
	kilobytes, err := strconv.ParseFloat(string(regexp.MustCompile(measure + `:\s*(\d+)`).FindSubmatch(status)[1]), 64)
	if err != nil {
		b.Fatal(err)
	}
	return kilobytes / 1024
}
