//! Telling the rows of a grid from the rules, spacers and titles among them.

use crate::cells::sizes::most_common;
use crate::cells::symbol::Symbol;
use crate::free_form::row::kinds::{Kind, Row};

/// The usual number of cells in these rows.
pub fn width(rows: &[Row]) -> usize {
    let sure = most_common(
        rows.iter()
            .filter(|row| row.kind == Kind::Cells)
            .map(|row| row.cells.len()),
    );
    sure.or_else(|| most_common(rows.iter().map(|row| row.cells.len())))
        .unwrap_or(0)
}

/// Leaves out the lines of dashes, stars or bars that cannot be rows of blanks here.
pub fn without_rules(rows: &[Row]) -> Vec<&Row> {
    let width = width(rows);
    let blanks = blanks_in_use(rows.iter());
    let is_rule = |row: &&Row| match row.kind {
        Kind::Blank(Symbol::Blank('.')) => false,
        Kind::Blank(Symbol::EMPTY) if !row.barred => false,
        Kind::Blank(blank) => {
            row.cells.len() != width || !(blanks.is_empty() || blanks.contains(&blank))
        }
        _ => false,
    };
    rows.iter().filter(|row| !is_rule(row)).collect()
}

fn blanks_in_use<'a>(rows: impl Iterator<Item = &'a Row>) -> Vec<Symbol> {
    let mut blanks = Vec::new();
    for symbol in rows.filter(|row| !row.is_blank()).flat_map(Row::symbols) {
        if symbol.is_blank() && !blanks.contains(&symbol) {
            blanks.push(symbol);
        }
    }
    blanks
}

/// The ways to leave out rows that may not be rows, likeliest first.
pub fn selections<'a>(rows: &[&'a Row], width: usize) -> Vec<Vec<&'a Row>> {
    let doubtful =
        |row: &&&Row| row.kind != Kind::Cells || row.cells.len().abs_diff(width) > width / 3;
    if !rows.iter().any(|row| doubtful(&row)) {
        return vec![rows.to_vec()];
    }
    // Every row that is left out must be blank.
    let without_every = |period: usize| {
        let spacer = |index: usize| (index + 1).is_multiple_of(period);
        let kept = || {
            (0..rows.len())
                .filter(|&index| !spacer(index))
                .map(|index| rows[index])
                .collect::<Vec<_>>()
        };
        (rows.len() > period
            && (0..rows.len()).all(|index| !spacer(index) || rows[index].is_blank()))
        .then(kept)
    };
    let mut selections = Vec::from_iter(without_every(width + 1));
    selections.push(rows.to_vec());
    let leading = rows.iter().take_while(doubtful).count();
    let trailing = rows.iter().rev().take_while(doubtful).count();
    // A blank row at each end leaves open which one is the grid's, unless the first is a table's empty heading.
    let heading = rows.len() > 1
        && !rows[0].ruled
        && rows[0].barred
        && rows[1].at.line() > rows[0].at.line().map(|line| line + 1);
    let blank_ends = rows[0].is_blank() && rows[rows.len() - 1].is_blank();
    if !blank_ends || heading {
        selections.extend((1..=leading.min(4)).map(|skip| rows[skip..].to_vec()));
    }
    if !blank_ends {
        selections.extend((1..=trailing.min(32)).map(|skip| rows[..rows.len() - skip].to_vec()));
    }
    if leading < rows.len() {
        selections.push(rows[leading..rows.len() - trailing].to_vec());
    }
    let is_whole_bands =
        |band: usize| without_every(band + 1).filter(|kept| kept.len() % band == 0);
    selections.extend((2..=5).filter_map(is_whole_bands));
    let blanks = blanks_in_use(rows.iter().copied());
    selections.push(
        rows.iter()
            .copied()
            .filter(|row| !matches!(row.kind, Kind::Blank(blank) if !blanks.contains(&blank)))
            .collect(),
    );
    selections
}
