# Everything is installed into .venv; nothing outside this folder changes, except by `make test` as root
# on Debian or Ubuntu, which installs Chromium if it finds none.
PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

# Without cached bytecode each worker process compiles the project anew, which takes longer than most jobs.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo run test lint format bench wheel-check

demo: .venv/app-installed
	$(BIN)/questbot demo $(ARGS)

run: .venv/app-installed
	$(BIN)/questbot run

test: .venv/dev-installed
	$(BIN)/python -m tests.browser.prepare
	$(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist worksteal -m "not slow" $(ARGS)

lint: .venv/dev-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/dev-installed
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format .

bench: .venv/app-installed
	$(BIN)/python -m benchmarks $(ARGS)

wheel-check: .venv/dev-installed
	$(BIN)/python -m tests.process.wheel

.venv/pyvenv.cfg:
	@$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11) and 'questbot needs Python 3.11 or later: make PYTHON=python3.11')"
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/app-installed: .venv/pyvenv.cfg pyproject.toml constraints.txt
	@echo "Installing into .venv (once)..."
	$(INSTALL) --editable .
	@touch $@

.venv/dev-installed: .venv/pyvenv.cfg pyproject.toml constraints.txt
	@echo "Installing the development tools into .venv (once)..."
	$(INSTALL) --editable ".[dev]"
	@touch .venv/app-installed $@
