//! What binds a puzzle's solutions besides its clues.

use crate::classic::Candidates;
use crate::digits::bit_of;
use crate::variant::{Rules, Violation};
use crate::{Board, Cell, Conflict, Digits, Shape, Unit};

/// All of a puzzle but its clues. Every search takes it beside a board, so that the clues can be edited while the
/// rest is kept. A digit written in a cell whose marks lack it leaves no solution.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Restrictions {
    /// For each cell in reading order, or `None` if no cell has any.
    marks: Option<Box<[Option<Digits>]>>,
    /// `None` if they are the classic ones.
    rules: Option<Rules>,
}

impl Restrictions {
    /// Those of a plain board.
    pub(crate) const NONE: &Self = &Self {
        marks: None,
        rules: None,
    };

    /// Whether there are none. Only then may digits be swapped freely, or any full grid stand for a solution.
    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        !self.has_marks() && self.rules.is_none()
    }

    /// The variant rules, if there are any.
    #[inline]
    pub(crate) fn rules(&self) -> Option<&Rules> {
        self.rules.as_ref()
    }

    pub(crate) fn set_rules(&mut self, rules: Rules) {
        self.rules = Some(rules).filter(|rules| !rules.is_classic());
    }

    #[inline]
    pub(crate) fn has_marks(&self) -> bool {
        self.marks.is_some()
    }

    #[inline]
    pub(crate) fn marks(&self, index: usize) -> Option<Digits> {
        self.marks.as_ref()?[index]
    }

    /// The cells that have marks, in reading order.
    pub(crate) fn marked(&self) -> impl Iterator<Item = usize> {
        let cells = self.marks.iter().flatten().enumerate();
        cells.filter_map(|(index, marks)| marks.map(|_| index))
    }

    /// The filled cells of `board` whose digit is not among their marks.
    pub(crate) fn outside_marks(&self, board: &Board) -> impl Iterator<Item = usize> {
        self.marked()
            .filter(|&index| bit_of(board.digits()[index]) & !self.allowed(index) != 0)
    }

    pub(crate) fn set_marks(&mut self, shape: Shape, index: usize, marks: Option<Digits>) {
        if marks == self.marks(index) {
            return;
        }
        let unmarked = || vec![None; shape.cell_count()].into();
        let cells = self.marks.get_or_insert_with(unmarked);
        cells[index] = marks;
        if marks.is_none() && cells.iter().all(Option::is_none) {
            self.marks = None;
        }
    }

    /// The digits that a cell's marks allow, as a mask. Without marks every bit is set.
    #[inline]
    pub(crate) fn allowed(&self, index: usize) -> u32 {
        self.marks(index).map_or(u32::MAX, |marks| marks.0)
    }

    /// The digits that could be written in a cell of `board` without breaking anything at once.
    pub(crate) fn candidates(&self, board: &Board, cell: Cell) -> Digits {
        let Some(index) = board.shape().index_of(cell) else {
            return Digits::default();
        };
        if self.rules.is_none() {
            return Digits(board.candidates(cell).0 & self.allowed(index));
        }
        let mut written = board.clone();
        let mut fits = |digit: u8| {
            written.digits_mut()[index] = digit;
            !self
                .cells_at_fault(&written)
                .any(|at_fault| at_fault == cell)
        };
        let allowed = Digits(Digits::all(board.shape()).0 & self.allowed(index));
        Digits(
            allowed
                .iter()
                .filter(|&digit| fits(digit))
                .map(bit_of)
                .sum(),
        )
    }

    /// Whether the filled cells of `board` break no rule. Marks are no rule: they only leave fewer solutions.
    pub(crate) fn is_valid(&self, board: &Board) -> bool {
        match &self.rules {
            None => board.is_valid(),
            Some(rules) if rules.regions().is_none() => {
                board.is_valid() && !rules.are_violated_by(board)
            }
            Some(rules) => self.conflicts(board).is_empty() && !rules.are_violated_by(board),
        }
    }

    /// The repeats in rows and columns, and in boxes unless regions take their place.
    pub(crate) fn conflicts(&self, board: &Board) -> Vec<Conflict> {
        let mut conflicts = board.conflicts();
        if self.rules().is_some_and(|rules| rules.regions().is_some()) {
            conflicts.retain(|conflict| !matches!(conflict.unit, Unit::Box(_)));
        }
        conflicts
    }

    pub(crate) fn violations(&self, board: &Board) -> Vec<Violation> {
        self.rules()
            .map_or_else(Vec::new, |rules| rules.violations(board))
    }

    /// The cells of every conflict and violation, perhaps more than once.
    pub(crate) fn cells_at_fault(&self, board: &Board) -> impl Iterator<Item = Cell> + use<> {
        let repeats = self
            .conflicts(board)
            .into_iter()
            .flat_map(|conflict| conflict.cells);
        repeats.chain(
            self.violations(board)
                .into_iter()
                .flat_map(|violation| violation.cells),
        )
    }

    /// For each cell of `board`, the digits that its clue and its marks allow.
    pub(crate) fn masks(&self, board: &Board) -> impl Iterator<Item = u32> {
        let all = Digits::all(board.shape()).0;
        let mask =
            move |(index, &clue)| self.allowed(index) & if clue == 0 { all } else { bit_of(clue) };
        board.digits().iter().enumerate().map(mask)
    }

    /// Where the 9x9 engines start, if they can take this puzzle.
    pub(crate) fn classic(&self, board: &Board) -> Option<Candidates> {
        let clues = board.classic().filter(|_| self.rules.is_none())?;
        Some(std::array::from_fn(|index| {
            let digits = match clues[index] {
                0 => Digits::all(Shape::CLASSIC).0,
                clue => bit_of(clue),
            };
            (digits & self.allowed(index)) as u16
        }))
    }
}
