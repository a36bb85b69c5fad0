//go:build unix

package safefile

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"slices"
	"syscall"

	"github.com/pkg/xattr"
	"golang.org/x/sys/unix"
)

// systemAttributes describe the contents or who wrote them, and the system sets them itself.
var systemAttributes = []string{"security.ima", "security.evm", "com.apple.provenance"}

func identify(_ string, info fs.FileInfo) (id ID, links int, err error) {
	stat := info.Sys().(*syscall.Stat_t)
	return ID{uint64(stat.Dev), stat.Ino}, int(stat.Nlink), nil //nolint:unconvert // Dev is narrower on macOS.
}

func isWritable(path string) bool { return unix.Access(path, unix.W_OK) == nil }

func replace(draft, target string) error { return os.Rename(draft, target) }

// copyMetadata sets the owner first, because that clears set-user-ID and capabilities, as writing does.
func copyMetadata(draft *os.File, target string, before fs.FileInfo) error {
	if err := copyOwner(draft, before); err != nil {
		return cannot("keep its owner and group", err)
	}
	if err := copyAttributes(draft, target); err != nil {
		return cannot("keep its access list and extended attributes", err)
	}
	if err := copyMode(draft, before); err != nil {
		return cannot("keep its mode", err)
	}
	return checkAccessList(draft.Name(), target)
}

func copyOwner(draft *os.File, before fs.FileInfo) error {
	info, err := draft.Stat()
	if err != nil {
		return err
	}
	has, wanted := info.Sys().(*syscall.Stat_t), before.Sys().(*syscall.Stat_t)
	if has.Uid == wanted.Uid && has.Gid == wanted.Gid {
		return nil
	}
	return draft.Chown(int(wanted.Uid), int(wanted.Gid))
}

// copyMode goes by the result: a system may drop set-group-ID silently, or refuse to set the only mode it has.
func copyMode(draft *os.File, before fs.FileInfo) error {
	refusal := draft.Chmod(before.Mode())
	info, err := draft.Stat()
	switch {
	case err != nil || info.Mode() == before.Mode():
		return err
	case refusal != nil:
		return refusal
	default:
		return fs.ErrPermission
	}
}

// copyAttributes also removes what the draft has from its folder. On Linux an access list is an attribute.
func copyAttributes(draft *os.File, target string) error {
	wanted, err := attributesOf(target)
	if err != nil {
		return err
	}
	has, err := attributesOf(draft.Name())
	if err != nil {
		return err
	}
	for name := range has {
		if _, keep := wanted[name]; keep {
			continue
		}
		if err := xattr.FRemove(draft, name); err != nil {
			return err
		}
	}
	for name, value := range wanted {
		if old, found := has[name]; found && bytes.Equal(old, value) {
			continue
		}
		if err := xattr.FSet(draft, name, value); err != nil {
			return err
		}
	}
	return nil
}

func attributesOf(path string) (map[string][]byte, error) {
	names, err := xattr.LList(path)
	if err != nil && !errors.Is(err, errors.ErrUnsupported) {
		return nil, err
	}
	attributes := map[string][]byte{}
	for _, name := range names {
		if slices.Contains(systemAttributes, name) {
			continue
		}
		if attributes[name], err = xattr.LGet(path, name); err != nil {
			return nil, err
		}
	}
	return attributes, nil
}
