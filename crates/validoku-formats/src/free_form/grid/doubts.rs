//! Grids that came out whole, and yet may be misread.

use crate::cells::symbol::{Symbol, WrittenCell};
use crate::cells::written::Cells;
use crate::draft::Draft;
use crate::free_form::row::kinds::{Kind, Row, is_heading};
use crate::problem::Problem;
use validoku::{Board, Conflict, Shape, Unit};

/// Makes a note or an error of each doubt. `kept` are those of `rows` that the grids were made of.
pub fn raise(drafts: &mut [Draft], rows: &[&Row], kept: &[&Row]) {
    let Some(size) = drafts[0].cells.size() else {
        return;
    };
    if rows.len() > drafts.len() * size {
        for draft in drafts
            .iter_mut()
            .filter(|draft| repeats_a_row(draft.cells.written(), size))
        {
            draft.note = Some(Problem::ambiguous(
                "a row stands twice, and another was left out as a heading or a spacer",
            ));
        }
    }
    if let [only] = drafts {
        spare_blank_row(only, rows, kept, size);
    }
    margin_in_the_grid(&mut drafts[0], rows[0], kept, size);
    heading_for_a_row(&mut drafts[0], kept, size);
}

fn repeats_a_row(cells: &[WrittenCell], size: usize) -> bool {
    let rows = Vec::from_iter(
        cells
            .chunks(size)
            .map(|row| Vec::from_iter(row.iter().map(|cell| cell.symbol))),
    );
    let repeats = |pair: &&[Vec<Symbol>]| {
        pair[0] == pair[1] && !pair[0].iter().all(|symbol| symbol.is_blank())
    };
    rows.windows(2).filter(repeats).count() == 1
}

fn is_among(row: &Row, rows: &[&Row]) -> bool {
    rows.iter().any(|&other| std::ptr::eq(row, other))
}

/// A row of the grid's own blank mark was left out. Dashes may well be a rule, but dots are a row too many.
fn spare_blank_row(draft: &mut Draft, rows: &[&Row], kept: &[&Row], size: usize) {
    let is_in_use = |blank: Symbol| {
        draft
            .cells
            .written()
            .iter()
            .any(|cell| cell.symbol == blank)
    };
    let is_spare = |&(index, row): &(usize, &&Row)| match row.kind {
        _ if is_among(row, kept) || row.cells.len() != size => false,
        // A sheet has empty rows around its grid, and Markdown an empty heading.
        Kind::Blank(Symbol::EMPTY) => row.barred && index > 0,
        Kind::Blank(blank) => is_in_use(blank),
        _ => false,
    };
    match Vec::from_iter(rows.iter().enumerate().filter(is_spare).map(|(_, row)| row))[..] {
        // Several are drawn between the bands, or around the grid.
        [] | [_, _, ..] => {}
        [spare] if spare.kind == Kind::Blank(Symbol::Blank('.')) || draft.note.is_some() => {
            draft.cells = Cells::flaw(
                rows[0].at,
                format!("{} rows where {size} were expected", size + 1),
            );
        }
        _ => {
            draft.note = Some(Problem::left_out(
                "a row of blanks beside this grid is left out",
            ))
        }
    }
}

/// The empty first row or column of a sheet can stand in for a last one that was not saved.
fn margin_in_the_grid(draft: &mut Draft, top: &Row, kept: &[&Row], size: usize) {
    let (cells, is_empty) = (draft.cells.written(), |cell: &WrittenCell| {
        cell.symbol == Symbol::EMPTY
    });
    let has_left_margin = kept[0].cells.len() > size
        && kept
            .iter()
            .all(|row| row.cells.first().is_some_and(is_empty));
    let starts_the_sheet = top.at.line() == Some(1);
    let has_top_margin = starts_the_sheet && !is_among(top, kept) && top.is_blank();
    let lost_row = starts_the_sheet && has_left_margin && cells.iter().take(size).all(is_empty);
    let lost_column =
        (has_top_margin || has_left_margin) && cells.iter().step_by(size).all(is_empty);
    if (lost_row || lost_column) && !cells.iter().all(is_empty) {
        let note = Problem::ambiguous(
            "the grid's empty first row or column may be the sheet's margin, since spreadsheets drop an empty last one",
        );
        draft.note = Some(note.with_advice("put 0 in the grid's blank corners"));
    }
}

/// The first row counts up, and is set off from the others or clashes with them, while they are sound without it.
fn heading_for_a_row(draft: &mut Draft, kept: &[&Row], size: usize) {
    let board = || Board::from_digits(Shape::of_size(size).ok()?, &draft.cells.values()).ok();
    let counts_up = draft
        .cells
        .written()
        .get(..size)
        .is_some_and(|row| is_heading(row, size));
    let Some(conflicts) = counts_up
        .then(board)
        .flatten()
        .map(|board| board.conflicts())
    else {
        return;
    };
    // The other rows are each one too low, so their boxes say nothing.
    let (in_boxes, in_lines): (Vec<_>, Vec<_>) = conflicts
        .iter()
        .partition(|conflict| matches!(conflict.unit, Unit::Box(_)));
    let is_with_first_row =
        |conflict: &&Conflict| conflict.cells.len() == 2 && conflict.cells[0].row == 0;
    let lines_between = |row: usize| {
        kept[row + 1]
            .at
            .line()
            .zip(kept[row].at.line())
            .map(|(below, above)| below - above)
    };
    let is_set_off = lines_between(0) > lines_between(1);
    if !in_lines.iter().all(is_with_first_row) {
        return;
    }
    match (draft.cells.is_open(), in_lines.len()) {
        (true, clashes) if is_set_off && clashes + in_boxes.len() > 0 => {
            draft.cells = Cells::flaw(
                draft.at,
                format!(
                    "{} rows where {size} were expected, under a heading",
                    size - 1
                ),
            );
        }
        // A slip or two in a full grid clash in as many columns.
        (is_open, clashes) if (is_open && (is_set_off || clashes > 0)) || clashes >= 3 => {
            draft.note = Some(Problem::ambiguous(
                "the first row is read as cells, but may be a heading over a grid that lacks a row",
            ));
        }
        _ => {}
    }
}
