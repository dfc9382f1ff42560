"""What the command answers, for comparing the package with it."""

import json
import subprocess
import sys


def output(*args, text=""):
    command = [sys.executable, "-m", "validoku", *map(str, args)]
    return subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=False).stdout


def objects(*args, text=""):
    """The lines of JSON that it prints, less each record's place."""
    records = map(json.loads, output(*args, text=text).splitlines())
    return [{key: record[key] for key in record if key not in ("file", "record", "line")} for record in records]


def cell_name(cell):
    return f"r{cell[0] + 1}c{cell[1] + 1}"
