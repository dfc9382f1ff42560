"""Writes the licence notices that the packages carry, from the crates' own files. See README.md beside this."""

import argparse
import json
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from license_expression import AND, OR, Licensing

ROOT = Path(__file__).resolve().parents[1]
SUPPLIED = ROOT / "notices" / "supplied"

PERMISSIVE = {"0BSD", "Apache-2.0", "BSD-2-Clause", "BSD-3-Clause", "ISC", "MIT", "Unicode-3.0", "Zlib"}
SYSTEMS = ["x86_64-unknown-linux-gnu", "aarch64-unknown-linux-gnu", "x86_64-pc-windows-msvc", "aarch64-apple-darwin"]
# Each file of notices, with the crate that its package is built from, and the targets.
PACKAGES = {
    "python/THIRD-PARTY-NOTICES.txt": ("validoku-py", SYSTEMS),
    "js/THIRD-PARTY-NOTICES.txt": ("validoku-js", ["wasm32-unknown-unknown"]),
}

NOTICE_NAME = re.compile(r"(licen[cs]e|copying|copyright|notice)(?!.*\.rs$)", re.IGNORECASE)
# The Zstandard library is under this file or, as we take it, the BSD licence beside it.
NOT_CHOSEN = {("zstd-sys", "zstd/COPYING")}
HEADING = "This build of Validoku may contain the software below, under these notices."
RULE = "=" * 80


class NoticeError(Exception):
    """A dependency that may not be shipped as it is."""


@dataclass(frozen=True, order=True)
class Crate:
    name: str
    version: str
    licence: str
    folder: Path


def is_met_by(expression: str, accepted: Collection[str]) -> bool:
    """Whether keeping to the accepted licences is enough for an SPDX expression. Old crates write OR as a slash."""

    def is_met(term: Any) -> bool:
        if isinstance(term, AND | OR):
            return (all if isinstance(term, AND) else any)(map(is_met, term.args))
        return str(term) in accepted

    return is_met(Licensing().parse(expression.replace("/", " OR ")))


def require_permissive(name: str, licence: str) -> None:
    if not is_met_by(licence, PERMISSIVE):
        raise NoticeError(f"{name} is under {licence or 'no stated licence'}, which is not known to be permissive")


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", "--locked", "--quiet", *arguments], cwd=ROOT, encoding="utf-8")


def linked_crates(package: str, targets: list[str]) -> list[Crate]:
    """Other people's crates that go into a package, which leaves out those that only build or test it."""
    # Unlike the metadata, the tree has only the features that this package asks for.
    flags = ["--edges=normal,no-proc-macro", "--prefix=none", *(f"--target={target}" for target in targets)]
    linked = set(re.findall(r"^(\S+) v(\S+)", cargo("tree", "--package", package, *flags), re.MULTILINE))
    metadata = cargo("metadata", "--format-version=1", *(f"--filter-platform={target}" for target in targets))
    found = {(each["name"], each["version"]): each for each in json.loads(metadata)["packages"]}
    return sorted(
        Crate(each["name"], each["version"], each["license"] or "", Path(each["manifest_path"]).parent)
        for each in (found[key] for key in linked)
        if each["source"]
    )


def notice_files(crate: Crate) -> list[Path]:
    """A crate's licences and notices, with those of any code that it bundles."""
    files = [
        path
        for path in sorted(crate.folder.rglob("*"))
        if NOTICE_NAME.match(path.name)
        and path.is_file()
        and (crate.name, path.relative_to(crate.folder).as_posix()) not in NOT_CHOSEN
    ]
    # Given the choice, we take the shorter licence.
    if is_met_by(crate.licence, PERMISSIVE - {"Apache-2.0"}) and any("MIT" in path.name.upper() for path in files):
        files = [path for path in files if "APACHE" not in path.name.upper()]
    supplied = SUPPLIED / f"{crate.name}.txt"
    if not files and not supplied.exists():
        raise NoticeError(f"{crate.name} comes with no licence file; put its notice in {supplied.relative_to(ROOT)}")
    return files or [supplied]


def notices_of(crates: Iterable[Crate]) -> str:
    """Each different text once, under the names of the crates that have it."""
    sources = [("The Rust standard library", SUPPLIED / "std.txt")]
    for crate in crates:
        require_permissive(crate.name, crate.licence)
        sources += [(f"{crate.name} {crate.version} ({crate.licence})", path) for path in notice_files(crate)]
    texts: dict[str, str] = {}
    owners: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for owner, path in sources:
        text = re.sub(r"[^\S\n]+$", "", path.read_text(encoding="utf-8"), flags=re.MULTILINE).strip("\n")
        words = " ".join(text.split())
        texts.setdefault(words, text)
        owners[words][owner] = None
    sections = ("\n".join([RULE, *owners[words], RULE, "", text]) for words, text in texts.items())
    return "\n\n".join([HEADING, *sections]) + "\n"


def check_page_dependencies() -> None:
    """Vite collects their notices when it builds the page, whatever the licence."""
    lock = json.loads((ROOT / "web/package-lock.json").read_text(encoding="utf-8"))
    for path, package in lock["packages"].items():
        if path.startswith("node_modules/") and not package.get("dev") and not package.get("link"):
            require_permissive(path.removeprefix("node_modules/"), package.get("license", ""))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is out of date")
    only_check = parser.parse_args().check
    check_page_dependencies()
    for name, (package, targets) in PACKAGES.items():
        path, notices = ROOT / name, notices_of(linked_crates(package, targets))
        if not only_check:
            path.write_text(notices, encoding="utf-8", newline="\n")
        elif not path.exists() or path.read_text(encoding="utf-8") != notices:
            raise NoticeError(f"{name} is out of date; run .venv/bin/python notices/notices.py")


if __name__ == "__main__":
    try:
        main()
    except NoticeError as error:
        sys.exit(f"notices: {error}")
