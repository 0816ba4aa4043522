PYTHON ?= python3
BIN := .venv/bin
# mypy and import-linter need the folders laid out as they are installed.
LAYOUT ?= build/layout

.PHONY: chat test lint types layout test-speech

chat: .venv/runs
	@$(BIN)/dialoom chat flights

test: lint types
	$(BIN)/pytest -n 2 -m "not speech"

test-speech: .venv/speaks
	$(BIN)/pytest -m speech

lint: .venv/tests
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .

types: .venv/tests layout
	cd $(LAYOUT) && $(CURDIR)/$(BIN)/mypy --config-file $(CURDIR)/pyproject.toml --cache-dir $(CURDIR)/.mypy_cache -p dialoom
	cd $(LAYOUT) && $(CURDIR)/$(BIN)/lint-imports --config $(CURDIR)/pyproject.toml --no-cache

layout:
	@rm -rf $(LAYOUT) && mkdir -p $(LAYOUT)
	@cp -pR toolkit $(LAYOUT)/dialoom && cp -pR config domains policies simulators $(LAYOUT)/dialoom

.venv/runs: setup.cfg constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -c constraints.txt -e .
	$(BIN)/python -m compileall -q toolkit policies simulators
	@touch $@

.venv/tests: .venv/runs
	$(BIN)/pip install --quiet -c constraints.txt -e ".[dev,dask,embeddings,gym]"
	@touch $@

.venv/speaks: .venv/tests
	$(BIN)/pip install --quiet -c constraints.txt -e ".[speech]"
	@touch $@
