package rpc

import (
	"context"
	"errors"
	"fmt"
	"io"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.uber.org/zap"
)

// pipes joins the two directions. Closing them is left to their owner.
type pipes struct {
	io.Reader
	io.Writer
}

func (pipes) Close() error { return nil }

type frameReader interface {
	ReadFrame(ctx context.Context) ([]byte, int64, error)
}

// stream answers a whole frame that holds no valid message with an error, and
// reads on; the library's own stream would end the connection.
type stream struct {
	jsonrpc2.Stream
	log *zap.Logger
	end func(error) // called with why no more can be read; nil at a clean end
}

func (s stream) Read(ctx context.Context) (jsonrpc2.Message, int64, error) {
	frames, ok := s.Stream.(frameReader)
	if !ok {
		return nil, 0, errors.ErrUnsupported
	}
	for {
		frame, size, err := frames.ReadFrame(ctx)
		if errors.Is(err, io.EOF) || ctx.Err() != nil {
			s.end(nil)
			return nil, 0, io.EOF
		}
		if err != nil {
			s.end(fmt.Errorf("reading a message: %w", err))
			return nil, 0, err
		}
		message, err := jsonrpc2.DecodeMessage(frame)
		if err == nil {
			return message, size, nil
		}
		s.log.Warn("skipping an invalid message", zap.Error(err))
		if _, err := s.Write(ctx, jsonrpc2.NewResponse(jsonrpc2.ID{}, nil, err)); err != nil {
			return nil, 0, err
		}
	}
}

func (s stream) Write(ctx context.Context, message jsonrpc2.Message) (int64, error) {
	size, err := s.Stream.Write(ctx, message)
	if err != nil && ctx.Err() == nil {
		s.end(fmt.Errorf("writing a message: %w", err))
	}
	return size, err
}

// codec reads and writes the protocol's union types.
type codec struct{}

// Encoded is a result that is JSON already. It is sent unread, which matters for one of many megabytes.
type Encoded []byte

func (codec) Marshal(v any) ([]byte, error) {
	if encoded, ok := v.(Encoded); ok {
		return encoded, nil
	}
	return protocol.Marshal(v)
}

func (codec) Unmarshal(data []byte, v any) error { return protocol.Unmarshal(data, v) }

// Decode reads a message's parameters. Missing ones are zero. The error quotes none of the text.
func Decode[P any](raw []byte) (*P, error) {
	params := new(P)
	if len(raw) > 0 && string(raw) != "null" && protocol.Unmarshal(raw, params) != nil {
		return nil, jsonrpc2.NewError(jsonrpc2.InvalidParams, "The parameters do not have the types that the protocol gives them.")
	}
	return params, nil
}
