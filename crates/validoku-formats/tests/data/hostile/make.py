"""Builds the damaged and overclaiming files in this folder, and EXPECTED.txt, which has words of each one's message.

It needs xlwt and zstandard.
"""

import gzip
import io
import struct
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

import xlwt
import zstandard

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
LINES = f"{PUZZLE}\n".encode() * 3
HUGE = 2**31 - 1
MIB = 1 << 20

Case = tuple[str, bytes, str]
Thrift = int | bytes | list["Thrift"] | dict[int, "Thrift"]


def patched(data: bytes, at: int, new: bytes) -> bytes:
    return data[:at] + new + data[at + len(new) :]


def streams() -> Iterator[Case]:
    packed = gzip.compress(LINES, mtime=0)
    yield "cut.txt.gz", packed[:-3], "ends early"
    yield "checksum.txt.gz", patched(packed, len(packed) - 8, b"\0\0\0\0"), "damaged"
    yield "trailing.txt.gz", packed + b"\0\0more", "other data after its end"
    packed = zstandard.ZstdCompressor(write_checksum=True).compress(LINES)
    yield "cut.txt.zst", packed[:-2], "ends early"
    yield "checksum.txt.zst", packed[:-4] + bytes(4), "checksum"
    yield "trailing.txt.zst", packed + b"more data", "other data after its end"
    yield "window.txt.zst", b"\x28\xb5\x2f\xfd\x00\xa0\x09\x00\x00x", "limit of 128 MiB"


def zipped(members: dict[str, str | bytes], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, method, 9)
    return out.getvalue()


def with_entry(archive: bytes, at: int, number: int) -> bytes:
    """Changes a field of the last entry in the list of members."""
    return patched(archive, archive.rfind(b"PK\1\2") + at, struct.pack("<I", number))


def archives() -> Iterator[Case]:
    two = zipped({"a.txt": LINES, "b.txt": LINES})
    yield "cut.zip", two[:-30], "ends early"
    yield "checksum.zip", with_entry(two, 16, 0), "checksum"
    yield "longer.zip", with_entry(two, 24, 82), "longer than it claims"
    yield "shorter.zip", with_entry(two, 24, 1000), "shorter than it claims"
    yield "size.zip", with_entry(two, 24, HUGE), "size that it cannot have"
    yield "overlap.zip", with_entry(two, 42, 0), "overlap"
    yield "renamed.zip", patched(two, two.rindex(b"b.txt"), b"c"), "not where it is listed"
    yield "wiped.zip", patched(two, two.rindex(b"PK\1\2") + 16, bytes(12)), "listed as empty"
    yield "encrypted.zip", with_entry(two, 8, 0x80001), "encrypted"
    yield "count-low.zip", patched(two, len(two) - 14, struct.pack("<HH", 1, 1)), "list of members"
    yield "count-high.zip", patched(two, len(two) - 14, struct.pack("<HH", 65000, 65000)), "list of members"
    yield "joined.zip", two + two, "list of members"
    outer = zipped({"inner.zip": two}, zipfile.ZIP_STORED)
    yield "cut-after-inner.zip", outer[: outer.index(two) + len(two)], "list of members"
    yield "bzip2.zip", zipped({"a.txt": LINES}, zipfile.ZIP_BZIP2), "bzip2"


def xlsx(rows: str, strings: str = "", styles: str = "", names: tuple[str, ...] = ("a",)) -> bytes:
    def relation(kind: str, target: str) -> str:
        link = f'<Relationship Id="r" Type="/relationships/{kind}" Target="{target}"/>'
        return f"<Relationships>{link}</Relationships>"

    sheets = "".join(f'<sheet name="{name}" r:id="r"/>' for name in names)
    return zipped(
        {
            "_rels/.rels": relation("officeDocument", "xl/workbook.xml"),
            "xl/_rels/workbook.xml.rels": relation("worksheet", "sheet.dat"),
            "xl/workbook.xml": f"<workbook><sheets>{sheets}</sheets></workbook>",
            "xl/sharedStrings.xml": f"<sst>{strings}</sst>",
            "xl/styles.xml": f"<styleSheet>{styles}</styleSheet>",
            "xl/sheet.dat": f"<worksheet><sheetData>{rows}</sheetData></worksheet>",
        }
    )


