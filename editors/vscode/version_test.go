package vscode

import (
	"encoding/json"
	"testing"
)

func TestTheVersionIsTheOneThatNpmReads(t *testing.T) {
	var decoded struct{ Version string }
	if err := json.Unmarshal([]byte(manifest), &decoded); err != nil {
		t.Fatal(err)
	}
	if got := Version(); got == "" || got != decoded.Version {
		t.Errorf("got %q, want %q", got, decoded.Version)
	}
}
