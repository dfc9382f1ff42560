//! Why a board has its verdict, and how to mend it.
//!
//! ```
//! use validoku::{Board, Cell, Verdict};
//!
//! let explanation = "123. ...4 .... ....".parse::<Board>()?.explain();
//! assert_eq!(explanation.verdict, Verdict::Unsolvable);
//! assert_eq!(explanation.reason(), "r1c4 has no digit left: its row, column and box hold them all");
//! assert_eq!(explanation.remove.len(), 1);
//! assert!(explanation.core.contains(&Cell::new(1, 3)));
//! # Ok::<(), validoku::BoardError>(())
//! ```

mod ambiguity;
mod cores;
mod edits;
mod game;
mod hitting;
pub(crate) mod nearest;
mod notes;
mod oracle;
mod proof;
mod remove;
mod rule_edits;
mod sight;
mod view;
mod wording;

pub use edits::ClueMove;
pub use game::Game;
pub use proof::{DeadEnd, Proof, Step};
pub use rule_edits::RuleFix;

use crate::budget::{Deadline, unbounded};
use crate::puzzle::Restrictions;
use crate::search::Search;
use crate::variant::{Rules, Violation};
use crate::{Board, Budget, Cell, Conflict, OutOfBudget, Puzzle, Verdict};
use oracle::Oracle;

/// What [`Board::explain`], [`Puzzle::explain`] or [`Game::explain`] found. A list that does not apply is empty.
///
/// Cells are in reading order. Where several answers are equally good, a later release may choose another.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The board's verdict.
    pub verdict: Verdict,
    /// Invalid: every repeat in a row, a column or a box.
    pub conflicts: Vec<Conflict>,
    /// Invalid: every breach of a region or of a variant rule.
    pub violations: Vec<Violation>,
    /// Unsolvable: an argument to check on the grid, where there is a short one.
    pub proof: Option<Proof>,
    /// Unsolvable: clues that have no solution together, but have one as soon as any of them is left out. Of a
    /// puzzle's pencil marks and rules, only those of `core_marks` and `core_rules` count here.
    pub core: Vec<Cell>,
    /// Unsolvable: the cells whose pencil marks the core needs in order to have no solution. None of them is spare.
    pub core_marks: Vec<Cell>,
    /// Unsolvable: the rules that the core needs in order to have no solution, as places in [`Rules::list`]. None of
    /// them is spare. Regions always count, and a dot that is not listed still lifts a negative constraint.
    pub core_rules: Vec<usize>,
    /// Invalid or unsolvable: the fewest clues to clear for the board to be solvable. It is empty where the pencil
    /// marks and the rules alone have no solution.
    pub remove: Vec<Cell>,
    /// Invalid or unsolvable: rules to delete, instead, for the board to be solvable with all its clues, as places in
    /// [`Rules::list`]. None of them can be put back. It is empty where deleting them all would not do.
    pub remove_rules: Vec<usize>,
    /// Invalid or unsolvable: every way to get a unique puzzle by deleting one rule, or by changing its sum or count.
    pub rule_fixes: Vec<RuleFix>,
    /// Unique: the solution. Multiple: two solutions that differ in few cells.
    pub solutions: Vec<Board>,
    /// Multiple: clues that together make the board unique, each of them needed.
    pub add: Vec<(Cell, u8)>,
    /// Not unique: every way to get a unique puzzle by writing in one cell, or by clearing it (`None`).
    pub fixes: Vec<(Cell, Option<u8>)>,
    /// Not unique: every way to get a unique puzzle by moving one clue to a blank that shares an edge with it.
    pub moves: Vec<ClueMove>,
    /// Unique: each clue without which the puzzle is still unique. A minimal puzzle has none.
    pub redundant: Vec<Cell>,
    /// A game: the verdict of its givens. `None` for a board on its own.
    pub givens: Option<Verdict>,
    /// A game: the givens that were overwritten or erased.
    pub changed: Vec<Cell>,
    /// A game: the fewest entries to take back for the puzzle to be solvable, those over a given included.
    pub mistakes: Vec<Cell>,
    /// A game: the blanks whose notes have lost the right digit. Where the givens have several solutions, one of
    /// them keeps the right entries and all the other notes.
    pub bad_notes: Vec<Cell>,
    /// Whether the board is full and keeps the rules, and in a game its givens too.
    pub solved: bool,
    /// The lists whose search reached its budget.
    pub incomplete: Vec<Part>,
    rules: Option<Rules>,
}

