from importlib.metadata import distribution
from pathlib import Path

import pytest

from notices import ROOT, Crate, NoticeError, notices_of


def crate(folder: Path, licence: str, files: dict[str, str]) -> Crate:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return Crate(folder.name, "1.0.0", licence, folder)


@pytest.mark.parametrize("licence", ["GPL-3.0-only", "MPL-2.0", "MIT AND LGPL-2.1-only", "MIT WITH Commons-Clause", ""])
def test_a_licence_that_is_not_permissive_is_refused(tmp_path: Path, licence: str) -> None:
    with pytest.raises(NoticeError, match="permissive"):
        notices_of([crate(tmp_path, licence, {"LICENSE": "terms"})])


def test_a_crate_without_its_notice_is_refused(tmp_path: Path) -> None:
    with pytest.raises(NoticeError, match="no licence file"):
        notices_of([crate(tmp_path, "MIT", {"src/license.rs": "fn main() {}"})])


def test_each_text_that_applies_is_there_once(tmp_path: Path) -> None:
    both = {"LICENSE-MIT": "short terms", "LICENSE-APACHE": "long terms"}
    choice = crate(tmp_path / "choice", "GPL-2.0-only OR MIT/Apache-2.0", both)
    assert "long terms" not in notices_of([choice])
    more = {"LICENSE-MIT": "short\nterms", "NOTICE.txt": "our thanks", "c/COPYING": "bundled terms"}
    text = notices_of([choice, crate(tmp_path / "no-choice", "MIT AND Apache-2.0", both | more)])
    assert [text.count(part) for part in ("short", "long terms", "our thanks", "bundled terms")] == [1, 1, 1, 1]
    assert "Apache-2.0)\nno-choice 1.0.0 (MIT AND Apache-2.0)\n" in text


@pytest.mark.parametrize("name", ["LICENSE", "python/THIRD-PARTY-NOTICES.txt"])
def test_the_wheel_carries(name: str) -> None:
    assert distribution("validoku").read_text(f"licenses/{name}") == (ROOT / name).read_text(encoding="utf-8")
