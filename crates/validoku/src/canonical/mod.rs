//! The canonical form, which `docs/canonical.md` defines.
//!
//! The definition compares clue counts before digits, since counts can simply be sorted: [`layout`] sorts them, and
//! [`search`] compares the digits of the few disguises that are still level. Solved grids take the short cut
//! in [`solved`].

mod layout;
mod orders;
mod search;
mod second_rows;
mod solved;

use crate::Board;
use search::Search;

const MAX_LINES: usize = 9;

impl Board {
    /// The one disguise that stands for all of this board's disguises, or `None` above 9x9.
    ///
    /// A disguise renames digits, swaps rows within a band, columns within a stack, bands or stacks, and transposes
    /// where boxes are square. Two boards of a shape have the same form exactly when one is the other in disguise. Any
    /// board has one, valid or not, and it is the same in every release: `docs/canonical.md` has the definition.
    ///
    /// ```
    /// use validoku::Board;
    ///
    /// let board: Board = "12.. .... .... ...1".parse()?;
    /// let disguised: Board = "4... 3... .... ...3".parse()?;
    /// assert_eq!(board.canonical(), disguised.canonical());
    /// # Ok::<(), validoku::BoardError>(())
    /// ```
    pub fn canonical(&self) -> Option<Board> {
        Some(least_disguise(self)?.apply(self))
    }

    /// The [`canonical`](Self::canonical) form, and `other` in the same disguise: a solution stays a solution.
    ///
    /// Gives `None` above 9x9, or if the shapes differ. Where several disguises give the form, any one is used.
    ///
    /// ```
    /// let puzzle: validoku::Board = "..3. 4... ..1. ...2".parse()?;
    /// let (form, solution) = puzzle.canonical_with(&puzzle.solve().unwrap()).unwrap();
    /// assert_eq!(form.solve(), Some(solution));
    /// # Ok::<(), validoku::BoardError>(())
    /// ```
    pub fn canonical_with(&self, other: &Board) -> Option<(Board, Board)> {
        let disguise = least_disguise(self).filter(|_| self.shape() == other.shape())?;
        Some((disguise.apply(self), disguise.apply(other)))
    }
}

fn least_disguise(board: &Board) -> Option<Disguise> {
    match (board.shape().box_rows(), board.shape().box_columns()) {
        (2, 2) => Some(least_with_boxes::<2, 2>(board)),
        (2, 3) => Some(least_with_boxes::<2, 3>(board)),
        (3, 2) => Some(least_with_boxes::<3, 2>(board)),
        (2, 4) => Some(least_with_boxes::<2, 4>(board)),
        (4, 2) => Some(least_with_boxes::<4, 2>(board)),
        (3, 3) => Some(least_with_boxes::<3, 3>(board)),
        _ => None,
    }
}

fn least_with_boxes<const TALL: usize, const WIDE: usize>(board: &Board) -> Disguise {
    if !board.digits().contains(&0) && board.is_valid() {
        solved::least_disguise::<TALL, WIDE>(board.digits())
    } else {
        Search::<TALL, WIDE>::run(board.digits())
    }
}

/// Cell (r, c) of the disguised board is the original's cell at index `rows[r] + columns[c]`, renamed.
#[derive(Clone, Copy, Default)]
struct Disguise {
    rows: [u8; MAX_LINES],
    columns: [u8; MAX_LINES],
    names: Names,
}

impl Disguise {
    fn apply(&self, board: &Board) -> Board {
        let size = board.shape().size();
        let (mut names, mut table) = (self.names, [0; 16]);
        for digit in 1..=size as u8 {
            table[usize::from(digit)] = names.of(digit) as u8;
        }
        let (digits, mut disguised) = (board.digits(), Board::empty(board.shape()));
        for (line, row) in disguised.digits_mut().chunks_exact_mut(size).zip(self.rows) {
            for (cell, column) in line.iter_mut().zip(self.columns) {
                *cell = table[usize::from(digits[usize::from(row + column)] & 15)];
            }
        }
        disguised
    }
}

/// New names for digits, handed out from 1 in the order that they are asked for, which makes the least board.
#[derive(Clone, Copy)]
struct Names {
    /// Four bits for each digit.
    names: u64,
    /// 15 in the four bits of each digit that has no name yet.
    unnamed: u64,
    /// The next name, in every four bits.
    next: u64,
}

const ONE_FOR_EACH_DIGIT: u64 = 0x11_1111_1110;

impl Default for Names {
    fn default() -> Self {
        Self {
            names: 0,
            unnamed: 15 * ONE_FOR_EACH_DIGIT,
            next: ONE_FOR_EACH_DIGIT,
        }
    }
}

impl Names {
    /// The name of a digit, or 0 for a blank. It has no branch, as no predictor knows which digits are new.
    #[inline(always)]
    fn of(&mut self, digit: u8) -> u64 {
        let fresh = self.unnamed & 15 << (4 * digit);
        self.unnamed ^= fresh;
        self.names |= self.next & fresh;
        self.next += std::hint::select_unpredictable(fresh == 0, 0, ONE_FOR_EACH_DIGIT);
        self.names >> (4 * digit) & 15
    }
}
