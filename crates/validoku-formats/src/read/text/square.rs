//! Finding whole grids in a run of rows, among labels, spacers and empty margins.

use super::aligned;
use super::row::{Kind, Row};
use crate::read::cell::{Mark, Place, Symbol, counts_up};
use crate::read::draft::{Cells, Draft, is_size, most_common};

/// A row's line and its cells.
type Line = (Place, Vec<Mark>);

/// The usual number of cells in these rows.
pub fn width(rows: &[Row]) -> usize {
    let sure = most_common(
        rows.iter()
            .filter(|row| row.kind == Kind::Cells)
            .map(|row| row.marks.len()),
    );
    sure.or_else(|| most_common(rows.iter().map(|row| row.marks.len())))
        .unwrap_or(0)
}

/// The grids that the rows make, if they make a whole number of them. A grid may still have a ragged row.
pub fn grids(rows: &[Row], size: Option<usize>) -> Option<Vec<Draft>> {
    if rows.iter().any(|row| row.kind == Kind::PencilMarks) {
        return None;
    }
    let aligned = aligned::reread(rows);
    let rows = aligned.as_deref().unwrap_or(rows);
    let rows = without_rules(rows);
    let width = most_common(
        rows.iter()
            .filter(|row| !row.is_blank())
            .map(|row| row.marks.len()),
    )
    .or(rows.first().map(|row| row.marks.len()))?;
    selections(&rows, width).into_iter().find_map(|selection| {
        let lines: Vec<Line> = selection
            .iter()
            .map(|row| (row.place, row.marks.clone()))
            .collect();
        // Inside a frame, a blank corner is a cell.
        let framed =
            selection.first()?.ruled && selection[0].symbols().next() == Some(Symbol::Blank('.'));
        let unlabelled = |lines: &[Line]| {
            without_labels(lines)
                .filter(|_| !framed)
                .and_then(|lines| cut(&lines))
        };
        let read = |lines: &[Line]| {
            unlabelled(lines)
                .or_else(|| cut(lines))
                .or_else(|| cut(without_header(lines)?))
        };
        let drafts = (!has_margin(&lines, size))
            .then(|| read(&lines))
            .flatten()
            .or_else(|| {
                without_margins(&lines, size)
                    .iter()
                    .find_map(|lines| read(lines))
            })?;
        // Rules alone make no board, though exactly one grid's worth of blanks does.
        (selection.iter().any(|row| !row.is_blank())
            || drafts.len() == 1
            || selection[0].kind == Kind::Blank(Symbol::Blank('.')))
        .then(|| with_remnants(drafts, &rows, &selection))
    })
}

/// Adds an error for the cells that were left out before the grids, and one for those after them.
fn with_remnants(mut drafts: Vec<Draft>, rows: &[&Row], kept: &[&Row]) -> Vec<Draft> {
    let position = |kept: &Row| rows.iter().position(|&row| std::ptr::eq(row, kept));
    let (Some(first), Some(last)) = (position(kept[0]), position(kept[kept.len() - 1])) else {
        return drafts;
    };
    let error = |rows: &[&Row]| {
        let row = rows.iter().find(|row| row.is_remnant())?;
        let message = format!(
            "this row of {} cells is part of no whole grid",
            row.marks.len()
        );
        Some(Draft::flaw(row.place, message))
    };
    drafts.splice(..0, error(&rows[..first]));
    drafts.extend(error(&rows[last + 1..]));
    drafts
}

/// Leaves out the lines of dashes, stars or bars that cannot be rows of blanks here.
pub fn without_rules(rows: &[Row]) -> Vec<&Row> {
    let width = width(rows);
    let blanks = blanks_in_use(rows.iter());
    let is_rule = |row: &&Row| match row.kind {
        Kind::Blank(Symbol::Blank('.')) => false,
        Kind::Blank(Symbol::EMPTY) if row.barred.is_none() => false,
        Kind::Blank(blank) => {
            row.marks.len() != width || !(blanks.is_empty() || blanks.contains(&blank))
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
fn selections<'a>(rows: &[&'a Row], width: usize) -> Vec<Vec<&'a Row>> {
    let doubtful =
        |row: &&&Row| row.kind != Kind::Cells || row.marks.len().abs_diff(width) > width / 3;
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
        && rows[0].barred.is_some()
        && rows[1].place.line() > rows[0].place.line().map(|line| line + 1);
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
    selections.extend((3..=6).filter_map(without_every));
    let blanks = blanks_in_use(rows.iter().copied());
    selections.push(
        rows.iter()
            .copied()
            .filter(|row| !matches!(row.kind, Kind::Blank(blank) if !blanks.contains(&blank)))
            .collect(),
    );
    selections
}

