package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"time"
)

// benchJob is one edit, as examples for tdx and as scripts for its peers.
type benchJob struct {
	name     string
	examples []string
	awk, sed string // sed is empty where it cannot do the job
	line     func(*rand.Rand) string
	long     bool // its lines are about ten times as long, so there are a tenth as many
}

var (
	givenNames     = strings.Fields("Ada Alan Barbara Claude Donald Edsger Frances Grace John Ken Leslie Margaret Niklaus Radia Tony")
	familyNames    = strings.Fields("Allen Backus Dijkstra Hamilton Hoare Hopper Knuth Lamport Liskov Lovelace Perlman Shannon Turing Wirth")
	accentedGiven  = strings.Fields("Émile Zoë Søren Łukasz José Björk Renée Анна Дмитрий Νίκος Çağla Ōta")
	accentedFamily = strings.Fields("Gödel Erdős Müller Dvořák Núñez Čapek Марков Ершова Παππάς Öztürk Nguyễn")
	plainWords     = strings.Fields("account buffer cache delta entry field group handle index job key limit mode name offset path queue retry size time user value")
	foreignWords   = strings.Fields("größe café niño żółw память очередь время λέξη χρόνος søster fenêtre ülke")
)

func pick(r *rand.Rand, from []string) string { return from[r.IntN(len(from))] }

func some(r *rand.Rand, from []string, least, most int) []string {
	items := make([]string, least+r.IntN(most-least+1))
	for i := range items {
		items[i] = pick(r, from)
	}
	return items
}

func prose(words []string) func(*rand.Rand) string {
	return func(r *rand.Rand) string {
		items := some(r, words, 25, 45)
		for range 1 + r.IntN(4) {
			items[r.IntN(len(items))] = "colour"
		}
		return strings.Join(items, " ")
	}
}

func argument(r *rand.Rand) string {
	switch r.IntN(3) {
	case 0:
		return pick(r, plainWords)
	case 1:
		return fmt.Sprint(r.IntN(1000))
	default:
		return pick(r, plainWords) + "(" + strings.Join(some(r, plainWords, 1, 3), ", ") + ")"
	}
}

const monthNames = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"

