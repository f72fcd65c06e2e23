PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# Test processes; 0 runs the tests one after another.
WORKERS ?= 4

.PHONY: play test lint records pictures bench wine

play: $(VENV)/.play
	@$(BIN)/termbreak $(ARGS)

test: $(VENV)/.test
	$(BIN)/pytest --numprocesses $(WORKERS) --dist worksteal $(ARGS)

lint: $(VENV)/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --platform win32
	$(BIN)/lint-imports

records: $(VENV)/.test
	$(BIN)/python -m tests.record_book

pictures: $(VENV)/.play
	PATH="$(abspath $(BIN)):$$PATH" docs/images/record.sh

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.play: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(VENV)/.test $(VENV)/.lint: $(VENV)/.%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$*]' $(PIP_ARGS)
	@touch $@

# The peer that the benchmark compares with gets an environment of its own.
PEER := .venv-peer

bench: $(VENV)/.test $(PEER)/bin/play
	$(BIN)/python -m tests.bench.speed $(PEER)/bin/play $(ARGS)

$(PEER)/bin/play:
	$(PYTHON) -m venv $(PEER)
	$(PEER)/bin/pip install --quiet --disable-pip-version-check arcade-games==3.1.0

wine: $(VENV)/.test
	$(if $(WINDOWS_PYTHON),,$(error name a Windows Python: make wine WINDOWS_PYTHON=DIR/python.exe))
	$(BIN)/pytest tests/e2e/test_wine.py