/// A list of an [`Explanation`] whose search may be cut short. Each says what still holds of the list then.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Part {
    /// The core has no solution, but some of its clues, marks or rules may be spare.
    Core,
    /// Clearing the cells leaves a solvable board, but fewer may do. If none are listed, no way was found.
    Remove,
    /// The clues make the board unique, but some may be spare.
    Add,
    /// Each fix works, but there may be others.
    Fixes,
    /// Each clue listed is redundant, but there may be others.
    Redundant,
    /// Taking the entries back leaves a solvable board, but fewer may do.
    Mistakes,
    /// Each move works, but there may be others.
    Moves,
    /// The notes listed are bad, but there may be others.
    BadNotes,
    /// Deleting the rules leaves a solvable board, but some could be put back. If none are listed, no way was found.
    RemoveRules,
    /// Each fix of a rule works, but there may be others.
    RuleFixes,
}

impl Part {
    /// The name of the field.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Core => "core",
            Self::Remove => "remove",
            Self::Add => "add",
            Self::Fixes => "fixes",
            Self::Redundant => "redundant",
            Self::Mistakes => "mistakes",
            Self::Moves => "moves",
            Self::BadNotes => "bad_notes",
            Self::RemoveRules => "remove_rules",
            Self::RuleFixes => "rule_fixes",
        }
    }
}

impl Board {
    /// Why the board has its verdict, and how to mend it: see [`explain`](crate::explain).
    ///
    /// The searches that follow the verdict are bounded by work done, so the answer is the same on every machine.
    pub fn explain(&self) -> Explanation {
        unbounded(|budget| self.explain_within(budget))
    }

    /// [`explain`](Self::explain) with a budget. It fails only if the verdict itself is not found in time. A later
    /// search that runs out is listed in [`Explanation::incomplete`].
    pub fn explain_within(&self, budget: &Budget) -> Result<Explanation, OutOfBudget> {
        Puzzle::from(self.clone()).explain_within(budget)
    }
}

impl Puzzle {
    /// As [`Board::explain`]. The pencil marks bind throughout: an edit changes the clues or the rules, and keeps to
    /// the marks.
    pub fn explain(&self) -> Explanation {
        unbounded(|budget| self.explain_within(budget))
    }

    /// [`explain`](Self::explain) with a budget, as for [`Board::explain_within`].
    pub fn explain_within(&self, budget: &Budget) -> Result<Explanation, OutOfBudget> {
        let (board, deadline) = (self.board(), &budget.start());
        let oracle = &Oracle::new(self.restrictions(), deadline);
        let solutions = two_solutions(board, self.restrictions(), deadline)?;
        let mut found = Explanation::of(board, self.restrictions(), &solutions);
        match solutions.as_slice() {
            [] => found.explain_failure(board, oracle),
            [_] => {
                found.solutions = solutions;
                found.redundant = found.search(Part::Redundant, oracle, |oracle| {
                    edits::redundant(board, oracle)
                });
            }
            [first, second, ..] => found.explain_ambiguity(board, [first, second], oracle),
        }
        found.incomplete.sort();
        Ok(found)
    }
}

impl Explanation {
    /// The puzzle's variant rules, to which `core_rules`, `remove_rules` and `rule_fixes` refer.
    pub fn rules(&self) -> Option<&Rules> {
        self.rules.as_ref()
    }

    /// The verdict and the conflicts, given up to two solutions.
    fn of(board: &Board, restrictions: &Restrictions, solutions: &[Board]) -> Self {
        Self {
            verdict: Verdict::from_count(solutions.len() as u64, || restrictions.is_valid(board)),
            solved: !solutions.is_empty() && !board.digits().contains(&0),
            conflicts: restrictions.conflicts(board),
            violations: restrictions.violations(board),
            rules: restrictions.rules().cloned(),
            core_rules: Vec::new(),
            remove_rules: Vec::new(),
            rule_fixes: Vec::new(),
            proof: None,
            core: Vec::new(),
            core_marks: Vec::new(),
            remove: Vec::new(),
            solutions: Vec::new(),
            add: Vec::new(),
            fixes: Vec::new(),
            moves: Vec::new(),
            redundant: Vec::new(),
            givens: None,
            changed: Vec::new(),
            mistakes: Vec::new(),
            bad_notes: Vec::new(),
            incomplete: Vec::new(),
        }
    }

    /// Runs the search for one part on an allowance of its own, and notes if it was cut short.
    fn search<T>(&mut self, part: Part, like: &Oracle, run: impl FnOnce(&mut Oracle) -> T) -> T {
        let mut oracle = like.renewed();
        let found = run(&mut oracle);
        if oracle.gave_up && !self.incomplete.contains(&part) {
            self.incomplete.push(part);
        }
        found
    }

