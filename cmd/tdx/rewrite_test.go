package main

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

const addContext = "db.send(user, text) => db.send(ctx, user, text)"

// Nearly every line ending lies within a site, so the chunks of a stream would be cut in some.
func TestSitesSpanChunks(t *testing.T) {
	for _, ending := range []string{"\n", "\r\n"} {
		var b strings.Builder
		for n := 0; b.Len() < 1<<20; n++ {
			fmt.Fprintf(&b, "db.send(user%d,\n  join(\n%s    last));\n", n, strings.Repeat("    part,\n", n%9))
		}
		text := strings.ReplaceAll(b.String(), "\n", ending)
		out, stderr, status := run(text, "tdx", "apply", "-e", addContext)
		if status != 0 || out != strings.ReplaceAll(text, "db.send(", "db.send(ctx, ") {
			t.Errorf("with %q, %d of %d sites are done; status %d\n%s",
				ending, strings.Count(out, "ctx"), strings.Count(text, "db.send"), status, stderr)
		}
	}
}

func TestSuggestedArgumentsSettleARewritesDoubt(t *testing.T) {
	needPrograms(t, "bash")
	argument := regexp.MustCompile(`(?m)^  -[ed] (?:'[^']*'|"'")+$`)
	for name, c := range map[string]struct{ rule, text string }{
		"line comment":  {"-e '" + addContext + "'", "\t// it's db.send(a, b)\n"},
		"block comment": {"-e '" + addContext + "'", "/*\n  db.send(a, b)\n*/\n"},
		"several lines": {"-e '" + addContext + "'", "  db.send(a,\n    b, x => x);\n"},
		"deletion":      {`-d 'console.log("saved", id);'`, "start();\n/*\nconsole.log(\"a\", b);\n*/\n"},
	} {
		t.Run(name, func(t *testing.T) {
			_, report, _ := run(c.text, "bash", "-c", "tdx apply "+c.rule)
			arguments, results := argument.FindAllString(report, -1), map[string]bool{}
			for _, pasted := range arguments {
				out, stderr, status := run(c.text, "bash", "-c", "tdx apply "+c.rule+pasted)
				if results[out] = true; status != 0 {
					t.Errorf("with%s the status is %d\n%s", pasted, status, stderr)
				}
			}
			if len(arguments) < 2 || len(results) < len(arguments) || !results[c.text] {
				t.Errorf("want a result for each argument, one of them no change; got %v from\n%s", results, report)
			}
		})
	}
}

func TestALongRecordIsReportedBriefly(t *testing.T) {
	text := "check(a, b, join(\n" + strings.Repeat("  part,\n", 20) + "));\n"
	_, report, status := run(text, "tdx", "apply", "-e", "check(total, 3) => check(3, total)")
	if status != 1 || strings.Count(report, "\n") > 8 || !strings.Contains(report, `reading 1 has "check(b, `) {
		t.Errorf("status %d, and the report\n%s", status, report)
	}
}
