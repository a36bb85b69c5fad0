PREFIX ?= $(HOME)/.local
SUITES ?= testdata/tasks
FUZZTIME ?= 1m

# Not ./..., which would also find the Go files that npm packages ship.
PACKAGES := $(addsuffix /...,$(wildcard ./cmd ./internal ./lsp ./synth)) ./editors/vscode
TOUR := testdata/tour
WITH := $(CURDIR)/.ci/with
NEED := REQUIRED=yes $(WITH)
NPM := npm --prefix editors/vscode
NODE_MODULES := editors/vscode/node_modules/.package-lock.json
export SKIPPED := $(CURDIR)/.tools/skipped

.PHONY: tdx tour demo install test test-go test-neovim test-vscode race lint lint-go lint-lua \
	typecheck cross bench score replay calibrate calibrate-sites fuzz release screenshots clean
.NOTPARALLEL:

tdx:
	go build -o tdx ./cmd/tdx

tour: tdx
	./tdx explain -f $(TOUR)/tour.tdx -t last-first
	cat $(TOUR)/names.txt
	./tdx apply -f $(TOUR)/tour.tdx -t last-first $(TOUR)/names.txt

demo: tdx
	@editors/demo

install: tdx
	@PREFIX='$(PREFIX)' editors/install

test: test-go test-neovim test-vscode
	@cat '$(SKIPPED)'

test-go: .tools/skipped
	$(WITH) --optional swipl -- go test $(PACKAGES)

test-neovim: tdx .tools/skipped
	$(WITH) nvim -- $(WITH) --optional hx -- nvim --clean -l editors/neovim/tests/run.lua

test-vscode: .tools/skipped
	$(WITH) code-server chromium npm -- $(MAKE) --no-print-directory vscode-test

# The server and the command line are the concurrent parts.
race:
	go test -race -timeout 30m ./internal/... ./lsp/... ./cmd/tdx

lint: lint-go lint-lua vscode-lint

lint-go:
	$(NEED) golangci-lint -- golangci-lint run --allow-parallel-runners $(PACKAGES)

lint-lua:
	$(NEED) stylua -- stylua --check editors/neovim

typecheck: vscode-typecheck
	go vet $(PACKAGES)
	$(NEED) nvim lua-language-server -- nvim --clean -l editors/neovim/scripts/typecheck.lua

cross:
	GOOS=windows go build $(PACKAGES)
	GOOS=darwin go build $(PACKAGES)

# SUITES is the folder whose tasks are learned.
bench:
	@$(WITH) --optional ast-grep -- .ci/bench '$(abspath $(SUITES))'

score: tdx
	go run ./cmd/tdx-score $(SUITES)

# CLONES names git clones, whose repeated edits are the tasks.
replay:
	go run ./cmd/tdx-score -history $(CLONES)

# SUITES adds a folder to the project's own.
calibrate:
	go test ./synth -run '^TestCalibrate$$' -timeout 30m -calibrate '$(subst $() ,:,$(sort $(abspath testdata/tasks $(SUITES))))'

# CLONES are git repositories, as for replay.
calibrate-sites:
	go test ./synth -run '^TestCalibrateSites$$' -timeout 30m -calibrate-sites '$(subst $() ,:,$(abspath $(CLONES)))'

# Go fuzzes one target of one package at a time.
fuzz:
	@set -e; for package in $$(go list $(PACKAGES)); do \
		targets=$$(go test -list '^Fuzz' $$package); \
		for target in $$(echo "$$targets" | grep '^Fuzz'); do \
			echo "$$package $$target"; \
			go test -run '^$$' -fuzz "^$$target\$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 2s $$package; \
		done; \
	done

release: $(NODE_MODULES)
	go run ./cmd/tdx-release

screenshots: tdx
	$(NEED) code-server chromium -- $(MAKE) --no-print-directory vscode-screenshots
	$(NEED) nvim xvfb-run xterm import -- xvfb-run -a -s '-screen 0 1920x1080x24' editors/neovim/scripts/screenshots

clean:
	rm -rf tdx dist .tools editors/vscode/node_modules editors/vscode/tdx.vsix

# Runs a script of the extension: vscode-test, vscode-package and so on.
vscode-%: $(NODE_MODULES)
	$(NPM) run $*

$(NODE_MODULES): editors/vscode/package-lock.json
	$(NPM) ci

# What this run of make could not test; it starts empty.
.PHONY: .tools/skipped
.tools/skipped:
	@mkdir -p .tools && : > $@
