//! Grids that stand side by side.

use super::aligned::bars;
use super::spacers::{width, without_rules};
use super::square::{self, Grids};
use crate::cells::sizes::{is_size, size_of};
use crate::cells::symbol::{Symbol, WrittenCell};
use crate::context::Context;
use crate::draft::{Draft, DraftLabel};
use crate::free_form::row::kinds::Row;
use crate::free_form::{row, words};
use crate::problem::Problem;
use std::ops::Range;

/// The most grids in a row, and the most empty columns before or between them.
const MOST_ABREAST: usize = 6;
const WIDEST_GAP: usize = 4;

/// The grids that the rows make, whether they are one grid wide or several.
pub fn one_or_more(rows: &[Row], context: Context<'_>) -> Option<Grids> {
    let Some(single) = square::grids(rows, context.size) else {
        return (!are_6x6_lines(rows)).then(|| grids(rows, false, context))?;
    };
    // Two bands of 9x9 grids have as many rows as columns. An 18x18 frame has a single bar down its middle, if any.
    let is_large = single.drafts[0].cells.size() >= Some(18) && context.size < Some(18);
    let may_be_several =
        is_large && has_digits_up_to(9, rows) && bars(&rows[0].text).len().is_multiple_of(2);
    may_be_several
        .then(|| grids(rows, true, context))
        .flatten()
        .or(Some(single))
}

/// Four 9x9 rows side by side have as many cells as a 6x6 board.
pub fn are_6x6_lines(rows: &[Row]) -> bool {
    width(rows) == 36 && has_digits_up_to(6, rows)
}

fn has_digits_up_to(largest: usize, rows: &[Row]) -> bool {
    rows.iter()
        .flat_map(Row::symbols)
        .all(|symbol| symbol.value() <= largest)
}

/// The grids of rows that are several grids wide, from left to right and then down.
///
/// `needs_gap` asks for a gap between them, where the rows could also be one large grid.
fn grids(rows: &[Row], needs_gap: bool, context: Context<'_>) -> Option<Grids> {
    let read = |stacks: Vec<Vec<Row>>| {
        let read_stack = |stack: &Vec<Row>| {
            square::grids(stack, context.size).filter(|grids| grids.drafts.iter().all(is_plausible))
        };
        let stacks: Vec<Grids> = stacks.iter().map(read_stack).collect::<Option<_>>()?;
        stacks
            .iter()
            .all(|stack| stack.drafts.len() == stacks[0].drafts.len())
            .then_some(stacks)
    };
    if rows.len() < 4 {
        return None;
    }
    let (stacks, is_doubtful) =
        match (2..=MOST_ABREAST).find_map(|count| read(by_frames(rows, count)?)) {
            Some(stacks) => (stacks, false),
            None => {
                let mut readings = column_spans(rows, needs_gap)
                    .into_iter()
                    .filter_map(|spans| read(by_cells(rows, &spans)));
                let values = |stacks: &[Grids]| {
                    let drafts = stacks.iter().flat_map(|stack| &stack.drafts);
                    Vec::from_iter(drafts.map(|draft| draft.cells.values()))
                };
                let first = readings.next()?;
                let is_doubtful = readings.any(|other| values(&other) != values(&first));
                (first, is_doubtful)
            }
        };
    let mut drafts = Vec::new();
    for band in 0..stacks[0].drafts.len() {
        drafts.extend(paired(
            stacks.iter().map(|stack| stack.drafts[band].clone()),
            context,
        ));
    }
    if is_doubtful {
        drafts[0].note = Some(
            Problem::ambiguous("the empty columns leave open where each grid starts")
                .with_advice("put 0 in the grids' blank corners"),
        );
    }
    Some(Grids {
        drafts,
        ..stacks.into_iter().next()?
    })
}

/// Half of a larger grid has digits that are too large.
fn is_plausible(draft: &Draft) -> bool {
    let cells = draft.cells.written();
    size_of(cells.len()).is_some_and(|size| {
        cells
            .iter()
            .filter(|cell| cell.symbol.value() > size)
            .count()
            <= 1
    })
}

/// A grid is the label of the one to its left, if it is full or keeps that one's clues.
fn paired(grids: impl Iterator<Item = Draft>, context: Context<'_>) -> Vec<Draft> {
    let (mut grids, mut drafts) = (grids.peekable(), Vec::new());
    while let Some(mut draft) = grids.next() {
        if let Some(label) = grids.next_if(|next| next.cells.can_follow(&draft.cells)) {
            if draft.cells.is_full() && draft.cells.values() != label.cells.values() {
                draft.note = Some(
                    Problem::ambiguous("the full grid beside this one is taken for its solution")
                        .with_advice("put grids that are each to be checked one under another"),
                );
            }
            draft = draft.with_solution(context, || DraftLabel::of_cells(label.cells));
        }
        drafts.push(draft);
    }
    drafts
}

