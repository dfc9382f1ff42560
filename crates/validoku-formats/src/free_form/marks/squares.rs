//! A 9x9 grid whose cells are drawn as small squares, 27 characters each way.
//!
//! ```text
//!   1.3 ... .2.
//!   ... .7. 4..     A candidate stands where it does on a telephone. A digit alone in the middle is a clue.
//!   7.. ... ..9
//! ```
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
    symbols_of(first, at)?;
    let (mut rows, mut taken, mut gaps) = (Vec::<Vec<Symbol>>::new(), 0, 0);
    let (mut fits, mut misfits) = (0, 0);
    while rows.len() < SIDE
        && gaps < 4
        && let Some(line) = lines(taken + gaps, true)
    {
        let Some(row) = symbols_of(&line, at.down((taken + gaps) as u64)) else {
            if !is_gap(&line) {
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
                _ if place == MIDDLE || is_in_place(byte, place, 9) => fits += 1,
                _ => misfits += 1,
            }
        }
        if fits < CONVINCING && misfits > SLIPS {
            return None;
        }
        rows.push(row);
        (taken, gaps) = (taken + gaps + 1, 0);
    }
    (fits >= CONVINCING).then(|| (decode(&rows, at), taken))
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
        '_' | '-' | '*' | '·' | 'x' => b'.',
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
    places::decode(&symbols, 9, |index| positions[index])
}
