#!/usr/bin/env bash
# Builds the Python package into .venv, then lints, type-checks and tests all the Python. Arguments go to pytest.
set -euo pipefail
cd "$(dirname "$0")/.."

export PIP_QUIET=1 PIP_DISABLE_PIP_VERSION_CHECK=1

# The environment is made again whenever pyproject.toml changes, or an earlier attempt did not finish.
if ! cmp -s pyproject.toml .venv/installed-from; then
    "${PYTHON:-python3}" -m venv .venv
    .venv/bin/python -m pip install 'pip>=25.1,<27'
    .venv/bin/python -m pip install --group dev
    cp pyproject.toml .venv/installed-from
fi
unset CONDA_PREFIX # maturin refuses to choose between two environments
export VIRTUAL_ENV="$PWD/.venv" PATH="$PWD/.venv/bin:$PATH"

ruff check
ruff format --check
python notices/notices.py --check
maturin develop --quiet
mypy python/validoku examples bench/*.py notices promises
python -m mypy.stubtest validoku._native
pytest --quiet "$@"
