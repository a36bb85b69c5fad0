package main

// These jobs show the speed on work that the engine was not tuned to. They were written and kept without regard to
// their speed. Do not profile them: move one that has guided a change to benchJobs, and invent another.

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"
)

func BenchmarkFreshJobs(b *testing.B) { againstPeers(b, freshJobs) }

func someTime(r *rand.Rand) time.Time { return time.Unix(r.Int64N(2e9), 0).UTC() }

var cssLengths = strings.Fields("width height margin padding top left gap font-size line-height border-radius")

var freshJobs = []benchJob{
	{
		name: "px-to-rem",
		examples: []string{
			"width: 32px; => width: 2rem;", "margin: 8px; => margin: 0.5rem;",
			"font-size: 18px; => font-size: 1.125rem;", "border-radius: 3px; => border-radius: 0.1875rem;",
		},
		awk:  `{ print $1, $2 / 16 "rem;" }`,
		line: func(r *rand.Rand) string { return fmt.Sprintf("%s: %dpx;", pick(r, cssLengths), 1+r.IntN(400)) },
	},
	{
		name:     "mail-address",
		examples: []string{"Rosa Marino => rosa.marino@example.org", "Hiro Tanaka => hiro.tanaka@example.org"},
		awk:      `{ print tolower($1 "." $2) "@example.org" }`,
		line:     func(r *rand.Rand) string { return pick(r, givenNames) + " " + pick(r, familyNames) },
	},
	{
		name:     "phone-number",
		examples: []string{"4152468100 => (415) 246-8100", "6461357911 => (646) 135-7911"},
		awk:      `{ print "(" substr($0, 1, 3) ") " substr($0, 4, 3) "-" substr($0, 7) }`,
		line:     func(r *rand.Rand) string { return fmt.Sprint(2e9 + r.Int64N(7e9)) },
	},
	{
		name: "url-host",
		examples: []string{
			"https://cache.example.org/user/index => cache.example.org", "http://mode.test/key => mode.test",
			"https://job.queue.example/a/b/c => job.queue.example",
		},
		awk: `BEGIN { FS = "/" } { print $3 }`,
		line: func(r *rand.Rand) string {
			host, path := strings.Join(some(r, plainWords, 1, 2), "."), strings.Join(some(r, plainWords, 1, 3), "/")
			return pick(r, []string{"http", "https"}) + "://" + host + ".example/" + path
		},
	},
	{
		name: "cents-to-dollars",
		examples: []string{
			"buffer,1999 => buffer,$19.99", "key,250 => key,$2.50",
			"queue,120007 => queue,$1200.07", "job,45 => job,$0.45",
		},
		awk:  `BEGIN { FS = "," } { printf "%s,$%.2f\n", $1, $2 / 100 }`,
		line: func(r *rand.Rand) string { return fmt.Sprintf("%s,%d", pick(r, plainWords), 10+r.IntN(200000)) },
	},
	{
		name:     "us-date-to-iso",
		examples: []string{"3/25/2021 => 2021-03-25", "11/4/1999 => 1999-11-04", "12/31/2008 => 2008-12-31"},
		awk:      `BEGIN { FS = "/" } { printf "%d-%02d-%02d\n", $3, $1, $2 }`,
		line:     func(r *rand.Rand) string { return someTime(r).Format("1/2/2006") },
	},
	{
		name: "twelve-hour-clock",
		examples: []string{
			"14:30 => 2:30 PM", "09:05 => 9:05 AM", "00:15 => 12:15 AM", "12:45 => 12:45 PM", "23:59 => 11:59 PM",
		},
		awk:  `BEGIN { FS = ":" } { print ($1 + 11) % 12 + 1 ":" $2, ($1 < 12 ? "AM" : "PM") }`,
		line: func(r *rand.Rand) string { return someTime(r).Format("15:04") },
	},
	{
		name: "require-to-import",
		examples: []string{
			`const path = require("path"); => import path from "path";`,
			`const queue = require("./job"); => import queue from "./job";`,
		},
		awk: `$4 ~ /^require\(/ { print "import", $2, "from", substr($4, 9, length($4) - 10) ";"; next } { print }`,
		line: func(r *rand.Rand) string {
			name, other := pick(r, plainWords), pick(r, plainWords)
			if r.IntN(5) == 0 {
				return fmt.Sprintf(`const %s = require("./%s");`, name, other)
			}
			return fmt.Sprintf("%s.%s(%s);", name, other, argument(r))
		},
	},
	{
		name: "renamed-method",
		examples: []string{
			"cache.addAll(key) => cache.extend(key)", "size = queue.addAll(job, 3) => size = queue.extend(job, 3)",
		},
		awk: `{ gsub(/\.addAll\(/, ".extend("); print }`,
		line: func(r *rand.Rand) string {
			method := pick(r, []string{"addAll", "add", "get", "remove", "contains", "put", "clear", "find"})
			return fmt.Sprintf("    %s = %s.%s(%s)", pick(r, plainWords), pick(r, plainWords), method, argument(r))
		},
	},
	{
		name: "json-member",
		examples: []string{
			`mode=delta => "mode": "delta",`, `path=cache => "path": "cache",`,
			`limit=20 => "limit": 20,`, `size=512 => "size": 512,`,
		},
		awk: `BEGIN { FS = "=" } { print "\"" $1 "\": " ($2 ~ /^[0-9]+$/ ? $2 : "\"" $2 "\"") "," }`,
		line: func(r *rand.Rand) string {
			return pick(r, plainWords) + "=" + pick(r, []string{pick(r, plainWords), fmt.Sprint(r.IntN(1000))})
		},
	},
}
