package doubt

import (
	"os"
	"strconv"
	"strings"
)

var knobs = func() map[string]int {
	m := map[string]int{}
	for _, kv := range strings.Split(os.Getenv("KNOBS"), ",") {
		k, v, _ := strings.Cut(kv, "=")
		m[k], _ = strconv.Atoi(v)
	}
	return m
}()

var Knobs = knobs
var Defaults = map[string]int{}
var Record bool

func knob(name string, def int) int {
	if Record {
		Defaults[name] = def
	}
	if v, ok := knobs[name]; ok {
		return v
	}
	return def
}
