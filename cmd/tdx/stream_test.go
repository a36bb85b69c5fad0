package main

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"tdx/synth"
)

const swapNames = "Ada Lovelace => Lovelace, Ada\nGrace Hopper => Hopper, Grace"

func TestOrderAndLineNumbersSurviveManyChunks(t *testing.T) {
	var in, want strings.Builder
	random := rand.New(rand.NewPCG(3, 4))
	for n := 1; n <= 200_000; n++ {
		line, out := "Ada Lovelace\n", "Lovelace, Ada\n"
		if n%25_000 == 0 {
			line, out = "?\n", "?\n"
		} else if random.IntN(2) == 0 {
			line, out = "Grace Hopper\r\n", "Hopper, Grace\r\n"
		}
		in.WriteString(line)
		want.WriteString(out)
	}
	stdout, stderr, status := run(in.String(), "tdx", "apply", "-e", swapNames)
	if stdout != want.String() || status != 1 {
		t.Errorf("exit status %d; the output is as wanted: %t", status, stdout == want.String())
	}
	for _, part := range []string{"<stdin>:25000: ", "<stdin>:125000: ", "8 lines", "3 more"} {
		if !strings.Contains(stderr, part) {
			t.Errorf("no %q in:\n%s", part, stderr)
		}
	}
}

func TestOutputFarLargerThanItsInput(t *testing.T) {
	out := strings.Repeat("0123456789", 1000)
	stdout, stderr, _ := run(strings.Repeat("a\n", 3000), "tdx", "apply", "-e", "a => "+out)
	if stdout != strings.Repeat(out+"\n", 3000) {
		t.Errorf("got %d bytes and %s", len(stdout), stderr)
	}
}

func TestASlowProducersLinesAppearAtOnce(t *testing.T) {
	cmd := exec.CommandContext(t.Context(), "tdx", "apply", "-e", swapNames)
	stdin, _ := cmd.StdinPipe()
	stdout, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	lines := bufio.NewReader(stdout)
	// The burst starts more workers, which must not hold back what follows it.
	for _, burst := range []int{1, 1, 2000, 1, 1} {
		if _, err := io.WriteString(stdin, strings.Repeat("Ada Lovelace\n", burst)); err != nil {
			t.Fatal(err)
		}
		for range burst {
			if line, err := lines.ReadString('\n'); line != "Lovelace, Ada\n" {
				t.Fatalf("got %q, %v", line, err)
			}
		}
	}
	stdin.Close()
	if err := cmd.Wait(); err != nil {
		t.Error(err)
	}
}

func TestARecordPastTheLimitIsRefusedAndItsFileKept(t *testing.T) {
	text := "Ada Lovelace\n" + strings.Repeat("x", synth.MaxRecordBytes+1<<20) + "\n"
	path := writeFile(t, filepath.Join(t.TempDir(), "long"), text)
	_, stderr, status := run("", "tdx", "apply", "--force", "-i", "-e", swapNames, path)
	if status != 2 || !strings.Contains(stderr, "[too-large]") || readFile(t, path) != text {
		t.Errorf("exit status %d: %s", status, stderr)
	}
}

// The diff is checked against an outside implementation.
func TestPatchTurnsTheDiffIntoTheOutput(t *testing.T) {
	needPrograms(t, "patch")
	t.Chdir(t.TempDir())
	const name, rule = "my names.txt", "< Ada Lovelace\n> Lovelace\n> Ada"
	random := rand.New(rand.NewPCG(5, 6))
	for round := range 60 {
		endings := [][]string{{"\n"}, {"\n", "\r\n", "\r"}, {"\x00", "\x00", "\n\x00"}}[round%3]
		var b strings.Builder
		for range random.IntN(60) {
			b.WriteString(pick(random, []string{"Ada Lovelace", "", "?", "?", "?"}) + pick(random, endings))
		}
		text := b.String() + pick(random, []string{"", "Ada Lovelace", "?"})
		args := []string{"apply", "--force", fmt.Sprint("-z=", round%3 == 2), "-e", rule, writeFile(t, name, text)}
		want, _, _ := run("", "tdx", args...)
		diff, _, _ := run("", "tdx", append(args, "--diff")...)
		if out, errs, status := run(diff, "patch", "--binary", "--fuzz=0", "-p0"); status != 0 || strings.Contains(out, "offset") {
			t.Fatalf("patch says %s%s of %q", out, errs, diff)
		}
		if got := readFile(t, name); got != want {
			t.Fatalf("%q makes %q of %q, want %q", diff, got, text, want)
		}
	}
}

func TestProgressIsDrawnAndCleared(t *testing.T) {
	var terminal strings.Builder
	p := &progress{terminal: &terminal, enabled: true}
	p.start("dir/big", 4<<20)
	p.advance(1 << 20)
	p.finishFile()
	p.due = time.Time{}
	p.finishFile()
	p.clear()
	const line = "tdx: big: 1 MB (25%)"
	want := fmt.Sprintf("\r%s\r%-*s\r%*s\r", line, len(line), "tdx: 2 files", len(line), "")
	if terminal.String() != want {
		t.Errorf("got %q, want %q", terminal.String(), want)
	}
}

func TestManyFilesKeepTheirOrder(t *testing.T) {
	t.Chdir(t.TempDir())
	var want strings.Builder
	args := []string{"apply", "-e", swapNames}
	for i := range 3 * filesAhead {
		// Some are held, some are too large to hold, and some too large to read whole.
		lines := map[int]int{20: heldBytes / 10, 90: wholeBytes / 10}[i] + i%7
		args = append(args, writeFile(t, fmt.Sprint(i), strings.Repeat("Ada Lovelace\n", lines)+fmt.Sprintln(i)))
		want.WriteString(strings.Repeat("Lovelace, Ada\n", lines) + fmt.Sprintln(i))
	}
	stdout, stderr, _ := run("", "tdx", args...)
	named := regexp.MustCompile(`(?m)^\d+:\d+`).FindAllString(stderr, -1)
	if stdout != want.String() || strings.Join(named, " ") != "0:1 1:2 2:3 3:4 4:5" {
		t.Errorf("the output is as wanted: %t; the report is:\n%s", stdout == want.String(), stderr)
	}
}

func TestALargeFileThatChangesLate(t *testing.T) {
	t.Chdir(t.TempDir())
	blank := strings.Repeat(" \n", wholeBytes)
	writeFile(t, "text", blank+"Ada Lovelace\n"+blank)
	binary := "Ada Lovelace\n" + blank + "\x00"
	writeFile(t, "binary", binary)
	stdout, stderr, status := run("", "tdx", "apply", "--diff", "-e", swapNames, "binary")
	if stdout != "" || status != 2 {
		t.Errorf("exit status %d: %s%s", status, stdout, stderr)
	}
	_, stderr, status = run("", "tdx", "apply", "-i", "-e", swapNames, ".")
	if status != 0 || readFile(t, "text") != blank+"Lovelace, Ada\n"+blank || readFile(t, "binary") != binary {
		t.Errorf("exit status %d: %s", status, stderr)
	}
}
