//! The cells and gaps of a table's line, for a template.

use crate::table::columns::{Columns, Use};
use crate::template::gap::Gap;
use crate::template::sketch::{Mark, Sketch};

/// The sketch of a line of `width` plain fields, whose board has so many cells.
pub fn of_line<'a>(
    line: &'a [u8],
    delimiter: u8,
    width: usize,
    columns: &Columns,
    cells: usize,
) -> Option<Sketch<'a>> {
    let (mut sketch, mut rest, gap) = (Sketch::new(line), line, Gap::Field(delimiter));
    for column in 0..width {
        if column > 0 {
            rest = rest.strip_prefix(&[delimiter])?;
        }
        let field = rest.split_off(..gap.length(rest)?)?;
        match columns.use_of(column, cells) {
            Use::Cell(cell) => sketch.mark(field.trim_ascii_start(), Mark::Cell(cell)),
            Use::Cells(cells) => match field {
                [b'"', symbols @ .., b'"'] | symbols => sketch.mark_symbols(symbols, cells),
            },
            Use::Unread => sketch.mark(field, Mark::Gap(gap)),
            Use::Watched => {}
        }
    }
    matches!(rest, b"\n" | b"\r\n").then_some(sketch)
}
