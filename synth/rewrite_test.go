package synth_test

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tdx/synth"
	"tdx/synth/records"
	"tdx/synth/tdxfile"
)

// In a text, "-" lines become "+" lines, a "?" line starts a near miss, and the rest stay unmarked.
var rewrites = []struct{ name, examples, text string }{
	{"a word", "colour => color", `
- the colour of colourful colour
+ the color of colourful color
  return`},
	{"a name, but not in a comment", "fetchAll() => loadAll()", `
- rows = fetchAll()
+ rows = loadAll()
  fetchAllRows()
? // fetchAll() is slow`},
	{"a name in every style", "userId => accountId\nUSER_ID => ACCOUNT_ID", `
- let userId = getUserId(USER_ID)
+ let accountId = getAccountId(ACCOUNT_ID)
  let userIdle = user.id`},
	{"an owner for a name", "ok = path == root => state.ok = path == root", `
  package tree
- ok = true
+ state.ok = true
  state.ok = false`},
	{"one owner for a few names", "count += 1 => self.count += 1\ntotal = 0 => self.total = 0", `
  package tree
- count += total
+ self.count += self.total
? name = x
  self.size = 2`},
	{"one owner for just those names", "count = 1 => self.count = 1\ntotal = 0 => self.total = 0\nname = x => name = x", `
- return count
+ return self.count
  size = 2`},
	{"one owner for many names", "host = a => db.host = a\nport = 1 => db.port = 1\nuser = me => db.user = me\n" +
		"pool = 20 => db.pool = 20", `
  # the database
- name = x
+ db.name = x
  db.size = 2`},
	{"a special form of a command", "assert 'a', x => assert_equal 'a', x", `
- assert 'b', f(y, z)
+ assert_equal 'b', f(y, z)
? assert x
? assert f(y, z)`},
	{"a special form of a call", "log.Error(\"at %d\", n) => log.ErrorFormat(\"at %d\", n)", `
- log.Error("no %s", name)
+ log.ErrorFormat("no %s", name)
? log.Error(err)`},
	{"a new first argument", "db.send(a, b) => db.send(ctx, a, b)", `
- ok = db.send(x, f(y, "),"))
+ ok = db.send(ctx, x, f(y, "),"))
? mail.send(a, b)
? log("db.send(a, b)")
  db.send(
+   ctx,
    x,
    y,
  )
  db.send(ctx, p, q)
  db.close(x, y)`},
	{"holes that move", "assert.equal(a, b) => expect(a).toBe(b)", `
-   assert.equal(f(1, 2), 'x');
+   expect(f(1, 2)).toBe('x');
    assert.ok(x);
?   assert.equal(a, b, 'why');`},
	{"a hole beside an operator", "self.assertEqual(a, b) => assert a == b", `
- self.assertEqual(x.y, 3)
+ assert x.y == 3
? self.assertEqual(a or b, c)
  self.assertNotEqual(a, b)`},
	{"a call that is compared", "if len(x) == 0: => if not x:", `
- if len(a.b) == 0:
+ if not a.b:
  n = len(b)
  if len(c) > 2:`},
	{"a brace that is moved up", "< if (a)\n< {\n> if (a) {", `
- if (f(b))
- {
+ if (f(b)) {
  if (c) {`},
	{"a hole that stands twice", "x = x + 1 => x += 1", `
- a.b = a.b + f(x)
+ a.b += f(x)
  b.n = n + 1
  i = j + 1`},
	{"a dropped argument", "connect(host, port, true) => connect(host, port)", `
- c = connect(h, 80, true)
+ c = connect(h, 80)
? connect(h, 80, false)
  connect(h, p)`},
	{"sites side by side and nested", "parse(x) => parse(x).unwrap()", `
- let b = parse(parse(t)) + parse(u);
+ let b = parse(parse(t).unwrap()).unwrap() + parse(u).unwrap();
  parse(s).unwrap();`},
	{"a number in a hole", "sleep(2000) => sleep(2)\nsleep(500) => sleep(0.5)", `
- a = 1000; sleep(3000)
+ a = 1000; sleep(3)
? sleep(n)`},
	{"a loop in a hole", "max(a, b, c) => max(c, b, a)\nmax(p, q, r, s, t) => max(t, s, r, q, p)", `
- y = max(1, 2, 3, 4)
+ y = max(4, 3, 2, 1)
  min(1, 2, 3)`},
	{"joined lines", "< if (ok) {\n<   return;\n< }\n> if (ok) return;", `
-   if (a && b) {
-     return;
-   }
+   if (a && b) return;
-   if (c) {
-     return;
-   }
+   if (c) return;
    run();`},
	{"deleted lines", "< console.log(\"saved\", id);\n#!delete", `
  a();
-   console.log(x);
- console.log(
-   1,
- );
  console.error(e);
? if (x) console.log(y);`},
	{"a line after", "< f, err := os.Open(name)\n> f, err := os.Open(name)\n> defer f.Close()\n" +
		"< in, err := os.Open(p)\n> in, err := os.Open(p)\n> defer in.Close()", `
    src, err := os.Open(a)
+   defer src.Close()
    x, err := g()`},
	{"a line that goes with the one above", "< mutex.Lock()\n< x++\n> mutex.Lock()\n> defer mutex.Unlock()\n> x++", `
  mutex.Lock()
+ defer mutex.Unlock()
  y++
  run()`},
	{"a line before", "< def test_a():\n> @slow\n> def test_a():\n< def test_b(x):\n> @slow\n> def test_b(x):", `
+   @slow
    def test_c(self):
?   def helper(self):
    @slow
    def test_d(self):`},
	{"one answer for all the like", "db.send(a, b) => db.send(ctx, a, b)\nmail.send(a, b) => mail.send(a, b)", `
- db.send(x, y)
+ db.send(ctx, x, y)
  mail.send(to, body)
  return mail.send(x, y)`},
	{"only some lines", "#!only ^\\s*test\nfetchAll() => loadAll()", `
- test(fetchAll())
+ test(loadAll())
  main(fetchAll())`},
}

