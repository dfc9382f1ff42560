//! The limits on input. Each applies before anything is allocated.

// Each heavy format has limits of its own.
#![cfg_attr(
    not(all(feature = "parquet", feature = "workbooks", feature = "zstd")),
    allow(dead_code)
)]

/// The most bytes in a record.
pub const RECORD_BYTES: usize = 1 << 20;
/// The most levels of lists, objects or elements.
pub const LEVELS: usize = 16;
/// The widest table of text: a puzzle and a solution of 625 cells each, and some more.
pub const COLUMNS: usize = 2000;

/// The most characters that a link unpacks to.
pub const LINK_CHARACTERS: usize = 1 << 20;

/// The most bytes that a zstd stream may look back. It is what `zstd --long` and `--ultra -22` use.
pub const ZSTD_WINDOW_BYTES: usize = 128 << 20;
/// The same for a member of a zip archive, of which several can be open at once.
pub const ZIP_ZSTD_WINDOW_BYTES: usize = 32 << 20;
/// The most bytes in the list of a zip archive's members: room for about 300,000.
pub const ZIP_DIRECTORY_BYTES: usize = 32 << 20;

/// The most memory for a workbook's strings, styles and open sheets. It holds 500,000 puzzles with their
/// solutions where an xlsx file shares its strings, as most do, and a full sheet of them elsewhere.
pub const WORKBOOK_MEMORY_BYTES: usize = 176 << 20;
/// The most bytes of XML that a workbook unpacks to.
pub const WORKBOOK_XML_BYTES: usize = 1 << 30;
/// The most levels of elements in that XML. Drawings nest deeper than boards do.
pub const WORKBOOK_XML_LEVELS: usize = 128;
/// The most bytes in the list of an xlsx file's parts.
pub const WORKBOOK_DIRECTORY_BYTES: usize = 1 << 20;
/// The most sheets in a workbook.
pub const WORKBOOK_SHEETS: usize = 10_000;
/// The most bytes in an xls file, which is read whole.
pub const XLS_FILE_BYTES: usize = 32 << 20;
/// The most rows in a sheet: as many as LibreOffice's largest have.
pub const SHEET_ROWS: usize = 1 << 24;
/// The most columns in a sheet, A to XFD.
pub const SHEET_COLUMNS: usize = 1 << 14;
/// The most cells in a sheet, or in all of an ods file, with each row counted from column A to its last cell.
pub const SHEET_CELLS: usize = 100_000_000;

/// The most bytes in a Parquet file's footer, which is read as a stream.
pub const PARQUET_FOOTER_BYTES: usize = 256 << 20;
/// The most columns and groups of columns in a Parquet file.
pub const PARQUET_COLUMNS: usize = 100_000;
/// The most bytes in a Parquet page, packed or unpacked. DuckDB's reach 100 MiB.
pub const PARQUET_PAGE_BYTES: usize = 128 << 20;
/// The most values that one column has in one row: a record of 8-byte numbers.
pub const PARQUET_ROW_VALUES: usize = RECORD_BYTES / 8;
/// The most memory for all the open columns of a Parquet file, unless the file is large.
pub const PARQUET_MEMORY_BYTES: usize = 160 << 20;
/// A large file may use this many times its own size, since a wide table needs a page of every column at once.
pub const PARQUET_MEMORY_PER_FILE_BYTE: usize = 4;
/// No file may use more than this: a page of 1 MiB for each cell of a 25x25 puzzle and its solution, and some over.
pub const PARQUET_LARGE_MEMORY_BYTES: usize = 1536 << 20;
