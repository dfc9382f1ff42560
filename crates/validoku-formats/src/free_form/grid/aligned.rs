//! Framed grids whose blanks are spaces, where only its position tells which cell a digit is in.

use crate::cells::sizes::is_size;
use crate::cells::symbol::{Symbol, WrittenCell, packed};
use crate::free_form::row::kinds::{Kind, Row};
use crate::free_form::words::is_bar;
use crate::place::Position;
use std::ops::Range;

/// The columns of a line's bars, from 1.
pub fn bars(line: &str) -> Vec<i64> {
    let bars = (1..).zip(line.chars()).filter(|&(_, c)| is_bar(c));
    bars.map(|(column, _)| column).collect()
}

/// The rows read by position, if the bars line up and no blank is written out.
pub fn reread(rows: &[Row]) -> Option<Vec<Row>> {
    let lines: Vec<&str> = rows
        .iter()
        .map(|row| row.barred.then_some(&row.text[..]))
        .collect::<Option<_>>()?;
    let columns = bars(lines.first()?);
    if columns.len() > 6 || lines.iter().any(|line| bars(line) != columns) {
        return None;
    }
    let decimal = rows.len() > 9 && !lines.iter().any(|line| line.contains(char::is_alphabetic));
    // In `1..|.5.|003` the words are groups of cells, and no numbers.
    let is_group = |word: &str| {
        word.len() > 1 && (word.len() > 2 || word.starts_with('0') || word.contains('.'))
    };
    let has_groups = |line: &&str| {
        line.split(parts_cells)
            .filter(|word| is_group(word))
            .count()
            > 1
    };
    let has_numbers =
        decimal && lines.iter().filter(|line| has_groups(line)).count() * 4 < lines.len();
    [false, true]
        .into_iter()
        .filter(|&whole_words| has_numbers || !whole_words)
        .find_map(|whole_words| {
            let cells: Vec<Vec<WrittenCell>> = rows
                .iter()
                .zip(&lines)
                .map(|(row, line)| cells_of(line, row.at, whole_words))
                .collect();
            let boxes = boxes(&columns, &cells).filter(|_| {
                !cells
                    .iter()
                    .any(|row| has_written_blank(row, rows.len() > 9 && !decimal))
            })?;
            let width = boxes[0].end - boxes[0].start;
            // Cells a box, for each pitch and padding that people use.
            let layouts = [
                (2, 1),
                (1, 0),
                (3, 0),
                (2, -1),
                (2, 0),
                (3, 1),
                (4, -1),
                (4, 1),
            ];
            layouts
                .into_iter()
                .filter(|(pitch, padding)| (width - padding) % pitch == 0)
                .find_map(|(pitch, padding)| {
                    place_all(rows, &cells, &boxes, pitch, (width - padding) / pitch)
                })
        })
}

/// In an alphabet with letters, `0` or `X` may be a digit, and then a row has it only once.
fn has_written_blank(row: &[WrittenCell], lettered: bool) -> bool {
    let blanks = row.iter().filter(|cell| cell.symbol.is_blank());
    blanks
        .clone()
        .any(|cell| matches!(cell.symbol, Symbol::Blank(_)))
        || blanks.count() > usize::from(lettered)
}

fn parts_cells(c: char) -> bool {
    c.is_whitespace() || is_bar(c) || matches!(c, ':' | '>' | '"' | ',')
}

/// The symbols of a line. A number stands where its last digit does.
fn cells_of(line: &str, at: Position, whole_words: bool) -> Vec<WrittenCell> {
    let (mut cells, mut start) = (Vec::new(), Position::new(at.line().unwrap_or(0), 1));
    for word in line.split(parts_cells) {
        let length = word.chars().count();
        if whole_words && length > 0 {
            cells.push(WrittenCell::new(
                Symbol::of_cell(word),
                start.plus(length - 1),
            ));
        } else {
            cells.extend(packed(word, start));
        }
        start = start.plus(length + 1);
    }
    cells
}

fn column(cell: &WrittenCell) -> i64 {
    cell.at.column().unwrap_or(0) as i64
}

/// The columns of text that each box spans. A frame may lack its outer bars.
fn boxes(bars: &[i64], cells: &[Vec<WrittenCell>]) -> Option<Vec<Range<i64>>> {
    let (&first, &last) = (bars.first()?, bars.last()?);
    let width = bars.get(1).map_or(first, |second| second - first - 1);
    let mut boxes: Vec<Range<i64>> = bars.windows(2).map(|pair| pair[0] + 1..pair[1]).collect();
    if cells
        .iter()
        .flatten()
        .any(|cell| !(first..last).contains(&column(cell)))
    {
        boxes.insert(0, first - width..first);
        boxes.push(last + 1..last + 1 + width);
    }
    (boxes.len() > 1 && boxes.iter().all(|span| span.end - span.start == width)).then_some(boxes)
}

fn place_all(
    rows: &[Row],
    cells: &[Vec<WrittenCell>],
    boxes: &[Range<i64>],
    pitch: i64,
    per_box: i64,
) -> Option<Vec<Row>> {
    let size = boxes.len() * usize::try_from(per_box).ok()?;
    if per_box < 2 || !is_size(size) || !rows.len().is_multiple_of(size) {
        return None;
    }
    let mut offsets = Vec::new();
    let mut place_row = |(row, cells): (&Row, &Vec<WrittenCell>)| {
        let mut placed = vec![WrittenCell::new(Symbol::EMPTY, row.at); size];
        for cell in cells {
            let stack = boxes.iter().position(|span| span.contains(&column(cell)))?;
            let (offset, width) = (
                column(cell) - boxes[stack].start,
                boxes[stack].end - boxes[stack].start,
            );
            offsets.push(offset);
            placed
                [stack * per_box as usize + ((2 * offset + 1) * per_box / (2 * width)) as usize] =
                *cell;
        }
        let count = placed
            .iter()
            .filter(|cell| cell.symbol != Symbol::EMPTY)
            .count();
        (count == cells.len()).then(|| Row {
            kind: Kind::Cells,
            ..Row::new(placed, row.at)
        })
    };
    let placed: Vec<Row> = rows
        .iter()
        .zip(cells)
        .map(&mut place_row)
        .collect::<Option<_>>()?;
    let in_step = offsets
        .iter()
        .all(|offset| (offset - offsets[0]) % pitch == 0);
    // Digits that all stand at one offset have a bar around each cell, not each box.
    let spread = boxes.len() < 4 || offsets.iter().any(|&offset| offset != offsets[0]);
    (in_step && spread).then_some(placed)
}
