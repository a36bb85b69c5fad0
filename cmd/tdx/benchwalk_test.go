package main

// The benchmarks of rules that read a text from the top, as whole processes against mawk and in this one for a profile:
//
//	go test ./cmd/tdx -run '^$' -bench WalksAgainstMawk -benchtime 3x
//	go test ./cmd/tdx -run '^$' -bench StreamWalk/heading -cpuprofile cpu.out

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"
)

// rawExample returns the raw form of an example whose lines are parted by "/".
func rawExample(in, out string) []string {
	return []string{"< " + strings.ReplaceAll(in, "/", "\n< "), "> " + strings.ReplaceAll(out, "/", "\n> ")}
}

// inSections returns lines that know which section they are in, and their place there. A section has two to eight.
func inSections(line func(r *rand.Rand, section, place int) string) func(*rand.Rand) string {
	section, place, size := 0, 0, 0
	return func(r *rand.Rand) string {
		if place++; place >= size {
			section, place, size = section+1, 0, 2+r.IntN(7)
		}
		return line(r, section, place)
	}
}

func phrase(r *rand.Rand) string { return strings.Join(some(r, plainWords, 1, 5), " ") }

func sectionName(section int) string { return plainWords[section%len(plainWords)] }

// walkJobs returns the jobs anew, since their lines depend on those before.
func walkJobs() []benchJob {
	return []benchJob{
		{
			name: "counter", awk: `{print NR ". " $0}`, line: phrase,
			examples: rawExample("apple pie/pear//plum/fig tart", "1. apple pie/2. pear//3. plum/4. fig tart"),
		},
		{
			name: "restart", awk: `/^#/ {n=0; print; next} {print ++n ". " $0}`,
			examples: rawExample("# Tea/boil water/pour/# Toast/slice/heat it", "# Tea/1. boil water/2. pour/# Toast/1. slice/2. heat it"),
			line: inSections(func(r *rand.Rand, _, place int) string {
				return [...]string{"# ", ""}[min(place, 1)] + phrase(r)
			}),
		},
		{
			name: "heading", awk: `/^\[/ {s=substr($0,2,length($0)-2); print; next} {print s "." $0}`,
			examples: rawExample("[db]/port=5432/host=local/[web]/root=srv", "[db]/db.port=5432/db.host=local/[web]/web.root=srv"),
			line: inSections(func(r *rand.Rand, section, place int) string {
				if place == 0 {
					return "[" + sectionName(section) + "]"
				}
				return pick(r, plainWords) + "=" + pick(r, plainWords)
			}),
		},
		{
			name: "fill-down", awk: `BEGIN {FS=OFS=","} {if ($1=="") $1=k; else k=$1; print}`,
			examples: rawExample("north,Ada,12/,Alan,7/,Ken,130/south,John,9/,Tony,41",
				"north,Ada,12/north,Alan,7/north,Ken,130/south,John,9/south,Tony,41"),
			line: inSections(func(r *rand.Rand, section, place int) string {
				key := [...]string{sectionName(section), ""}[min(place, 1)]
				return fmt.Sprintf("%s,%s,%d", key, pick(r, givenNames), r.IntN(1000))
			}),
		},
		{
			name: "total", awk: `{t+=$2; print $0, t}`,
			examples: rawExample("tea 4/jam 13/bun 2/cocoa 150", "tea 4 4/jam 13 17/bun 2 19/cocoa 150 169"),
			line:     func(r *rand.Rand) string { return fmt.Sprint(pick(r, plainWords), " ", r.IntN(100)) },
		},
		{
			name: "comments", awk: `!/^#/`,
			examples: rawExample("a=1/# old one/b=2/c=3/# new", "a=1/b=2/c=3"),
			line: func(r *rand.Rand) string {
				if r.IntN(3) == 0 {
					return "# " + phrase(r)
				}
				return pick(r, plainWords) + "=" + pick(r, plainWords)
			},
		},
		{
			name: "errors", awk: `$2=="ERROR"`,
			examples: rawExample("09:01 INFO started/09:02 ERROR disk full/09:04 WARN slow disk/"+
				"09:05 ERROR no route/09:07 DEBUG tick",
				"09:02 ERROR disk full/09:05 ERROR no route"),
			line: func(r *rand.Rand) string {
				level := pick(r, []string{"INFO", "INFO", "WARN", "DEBUG", "ERROR"})
				return fmt.Sprintf("%02d:%02d %s %s", r.IntN(24), r.IntN(60), level, phrase(r))
			},
		},
		{
			name: "repeats", awk: `$0!=p {print} {p=$0}`,
			examples: rawExample("red fig/red fig/red oak/elm/elm/elm/red fig/old fig",
				"red fig/red oak/elm/red fig/old fig"),
			line: inSections(func(_ *rand.Rand, section, _ int) string {
				return fmt.Sprint(sectionName(section), " ", section)
			}),
		},
		{
			name: "group",
			awk:  `BEGIN {FS=","} $1!=k {if (NR>1) print s; k=$1; s=$0; next} {s=s ";" $2} END {print s}`,
			examples: rawExample("ant,red/ant,blue/ape,tan/ape,gold/ape,pink/bee,white",
				"ant,red;blue/ape,tan;gold;pink/bee,white"),
			line: inSections(func(r *rand.Rand, section, _ int) string {
				return sectionName(section) + "," + pick(r, plainWords)
			}),
		},
		{
			name: "column", awk: `BEGIN {FS=OFS=","} NR>1 {$2=toupper($2)} {print}`,
			examples: rawExample("name,town,age/Ann,york,31/Bo,hull,7/Cy,bath,55",
				"name,town,age/Ann,YORK,31/Bo,HULL,7/Cy,BATH,55"),
			line: inSections(func(r *rand.Rand, section, place int) string {
				if section == 1 && place == 0 {
					return "name,town,age"
				}
				return fmt.Sprintf("%s,%s,%d", pick(r, givenNames), pick(r, plainWords), r.IntN(100))
			}),
		},
	}
}

// BenchmarkWalksAgainstMawk fails unless tdx is sure of every line and the outputs are equal.
func BenchmarkWalksAgainstMawk(b *testing.B) {
	if _, err := exec.LookPath("mawk"); err != nil {
		b.Skip(err)
	}
	tdx := buildBinary(b)
	var rows []benchRow
	for _, job := range walkJobs() {
		b.Run(job.name, func(b *testing.B) {
			input, size := job.writeInput(b)
			row := benchRow{name: job.name, size: size}
			want := new(timing).outputOf(b, "mawk", job.awk, input)
			requireEqualOutput(b, "tdx", new(timing).outputOf(b, tdx, job.arguments(input)...), want)
			for b.Loop() {
				if err := row.tdx.run(nil, tdx, job.arguments(input)...); err != nil {
					b.Fatal(err)
				}
				if err := row.mawk.run(nil, "mawk", job.awk, input); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(row.overMawk(), "x-mawk")
			rows = append(rows, row)
		})
	}
	printRatios(rows)
}

func BenchmarkStreamWalk(b *testing.B) {
	for _, job := range walkJobs() {
		b.Run(job.name, func(b *testing.B) {
			input, size := job.writeInput(b)
			b.SetBytes(int64(size))
			runInProcess(b, job.arguments(input))
		})
	}
}