    fn explain_failure(&mut self, board: &Board, oracle: &Oracle) {
        // An edit that mends the board must touch every set of clues and rules that has no solution.
        let (suspects, suspect_rules) = match (&self.conflicts[..], &self.violations[..]) {
            ([first, ..], _) => (indices(board, &first.cells), Vec::new()),
            (_, [first, ..]) => (indices(board, &first.cells), Vec::from_iter(first.index)),
            _ => {
                self.find_core(board, oracle);
                (indices(board, &self.core), self.core_rules.clone())
            }
        };
        if let Some(rules) = oracle
            .restrictions
            .rules()
            .filter(|_| !suspect_rules.is_empty())
        {
            self.mend_rules(board, rules, suspect_rules, oracle);
        }
        if suspects.is_empty() {
            return;
        }
        self.fixes = self.search(Part::Fixes, oracle, |oracle| {
            edits::fixes_of_failure(board, &suspects, oracle)
        });
        let best_fix = self.fixes.iter().min_by_key(|(_, digit)| digit.is_some());
        self.remove = match best_fix {
            Some(&(cell, _)) => vec![cell],
            None => self.search(Part::Remove, oracle, |oracle| {
                cells(board, &remove::from_board(board, oracle))
            }),
        };
        self.moves = self.search(Part::Moves, oracle, |oracle| {
            edits::moves(board, &suspects, oracle)
        });
    }

    /// Rules go first and then marks, so that each is blamed only where the clues will not do.
    fn find_core(&mut self, board: &Board, oracle: &Oracle) {
        let proof = Proof::find(board, oracle);
        let ruled = self.search(Part::Core, oracle, |oracle| {
            cores::without_spare_rules(board, proof.as_ref(), oracle)
        });
        let needed = self.search(Part::Core, &oracle.under(&ruled), |oracle| {
            cores::without_spare_marks(board, proof.as_ref(), oracle)
        });
        let core = self.search(Part::Core, &oracle.under(&needed), |oracle| {
            cores::smallest(board, proof.as_ref(), oracle)
        });
        (self.proof, self.core) = (proof, cells(board, &core));
        self.core_marks = cells(board, &Vec::from_iter(needed.marked()));
        self.core_rules = cores::rules_in_force(&needed);
    }

    fn mend_rules(&mut self, board: &Board, rules: &Rules, suspects: Vec<usize>, oracle: &Oracle) {
        let (fixes, culprit) = self.search(Part::RuleFixes, oracle, |oracle| {
            rule_edits::fixes(board, rules, suspects, oracle)
        });
        self.remove_rules = match culprit {
            Some(rule) => vec![rule],
            None => self.search(Part::RemoveRules, oracle, |oracle| {
                rule_edits::to_delete(board, rules, oracle)
            }),
        };
        self.rule_fixes = fixes;
    }

    fn explain_ambiguity(&mut self, board: &Board, pair: [&Board; 2], oracle: &Oracle) {
        self.solutions = ambiguity::close_pair(board, pair, &mut oracle.renewed()).into();
        self.fixes = self.search(Part::Fixes, oracle, |oracle| {
            edits::fixes_of_ambiguity(board, oracle)
        });
        let in_blank = self
            .fixes
            .iter()
            .find(|&&(cell, _)| board.get(cell).is_none());
        self.add = match in_blank {
            Some(&(cell, Some(digit))) => vec![(cell, digit)],
            _ => {
                let target = self.solutions[0].clone();
                self.search(Part::Add, oracle, |oracle| {
                    ambiguity::clues_to_add(board, &target, oracle)
                })
            }
        };
        self.moves = self.search(Part::Moves, oracle, |oracle| {
            edits::moves(board, &filled(board), oracle)
        });
    }
}

fn two_solutions(
    board: &Board,
    restrictions: &Restrictions,
    deadline: &Deadline,
) -> Result<Vec<Board>, OutOfBudget> {
    let mut search = Search::under(board, restrictions);
    let solutions = std::iter::from_fn(|| search.next_solution(deadline).transpose());
    solutions.take(2).collect()
}

// Within this module a cell is mostly its index in `Board::digits`.

fn indices(board: &Board, cells: &[Cell]) -> Vec<usize> {
    let index = |&cell| board.shape().index_of(cell);
    cells.iter().filter_map(index).collect()
}

fn cells(board: &Board, indices: &[usize]) -> Vec<Cell> {
    let cell = |&index| board.shape().cell_at(index);
    let mut cells: Vec<Cell> = indices.iter().map(cell).collect();
    cells.sort();
    cells
}

fn filled(board: &Board) -> Vec<usize> {
    differences(board, &Board::empty(board.shape())).collect()
}

fn differences(a: &Board, b: &Board) -> impl Iterator<Item = usize> {
    let pairs = a.digits().iter().zip(b.digits()).enumerate();
    pairs.filter(|(_, (a, b))| a != b).map(|(index, _)| index)
}

/// The board with `digit`, or a blank for 0, in each of the cells.
fn with(board: &Board, cells: &[usize], digit: u8) -> Board {
    let mut board = board.clone();
    for &cell in cells {
        board.digits_mut()[cell] = digit;
    }
    board
}
