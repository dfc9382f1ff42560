//! Framed grids whose blanks are spaces, where only its position tells which cell a digit is in.

use super::row::Row;
use super::words::{self, is_bar};
use crate::read::cell::{Mark, Place, Symbol, packed};
use crate::read::draft::is_size;
use std::ops::Range;

/// The rows read by position, if the bars line up and no blank is written out.
pub fn reread(rows: &[Row]) -> Option<Vec<Row>> {
    let lines: Vec<&str> = rows
        .iter()
        .map(|row| row.barred.as_deref())
        .collect::<Option<_>>()?;
    let bars = |line: &str| -> Vec<i64> {
        (1..)
            .zip(line.chars())
            .filter(|&(_, c)| is_bar(c))
            .map(|(column, _)| column)
            .collect()
    };
    let columns = bars(lines.first()?);
    if columns.len() > 6 || lines.iter().any(|line| bars(line) != columns) {
        return None;
    }
    let decimal = rows.len() > 9 && !lines.iter().any(|line| line.contains(char::is_alphabetic));
    [false, true]
        .into_iter()
        .filter(|&whole_words| decimal || !whole_words)
        .find_map(|whole_words| {
            let marks: Vec<Vec<Mark>> = rows
                .iter()
                .zip(&lines)
                .map(|(row, line)| marks_of(line, row.place, whole_words))
                .collect();
            let boxes = boxes(&columns, &marks).filter(|_| {
                !marks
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
                    place_all(rows, &marks, &boxes, pitch, (width - padding) / pitch)
                })
        })
}

/// In an alphabet with letters, `0` or `X` may be a digit, and then a row has it only once.
fn has_written_blank(row: &[Mark], lettered: bool) -> bool {
    let blanks = row.iter().filter(|mark| mark.symbol.is_blank());
    blanks
        .clone()
        .any(|mark| matches!(mark.symbol, Symbol::Blank(_)))
        || blanks.count() > usize::from(lettered)
}

/// The symbols of a line. A number stands where its last digit does.
fn marks_of(line: &str, place: Place, whole_words: bool) -> Vec<Mark> {
    let words = words::split(line, place.line().unwrap_or(0));
    if whole_words {
        words
            .iter()
            .map(|word| Mark {
                symbol: Symbol::of_cell(word.text),
                place: word.place.plus(word.len() - 1),
            })
            .collect()
    } else {
        words
            .iter()
            .flat_map(|word| packed(word.text, word.place))
            .collect()
    }
}

fn column(mark: &Mark) -> i64 {
    mark.place.column().unwrap_or(0) as i64
}

/// The columns of text that each box spans. A frame may lack its outer bars.
fn boxes(bars: &[i64], marks: &[Vec<Mark>]) -> Option<Vec<Range<i64>>> {
    let (&first, &last) = (bars.first()?, bars.last()?);
    let width = bars.get(1).map_or(first, |second| second - first - 1);
    let mut boxes: Vec<Range<i64>> = bars.windows(2).map(|pair| pair[0] + 1..pair[1]).collect();
    if marks
        .iter()
        .flatten()
        .any(|mark| !(first..last).contains(&column(mark)))
    {
        boxes.insert(0, first - width..first);
        boxes.push(last + 1..last + 1 + width);
    }
    (boxes.len() > 1 && boxes.iter().all(|span| span.end - span.start == width)).then_some(boxes)
}

fn place_all(
    rows: &[Row],
    marks: &[Vec<Mark>],
    boxes: &[Range<i64>],
    pitch: i64,
    per_box: i64,
) -> Option<Vec<Row>> {
    let size = boxes.len() * usize::try_from(per_box).ok()?;
    if per_box < 2 || !is_size(size) || !rows.len().is_multiple_of(size) {
        return None;
    }
    let mut offsets = Vec::new();
    let mut place_row = |(row, marks): (&Row, &Vec<Mark>)| {
        let mut cells = vec![
            Mark {
                symbol: Symbol::EMPTY,
                place: row.place
            };
            size
        ];
        for mark in marks {
            let stack = boxes.iter().position(|span| span.contains(&column(mark)))?;
            let (offset, width) = (
                column(mark) - boxes[stack].start,
                boxes[stack].end - boxes[stack].start,
            );
            offsets.push(offset);
            cells[stack * per_box as usize + ((2 * offset + 1) * per_box / (2 * width)) as usize] =
                *mark;
        }
        let placed = cells
            .iter()
            .filter(|cell| cell.symbol != Symbol::EMPTY)
            .count();
        (placed == marks.len()).then(|| Row {
            kind: super::row::Kind::Cells,
            ..Row::new(cells, row.place)
        })
    };
    let placed: Vec<Row> = rows
        .iter()
        .zip(marks)
        .map(&mut place_row)
        .collect::<Option<_>>()?;
    let in_step = offsets
        .iter()
        .all(|offset| (offset - offsets[0]) % pitch == 0);
    // Digits that all stand at one offset have a bar around each cell, not each box.
    let spread = boxes.len() < 4 || offsets.iter().any(|&offset| offset != offsets[0]);
    (in_step && spread).then_some(placed)
}
