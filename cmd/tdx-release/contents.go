package main

import (
	"io/fs"
	"os"
	"path"
	"testing/fstest"
	"time"
)

// fixedTime dates every packed file, so that one commit always gives the same archives.
var fixedTime = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// contents are the files of one archive or extension, by slash-separated name.
type contents fstest.MapFS

func (c contents) fs() fs.FS { return fstest.MapFS(c) }

func (c contents) add(name string, data []byte, mode fs.FileMode) {
	c[name] = &fstest.MapFile{Data: data, Mode: mode, ModTime: fixedTime}
	// MapFS would make the folders up, but read-only.
	for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
		c[dir] = &fstest.MapFile{Mode: fs.ModeDir | 0o755, ModTime: fixedTime}
	}
}

// copy adds the named files and folders of dir, under the same names.
func (c contents) copy(dir string, names ...string) error {
	source := os.DirFS(dir)
	for _, name := range names {
		err := fs.WalkDir(source, name, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data, err := fs.ReadFile(source, name)
			c.add(name, data, 0o644)
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// addServer adds the binary in dir, and at the top its notices followed by any others.
func (c contents) addServer(dir string, s server, otherNotices string) error {
	binary, err := os.ReadFile(s.path)
	c.add(path.Join(dir, s.target.binaryName()), binary, 0o755)
	c.add("THIRD-PARTY-NOTICES.txt", []byte(noticesHeading+s.notices+otherNotices), 0o644)
	return err
}

// under returns the same files inside one folder.
func (c contents) under(dir string) contents {
	moved := contents{}
	for name, file := range c {
		moved.add(path.Join(dir, name), file.Data, file.Mode)
	}
	return moved
}
