package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tdx/internal/safefile"
	"tdx/internal/textfile"
	"tdx/synth/repeat"
	"tdx/synth/tdxfile"
)

// readSaved returns the file that --save adds to, which need not exist.
func readSaved(path string) (*tdxfile.File, error) {
	if !tdxfile.HasExtension(path) || !tdxfile.HasExtension(resolved(path)) {
		return nil, fmt.Errorf("--save takes a file whose name ends in %s", tdxfile.Extension)
	}
	text, _, err := textfile.Read(nil, path, tdxfile.MaxFileBytes, textfile.Lines)
	if errors.Is(err, fs.ErrNotExist) {
		_, err = os.Stat(filepath.Dir(path))
	}
	if err != nil {
		return nil, fmt.Errorf("--save %s: %w", path, withoutPath(err))
	}
	return tdxfile.Parse(tdxfile.DefaultName(path), string(text)), nil
}

// save adds a transform for each rule to the file. The transform that a rule came from gains its new examples instead.
func (e errand) save() error {
	path := e.flags.save
	file, err := readSaved(path)
	if err != nil {
		return err
	}
	change := func(edit tdxfile.Edit) {
		file = tdxfile.Parse(tdxfile.DefaultName(path), tdxfile.Apply(file.Text, edit))
	}
	inSource := realPath(e.source) == realPath(path) && !e.cmd.Flags().Changed("only")
	var names []string
	for _, r := range e.agenda.rules {
		name, lesson := e.name, r.Lesson
		if own := file.Find(name); own != nil && inSource {
			known := own.Lesson().Examples
			for _, example := range lesson.Examples {
				if !slices.Contains(known, example) {
					change(file.Find(name).Teach(example))
				}
			}
		} else {
			if e.flags.repeats {
				lesson = repeat.Keep(e.cmd.Context(), lesson)
			}
			name = file.UnusedName(cmp.Or(name, tdxfile.DefaultName(path)))
			change(file.AppendTransform(name, lesson))
		}
		if file.Find(name) == nil {
			return fmt.Errorf("--save %s: it cannot be read, so nothing was added; tdx check says why", path)
		}
		names = append(names, name)
	}
	if err := safefile.WriteFile(path, []byte(file.Text)); err != nil {
		return fmt.Errorf("--save %s: %w", path, withoutPath(err))
	}
	e.cmd.PrintErrln(tdxfile.Visible(fmt.Sprintf("tdx: saved as %s in %s.", strings.Join(names, ", "), path)))
	return nil
}