def ods(rows: str, manifest: str = "") -> bytes:
    table = f'<table:table table:name="a">{rows}</table:table>'
    body = f"<office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": f"<manifest:manifest>{manifest}</manifest:manifest>",
            "content.xml": f"<office:document-content>{body}</office:document-content>",
        }
    )


def ods_run(rows: int, columns: int, text: str) -> str:
    cell = f'<table:table-cell table:number-columns-repeated="{columns}"><text:p>{text}</text:p></table:table-cell>'
    return f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>'


def zipped_workbooks() -> Iterator[Case]:
    shared = '<c t="s"><v>0</v></c>'
    long_string = f"<si><t>{'x' * 900_000}</t></si>"
    number = "<row><c><v>5</v></c></row>"
    yield "checksum.xlsx", with_entry(xlsx(number), 16, 0), "checksum"
    yield "part-size.xlsx", with_entry(xlsx(number), 24, HUGE), "limit of 1 GiB"
    yield "long-text.xlsx", xlsx(f"<row><c><v>{'1' * 2 * MIB}</v></c></row>"), "limit of 1 MiB"
    yield "long-string.xlsx", xlsx("", f"<si>{'<r><t>x</t></r>' * 100_000}</si>"), "limit of 1 MiB"
    yield "long-row.xlsx", xlsx(f"<row>{shared * 1000}</row>", long_string), "limit of 1 MiB"
    yield "copied-string.xlsx", xlsx(f"<row>{shared}</row>" * 1000, long_string), "limit of 176 MiB"
    fonts = f'<fonts><font><name val="{"x" * 900_000}"/></font></fonts>'
    styles = "<cellXfs>" + '<xf fontId="0"/>' * 1000 + "</cellXfs>"
    yield "copied-font.xlsx", xlsx(number, styles=fonts + styles), "limit of 176 MiB"
    yield "many-styles.xlsx", xlsx(number, styles=f"<cellXfs>{'<xf/>' * 400_000}</cellXfs>"), "limit of 176 MiB"
    yield "far-column.xlsx", xlsx(f"<row>{'<c/>' * 20_000}</row>"), "beyond the limit"
    yield "deep.xlsx", xlsx("<a>" * 1000 + "</a>" * 1000), "limit of 128 levels"
    yield "unclosed.xlsx", xlsx("<row><c><v>5</v></c>"), "damaged"
    yield "no-string.xlsx", xlsx(f"<row>{shared}</row>"), "damaged"
    yield "bad-index.xlsx", xlsx('<row><c t="s"><v>x</v></c></row>', "<si><t>5</t></si>"), "string that is not there"
    yield "out-of-order.xlsx", xlsx('<row><c r="A2"/><c r="A1"/></row>'), "out of order"
    yield "same-name.xlsx", xlsx(number, names=("a", "a")), "same name"
    yield "binary.xlsb", zipped({"_rels/.rels": "", "xl/workbook.bin": ""}), "xlsb"
    yield "repeats.ods", ods(ods_run(1_000_000, 16_000, "5")), "limit of 100 million"
    yield "repeated-text.ods", ods(ods_run(1_000_000, 1, "x" * 500_000)), "limit of 176 MiB"
    yield "far-row.ods", ods(ods_run(10**18, 1, "5")), "beyond the limit"
    yield "far-column.ods", ods(ods_run(1, 10**18, "5")), "beyond the limit"
    yield "spaces.ods", ods(ods_run(1, 1, f'<text:s text:c="{HUGE}"/>')), "limit of 1 MiB"
    yield "encrypted.ods", ods("", "<manifest:encryption-data/>"), "encrypted"


