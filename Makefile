# Needs only Python 3.11 or later. To choose one: make play PYTHON=python3.12
PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test lint soak bench lowest bundle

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

# Installs the game as a wheel, on the oldest libraries that pyproject.toml allows, and plays each rule set there.
lowest: .venv/.dev
	rm -rf build/lowest
	$(BIN)/python -m venv --without-pip build/lowest
	$(BIN)/uv pip install --quiet --no-cache --python build/lowest --resolution lowest-direct \
		--only-binary :all: --no-binary sump-and-ash -r pyproject.toml .
	cd build/lowest && export SUMP_SAVES=saves SUMP_CACHE=cache && for scenario in tank-park road-war; do \
		bin/sump sim $$scenario --seed 1 --save-dir $$scenario --report $$scenario.html --json >$$scenario.json && \
		bin/sump picture $$scenario/game-*.json $$scenario.png --size 1280x720 || exit 1; done

bundle: .venv/.bundle
	$(BIN)/python -m PyInstaller --noconfirm tools/bundle.spec
	dist/sump-and-ash/sump sim quick-fight --games 2 --jobs 2 >/dev/null  # it can build, and yet lack a module

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || { \
		echo "Sump & Ash needs Python 3.11 or later, and '$(PYTHON)' is older or missing." >&2; \
		echo "Name another, for example: make $(MAKECMDGOALS) PYTHON=python3.12" >&2; exit 1; }
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --disable-pip-version-check -e .
	@touch $@

.venv/.dev .venv/.bundle: .venv/.%: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --disable-pip-version-check -e '.[$*]'
	@touch $@ .venv/.play
