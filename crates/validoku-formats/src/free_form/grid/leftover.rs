//! Rows that make no grid: boards on lines, what is left of a board, numbers, or prose.

use super::spacers::{width, without_rules};
use super::{abreast, aligned, square};
use crate::account::{Account, Form};
use crate::cells::sizes::{BEYOND_ROW, intended_size};
use crate::cells::symbol::Symbol;
use crate::cells::written::Cells;
use crate::context::Context;
use crate::draft::Draft;
use crate::free_form::one_line;
use crate::free_form::row::kinds::{Kind, Row, is_heading};
use crate::place::Position;
use crate::problem::Problem;

/// The lines that are only a number, which may count or number the boards.
pub type Numbers = Vec<(Position, u64)>;

/// Accounts for a run of rows.
pub fn add_run(run: &[Row], numbers: &mut Numbers, context: Context<'_>, out: &mut Account) {
    let (rows, width) = (without_rules(run), width(run));
    if rows.iter().all(|row| row.is_blank() && !row.is_dots()) {
        return;
    }
    let symbols = rows.iter().flat_map(|row| row.symbols());
    let too_large = symbols.clone().filter(|symbol| symbol.value() > 25).count();
    if rows.iter().any(|row| row.kind == Kind::PencilMarks) {
        let problem = Problem::not_a_board("these pencil marks are not a whole grid");
        let advice = "give each row on a line of plain text, with a word for each cell";
        out.add(
            Form::Grid,
            Draft::error(rows[0].at, problem.with_advice(advice)),
        );
    } else if !belong_together(&rows, width, context) || abreast::are_6x6_lines(run) {
        rows.into_iter()
            .for_each(|row| add_lone(row.clone(), numbers, context, out));
    } else if too_large * 2 > symbols.count()
        || rows.iter().all(|row| row.cells.len() < 3 && !row.barred)
    {
        out.passed_over.extend(rows.iter().map(|row| row.at));
    } else {
        out.add(
            Form::Grid,
            Draft::new(rows[0].at, why_no_grid(&rows, width, context)),
        );
    }
}

/// Whether the rows were meant for one grid, and so make one error.
fn belong_together(rows: &[&Row], width: usize, context: Context<'_>) -> bool {
    let size = context.size.unwrap_or(9);
    let are_long =
        width >= BEYOND_ROW || (context.size.is_some() && width > 2 * size && rows.len() != width);
    let are_abreast = width.is_multiple_of(size) && rows.len().abs_diff(size) <= 1;
    let filled = || rows.iter().filter(|row| !row.is_blank());
    let is_one_row = rows.len() <= 2 && filled().count() <= 1;
    let are_numbers = rows
        .iter()
        .all(|row| row.number.is_some() && row.cells.len() == 5);
    let is_sentence = |row: &&Row| row.kind != Kind::Cells || may_be_words(row, context);
    let are_sentences = (rows.len() * 2 <= width || rows.len() < 4)
        && filled().count() > 0
        && filled().all(is_sentence);
    (!are_long || are_abreast) && !is_one_row && !are_numbers && !are_sentences
}

fn may_be_words(row: &Row, context: Context<'_>) -> bool {
    row.is_lettered() && context.size.is_none_or(|size| size <= 9)
}

/// Accounts for a row by itself.
pub fn add_lone(row: Row, numbers: &mut Numbers, context: Context<'_>, out: &mut Account) {
    let cells = row.cells.len();
    if let Some(number) = row.number.filter(|_| cells <= 6 && !row.is_remnant()) {
        return numbers.push((row.at, number));
    }
    let is_4x4 = |largest: usize| {
        cells.abs_diff(16) <= 1
            && row
                .symbols()
                .all(|symbol| !symbol.is_stray() && symbol.value() <= largest)
    };
    let is_cells = match row.kind {
        Kind::Blank(_) => row.is_dots(),
        Kind::Cells if may_be_words(&row, context) => is_4x4(Symbol::Letter('D').value()),
        Kind::Cells if is_heading(&row.cells, cells) || is_heading(&row.cells, cells - 1) => false,
        Kind::Cells => {
            let is_framed =
                row.ruled && aligned::bars(&row.text).len() > 2 && context.size.is_some();
            cells >= context.size.map_or(6, |size| size.min(6))
                || row.is_dotted()
                || row.is_remnant()
                || is_framed
        }
        _ => is_4x4(4) || (row.is_dotted() && cells > 11 && !row.is_lettered()),
    };
    if is_cells {
        out.add(
            Form::Line,
            one_line::of_cells(row.cells, row.at, context).with_source(row.source),
        );
    } else if !row.is_blank() {
        out.passed_over.push(row.at);
    }
}

/// The first thing wrong with rows that make no grid.
fn why_no_grid(rows: &[&Row], width: usize, context: Context<'_>) -> Cells {
    let (at, count) = (rows[0].at, rows.len());
    let size = intended_size(context.size, count, width);
    let rows = Vec::from_iter(rows.iter().map(|row| square::mended(row, size)));
    let is_sheet = rows.iter().all(Row::is_delimited)
        && rows
            .iter()
            .flat_map(Row::symbols)
            .all(|symbol| !symbol.is_blank() || symbol == Symbol::EMPTY);
    let is_even = rows.iter().all(|row| row.cells.len() == width);
    let cells = match Cells::of_rows(
        rows.iter().map(|row| (row.at, &row.cells[..])),
        size,
        context.size,
        at,
    ) {
        _ if count == size && is_even && width != size => {
            Cells::flaw(at, format!("{width} columns where {size} were expected"))
        }
        cells => cells,
    };
    match cells {
        Cells::Flaw(problem) if is_sheet && is_even && (count + 1 == size || width + 1 == size) => {
            Cells::Flaw(problem.with_advice(
                "spreadsheets drop an empty last row or column, so put 0 in the grid's last cell",
            ))
        }
        Cells::Flaw(problem)
            if count > size
                && rows
                    .iter()
                    .any(|row| row.kind == Kind::Blank(Symbol::EMPTY)) =>
        {
            Cells::Flaw(problem.with_advice("a row of empty cells counts as a row of blanks"))
        }
        cells => cells,
    }
}
