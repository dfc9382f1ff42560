//! The shape of a record as bytes: text that never changes, cells, and gaps for fields that are not read.
//!
//! A layout marks the cells and gaps of one record in a [`sketch`], and the template then reads every record that
//! differs from that one only there. This file does the reading.

mod doubt;
pub mod gap;
pub mod known;
pub mod sketch;

use gap::Gap;
use std::hint::select_unpredictable;

/// The bytes that are compared at once.
const BLOCK: usize = 16;

/// The symbol that is noted for a blank of another length than a digit. It is not ASCII, so no digit passes for it.
const LOOSE_BLANK: u8 = 0x80;

pub struct Template {
    pieces: Vec<Piece>,
    /// The symbol of a blank.
    blank: u8,
    size: u8,
    /// The general readers treat a full board apart in many places, so a template takes only one of the two kinds.
    is_full: bool,
    /// Whether the general readers guess at its layout, so that only boards beyond doubt are taken.
    is_guessed: bool,
    /// Whether a solution follows the board's cells. It has no blank.
    pub has_label: bool,
    /// The line endings in a record. No gap has any.
    pub lines: usize,
}

enum Piece {
    Fixed(Fixed),
    /// Cells whose length depends on what they hold, as where a blank is `null` or nothing.
    Loose(Vec<Step>),
    Gap(Gap),
}

/// Text of one length, in which each cell is a byte.
#[derive(Default)]
struct Fixed {
    length: usize,
    /// Its bytes, and masks that leave out its cells.
    blocks: Vec<[[u8; BLOCK]; 2]>,
    /// Where its cells are, and the index of the first.
    offsets: Vec<u32>,
    first_cell: usize,
}

/// A cell and the text after it, up to eight bytes. Text alone has both spellings alike.
struct Step {
    blank: Spelling,
    digit: Spelling,
    /// The bits before the digit.
    shift: u8,
    cell: u16,
}

#[derive(Clone, Copy, Default)]
struct Spelling {
    bytes: u64,
    mask: u64,
    length: usize,
}

/// Why a text does not start with a record of the template.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Miss {
    Differs,
    /// It fits as far as it goes.
    Short,
}

impl Template {
    /// Notes the symbols of the record that `text` starts with, and gives its length.
    ///
    /// `symbols` has room for a board, a label and one more.
    #[inline]
    pub fn read(&self, text: &[u8], symbols: &mut [u8]) -> Result<usize, Miss> {
        let mut rest = text;
        for piece in &self.pieces {
            let length = match piece {
                Piece::Fixed(fixed) => fixed.read(rest, symbols)?,
                Piece::Loose(steps) => read_steps(steps, rest, symbols).ok_or(Miss::Differs)?,
                Piece::Gap(gap) => gap.length(rest).ok_or(Miss::Differs)?,
            };
            rest = &rest[length..];
        }
        Ok(text.len() - rest.len())
    }

    /// Turns the symbols of a record into digits, if they are a board of the template's kind with any clue.
    #[inline]
    pub fn decode(&self, symbols: &[u8], board: &mut [u8], label: &mut [u8]) -> bool {
        let (of_board, of_label) = symbols.split_at(board.len());
        self.is_full(of_board, board) == Some(self.is_full)
            && (!self.has_label || self.is_full(of_label, label) == Some(true))
    }

    #[inline]
    fn is_full(&self, symbols: &[u8], digits: &mut [u8]) -> Option<bool> {
        let (mut least, mut most) = ([u8::MAX; BLOCK], [0; BLOCK]);
        for start in (0..digits.len()).step_by(BLOCK) {
            // The last block overlaps the one before, to end with the board.
            let start = start.min(digits.len() - BLOCK);
            let mut block: [u8; BLOCK] = *symbols[start..].first_chunk()?;
            for lane in 0..BLOCK {
                block[lane] = digit_of(block[lane], self.blank);
                least[lane] = least[lane].min(block[lane]);
                most[lane] = most[lane].max(block[lane]);
            }
            *digits[start..].first_chunk_mut()? = block;
        }
        let largest = most.into_iter().fold(0, u8::max);
        let is_full = least.into_iter().fold(u8::MAX, u8::min) > 0;
        (1..=self.size).contains(&largest).then_some(is_full)
    }
}

/// The digit of a standard symbol, 0 for the blank, and more than 25 for anything else.
#[inline]
fn digit_of(symbol: u8, blank: u8) -> u8 {
    let figure = symbol.wrapping_sub(b'1');
    let letter = symbol.wrapping_sub(b'A').saturating_add(10);
    let digit = if figure < 9 { figure + 1 } else { letter };
    if symbol == blank { 0 } else { digit }
}

impl Fixed {
    #[inline]
    fn read(&self, text: &[u8], symbols: &mut [u8]) -> Result<usize, Miss> {
        let blocks = text.as_chunks::<BLOCK>().0;
        let fits = if blocks.len() < self.blocks.len() {
            self.fits_as_far_as(text)
        } else {
            let mut wrong = [0; BLOCK];
            for (found, [bytes, mask]) in blocks.iter().zip(&self.blocks) {
                for lane in 0..BLOCK {
                    wrong[lane] |= (found[lane] ^ bytes[lane]) & mask[lane];
                }
            }
            wrong == [0; BLOCK]
        };
        if !fits {
            return Err(Miss::Differs);
        }
        let text = text.get(..self.length).ok_or(Miss::Short)?;
        let symbols = &mut symbols[self.first_cell..][..self.offsets.len()];
        match self.offsets[..] {
            [first, .., last] if (last - first) as usize + 1 == symbols.len() => {
                symbols.copy_from_slice(&text[first as usize..=last as usize])
            }
            _ => {
                for (symbol, &offset) in symbols.iter_mut().zip(&self.offsets) {
                    *symbol = text[offset as usize];
                }
            }
        }
        Ok(self.length)
    }

    #[cold]
    fn fits_as_far_as(&self, text: &[u8]) -> bool {
        text.iter().enumerate().all(|(at, byte)| {
            let [bytes, mask] = &self.blocks[at / BLOCK];
            (byte ^ bytes[at % BLOCK]) & mask[at % BLOCK] == 0
        })
    }
}

/// Blanks come at random, so nothing here branches on them.
fn read_steps(steps: &[Step], text: &[u8], symbols: &mut [u8]) -> Option<usize> {
    let word_at = |at: usize| {
        let bytes = text.get(at..at + 8).and_then(|bytes| bytes.try_into().ok());
        bytes.map_or(0, u64::from_le_bytes)
    };
    let (mut at, mut word, mut wrong) = (0, word_at(0), 0);
    for step in steps {
        let (blank, digit) = (step.blank, step.digit);
        // Both ways on are loaded before it is known which is right, so that the next step waits less.
        let if_blank = (at + blank.length, word_at(at + blank.length));
        let if_digit = (at + digit.length, word_at(at + digit.length));
        let is_blank = word & blank.mask == blank.bytes;
        wrong |= select_unpredictable(is_blank, 0, (word & digit.mask) ^ digit.bytes);
        symbols[usize::from(step.cell)] =
            select_unpredictable(is_blank, LOOSE_BLANK, (word >> step.shift) as u8);
        at = select_unpredictable(is_blank, if_blank.0, if_digit.0);
        word = select_unpredictable(is_blank, if_blank.1, if_digit.1);
    }
    (wrong == 0 && at <= text.len()).then_some(at)
}
