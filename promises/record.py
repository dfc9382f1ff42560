"""Fills in a release's `commands.txt` with what the `validoku` on PATH answers: python promises/record.py FOLDER"""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory


def run(command: str, folder: Path) -> str:
    """The command's output, and then its exit status on a line of its own."""
    shell = ["bash", "-o", "pipefail", "-c", f"export LC_ALL=C; {command}"]
    done = subprocess.run(shell, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    return f"{done.stdout.decode()}? {done.returncode}\n"


def record(release: Path) -> None:
    transcript = release / "commands.txt"
    written = []
    for line in transcript.read_text(encoding="utf-8").splitlines(keepends=True):
        if line.startswith("$ "):
            with TemporaryDirectory() as scratch:
                shutil.copytree(release, scratch, dirs_exist_ok=True)
                written += [line, run(line[2:], Path(scratch))]
        elif line.startswith("! "):
            subprocess.run(["bash", "-c", line[2:]], cwd=release, check=True)
            written.append(line)
        elif line.startswith("## "):
            written += ["\n", line]
    transcript.write_text("".join(written).lstrip(), encoding="utf-8")


if __name__ == "__main__":
    record(Path(sys.argv[1]))
