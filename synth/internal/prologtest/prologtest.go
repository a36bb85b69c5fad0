// Package prologtest runs programs in SWI-Prolog, so that tests can check the
// engine against an outside implementation.
package prologtest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Query calls the predicate Name/2 of Program on a list of atoms.
type Query struct {
	Program, Name string
	Items         []string
}

// Answer is the output list of a query, if it succeeded.
type Answer struct {
	Succeeded bool
	Items     []string
}

// driver loads each program into a module of its own. Text goes in and out as
// code points, so that the check shares no quoting with the code under test.
const driver = `
ask(File, NameCodes, ItemCodes) :-
    load_files(File:File, []),
    atom_codes(Name, NameCodes),
    maplist(atom_codes, Items, ItemCodes),
    Goal =.. [Name, Items, Out],
    (   call(File:Goal)
    ->  maplist(atom_codes, Out, OutCodes), print(OutCodes)
    ;   print(null)
    ),
    nl.
`

// Run answers the queries in one run of swipl, and fails the test on any
// warning. Without swipl it skips the test, unless the variable CI is set.
func Run(t *testing.T, queries []Query) []Answer {
	t.Helper()
	if _, err := exec.LookPath("swipl"); err != nil && os.Getenv("CI") == "" {
		t.Skip("swipl is not on PATH")
	}
	dir := t.TempDir()
	write := func(name, text string) {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var script strings.Builder
	script.WriteString(driver)
	for i, q := range queries {
		write(fmt.Sprintf("q%d.pl", i), q.Program)
		items := make([]string, len(q.Items))
		for j, item := range q.Items {
			items[j] = codes(item)
		}
		fmt.Fprintf(&script, ":- ask(q%d, %s, [%s]).\n", i, codes(q.Name), strings.Join(items, ","))
	}
	write("driver.pl", script.String())

	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), "swipl", "-f", "none", "-g", "halt", "driver.pl")
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, &stdout, &stderr
	if err := cmd.Run(); err != nil || stderr.Len() > 0 {
		t.Fatalf("swipl: %v\n%s", err, &stderr)
	}
	return readAnswers(t, json.NewDecoder(&stdout), len(queries))
}

func codes(text string) string {
	return strings.ReplaceAll(fmt.Sprint([]rune(text)), " ", ",")
}

func readAnswers(t *testing.T, printed *json.Decoder, count int) []Answer {
	t.Helper()
	answers := make([]Answer, count)
	for i := range answers {
		var items [][]rune
		if err := printed.Decode(&items); err != nil {
			t.Fatalf("reading answer %d from swipl: %v", i, err)
		}
		answers[i].Succeeded = items != nil
		for _, item := range items {
			answers[i].Items = append(answers[i].Items, string(item))
		}
	}
	return answers
}
