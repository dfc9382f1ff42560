//! Finding whole grids in a run of rows, among labels, spacers and empty margins.

use super::labels::{
    Line, has_margin, usual_width, without_header, without_labels, without_margins,
};
use super::spacers::{selections, without_rules};
use super::{aligned, doubts};
use crate::account::{Account, Form};
use crate::cells::sizes::{is_size_where, most_common};
use crate::cells::symbol::Symbol;
use crate::cells::written::Cells;
use crate::draft::Draft;
use crate::free_form::row::kinds::{Kind, Row, is_heading};
use crate::free_form::row::with_strays;
use crate::place::Position;
use crate::problem::Problem;

/// The grids of a run of rows, with an error for any cells that were left over.
pub struct Grids {
    pub drafts: Vec<Draft>,
    /// The lines that were left over and are not cells.
    pub passed_over: Vec<Position>,
    pub form: Form,
}

impl Grids {
    pub fn enter_in(self, account: &mut Account) {
        account.passed_over.extend(self.passed_over);
        account.add_all(self.form, self.drafts);
    }
}

/// The grids that the rows make, if they make a whole number of them. A grid may still have a ragged row.
pub fn grids(rows: &[Row], size: Option<usize>) -> Option<Grids> {
    if rows.iter().any(|row| row.kind == Kind::PencilMarks) {
        return None;
    }
    let form = if rows.iter().any(Row::is_delimited) {
        Form::Sheet
    } else {
        Form::Grid
    };
    let reread = aligned::reread(rows).or_else(|| without_trailing_delimiters(rows));
    let rows = without_rules(reread.as_deref().unwrap_or(rows));
    let filled = rows.iter().filter(|row| !row.is_blank());
    let width = most_common(filled.map(|row| row.cells.len()))
        .or(rows.first().map(|row| row.cells.len()))?;
    selections(&rows, width).into_iter().find_map(|kept| {
        let mut drafts = read(&kept, width, size)?;
        // Rules alone make no board, though exactly one grid's worth of blanks does.
        if kept.iter().all(|row| row.is_blank())
            && drafts.len() > 1
            && kept[0].kind != Kind::Blank(Symbol::Blank('.'))
        {
            return None;
        }
        doubts::raise(&mut drafts, &rows, &kept);
        let mut grids = Grids {
            drafts,
            passed_over: Vec::new(),
            form,
        };
        add_left_over(&mut grids, &rows, &kept, width);
        Some(grids)
    })
}

fn read(rows: &[&Row], width: usize, size: Option<usize>) -> Option<Vec<Draft>> {
    let lines: Vec<Line> = rows
        .iter()
        .map(|row| (row.at, mended(row, width).cells))
        .collect();
    // Inside a frame, a blank corner is a cell.
    let framed = rows.first()?.ruled && rows[0].symbols().next() == Some(Symbol::Blank('.'));
    let read = |lines: &[Line]| {
        let unlabelled = without_labels(lines, size).filter(|_| !framed);
        unlabelled
            .and_then(|lines| cut(&lines, size))
            .or_else(|| cut(lines, size))
            .or_else(|| cut(without_header(lines)?, size))
    };
    let as_they_are = (!has_margin(&lines, size)).then(|| read(&lines)).flatten();
    as_they_are.or_else(|| {
        without_margins(&lines, size)
            .iter()
            .find_map(|lines| read(lines))
    })
}

/// The row, with its strays as cells if that is why it has not the width of the others.
pub fn mended(row: &Row, width: usize) -> Row {
    let strays = (row.cells.len() != width).then(|| with_strays(&row.text, width, row.at));
    strays.flatten().unwrap_or_else(|| row.clone())
}

/// A row with no blank cannot show by itself that its last delimiter is a trailing one, but the other rows can.
fn without_trailing_delimiters(rows: &[Row]) -> Option<Vec<Row>> {
    let first_empty = |row: &Row| row.symbols().position(|symbol| symbol == Symbol::EMPTY);
    let width = rows
        .iter()
        .find(|row| first_empty(row).is_none())?
        .cells
        .len();
    let trails = |row: &Row| row.cells.len() == width + 1 && first_empty(row) == Some(width);
    let trimmed = |row: &Row| Row {
        cells: row.cells[..row.cells.len() - usize::from(trails(row))].to_vec(),
        ..row.clone()
    };
    (rows.iter().any(trails)
        && rows
            .iter()
            .all(|row| trails(row) || first_empty(row).is_none()))
    .then(|| rows.iter().map(trimmed).collect())
}

/// Accounts for the rows that were left out before the grids, and for those after them.
fn add_left_over(grids: &mut Grids, rows: &[&Row], kept: &[&Row], width: usize) {
    let position = |kept: &Row| rows.iter().position(|&row| std::ptr::eq(row, kept));
    let (Some(first), Some(last)) = (position(kept[0]), position(kept[kept.len() - 1])) else {
        return;
    };
    let mut error = |rows: &[&Row]| {
        let is_cells = |row: &Row| {
            row.is_remnant()
                || (row.cells.len() == width && !row.is_blank() && row.is_unlike_numbers())
        };
        let others = rows.iter().filter(|row| {
            !is_cells(row) && !row.is_blank() && !is_heading(&row.cells, row.cells.len())
        });
        grids.passed_over.extend(others.map(|row| row.at));
        let row = rows.iter().find(|row| is_cells(row))?;
        let cause = format!(
            "this row of {} cells is part of no whole grid",
            row.cells.len()
        );
        Some(Draft::error(row.at, Problem::not_a_board(cause)))
    };
    let (before, after) = (error(&rows[..first]), error(&rows[last + 1..]));
    grids.drafts.splice(..0, before);
    grids.drafts.extend(after);
}

/// Cuts lines into grids as tall as they are wide.
fn cut(lines: &[Line], known: Option<usize>) -> Option<Vec<Draft>> {
    let size = usual_width(lines);
    let grid = |lines: &[Line]| {
        // In a sheet, a grid's place is its first cell.
        let first = lines.iter().find_map(|line| {
            (0..)
                .zip(&line.1)
                .find(|(_, cell)| cell.at.column().is_some())
        });
        let column = first.and_then(|(index, cell)| cell.at.column()?.checked_sub(index));
        let at = lines[0].0.with_column(column.unwrap_or(0)).roughly();
        Draft::new(
            at,
            Cells::of_rows(
                lines.iter().map(|line| (line.0, &line.1[..])),
                size,
                known,
                at,
            ),
        )
    };
    (is_size_where(size, known) && lines.len().is_multiple_of(size))
        .then(|| lines.chunks(size).map(grid).collect())
}
