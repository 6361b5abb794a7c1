PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: demo test lint benchmark other-systems

demo: $(VENV)/installed
	$(BIN)/tankery demo

# Many tests start the program, which would compile it each time where Python is told to cache nothing.
test: $(VENV)/installed-test
	$(BIN)/python -m compileall -q tankery
	$(BIN)/python -m pytest -n auto

lint: $(VENV)/installed-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

benchmark: $(VENV)/installed-test $(VENV)/installed-benchmark
	for name in speed bots sport reading long_match archive; do $(BIN)/python -m benchmarks.$$name || exit; done

# Firefox, and a Windows Python under Wine. The script says what it needs.
other-systems: $(VENV)/installed-test $(VENV)/installed-firefox
	bash tests/other_systems/install $(VENV)/other-systems
	TANKERY_OTHER_SYSTEMS=$(VENV)/other-systems $(BIN)/python -m pytest tests/other_systems

$(VENV)/installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	touch $@

$(VENV)/installed-%: $(VENV)/installed
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[$*]"
	touch $@