/// Cuts the text of the rows into `count` frames that have their bars alike.
fn by_frames(rows: &[Row], count: usize) -> Option<Vec<Vec<Row>>> {
    let columns = bars(&rows.iter().find(|row| row.barred && !row.is_blank())?.text);
    let frames = Vec::from_iter(columns.chunks(columns.len().div_ceil(count)));
    let alike = |frame: &&[i64]| {
        frame
            .iter()
            .map(|bar| bar - frame[0])
            .eq(frames[0].iter().map(|bar| bar - frames[0][0]))
    };
    let is_gutter =
        |pair: &[&[i64]]| pair[1][0] - pair[0][pair[0].len() - 1] != pair[0][1] - pair[0][0];
    if frames.len() != count
        || frames[0].len() < 3
        || !frames.iter().all(alike)
        || !frames.windows(2).all(is_gutter)
    {
        return None;
    }
    let cut = |frame: &[i64], whole: &Row| {
        let span = frame[0] as usize - 1..frame[frame.len() - 1] as usize;
        let inside = whole.text.chars().take(span.end).enumerate();
        let text: String = inside
            .map(|(column, c)| if span.contains(&column) { c } else { ' ' })
            .collect();
        let row = row::read(
            &text,
            &words::split(&text, whole.at.with_column(1)),
            whole.at,
        )?;
        Some(Row {
            ruled: whole.ruled,
            ..row
        })
    };
    // Cells outside the frames would be lost.
    let is_framed = |row: &Row| {
        row.text.trim_end().chars().count() as i64 == columns[columns.len() - 1]
            && bars(&row.text) == columns
    };
    let stacks = frames
        .iter()
        .map(|frame| rows.iter().map(|row| cut(frame, row)).collect());
    rows.iter().all(is_framed).then(|| stacks.collect())?
}

/// The ways in which the columns of cells are equal stacks, with empty columns or a wide space between them.
fn column_spans(rows: &[Row], needs_gap: bool) -> Vec<Vec<Range<usize>>> {
    let (total, rows) = (width(rows), without_rules(rows));
    let rows = Vec::from_iter(rows.into_iter().filter(|row| row.cells.len() == total));
    let empty = Vec::from_iter((0..total).map(|column| {
        rows.iter()
            .all(|row| row.cells[column].symbol == Symbol::EMPTY)
    }));
    let space_before = |cells: &[WrittenCell], column: usize| {
        cells[column]
            .at
            .column()
            .zip(cells[column - 1].at.column())
            .map(|(right, left)| right.saturating_sub(left))
    };
    let is_set_apart = |span: &Range<usize>| {
        let cells = &rows[0].cells;
        (span.start + 1..span.end)
            .all(|inner| space_before(cells, inner) < space_before(cells, span.start))
    };
    let mut ways = Vec::new();
    // A stack may have a column of labels.
    for each in (4..=total / 2).filter(|&each| {
        (each >= 9 || !needs_gap) && (is_size(each) || is_size(each - 1)) && rows.len() + 1 >= each
    }) {
        for (margin, gap) in
            (0..=WIDEST_GAP).flat_map(|margin| (0..=WIDEST_GAP).map(move |gap| (margin, gap)))
        {
            let starts = (margin..=total - each).step_by(each + gap);
            let mut spans = Vec::from_iter(starts.map(|start| start..start + each));
            spans.retain(|span| empty[span.clone()].contains(&false));
            let loses_nothing = (0..total)
                .all(|column| empty[column] || spans.iter().any(|span| span.contains(&column)));
            // Small grids that touch look like part of a larger one.
            if (2..=MOST_ABREAST).contains(&spans.len())
                && loses_nothing
                && (gap > 0 || (each >= 9 && !needs_gap) || spans[1..].iter().all(is_set_apart))
            {
                ways.push((gap == 0, margin, spans));
            }
        }
        if ways.iter().any(|way| way.2[0].len() == each) && rows.len() % each == 0 {
            ways.retain(|way| way.2[0].len() == each);
        }
    }
    ways.sort_by_key(|way| (way.2[0].len(), way.0, way.1));
    ways.dedup_by(|a, b| a.2 == b.2);
    ways.into_iter().map(|way| way.2).collect()
}

fn by_cells(rows: &[Row], spans: &[Range<usize>]) -> Vec<Vec<Row>> {
    let total = width(rows);
    let part = |row: &Row, index: usize| {
        // A heading has no labels before it, and is shared out evenly.
        let each = row.cells.len().div_ceil(spans.len());
        let span = if row.cells.len() == total {
            spans[index].clone()
        } else {
            index * each..(index + 1) * each
        };
        let cells = row
            .cells
            .iter()
            .take(span.end)
            .skip(span.start)
            .copied()
            .collect();
        let part = Row::new(cells, row.at);
        Row {
            kind: if part.is_blank() || row.is_blank() {
                part.kind
            } else {
                row.kind
            },
            ruled: row.ruled,
            text: String::new(),
            ..part
        }
    };
    (0..spans.len())
        .map(|index| rows.iter().map(|row| part(row, index)).collect())
        .collect()
}
