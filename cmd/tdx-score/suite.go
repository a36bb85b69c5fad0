package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"tdx/synth"
)

const suiteExtension = ".jsonl"

type suite struct {
	name  string
	tasks []task
}

type task struct {
	Name string          `json:"name"`
	Rows []synth.Example `json:"examples"`
}

func loadSuites(paths []string) ([]suite, error) {
	var suites []suite
	for _, path := range paths {
		files, err := suiteFiles(path)
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			tasks, err := loadTasks(file)
			if err != nil {
				return nil, err
			}
			suites = append(suites, suite{strings.TrimSuffix(filepath.Base(file), suiteExtension), tasks})
		}
	}
	return suites, nil
}

func suiteFiles(path string) ([]string, error) {
	info, err := os.Stat(path)
	if err != nil || !info.IsDir() {
		return []string{path}, err
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, err
	}
	var files []string
	for _, e := range entries {
		if filepath.Ext(e.Name()) == suiteExtension {
			files = append(files, filepath.Join(path, e.Name()))
		}
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("%s holds no %s file", path, suiteExtension)
	}
	return files, nil
}

func loadTasks(path string) ([]task, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var tasks []task
	for decoder := json.NewDecoder(bytes.NewReader(text)); ; {
		var t task
		switch err := decoder.Decode(&t); {
		case errors.Is(err, io.EOF):
			return tasks, nil
		case err != nil:
			return nil, fmt.Errorf("%s: task %d: %w", path, len(tasks)+1, err)
		case len(t.Rows) == 0:
			return nil, fmt.Errorf(`%s: task %d has no "examples"`, path, len(tasks)+1)
		}
		tasks = append(tasks, t)
	}
}
