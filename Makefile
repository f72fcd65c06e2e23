PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# Test processes; 0 runs the tests one after another.
WORKERS ?= 4

.PHONY: play serve test lint records pictures bench bench-arcade bench-lag bench-sound wine

play: $(VENV)/.play
	@$(BIN)/termbreak $(ARGS)

serve: $(VENV)/.serve
	@$(BIN)/termbreak serve $(ARGS)

test: $(VENV)/.test
	$(BIN)/pytest --numprocesses $(WORKERS) --dist worksteal $(ARGS)

lint: $(VENV)/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --platform win32 --exclude ^termbreak/arcade/ --follow-imports silent
	$(BIN)/lint-imports

records: $(VENV)/.test
	$(BIN)/python -m tests.record_book

pictures: $(VENV)/.play
	PATH="$(abspath $(BIN)):$$PATH" docs/images/record.sh

# The extra `sound`, wherever it needs no compiler. Without it the game is silent, and says why.
ADD_SOUND = $(BIN)/pip install --quiet --only-binary :all: 'miniaudio>=1.71' >/dev/null 2>&1 || true

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.play: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@$(ADD_SOUND)
	@touch $@

$(VENV)/.serve $(VENV)/.test $(VENV)/.lint: $(VENV)/.%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$*]' $(PIP_ARGS)
	@$(if $(filter test,$*),$(ADD_SOUND))
	@touch $@

# The game and the peer that it is compared with are each installed as a player would have them.
OURS := .venv-bench
PEER := .venv-peer

INSTALL_OURS = $(PYTHON) -m venv $(OURS) && $(OURS)/bin/pip install --quiet --disable-pip-version-check
MEASURE = TERMBREAK_COMMAND="$(abspath $(OURS))/bin/termbreak" $(BIN)/python -m

bench: $(VENV)/.test $(PEER)/bin/play
	$(INSTALL_OURS) .
	$(MEASURE) tests.bench.speed $(PEER)/bin/play $(ARGS)

bench-lag: $(VENV)/.test
	$(BIN)/python -m tests.bench.far_ssh
	$(BIN)/python -m tests.bench.lag $(ARGS)

bench-sound: $(VENV)/.test
	$(BIN)/python -m tests.bench.sound

bench-arcade: $(VENV)/.test
	$(INSTALL_OURS) '.[serve]'
	$(MEASURE) tests.bench.arcade $(ARGS)

$(PEER)/bin/play:
	$(PYTHON) -m venv $(PEER)
	$(PEER)/bin/pip install --quiet --disable-pip-version-check arcade-games==3.1.0

wine: $(VENV)/.test
	$(if $(WINDOWS_PYTHON),,$(error name a Windows Python: make wine WINDOWS_PYTHON=DIR/python.exe))
	$(BIN)/pytest tests/e2e/test_wine.py
