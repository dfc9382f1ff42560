"""Draws docs/performance.svg from the uniqueness table of docs/performance.md."""

import re
from pathlib import Path

DOCS = Path(__file__).resolve().parent.parent / "docs"
TITLE = "Uniqueness check on one thread: times the speed of the sudoku crate"
COLOURS = {"check --unique": "#14508c", "a board a call": "#7fb2e0", "tdoku": "#d9822b", "sudoku crate": "#b0b0b0"}
WIDTH, LEFT, TOP, BAR, GAP = 680, 100, 66, 12, 12


def read_ratios() -> dict[str, dict[str, float]]:
    """By corpus and then by contestant."""
    section = (DOCS / "performance.md").read_text(encoding="utf-8").split("\n## Uniqueness\n")[1]
    table = section[section.index("\n| ") + 1 :].split("\n\n")[0]
    header, _, *rows = ([cell.strip(" `") for cell in line.split("|")[1:-1]] for line in table.splitlines())
    return {
        row[0]: {name: float(re.split("[()]", cell)[1]) for name, cell in zip(header[1:], row[1:], strict=True)}
        for row in rows
    }


def draw(ratios: dict[str, dict[str, float]]) -> str:
    scale = (WIDTH - LEFT - 50) / max(row[name] for row in ratios.values() for name in COLOURS)
    group = len(COLOURS) * BAR + GAP
    height = TOP + len(ratios) * group
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}" '
        'font-family="sans-serif" font-size="12">',
        f'<rect width="{WIDTH}" height="{height}" fill="white"/>',
        f'<text x="12" y="22" font-size="14" font-weight="bold">{TITLE}</text>',
    ]
    for index, (name, colour) in enumerate(COLOURS.items()):
        x = LEFT + 140 * index
        parts.append(f'<rect x="{x}" y="38" width="12" height="12" fill="{colour}"/>')
        parts.append(f'<text x="{x + 17}" y="48">{name}</text>')
    for number, (corpus, row) in enumerate(ratios.items()):
        top = TOP + number * group
        parts.append(f'<text x="{LEFT - 8}" y="{top + group // 2 - 2}" text-anchor="end">{corpus}</text>')
        for index, (name, colour) in enumerate(COLOURS.items()):
            y, length = top + index * BAR, round(row[name] * scale)
            parts.append(f'<rect x="{LEFT}" y="{y}" width="{length}" height="{BAR - 1}" fill="{colour}"/>')
            parts.append(f'<text x="{LEFT + length + 4}" y="{y + BAR - 3}" font-size="10">{row[name]:.1f}</text>')
    return "\n".join([*parts, "</svg>\n"])


if __name__ == "__main__":
    (DOCS / "performance.svg").write_text(draw(read_ratios()), encoding="utf-8")
