package main

import (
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
		b.ReportMetric(peakKilobytes(b, cmd.Process.Pid)/1024, "peak-MB")
		stdin.Close()
		if err := cmd.Wait(); err != nil {
			b.Fatal(err)
		}
	}
}

// peakKilobytes asks a live process: the figure that comes with its exit includes its parent's memory.
func peakKilobytes(b *testing.B, pid int) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if err != nil {
		b.Fatal(err)
	}
	peak, err := strconv.ParseFloat(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]), 64)
	if err != nil {
		b.Fatal(err)
	}
	return peak
}