func learnSource(t testing.TB, source string) *synth.Rule {
	t.Helper()
	rule, err := tdxfile.Parse("rule", source).Transforms[0].Lesson().Learn(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return rule
}

// applySure returns a text with the sure changes made, and the first line of each doubt.
func applySure(rule *synth.Rule, text string) (out string, doubts []string) {
	var b strings.Builder
	copied := 0
	records.NewApplier(rule).Edits(text, records.Options{}, func(e *records.Edit) bool {
		if e.Status != synth.Sure {
			first, _, _ := strings.Cut(text[e.Start:e.End], "\n")
			doubts = append(doubts, strings.TrimSpace(first))
		} else if e.Changes() {
			b.WriteString(text[copied:e.Start])
			b.Write(e.Out)
			copied = e.Cut
		}
		return true
	})
	return b.String() + text[copied:], doubts
}

func TestRewrites(t *testing.T) {
	for _, c := range rewrites {
		t.Run(c.name, func(t *testing.T) {
			diff := c.text[1:] + "\n"
			var wantDoubts []string
			for line := range strings.Lines(diff) {
				if line[0] == '?' {
					wantDoubts = append(wantDoubts, strings.TrimSpace(line[1:]))
				}
			}
			rule := learnSource(t, c.examples)
			for _, ending := range []string{"\n", "\r\n"} {
				before, want := strings.ReplaceAll(sideOf(diff, '+'), "\n", ending), strings.ReplaceAll(sideOf(diff, '-'), "\n", ending)
				if got, doubts := applySure(rule, before); got != want || !slices.Equal(doubts, wantDoubts) {
					t.Errorf("got %q with the doubts %q\nwant %q with %q", got, doubts, want, wantDoubts)
				}
			}
		})
	}
}

// jumble returns the lines of all the cases in a random order, among marks that open and close things.
func jumble(r *rand.Rand, size int) string {
	lines := []string{"\n", "\n", "/*\n", "*/\n", "`\n", "\"\"\"\n", "(\n", ")\n", "it's\n"}
	for _, c := range rewrites {
		lines = slices.AppendSeq(lines, strings.Lines(sideOf(c.text[1:]+"\n", '+')))
	}
	var text strings.Builder
	for text.Len() < size {
		at := r.IntN(len(lines))
		text.WriteString(strings.Join(lines[at:min(at+1+r.IntN(4), len(lines))], ""))
	}
	return text.String()
}

func TestJoinedEditsAreTheSame(t *testing.T) {
	text, joins := jumble(rand.New(rand.NewPCG(5, 6)), 20<<10), 0
	for _, c := range rewrites {
		var outs [2]strings.Builder
		var changes [2]int
		a := records.NewApplier(learnSource(t, c.examples))
		for i, join := range []bool{false, true} {
			copied := 0
			a.Edits(text, records.Options{Join: join}, func(e *records.Edit) bool {
				fmt.Fprint(&outs[i], text[copied:e.Start], string(e.Out))
				if copied, changes[i] = e.Cut, changes[i]+max(e.Joined, 1); e.Status != synth.Sure {
					outs[i].WriteString(a.Result().Reason)
				}
				joins += max(e.Joined-1, 0)
				return true
			})
		}
		if outs[0].String() != outs[1].String() || changes[0] != changes[1] {
			t.Errorf("%s: %d changes give another text when joined, as %d", c.name, changes[0], changes[1])
		}
	}
	if joins == 0 {
		t.Error("no edits were joined")
	}
}

func TestRewriteInChunksIsTheSame(t *testing.T) {
	text := jumble(rand.New(rand.NewPCG(1, 2)), 700<<10)
	for _, c := range rewrites {
		rule := learnSource(t, c.examples)
		var got strings.Builder
		var chunk records.Chunk
		chunks := 0
		for reader := records.NewReader(strings.NewReader(text), rule, records.Options{}); ; chunks++ {
			if err := reader.Read(&chunk); errors.Is(err, io.EOF) {
				break
			} else if err != nil {
				t.Fatal(err)
			}
			out, _ := applySure(rule, chunk.Text)
			got.WriteString(out)
		}
		if want, _ := applySure(rule, text); got.String() != want || chunks < 2 {
			t.Errorf("%s: %d chunks give another text than the whole", c.name, chunks)
		}
	}
}

// FuzzRewrite holds the matcher to changes that are ordered, take whole lines and lie within the text.
func FuzzRewrite(f *testing.F) {
	var rules []*synth.Rule
	r := rand.New(rand.NewPCG(3, 4))
	for _, c := range rewrites {
		rules = append(rules, learnSource(f, c.examples))
		text := jumble(r, 2000)
		f.Add(text)
		f.Add(strings.ReplaceAll(text, "\n", " "))
	}
	f.Fuzz(func(t *testing.T, text string) {
		text = records.Normalize(text)
		for i, rule := range rules {
			a, done := rule.NewApplier(), 0
			a.Search(text)
			for c := a.Next(); c != nil; c = a.Next() {
				if c.Start < done || c.End < c.Start || c.End > len(text) {
					t.Fatalf("%s: %d to %d follows %d", rewrites[i].name, c.Start, c.End, done)
				}
				if c.Start > 0 && text[c.Start-1] != '\n' || c.End < len(text) && text[c.End] != '\n' {
					t.Fatalf("%s: %q is not whole lines", rewrites[i].name, text[c.Start:c.End])
				}
				if c.Status != synth.Sure && a.Result().Reason == "" {
					t.Fatalf("%s: %q is in doubt for no reason", rewrites[i].name, text[c.Start:c.End])
				}
				done = c.End
			}
		}
	})
}
