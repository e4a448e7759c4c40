PYTHON ?= python3
BIN := .venv/bin
#: Flags for `make run` and `make demo`, such as ARGS="--port 8080".
ARGS ?=
#: The folder of the peers' benchmark scripts. Without it, `make bench` measures turnback alone.
PEERS ?=

# Tests start hundreds of processes, and without bytecode each would compile the project anew.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest \
	--numprocesses=auto --maxprocesses=4 --dist=loadfile --no-loadscope-reorder

.PHONY: run demo test test-slow lint bench chaos pins

run: $(BIN)/turnback
	$(BIN)/turnback serve $(ARGS)

demo: $(BIN)/turnback
	$(BIN)/turnback demo $(ARGS)

test: .venv/.dev
	$(PYTEST) -m "not slow"

test-slow: .venv/.dev node_modules
	$(PYTEST) -m slow

lint: .venv/.dev node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

bench: .venv/.dev
	$(BIN)/python -m benchmarks $(if $(PEERS),--peers $(PEERS)) $(ARGS)

chaos: .venv/.dev
	$(BIN)/python -m chaos $(ARGS)

# Pins the newest versions that pyproject.toml allows.
pins:
	rm -rf build/pins && $(PYTHON) -m venv build/pins
	build/pins/bin/pip install --quiet '.[dev]'
	build/pins/bin/pip freeze --exclude turnback > constraints.txt

$(BIN)/python:
	$(PYTHON) -m venv .venv

$(BIN)/turnback: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e .
	touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[dev]'
	touch $@

node_modules: package.json
	npm install --no-audit --no-fund --no-package-lock
	touch $@
