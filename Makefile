PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint install lock precompute

run: install
	$(BIN)/buildmedic serve

test: install
	$(BIN)/pytest -n auto --maxprocesses 4

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

install: .venv/installed

.venv/installed: pyproject.toml requirements.txt
	cd .. && $(PYTHON) -m venv "$(CURDIR)/.venv" # Here pyenv would insist on the .python-version meant for Heroku.
	$(BIN)/pip install --quiet uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --constraints requirements.txt --editable . --group dev
	touch $@

lock:
	$(BIN)/python scripts/lock.py

precompute:
	$(BIN)/python -m scripts.precompute
