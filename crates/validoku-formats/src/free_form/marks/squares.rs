//! A 9x9 grid whose cells are drawn as small squares, 27 characters each way.
//!
//! ```text
//!   1.3 ... .2.
//!   ... .7. 4..     A candidate stands where it does on a telephone. A digit alone in the middle is a clue.
//!   7.. ... ..9
//! ```
//!
//! An empty square is a plain blank, so a plain grid with tall cells is read here too.
//!
//! These could also be nine boards, three abreast. But hardly any digits of those would stand in such places.

use super::places::{self, is_blank, is_in_place};
use super::{LineAt, is_gap};
use crate::cells::written::Cells;
use crate::free_form::words::is_bar;
use crate::place::Position;

const SIDE: usize = 27;
/// The place in the middle of a square.
const MIDDLE: usize = 4;
/// So many characters too many or too few in a line, or out of place at the start, are slips.
const SLIPS: usize = 2;
/// So many digits in their places show that the text is marks, whatever follows.
const CONVINCING: usize = 18;

type Symbol = (u8, Position);

/// The marks that start on the line `first`, and how many lines they take.
pub fn read(first: &str, lines: LineAt<'_>, at: Position) -> Option<(Cells, usize)> {
    let has_spaces = between_bars(first, at).is_some_and(|_| first.contains("  "));
    let row_of = if has_spaces { between_bars } else { symbols_of };
    row_of(first, at)?;
    let (mut rows, mut taken, mut gaps) = (Vec::<Vec<Symbol>>::new(), 0, 0);
    let (mut middles, mut fits, mut misfits) = (0, 0, 0);
    while rows.len() < SIDE
        && gaps < 4
        && (rows.len() < 9 || fits > 0)
        && let Some(line) = lines(taken + gaps, true)
    {
        let Some(row) = row_of(&line, at.down((taken + gaps) as u64)) else {
            if !is_gap(&line) || (has_spaces && rows.len() % 3 > 0) {
                break;
            }
            gaps += 1;
            continue;
        };
        // Past a lost or a doubled character, the places say nothing.
        for (column, &(byte, _)) in row.iter().enumerate().filter(|_| row.len() == SIDE) {
            let place = rows.len() % 3 * 3 + column % 3;
            match byte {
                _ if is_blank(byte) => {}
                _ if place == MIDDLE => (middles, fits) = (middles + 1, fits + 1),
                _ if is_in_place(byte, place, 9) => fits += 1,
                _ => misfits += 1,
            }
        }
        if fits < CONVINCING && misfits > SLIPS {
            return None;
        }
        rows.push(row);
        (taken, gaps) = (taken + gaps + 1, 0);
    }
    let is_whole = rows.len() == SIDE && misfits == 0 && fits >= CONVINCING / 2;
    // A plain grid with bars may have clues only in every third row.
    let is_damaged = fits - if has_spaces { middles } else { 0 } >= CONVINCING;
    (is_whole || is_damaged).then(|| (decode(&rows, at), taken))
}

/// The places of a line with bars round each cell, where a space can be a blank: `|1 3|` or `| 1   3 |`.
fn between_bars(line: &str, at: Position) -> Option<Vec<Symbol>> {
    let indent = line.chars().take_while(|c| c.is_whitespace()).count();
    let drawn = line.trim();
    if !drawn.starts_with(is_bar) {
        return None;
    }
    let drawn = Vec::from_iter(drawn.chars());
    // The characters from one place to the next, and from one bar to the next.
    let (step, width) = [(1, 4), (2, 8)]
        .into_iter()
        .find(|&(_, width)| drawn.len() == 9 * width + 1)?;
    let mut row = Vec::new();
    for (column, &c) in drawn.iter().enumerate() {
        match column % width {
            0 if is_bar(c) => {}
            inside if inside > 0 && inside % step == 0 => {
                row.push((byte_of(c), at.plus(indent + column)))
            }
            1.. if c == ' ' => {}
            _ => return None,
        }
    }
    Some(row)
}

/// The fields of a line that has one for each place, or else its characters, if they are about as many.
fn symbols_of(line: &str, at: Position) -> Option<Vec<Symbol>> {
    let is_delimiter = |&c: &char| line.matches(c).count() == SIDE - 1;
    if let Some(delimiter) = [',', ';', '\t'].into_iter().find(is_delimiter) {
        let symbol = |field: &str| match field.trim().as_bytes() {
            [] => Some((b'.', at.roughly())),
            &[byte] => Some((byte_of(byte.into()), at.roughly())),
            _ => None,
        };
        return line.split(delimiter).map(symbol).collect();
    }
    let is_symbol = |&(_, c): &(usize, char)| !c.is_whitespace() && !is_bar(c);
    let symbols = line.chars().enumerate().filter(is_symbol);
    let count = symbols.clone().take(SIDE + SLIPS + 1).count();
    let symbol = |(column, c)| (byte_of(c), at.plus(column));
    (count.abs_diff(SIDE) <= SLIPS && !is_gap(line)).then(|| symbols.map(symbol).collect())
}

/// The character as Sukaku has it.
fn byte_of(c: char) -> u8 {
    match c {
        ' ' | '_' | '-' | '*' | '·' | 'x' => b'.',
        _ => u8::try_from(c).unwrap_or(b'?'),
    }
}

/// The board of these lines, or the first thing wrong with them.
fn decode(rows: &[Vec<Symbol>], at: Position) -> Cells {
    if let Some(row) = rows.iter().find(|row| row.len() != SIDE) {
        let found = row.len();
        let cause = format!("{found} characters of pencil marks where {SIDE} were expected");
        return Cells::flaw(row[0].1.whole_line(), cause);
    }
    if rows.len() != SIDE {
        let found = rows.len();
        let cause =
            format!("{found} lines of pencil marks where {SIDE} were expected, three for each row");
        return Cells::flaw(at.whole_line(), cause);
    }
    let square = |cell: usize| {
        let mut square: [Symbol; 9] =
            std::array::from_fn(|place| rows[cell / 9 * 3 + place / 3][cell % 9 * 3 + place % 3]);
        let is_alone = square.iter().filter(|symbol| !is_blank(symbol.0)).count() == 1;
        if let (true, clue @ b'1'..=b'9') = (is_alone, square[MIDDLE].0) {
            square.swap(MIDDLE, usize::from(clue - b'1'));
        }
        square
    };
    let (symbols, positions): (Vec<u8>, Vec<Position>) = (0..81).flat_map(square).unzip();
    let mut cells = places::decode(&symbols, 9, |index| positions[index]);
    if let Cells::Marked(board) = &mut cells {
        board.marks.retain(|(_, digits)| !digits.is_empty());
    }
    cells
}