def xls() -> Iterator[Case]:
    book = xlwt.Workbook()
    for name in "ab":
        book.add_sheet(name).write(0, 0, PUZZLE)
    out = io.BytesIO()
    book.save(out)
    good = out.getvalue()
    cell, entry = good.index(b"\xfd\0\x0a\0"), good.index("Workbook".encode("utf-16-le"))
    first, second = good.index(b"\x85\0\x09\0"), good.rindex(b"\x85\0\x09\0")
    yield "cut.xls", good[:3000], "damaged"
    yield "stream-size.xls", patched(good, entry + 120, struct.pack("<I", HUGE)), "damaged"
    yield "no-string.xls", patched(good, cell + 10, b"\7"), "string that is not there"
    yield "string-length.xls", patched(good, good.index(PUZZLE.encode()) - 3, b"\xff\xff"), "ends early"
    yield "no-end.xls", patched(good, good.rindex(b"\x0a\0\0\0"), b"\x0b"), "ends early"
    yield "shared-sheet.xls", patched(good, second + 4, good[first + 4 : first + 8]), "not where it is listed"
    yield "encrypted.xls", patched(good, good.index(b"\xe1\0\2\0"), b"\x2f"), "encrypted"
    yield "no-workbook.xls", patched(good, entry, b"X"), "no workbook"


def varint(number: int) -> bytes:
    return bytes([number]) if number < 0x80 else bytes([number & 0x7F | 0x80]) + varint(number >> 7)


def thrift(value: Thrift) -> tuple[int, bytes]:
    """The type and the bytes of a value in the compact protocol."""
    if isinstance(value, int):
        return 6, varint(value << 1)
    if isinstance(value, bytes):
        return 8, varint(len(value)) + value
    if isinstance(value, list):
        return 9, b"\xfc" + varint(len(value)) + b"".join(thrift(item)[1] for item in value)
    fields = ((number, *thrift(item)) for number, item in value.items())
    return 12, b"".join(bytes([kind]) + varint(number << 1) + data for number, kind, data in fields) + b"\0"


def page(data: bytes, values: int, encoding: int = 0, size: int | None = None, *, dictionary: bool = False) -> bytes:
    header: Thrift = {1: 2 * dictionary, 2: len(data) if size is None else size, 3: len(data)}
    header[7 if dictionary else 5] = {1: values, 2: encoding, 3: 3, 4: 3}
    return thrift(header)[1] + data


def framed(pages: bytes, footer: bytes) -> bytes:
    return b"PAR1" + pages + footer + struct.pack("<I", len(footer)) + b"PAR1"


def parquet(pages: bytes, rows: int = 1, values: int = 1, codec: int = 0, repetition: int = 0) -> bytes:
    """A table of string columns, which all have the same pages."""
    schema: Thrift = [{4: b"root", 5: 1}, {1: 6, 3: repetition, 4: b"puzzle"}]
    chunks: Thrift = [{3: {1: 6, 4: codec, 5: values, 7: len(pages), 9: 4}}]
    return framed(pages, thrift({2: schema, 3: rows, 4: [{1: chunks, 3: rows}]})[1])


def plain(text: bytes) -> bytes:
    return struct.pack("<I", len(text)) + text


def run(count: int, level: int) -> bytes:
    return varint(count << 1) + bytes([level])


def deltas(count: int, first: int, step: int = 0) -> bytes:
    return varint(1 << 20) + varint(1) + varint(count) + varint(first << 1) + varint(step << 1) + b"\0"


def parquet_lists(rows: int, length: int, text: bytes) -> bytes:
    """Rows that each repeat one string of a dictionary."""
    count, entry = rows * length, plain(text)
    data = plain((run(1, 0) + run(length - 1, 1)) * rows) + plain(run(count, 1)) + b"\1" + run(count, 0)
    pages = page(zstandard.compress(entry), 1, size=len(entry), dictionary=True)
    return parquet(pages + page(zstandard.compress(data), count, 8, len(data)), rows, count, 6, 2)


