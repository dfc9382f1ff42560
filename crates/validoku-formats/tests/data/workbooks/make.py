"""Builds the small sound files in this folder. It needs odfpy, openpyxl, pyarrow and xlwt."""

from decimal import Decimal
from pathlib import Path

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import xlwt
from odf import opendocument, style, table, text
from openpyxl.styles import Border, Side

FOLDER = Path(__file__).parent
PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
TABLE = [("puzzle", "solution"), (PUZZLE, SOLUTION)]
# The puzzle without its last row and column, which only their borders then show.
GRID = [
    [int(cell) if cell != "." and 8 not in (row, column) else None for column, cell in enumerate(PUZZLE[9 * row :][:9])]
    for row in range(9)
]


def tables() -> None:
    new, old = openpyxl.Workbook(), xlwt.Workbook()
    sheet = old.add_sheet("Sheet")
    for row, fields in enumerate(TABLE):
        new.active.append(fields)
        for column, field in enumerate(fields):
            sheet.write(row, column, field)
    new.save(FOLDER / "table.xlsx")
    old.save(FOLDER / "table.xls")


def excel_grids() -> None:
    """The grid is at B2."""
    new, old = openpyxl.Workbook(), xlwt.Workbook()
    sheet = old.add_sheet("Sheet")
    border = Border(*[Side("thin")] * 4)
    old_border = xlwt.easyxf("borders: left thin, right thin, top thin, bottom thin")
    for row, cells in enumerate(GRID, 1):
        for column, cell in enumerate(cells, 1):
            new.active.cell(row + 1, column + 1, cell).border = border
            sheet.write(row, column, cell, old_border)
    new.save(FOLDER / "drawn-grid.xlsx")
    old.save(FOLDER / "drawn-grid.xls")


def ods_grid() -> None:
    """The grid is at A1."""
    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Sheet")
    border = style.Style(name="ce1", family="table-cell")
    border.addElement(style.TableCellProperties(border="1pt solid #000000"))
    book.automaticstyles.addElement(border)
    for cells in GRID:
        row = table.TableRow(parent=sheet)
        for cell in cells:
            value = {"valuetype": "float", "value": cell} if cell else {}
            element = table.TableCell(parent=row, stylename=border, **value)
            if cell:
                element.addElement(text.P(text=str(cell)))
    book.spreadsheet.addElement(sheet)
    book.save(FOLDER / "drawn-grid.ods")


def decimals() -> None:
    """A 5 is stored as 500."""
    cells = [Decimal(cell) for cell in PUZZLE.replace(".", "0")]
    boards = pa.table({"puzzle": pa.array([cells], pa.list_(pa.decimal128(5, 2)))})
    pq.write_table(boards, FOLDER / "decimals.parquet")
    pq.write_table(boards, FOLDER / "decimals-as-integers.parquet", store_decimal_as_integer=True)


if __name__ == "__main__":
    tables()
    excel_grids()
    ods_grid()
    decimals()
