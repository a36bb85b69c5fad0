package main

// The benchmarks of apply. "make bench" runs the chief ones.
//
// Against mawk, and sed if asked, as whole processes, with a table of ratios:
//
//	go test ./cmd/tdx -run '^$' -bench AgainstPeers -benchtime 3x
//	go test ./cmd/tdx -run '^$' -bench AgainstPeers/dates -benchtime 3x -lines 200000 -sed
//
// The same jobs in this process, for a profile:
//
//	go test ./cmd/tdx -run '^$' -bench Stream/dates -cpuprofile cpu.out

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"text/tabwriter"
	"time"
)

var (
	benchLines = flag.Int("lines", 1_000_000, "lines in each input of the apply benchmarks")
	benchSed   = flag.Bool("sed", false, "time GNU sed too in the apply benchmarks")
)

// buildBinary builds tdx as a release does, since a test binary starts more slowly.
func buildBinary(b *testing.B) string {
	path := filepath.Join(b.TempDir(), "tdx")
	build := exec.Command("go", "build", "-o", path, ".")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	return path
}

func (j benchJob) text(lines int) []byte {
	if j.long {
		lines /= 10
	}
	random := rand.New(rand.NewPCG(1, 2))
	var text []byte
	for range lines {
		text = append(append(text, j.line(random)...), '\n')
	}
	return text
}

func (j benchJob) writeInput(b *testing.B) (path string, size int) {
	path, text := filepath.Join(b.TempDir(), "input"), j.text(*benchLines)
	if err := os.WriteFile(path, text, 0o600); err != nil {
		b.Fatal(err)
	}
	return path, len(text)
}

func (j benchJob) arguments(more ...string) []string {
	return append([]string{"apply", "-e", strings.Join(j.examples, "\n")}, more...)
}

// timing is the best of several runs.
type timing struct{ wall, cpu time.Duration }

// run times a command, whose output is dropped if stdout is nil.
func (t *timing) run(stdout io.Writer, name string, args ...string) error {
	var stderr bytes.Buffer
	cmd := exec.Command(name, args...)
	// The peers are fastest on bytes, which is enough for these jobs.
	cmd.Env, cmd.Stdout, cmd.Stderr = append(os.Environ(), "LC_ALL=C"), stdout, &stderr
	start := time.Now()
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("%s: %w\n%s", filepath.Base(name), err, &stderr)
	}
	if wall := time.Since(start); t.wall == 0 || wall < t.wall {
		*t = timing{wall, cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()}
	}
	return nil
}

// outputOf runs a command into a file, which costs it less than a pipe would.
func (t *timing) outputOf(b *testing.B, name string, args ...string) []byte {
	file, err := os.CreateTemp(b.TempDir(), "output")
	if err != nil {
		b.Fatal(err)
	}
	defer file.Close()
	if err := t.run(file, name, args...); err != nil {
		b.Fatal(err)
	}
	out, err := os.ReadFile(file.Name())
	if err != nil {
		b.Fatal(err)
	}
	return out
}

func requireEqualOutput(b *testing.B, name string, got, want []byte) {
	if bytes.Equal(got, want) {
		return
	}
	gotLines, wantLines := bytes.Split(got, []byte("\n")), bytes.Split(want, []byte("\n"))
	for i := range min(len(gotLines), len(wantLines)) {
		if !bytes.Equal(gotLines[i], wantLines[i]) {
			b.Fatalf("line %d: %s gives %q, its peer %q", i+1, name, gotLines[i], wantLines[i])
		}
	}
	b.Fatalf("%s gives %d lines, its peer %d", name, len(gotLines), len(wantLines))
}

type benchRow struct {
	name           string
	size           int
	tdx, mawk, sed timing
}

func (r benchRow) overMawk() float64 { return r.mawk.wall.Seconds() / r.tdx.wall.Seconds() }

// requirePeer skips a benchmark, and says so, unless a program is there. The scripts for sed are in GNU's dialect.
func requirePeer(b *testing.B, peer string) {
	_, err := exec.LookPath(peer)
	if peer == "sed" && exec.Command(peer, "--version").Run() != nil {
		peer, err = "GNU sed", exec.ErrNotFound
	}
	if err != nil {
		fmt.Printf("SKIPPED %s: install %s\n", b.Name(), peer)
		b.SkipNow()
	}
}

func BenchmarkAgainstPeers(b *testing.B) { againstPeers(b, benchJobs) }

// againstPeers fails unless tdx is sure of every line and all outputs are equal.
func againstPeers(b *testing.B, jobs []benchJob) {
	requirePeer(b, "mawk")
	tdx := buildBinary(b)
	var rows []benchRow
	for _, job := range jobs {
		b.Run(job.name, func(b *testing.B) {
			input, size := job.writeInput(b)
			row := benchRow{name: job.name, size: size}
			want := new(timing).outputOf(b, "mawk", job.awk, input)
			requireEqualOutput(b, "tdx", new(timing).outputOf(b, tdx, job.arguments(input)...), want)
			if job.sed != "" && *benchSed {
				requirePeer(b, "sed")
				requireEqualOutput(b, "sed", row.sed.outputOf(b, "sed", "-E", job.sed, input), want)
			}
			for b.Loop() {
				if err := row.tdx.run(nil, tdx, job.arguments(input)...); err != nil {
					b.Fatal(err)
				}
				if err := row.mawk.run(nil, "mawk", job.awk, input); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(row.tdx.wall), "ns/op")
			b.ReportMetric(row.overMawk(), "x-mawk")
			if row.sed.wall > 0 {
				b.ReportMetric(row.sed.wall.Seconds()/row.tdx.wall.Seconds(), "x-sed")
			}
			rows = append(rows, row)
		})
	}
	printRatios(rows)
}

func printRatios(rows []benchRow) {
	if len(rows) == 0 {
		return
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "job\tMB\ttdx ms\tmawk ms\tx mawk\ttdx CPU ms\tmawk CPU ms\t")
	for _, r := range rows {
		fmt.Fprintf(table, "%s\t%.0f\t%d\t%d\t%.2f\t%d\t%d\t\n", r.name, float64(r.size)/1e6,
			r.tdx.wall.Milliseconds(), r.mawk.wall.Milliseconds(), r.overMawk(),
			r.tdx.cpu.Milliseconds(), r.mawk.cpu.Milliseconds())
	}
	table.Flush()
	slices.SortFunc(rows, func(a, b benchRow) int { return cmp.Compare(a.overMawk(), b.overMawk()) })
	worst, best := rows[0], rows[len(rows)-1]
	median := (rows[(len(rows)-1)/2].overMawk() + rows[len(rows)/2].overMawk()) / 2
	fmt.Printf("%d jobs, times mawk's speed: worst %.2f (%s), median %.2f, best %.2f (%s)\n",
		len(rows), worst.overMawk(), worst.name, median, best.overMawk(), best.name)
}

func BenchmarkStream(b *testing.B) {
	for _, job := range benchJobs {
		b.Run(job.name, func(b *testing.B) {
			input, size := job.writeInput(b)
			b.SetBytes(int64(size))
			runInProcess(b, job.arguments(input))
		})
	}
}

// BenchmarkOneLine times a whole process: start, learn, apply, exit.
func BenchmarkOneLine(b *testing.B) {
	tdx, job := buildBinary(b), benchJobs[0]
	for b.Loop() {
		cmd := exec.Command(tdx, job.arguments()...)
		cmd.Stdin = strings.NewReader("Alan Turing\n")
		if out, err := cmd.Output(); err != nil || string(out) != "Turing, Alan\n" {
			b.Fatalf("got %q, %v", out, err)
		}
	}
}
