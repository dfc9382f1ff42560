//! Short arguments that a valid board has no solution.

use super::oracle::Oracle;
use super::sight::Sight;
use super::view::{Move, View};
use crate::variant::Rules;
use crate::{Board, Cell, Digits, Unit};

/// The longest chain that is still worth a reader's while.
const MAX_STEPS: usize = 20;
/// Once a dead end shows, forced moves go on for this many more rounds, in case a shorter chain turns up.
const EXTRA_ROUNDS: usize = 2;
/// The dead ends of one round whose chains are compared.
const MAX_RIVALS: usize = 24;
/// The same under variant rules, which make each look at a position dearer.
const MAX_RIVALS_UNDER_RULES: usize = 6;

/// Forced moves, perhaps none, and the dead end that they lead to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// The moves in order. Each follows from the clues and the moves before it, and none can be left out.
    pub steps: Vec<Step>,
    /// What cannot be done after them.
    pub dead_end: DeadEnd,
    /// The clues that the argument uses. It holds with all others cleared.
    pub clues: Vec<Cell>,
    /// The cells whose pencil marks it uses. It holds with all other marks rubbed out.
    pub marks: Vec<Cell>,
    /// The variant rules that it uses, as places in [`Rules::list`]. Each is applied by itself to the digits that rows,
    /// columns, regions and marks leave.
    pub rules: Vec<usize>,
    /// Those that each step uses, and last those of the dead end.
    pub(super) rules_by_step: Vec<Vec<usize>>,
    pub(super) all_rules: Option<Rules>,
}

/// A forced move. Where a puzzle has regions, a [`Unit::Box`] here or in a [`DeadEnd`] is the region of that number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The blank that is filled.
    pub cell: Cell,
    /// Its digit.
    pub digit: u8,
    /// The unit in which the digit has no other place, or `None` where the cell has no other digit.
    pub unit: Option<Unit>,
}

/// A position that plainly cannot be completed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DeadEnd {
    /// A blank sees every digit in its row, column and box, or every digit that its pencil marks and the rules leave.
    #[non_exhaustive]
    NoDigit {
        /// The blank.
        cell: Cell,
    },
    /// A unit lacks a digit, and none of its blanks can take it.
    #[non_exhaustive]
    NoPlace {
        /// The unit.
        unit: Unit,
        /// The digit.
        digit: u8,
    },
    /// A unit lacks some digits, and has fewer places for them than there are of them.
    #[non_exhaustive]
    TooFewCells {
        /// The unit.
        unit: Unit,
        /// The digits.
        digits: Digits,
        /// Every blank of the unit that can take one of them.
        cells: Vec<Cell>,
    },
    /// A variant rule cannot be kept with the digits that are left for its cells.
    #[non_exhaustive]
    BrokenRule {
        /// Its place in [`Rules::list`].
        index: usize,
    },
}

impl DeadEnd {
    /// How many digits a reader must follow, which is also the order of simplicity.
    pub(super) fn digit_count(&self) -> usize {
        match self {
            Self::NoDigit { .. } | Self::BrokenRule { .. } => 0,
            Self::NoPlace { .. } => 1,
            Self::TooFewCells { digits, .. } => digits.len(),
        }
    }
}

