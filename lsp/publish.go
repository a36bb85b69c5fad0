package lsp

import (
	"context"
	"sync"
	"time"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"tdx/synth"
	"tdx/synth/tdxfile"
)

const methodStatus = "tdx/status"

// publisher pushes each document's diagnostics and status, and never an older set after a newer.
type publisher struct {
	jobs map[uri.URI]context.CancelFunc // the latest for each open document; guarded by the documents' lock

	sending sync.Mutex
	shown   map[uri.URI]status
}

// status is the notification for an editor's status item.
type status struct {
	URI        uri.URI `json:"uri"`
	ID         string  `json:"id"`
	Name       string  `json:"name"`
	Rule       string  `json:"rule"`
	Unsure     int     `json:"unsure"`
	Unmatched  int     `json:"unmatched"`
	Doubts     string  `json:"doubts"`
	Pattern    string  `json:"pattern"`
	Suggestion string  `json:"suggestion"`
}

func (d *document) hasNews() bool { return d != nil && (d.file != nil || len(d.Outcomes) > 0) }

// publish cancels the work for a document's old version, and starts that for the next.
func (s *server) publish(old, next *document) {
	suggests := s.maySuggest(next) || s.maySuggest(old) || old != nil && s.suggestions.isShown(old.key)
	if !old.hasNews() && !next.hasNews() && !suggests {
		return
	}
	d := next
	if d == nil {
		d = &document{key: old.key, uri: old.uri}
	}
	p := &s.publisher
	if p.jobs == nil {
		p.jobs = map[uri.URI]context.CancelFunc{}
	}
	if cancel := p.jobs[d.key]; cancel != nil {
		cancel()
	}
	ctx, cancel := context.WithCancel(s.conn.Context())
	p.jobs[d.key] = cancel
	s.conn.Go("publishing diagnostics", func(context.Context) error {
		defer s.endPublishing(ctx, d.key)
		return s.publishVersion(ctx, d, next != nil, old.hasNews() || next.hasNews())
	})
}

// endPublishing forgets a job, unless a newer one has cancelled it and taken its place.
func (s *server) endPublishing(ctx context.Context, key uri.URI) {
	s.documents.mu.Lock()
	defer s.documents.mu.Unlock()
	if ctx.Err() == nil {
		s.publisher.jobs[key]()
		delete(s.publisher.jobs, key)
	}
}

func (s *server) publishVersion(ctx context.Context, d *document, isOpen, hasNews bool) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	diagnostics, held, err := s.steadyDiagnostics(ctx, d)
	if err != nil {
		return err
	}
	params := &protocol.PublishDiagnosticsParams{URI: d.uri, Diagnostics: append(diagnostics, d.leftBehind()...)}
	if isOpen {
		params.Version.Set(d.version)
	}
	// Hints stay as they are until the next ones are known, so that they do not blink.
	maySuggest := s.maySuggest(d)
	if hasNews || !maySuggest && s.suggestions.isShown(d.key) {
		if err := s.send(ctx, d, params, nil); err != nil {
			return err
		}
	}
	if maySuggest {
		return s.publishSuggestion(ctx, d, params)
	}
	if s.suggestions.replace(ctx, d.key, nil); !held {
		return nil
	}
	select {
	case <-ctx.Done():
	case <-time.After(typingPause):
		s.stopTyping(d)
	}
	return nil
}

func (s *server) send(ctx context.Context, d *document, params *protocol.PublishDiagnosticsParams, suggested *suggestion) error {
	p := &s.publisher
	p.sending.Lock()
	defer p.sending.Unlock()
	if err := ctx.Err(); err != nil {
		return err
	}
	if err := s.conn.Notify(protocol.MethodTextDocumentPublishDiagnostics, params); err != nil || !s.client.wantsStatus {
		return err
	}
	current := d.status()
	if suggested != nil {
		current.Suggestion = suggested.preview(false) + ": " + tdxfile.Count(len(suggested.edits), "more place")
	}
	if current == p.shown[d.key] {
		return nil
	}
	if p.shown == nil {
		p.shown = map[uri.URI]status{}
	}
	if p.shown[d.key] = current; current == (status{}) {
		delete(p.shown, d.key)
	}
	current.URI = d.uri
	return s.conn.Notify(methodStatus, current)
}

func (d *document) status() status {
	var st status
	for i, o := range d.Outcomes {
		if i == len(d.Outcomes)-1 {
			st.ID, st.Name, st.Rule = o.Source.ID, o.Source.Name, o.Source.Words()
			if o.Source.HasPattern() {
				st.Pattern = patternOf(o.Source.Branches())
			}
		}
		for _, l := range o.Left {
			if l.Status == synth.Unsure {
				st.Unsure++
			} else {
				st.Unmatched++
			}
		}
	}
	st.Doubts = doubtWords(st.Unsure, st.Unmatched)
	return st
}
