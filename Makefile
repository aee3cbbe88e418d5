# Needs only Python 3.11 or later. To choose one: make play PYTHON=python3.12
PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test lint soak bench

play: .venv/.play
	$(BIN)/python main.py

test: .venv/.dev
	$(BIN)/python -m pytest -n auto --dist worksteal

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

soak: .venv/.dev
	$(BIN)/python -m pytest -n auto --dist worksteal -m soak

bench: .venv/.play
	$(BIN)/python main.py bench

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || { \
		echo "Sump & Ash needs Python 3.11 or later, and '$(PYTHON)' is older or missing." >&2; \
		echo "Name another, for example: make $(MAKECMDGOALS) PYTHON=python3.12" >&2; exit 1; }
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --disable-pip-version-check -e .
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --disable-pip-version-check -e '.[dev]'
	@touch $@ .venv/.play
