// Command tdx-release builds what a release of tdx consists of: for each
// platform an archive and a VS Code extension, and one file of checksums.
// It publishes nothing. The version is the extension's, from its package.json.
//
// Run it anywhere in a checkout, with Go and npm on PATH:
//
//	go run ./cmd/tdx-release                     everything, into dist/
//	go run ./cmd/tdx-release -target linux-x64   one platform
//	go run ./cmd/tdx-release -vsix tdx.vsix      only this machine's extension
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
)

func main() {
	out := flag.String("out", "", "write the release into this `folder` (default: dist in the checkout)")
	only := flag.String("target", "", "build for this `platform` alone, such as linux-x64")
	vsix := flag.String("vsix", "", "build only the extension, for this machine or -target, into this `file`")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(*out, *only, *vsix); err != nil {
		fmt.Fprintln(os.Stderr, "tdx-release:", err)
		os.Exit(1)
	}
}

func run(out, only, vsix string) (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()

	if vsix != "" && only == "" {
		only = target{runtime.GOOS, runtime.GOARCH}.name()
	}
	chosen, err := chooseTargets(only)
	if err != nil {
		return err
	}
	b, err := newBuilder(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.scratch)) }()

	if vsix != "" {
		server, err := b.buildServer(ctx, chosen[0])
		if err != nil {
			return err
		}
		return b.packExtension(ctx, server, vsix)
	}
	if out == "" {
		out = filepath.Join(b.root, "dist")
	}
	return release(ctx, b, chosen, out)
}

func release(ctx context.Context, b *builder, chosen []target, out string) error {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var files []string
	for _, t := range chosen {
		fmt.Println("building", t.name())
		server, err := b.buildServer(ctx, t)
		if err != nil {
			return err
		}
		stem := filepath.Join(out, "tdx-"+b.version+"-"+t.name())
		archive, vsix := stem+t.archiveSuffix(), stem+".vsix"
		if err := b.packArchive(ctx, server, archive); err != nil {
			return err
		}
		if err := b.packExtension(ctx, server, vsix); err != nil {
			return err
		}
		files = append(files, archive, vsix)
	}
	if err := writeChecksums(filepath.Join(out, "SHA256SUMS"), files); err != nil {
		return err
	}
	fmt.Printf("wrote %d files and SHA256SUMS to %s\n", len(files), out)
	return nil
}
