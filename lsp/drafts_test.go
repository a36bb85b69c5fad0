package lsp

import (
	"os"
	"testing"

	"go.lsp.dev/uri"
)

func TestAnOpenDraftIsNeverRemovedToMakeRoom(t *testing.T) {
	e := start(t, "rich", nil)
	e.open("untitled:a", "Ada Lovelace\n")
	var paths []string
	for i := range maxDrafts + 1 {
		var draft struct{ URI string }
		e.must(e.execute(commandTeach, object{"uri": "untitled:a", "ranges": []span{lines(0, 1)}}, &draft))
		if paths = append(paths, uri.URI(draft.URI).FsPath()); i == 0 {
			e.open(draft.URI, "")
		}
	}
	if _, err := os.Stat(paths[0]); err != nil {
		t.Errorf("the open draft is gone: %v", err)
	}
	if _, err := os.Stat(paths[1]); err == nil {
		t.Error("the oldest closed draft is still there")
	}
}