var benchJobs = []benchJob{
	{
		name:     "fields",
		examples: []string{"Ada Lovelace => Lovelace, Ada", "Grace Hopper => Hopper, Grace"},
		awk:      `{ print $2 ", " $1 }`,
		sed:      `s/^([^ ]+) (.+)/\2, \1/`,
		line:     func(r *rand.Rand) string { return pick(r, givenNames) + " " + pick(r, familyNames) },
	},
	{
		name:     "fields-non-ascii",
		examples: []string{"Kurt Gödel => Gödel, Kurt", "Анна Маркова => Маркова, Анна"},
		awk:      `{ print $2 ", " $1 }`,
		sed:      `s/^([^ ]+) (.+)/\2, \1/`,
		line:     func(r *rand.Rand) string { return pick(r, accentedGiven) + " " + pick(r, accentedFamily) },
	},
	{
		name:     "initial",
		examples: []string{"Ada Lovelace => Lovelace, A.", "Grace Hopper => Hopper, G."},
		awk:      `{ print $2 ", " substr($1, 1, 1) "." }`,
		sed:      `s/^(.)[^ ]* (.+)/\2, \1./`,
		line:     func(r *rand.Rand) string { return pick(r, givenNames) + " " + pick(r, familyNames) },
	},
	{
		name:     "constant-name",
		examples: []string{"a-b => APP_A_B", "max-retry-count => APP_MAX_RETRY_COUNT"},
		awk:      `{ gsub(/-/, "_"); print "APP_" toupper($0) }`,
		sed:      `s/-/_/g; s/.*/APP_\U&/`,
		line:     func(r *rand.Rand) string { return strings.Join(some(r, plainWords, 2, 4), "-") },
	},
	{
		name: "csv-columns",
		examples: []string{
			"1041,Ada,Lovelace,cache,17,user => Lovelace;1041;17",
			"7,Ken,Thompson,queue,250,mode => Thompson;7;250",
		},
		awk: `BEGIN { FS = ","; OFS = ";" } { print $3, $1, $5 }`,
		sed: `s/^([^,]*),[^,]*,([^,]*),[^,]*,([^,]*),.*/\2;\1;\3/`,
		line: func(r *rand.Rand) string {
			return fmt.Sprintf("%d,%s,%s,%s,%d,%s", r.IntN(100000), pick(r, givenNames), pick(r, familyNames),
				pick(r, plainWords), r.IntN(1000), pick(r, plainWords))
		},
	},
	{
		name:     "reversed-list",
		examples: []string{"red,green,blue,cyan,pink => pink,cyan,blue,green,red", "one,two,three => three,two,one"},
		awk:      `BEGIN { FS = "," } { s = $NF; for (i = NF - 1; i; i--) s = s "," $i; print s }`,
		sed:      `s/$/,\n/; :a; s/^([^,\n]*,)(.*\n)/\2\1/; ta; s/^\n//; s/,$//`,
		line:     func(r *rand.Rand) string { return strings.Join(some(r, plainWords, 3, 8), ",") },
	},
	{
		name:     "identifier-case",
		examples: []string{"user_account_id => userAccountId", "max_retries => maxRetries", "time_to_first_byte => timeToFirstByte"},
		awk:      `BEGIN { FS = "_" } { s = $1; for (i = 2; i <= NF; i++) s = s toupper(substr($i, 1, 1)) substr($i, 2); print s }`,
		sed:      `s/_(.)/\u\1/g`,
		line:     func(r *rand.Rand) string { return strings.Join(some(r, plainWords, 2, 5), "_") },
	},
	{
		name: "replace-all-long",
		examples: []string{
			"the colour of the sky and the colour of the sea => the color of the sky and the color of the sea",
			"colour by colour we mix a new colour => color by color we mix a new color",
			"our user must pick one colour out of four => our user must pick one color out of four",
		},
		awk:  `{ gsub(/colour/, "color"); print }`,
		sed:  `s/colour/color/g`,
		line: prose(plainWords),
		long: true,
	},
	{
		name: "replace-all-long-non-ascii",
		examples: []string{
			"größe colour и память colour λέξη => größe color и память color λέξη",
			"colour café colour niño żółw colour => color café color niño żółw color",
			"время søster colour ülke => время søster color ülke",
		},
		awk:  `{ gsub(/colour/, "color"); print }`,
		sed:  `s/colour/color/g`,
		line: prose(foreignWords),
		long: true,
	},
	{
		name: "log-fields-long",
		examples: []string{
			"10.0.3.7 GET /cache/index 200 user time limit queue mode => 200 /cache/index",
			"10.0.14.201 POST /job/key 404 field entry path => 404 /job/key",
		},
		awk: `{ print $4, $3 }`,
		sed: `s/^[^ ]+ [^ ]+ ([^ ]+) ([^ ]+) .*/\2 \1/`,
		line: func(r *rand.Rand) string {
			return fmt.Sprintf("10.0.%d.%d %s /%s/%s %s %s", r.IntN(256), r.IntN(256), pick(r, []string{"GET", "POST", "PUT"}),
				pick(r, plainWords), pick(r, plainWords), pick(r, []string{"200", "301", "404", "500"}), strings.Join(some(r, plainWords, 25, 45), " "))
		},
		long: true,
	},
	{
		name: "nested-arguments",
		examples: []string{
			"check(total, 42) => check(42, total)",
			"check(max(a, b), top) => check(top, max(a, b))",
			"check(min(left, right, 3), abs(delta)) => check(abs(delta), min(left, right, 3))",
			"check(7, sum(x, y, z)) => check(sum(x, y, z), 7)",
		},
		awk: `{ s = substr($0, 7, length($0) - 7); match(s, /^[^(,]*(\([^)]*\))?/)
			print "check(" substr(s, RLENGTH + 3) ", " substr(s, 1, RLENGTH) ")" }`,
		sed:  `s/^check\(([^(,]*(\([^)]*\))?), (.*)\)$/check(\3, \1)/`,
		line: func(r *rand.Rand) string { return "check(" + argument(r) + ", " + argument(r) + ")" },
	},
	{
		name:     "numbers-grouped",
		examples: []string{"1234567 => 1,234,567", "98765 => 98,765", "450200 => 450,200", "3141592653 => 3,141,592,653"},
		awk:      `{ s = ""; for (n = length($0); n > 3; n -= 3) s = "," substr($0, n - 2, 3) s; print substr($0, 1, n) s }`,
		sed:      `:a; s/([0-9])([0-9]{3})($|,)/\1,\2\3/; ta`,
		line:     func(r *rand.Rand) string { return fmt.Sprint(1000 + r.Int64N(1<<(12+r.IntN(22)))) },
	},
	{
		name:     "numbers-rounded",
		examples: []string{"3.14159 => 3.14", "27.18781 => 27.19", "140.99713 => 141.00", "8.20133 => 8.20"},
		awk:      `{ printf "%.2f\n", $1 }`,
		// The last digit rules out ties, which awk's binary numbers round either way.
		line: func(r *rand.Rand) string { return fmt.Sprintf("%d.%04d%d", 1+r.IntN(999), r.IntN(10000), 1+r.IntN(9)) },
	},
	{
		name:     "dates",
		examples: []string{"2024-03-09 => 9 Mar 2024", "1999-12-31 => 31 Dec 1999"},
		awk:      `BEGIN { FS = "-"; split("` + monthNames + `", month, " ") } { print $3 + 0, month[$2 + 0], $1 }`,
		sed: `s/$/;01Jan02Feb03Mar04Apr05May06Jun07Jul08Aug09Sep10Oct11Nov12Dec/
			s/^(....)-(..)-0?([0-9]+);.*\2([A-Z]..).*/\3 \4 \1/`,
		line: func(r *rand.Rand) string { return time.Unix(r.Int64N(2e9), 0).UTC().Format(time.DateOnly) },
	},
	{
		name: "conditions",
		examples: []string{
			"set limit 20 => limit = 20", "set cache 512 => cache = 512",
			"unset mode => delete mode", "unset offset => delete offset",
			"show user => show user", "show queue => show queue",
		},
		awk: `$1 == "set" { print $2 " = " $3; next } $1 == "unset" { print "delete " $2; next } { print }`,
		sed: `s/^set ([^ ]+) /\1 = /; s/^unset /delete /`,
		line: func(r *rand.Rand) string {
			if r.IntN(2) == 0 {
				return fmt.Sprintf("set %s %d", pick(r, plainWords), r.IntN(1000))
			}
			return pick(r, []string{"unset ", "show "}) + pick(r, plainWords)
		},
	},
}
