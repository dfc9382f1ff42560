//! Taking the headings, the row labels and a sheet's empty margins off a run of rows.

use crate::cells::sizes::{is_size_where, most_common};
use crate::cells::symbol::{Symbol, WrittenCell, counts_up};
use crate::free_form::row::kinds::is_heading;
use crate::place::Position;

/// A row's line and its cells.
pub type Line = (Position, Vec<WrittenCell>);

pub fn usual_width(lines: &[Line]) -> usize {
    most_common(lines.iter().map(|line| line.1.len())).unwrap_or(0)
}

pub fn without_header(lines: &[Line]) -> Option<&[Line]> {
    let (first, rest) = lines.split_first()?;
    is_heading(&first.1, usual_width(rest)).then_some(rest)
}

/// Takes off a first column that counts the rows, with the headings and the last column that may go with it.
pub fn without_labels(lines: &[Line], known: Option<usize>) -> Option<Vec<Line>> {
    let width = usual_width(lines);
    [1, 2].into_iter().find_map(|label_columns| {
        let size = width
            .checked_sub(label_columns)
            .filter(|&size| is_size_where(size, known))?;
        let mut body = lines;
        // Beside a column that counts, one slip in the heading does not make it a row.
        let counted = |line: &Line| {
            line.1
                .iter()
                .enumerate()
                .filter(|(index, cell)| cell.symbol.value() == *index)
                .count()
        };
        if !body.len().is_multiple_of(size)
            && (is_heading(&body[0].1, size) || counted(&body[0]) >= size)
        {
            body = &body[1..];
        }
        if body.len() == size + 1 && is_heading(&body[size].1, size) {
            body = &body[..size];
        }
        let counts = |end: fn(&[WrittenCell]) -> Option<&WrittenCell>| {
            body.chunks(size).all(|grid| {
                counts_up(
                    grid.iter()
                        .map(|line| end(&line.1).map_or(Symbol::EMPTY, |cell| cell.symbol)),
                )
            })
        };
        let labelled = body.len().is_multiple_of(size)
            && counts(<[WrittenCell]>::first)
            && (label_columns == 1 || counts(<[WrittenCell]>::last));
        let inner = |line: &Line| {
            (
                line.0,
                line.1[1..(line.1.len() + 1 - label_columns).max(1)].to_vec(),
            )
        };
        labelled.then(|| body.iter().map(inner).collect())
    })
}

/// Whether the lines are better taken for a 9x9 grid beside an empty column than for a larger grid.
pub fn has_margin(lines: &[Line], size: Option<usize>) -> bool {
    let is_empty = |end: fn(&[WrittenCell]) -> Option<&WrittenCell>| {
        lines
            .iter()
            .all(|line| end(&line.1).is_none_or(|cell| cell.symbol == Symbol::EMPTY))
    };
    let small = lines
        .iter()
        .flat_map(|line| &line.1)
        .all(|cell| cell.symbol.value() <= 9);
    size.is_none_or(|size| size == 9)
        && usual_width(lines) > 9
        && small
        && (is_empty(<[WrittenCell]>::first) || is_empty(<[WrittenCell]>::last))
}

/// The ways to take off columns that are empty from top to bottom, as a sheet's margins and spacers are.
pub fn without_margins(lines: &[Line], size: Option<usize>) -> Vec<Vec<Line>> {
    let width = usual_width(lines);
    // Nine columns are a 9x9 grid that has lost rows, not a smaller one with a margin.
    if size.unwrap_or(9) == width || width < 5 {
        return Vec::new();
    }
    let is_empty = |column: usize| {
        lines.iter().all(|line| {
            line.1
                .get(column)
                .is_none_or(|cell| matches!(cell.symbol, Symbol::EMPTY | Symbol::Blank('-')))
        })
    };
    let empty: Vec<bool> = (0..width).map(is_empty).collect();
    let leading = empty.iter().take_while(|&&empty| empty).count();
    let trailing = empty.iter().rev().take_while(|&&empty| empty).count();
    let keeping = |keep: &dyn Fn(usize) -> bool| -> Vec<Line> {
        let kept = |line: &Line| {
            line.1
                .iter()
                .enumerate()
                .filter(|&(column, _)| column >= width || keep(column))
                .map(|(_, &cell)| cell)
                .collect()
        };
        lines.iter().map(|line| (line.0, kept(line))).collect()
    };
    let mut ways = Vec::new();
    if leading == 0 {
        ways.extend((1..=trailing).map(|margin| keeping(&|column| column < width - margin)));
    } else if trailing == 0 {
        ways.extend((1..=leading).map(|margin| keeping(&|column| column >= margin)));
    }
    ways.push(keeping(&|column| {
        (leading..width - trailing).contains(&column)
    }));
    ways.push(keeping(&|column| !empty[column]));
    ways.retain(|way| usual_width(way) >= size.unwrap_or(width.min(9) - usize::from(width < 9)));
    ways
}