fn usual_width(lines: &[Line]) -> usize {
    most_common(lines.iter().map(|line| line.1.len())).unwrap_or(0)
}

/// Cuts lines into grids as tall as they are wide.
fn cut(lines: &[Line]) -> Option<Vec<Draft>> {
    let size = usual_width(lines);
    let grid = |lines: &[Line]| {
        Draft::new(
            lines[0].0,
            Cells::of_rows(
                lines.iter().map(|line| (line.0, &line.1[..])),
                size,
                lines[0].0,
            ),
        )
    };
    (is_size(size) && lines.len().is_multiple_of(size))
        .then(|| lines.chunks(size).map(grid).collect())
}

/// Whether marks name `count` columns, after a corner or not.
pub fn is_heading(marks: &[Mark], count: usize) -> bool {
    let counts = |skip: usize| {
        marks
            .get(skip..skip + count)
            .is_some_and(|names| counts_up(names.iter().map(|mark| mark.symbol)))
    };
    marks.len() <= count + 2 && (counts(0) || counts(1))
}

fn without_header(lines: &[Line]) -> Option<&[Line]> {
    let (first, rest) = lines.split_first()?;
    is_heading(&first.1, usual_width(rest)).then_some(rest)
}

/// Takes off a first column that counts the rows, with the headings and the last column that may go with it.
fn without_labels(lines: &[Line]) -> Option<Vec<Line>> {
    let width = usual_width(lines);
    [1, 2].into_iter().find_map(|label_columns| {
        let size = width
            .checked_sub(label_columns)
            .filter(|&size| is_size(size))?;
        let mut body = lines;
        // Beside a column that counts, one slip in the heading does not make it a row.
        let counted = |line: &Line| {
            line.1
                .iter()
                .enumerate()
                .filter(|(index, mark)| mark.symbol.value() == *index)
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
        let counts = |end: fn(&[Mark]) -> Option<&Mark>| {
            body.chunks(size).all(|grid| {
                counts_up(
                    grid.iter()
                        .map(|line| end(&line.1).map_or(Symbol::EMPTY, |mark| mark.symbol)),
                )
            })
        };
        let labelled = body.len().is_multiple_of(size)
            && counts(<[Mark]>::first)
            && (label_columns == 1 || counts(<[Mark]>::last));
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
fn has_margin(lines: &[Line], size: Option<usize>) -> bool {
    let is_empty = |end: fn(&[Mark]) -> Option<&Mark>| {
        lines
            .iter()
            .all(|line| end(&line.1).is_none_or(|mark| mark.symbol == Symbol::EMPTY))
    };
    let small = lines
        .iter()
        .flat_map(|line| &line.1)
        .all(|mark| mark.symbol.value() <= 9);
    size.is_none_or(|size| size == 9)
        && usual_width(lines) > 9
        && small
        && (is_empty(<[Mark]>::first) || is_empty(<[Mark]>::last))
}

/// The ways to take off columns that are empty from top to bottom, as a sheet's margins and spacers are.
fn without_margins(lines: &[Line], size: Option<usize>) -> Vec<Vec<Line>> {
    let width = usual_width(lines);
    // Nine columns are a 9x9 grid that has lost rows, not a smaller one with a margin.
    if size.unwrap_or(9) == width || width < 5 {
        return Vec::new();
    }
    let is_empty = |column: usize| {
        lines.iter().all(|line| {
            line.1
                .get(column)
                .is_none_or(|mark| matches!(mark.symbol, Symbol::EMPTY | Symbol::Blank('-')))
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
                .map(|(_, &mark)| mark)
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