impl Proof {
    /// The simplest proof found for a valid board.
    pub(super) fn find(board: &Board, oracle: &Oracle) -> Option<Self> {
        let restrictions = oracle.restrictions;
        let sight = &Sight::new(board.shape(), restrictions.rules(), oracle.deadline);
        let start = View::new(sight, board, restrictions);
        let (moves, dead_end) = shortest_chain(start.clone())?;
        let mut view = start;
        let mut steps = Vec::new();
        for &(cell, digit) in &moves {
            steps.push(view.justify((cell, digit))?);
            view.set(cell, digit);
        }

        // Rules and marks go first, so that they are blamed only where the clues will not do.
        let forced = |view: &View, step: usize| view.forces(&steps[step]);
        let rules = View::new(sight, board, restrictions)
            .keep_needed_rules(|view| replays(view, &moves, &dead_end, forced));
        let mut used = restrictions.clone();
        for cell in restrictions.marked() {
            used.set_marks(board.shape(), cell, None);
            let mut view = View::new(sight, board, &used);
            view.rules.clone_from(&rules);
            if !replays(&mut view, &moves, &dead_end, forced) {
                used.set_marks(board.shape(), cell, restrictions.marks(cell));
            }
        }
        let mut view = View::new(sight, board, &used);
        view.rules.clone_from(&rules);
        let mut clues = super::filled(board);
        clues.retain(|&clue| {
            view.set(clue, 0);
            let needed = !replays(&mut view, &moves, &dead_end, forced);
            if needed {
                view.set(clue, board.digits()[clue]);
            }
            needed
        });
        let mut rules_by_step = Vec::new();
        for (step, &(cell, digit)) in steps.iter().zip(&moves) {
            rules_by_step.push(view.clone().keep_needed_rules(|view| view.forces(step)));
            view.set(cell, digit);
        }
        rules_by_step.push(view.keep_needed_rules(|view| view.is_stuck_at(&dead_end)));
        (!sight.is_worn_out()).then(|| Self {
            rules,
            rules_by_step,
            all_rules: restrictions.rules().cloned(),
            steps,
            dead_end,
            clues: super::cells(board, &clues),
            marks: super::cells(board, &Vec::from_iter(used.marked())),
        })
    }
}

/// Makes all forced moves a round at a time, so that the first dead ends met are the nearest.
fn shortest_chain(mut view: View) -> Option<(Vec<Move>, DeadEnd)> {
    let mut moves = Vec::new();
    let mut chains = Vec::new();
    let mut rounds_stuck = 0;
    let rivals = match view.rules.is_empty() {
        true => MAX_RIVALS,
        false => MAX_RIVALS_UNDER_RULES,
    };
    while rounds_stuck <= EXTRA_ROUNDS {
        let dead_ends = view.dead_ends();
        // Rules soon crowd many digits of a unit, where a move or two would show the same more plainly.
        if let ([], [simplest, ..]) = (&moves[..], &dead_ends[..])
            && (view.rules.is_empty() || simplest.digit_count() <= 2)
        {
            return Some((moves, simplest.clone()));
        }
        rounds_stuck += usize::from(!dead_ends.is_empty());
        for dead_end in dead_ends.into_iter().take(rivals) {
            chains.extend(cut(view.clone(), &moves, &dead_end).map(|chain| (chain, dead_end)));
        }
        let made = moves.len();
        for (cell, digit) in view.forced_moves() {
            if view.justify((cell, digit)).is_some() {
                view.set(cell, digit);
                moves.push((cell, digit));
            }
        }
        if moves.len() == made {
            break;
        }
    }
    let effort = |(chain, end): &(Vec<Move>, DeadEnd)| 2 * chain.len() + end.digit_count();
    chains.into_iter().min_by_key(effort)
}

/// Undoes the moves, last first, and keeps those that the dead end needs, unless they are too many.
fn cut(mut view: View, moves: &[Move], dead_end: &DeadEnd) -> Option<Vec<Move>> {
    let mut kept = Vec::new();
    for &(cell, digit) in moves.iter().rev() {
        view.set(cell, 0);
        let forced = |view: &View, step: usize| view.justify(kept[step]).is_some();
        if !replays(&mut view, &kept, dead_end, forced) {
            kept.insert(0, (cell, digit));
        }
        if kept.len() > MAX_STEPS {
            return None;
        }
    }
    Some(kept)
}

/// Whether each move is `forced` in its turn, and they reach the dead end. Leaves the view as it was.
fn replays(
    view: &mut View,
    moves: &[Move],
    dead_end: &DeadEnd,
    forced: impl Fn(&View, usize) -> bool,
) -> bool {
    let mut made = 0;
    while made < moves.len() && forced(view, made) {
        view.set(moves[made].0, moves[made].1);
        made += 1;
    }
    let holds = made == moves.len() && view.is_stuck_at(dead_end);
    for &(cell, _) in &moves[..made] {
        view.set(cell, 0);
    }
    holds
}