def parquet_files() -> Iterator[Case]:
    board = plain(PUZZLE.encode())
    good = parquet(page(board, 1))
    yield "cut.parquet", good[:-20], "footer is missing"
    yield "footer-size.parquet", good[:-8] + struct.pack("<I", HUGE) + b"PAR1", "larger than the file"
    yield "footer-list.parquet", framed(b"", b"\x29\xfc" + varint(HUGE)), "footer cannot be read"
    yield "footer-depth.parquet", framed(b"", b"\x7c" + b"\x1c" * 5000), "footer cannot be read"
    yield "schema-depth.parquet", framed(b"", thrift({2: [{3: 0, 4: b"a", 5: 1}] * 500})[1]), "limit of 16 levels"
    yield "schema-children.parquet", framed(b"", thrift({2: [{4: b"a", 5: HUGE}]})[1]), "does not add up"
    yield "encrypted.parquet", good[:-4] + b"PARE", "encryption"
    yield "rows-missing.parquet", parquet(page(board, 1), rows=2), "fewer rows"
    yield "rows-over.parquet", parquet(page(board * 2, 2), values=2), "more rows"
    yield "page-size.parquet", parquet(page(board, 1, size=HUGE), codec=1), "limit of 128 MiB"
    yield "library-panic.parquet", parquet(page(board, HUGE), HUGE, HUGE), "cannot be decoded"
    checked = thrift({1: 0, 2: len(board), 3: len(board), 4: zlib.crc32(b"a") >> 1, 5: {1: 1, 2: 0}})[1]
    yield "page-checksum.parquet", parquet(checked + board), "checksum"
    bomb = gzip.compress(bytes(4 * MIB), mtime=0)
    yield "gzip-bomb.parquet", parquet(page(bomb, 1, size=85), codec=2), "size that it claims"
    yield "brotli-window.parquet", parquet(page(b"\x11\x1e" + bytes(20), 1, size=85), codec=4), "size that it claims"
    yield "dictionary-count.parquet", parquet(page(board, HUGE, dictionary=True)), "dictionary claims"
    zeros = zstandard.compress(bytes(64 * MIB))
    dictionary = page(zeros, 16 * MIB, size=64 * MIB, dictionary=True)
    yield "dictionary-size.parquet", parquet(dictionary, codec=6), "limit of 160 MiB"
    yield "dictionary-missing.parquet", parquet(page(b"\1\2\0", 1, 8)), "dictionary is missing"
    yield "delta-count.parquet", parquet(page(deltas(HUGE, 0), 1, 6)), "lengths of a page's strings"
    yield "delta-suffixes.parquet", parquet(page(deltas(1, 0)[:-2] + deltas(HUGE, 0), 1, 7)), "lengths of a page's"
    growing = deltas(MIB, 0, 1) + deltas(MIB, 1) + bytes(MIB)
    prefixes = page(zstandard.compress(growing), MIB, 7, len(growing))
    yield "delta-prefixes.parquet", parquet(prefixes, MIB, MIB, 6), "limit of 160 MiB"
    absent_entry = plain(run(1, 0) + run(1, 1)) + plain(run(2, 0))
    yield "null-level.parquet", parquet(page(absent_entry, 2), values=2, repetition=2), "nulls do not fit"
    yield "long-list.parquet", parquet_lists(1, 10**9, b"5"), "limit of 1 MiB"
    yield "long-lists.parquet", parquet_lists(256, 100_000, b"5"), "limit of 160 MiB"
    yield "copied-string.parquet", parquet_lists(1, 10_000, bytes(500_000)), "limit of 1 MiB"


def main() -> None:
    folder = Path(__file__).parent
    cases = [*streams(), *archives(), *zipped_workbooks(), *xls(), *parquet_files()]
    for name, content, _ in cases:
        (folder / name).write_bytes(content)
    (folder / "EXPECTED.txt").write_text("".join(f"{name}\t{words}\n" for name, _, words in cases))


if __name__ == "__main__":
    main()
