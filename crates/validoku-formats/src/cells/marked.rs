//! A board with pencil marks or rules of its own, which its reader has decoded.

use crate::options::Symbols;
use crate::problem::excerpt;
use validoku::variant::Rules;
use validoku::{Cell, Digits};

#[derive(Clone, Debug)]
pub struct Marked {
    /// The filled cells, with 0 for any other.
    pub digits: Vec<u8>,
    /// The candidates of open cells, by index. Only those that were worked out, and not written, can be single.
    pub marks: Vec<(usize, Digits)>,
    /// The cells that a saved game shows the player to have filled.
    pub entered: Vec<usize>,
    /// A player's notes, which bind nothing.
    pub notes: Vec<(usize, Digits)>,
    /// The rules that it states, even classic ones. They give it a shape of its own.
    pub rules: Option<Rules>,
    pub symbols: Symbols,
    /// Whether the marks only follow a plain board, as HoDoKu's deleted candidates do.
    pub are_added: bool,
}

/// Why the text of the cell with this index is no set of candidates.
pub fn why_no_marks(text: &str, index: usize, size: usize) -> String {
    let (text, cell) = (excerpt(text), Cell::new(index / size, index % size));
    format!("the pencil marks {text} at {cell} are not different digits of a {size}x{size} board")
}

impl Marked {
    /// A board of plain blanks.
    pub fn new(size: usize) -> Self {
        Self {
            digits: vec![0; size * size],
            marks: Vec::new(),
            entered: Vec::new(),
            notes: Vec::new(),
            rules: None,
            symbols: Symbols::Standard,
            are_added: false,
        }
    }

    /// Gives a cell the candidates that are written in it. One alone is a clue.
    pub fn write(&mut self, index: usize, candidates: Digits) {
        match candidates.iter().next() {
            Some(clue) if candidates.len() == 1 => self.digits[index] = clue,
            _ => self.marks.push((index, candidates)),
        }
    }
}
