//! The edits that give a unique puzzle, ranked by how likely each is to undo a slip in copying one.
//!
//! The clues of most published puzzles form a symmetric pattern, which chance all but never gives. So an edit that
//! leaves such a pattern comes first, and the kind of slip decides the rest.

use super::Explained;
use std::cmp::Reverse;
use validoku::variant::Rule;
use validoku::{Board, Cell};

/// Likeliest first. A clue can be left out in one way, put one cell off in about three, and misread in eight, so each
/// of those ways is rarer than the last. A stray digit could be any digit in any blank. A rule's number is misread as
/// a clue is, and is likelier to be a little off than a lot. A stray rule is rarest of all.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Edit {
    Add { cell: Cell, digit: u8 },
    Move { from: Cell, to: Cell, digit: u8 },
    Change { cell: Cell, digit: u8 },
    Renumber { gap: u32, rule: usize, value: u32 },
    Clear { cell: Cell },
    Delete { rule: usize },
}

impl Edit {
    /// What each cell then holds. An edit of a rule changes none.
    pub(super) fn changes(self) -> Vec<(Cell, Option<u8>)> {
        match self {
            Self::Add { cell, digit } | Self::Change { cell, digit } => vec![(cell, Some(digit))],
            Self::Move { from, to, digit } => vec![(from, None), (to, Some(digit))],
            Self::Clear { cell } => vec![(cell, None)],
            Self::Renumber { .. } | Self::Delete { .. } => Vec::new(),
        }
    }

    /// Whether a cell gains or loses a clue.
    fn flips(self, other: Cell) -> bool {
        match self {
            Self::Add { cell, .. } | Self::Clear { cell } => other == cell,
            Self::Move { from, to, .. } => other == from || other == to,
            Self::Change { .. } | Self::Renumber { .. } | Self::Delete { .. } => false,
        }
    }
}

impl Explained<'_> {
    /// The fixes and the moves in words, the likeliest first.
    pub(super) fn corrections(&self) -> Vec<String> {
        self.ranked_edits().into_iter().map(|edit| edit.1).collect()
    }

    /// The same, each beside its edit.
    pub(super) fn ranked_edits(&self) -> Vec<(Edit, String)> {
        let (board, found) = (self.board, self.explanation);
        let fixes = found.fixes.iter().map(|&(cell, digit)| match digit {
            None => Edit::Clear { cell },
            Some(digit) if board.get(cell).is_none() => Edit::Add { cell, digit },
            Some(digit) => Edit::Change { cell, digit },
        });
        let moves = found.moves.iter().map(|clue| Edit::Move {
            from: clue.from,
            to: clue.to,
            digit: clue.digit,
        });
        let of_rules = found.rule_fixes.iter().map(|fix| match fix.value {
            Some(value) => Edit::Renumber {
                gap: self.number_of(fix.index).abs_diff(value),
                rule: fix.index,
                value,
            },
            None => Edit::Delete { rule: fix.index },
        });
        let rank = |edit: Edit| (Reverse(symmetries(board, |cell| edit.flips(cell))), edit);
        let mut ranked: Vec<_> = fixes.chain(moves).chain(of_rules).map(rank).collect();
        ranked.sort_unstable();

        let before = symmetries(board, |_| false);
        let in_words = |(Reverse(after), edit)| match (before, after) {
            (0, 1..) => self.wording(edit) + ", which makes the pattern of clues symmetric",
            _ => self.wording(edit),
        };
        (ranked.into_iter().map(|rank| (rank.1, in_words(rank)))).collect()
    }

    /// The rule that the likeliest edit changes or deletes, if it is one of a rule.
    pub(super) fn likeliest_rule(&self) -> Option<usize> {
        match self.ranked_edits().first()?.0 {
            Edit::Renumber { rule, .. } | Edit::Delete { rule } => Some(rule),
            _ => None,
        }
    }

    fn number_of(&self, rule: usize) -> u32 {
        match self.explanation.rules().map(|rules| &rules.list()[rule]) {
            Some(
                &Rule::KillerCage {
                    sum: Some(number), ..
                }
                | &Rule::LittleKiller { sum: number, .. }
                | &Rule::Sandwich { sum: number, .. }
                | &Rule::XSum { sum: number, .. }
                | &Rule::Skyscraper { count: number, .. },
            ) => number,
            Some(Rule::X(_)) => 10,
            Some(Rule::V(_)) => 5,
            _ => 0,
        }
    }

    fn wording(&self, edit: Edit) -> String {
        let spell = self.spell;
        match edit {
            Edit::Add { cell, digit } => format!("add {} at {cell}", spell(digit)),
            Edit::Move { from, to, digit } => format!("move {} from {from} to {to}", spell(digit)),
            Edit::Change { cell, digit } => format!("change {cell} to {}", spell(digit)),
            Edit::Clear { cell } => format!("clear {cell}"),
            Edit::Renumber { rule, value, .. } => {
                let own = self.explanation.rules().map(|rules| &rules.list()[rule]);
                let new = match own {
                    Some(Rule::X(_)) => "a V".into(),
                    Some(Rule::V(_)) => "an X".into(),
                    _ => value.to_string(),
                };
                format!("change {} to {new}", self.rule_name(rule))
            }
            Edit::Delete { rule } => format!("delete {}", self.rule_name(rule)),
        }
    }
}

/// How many turns and reflections leave the pattern of clues as it is, once some cells have gained or lost a clue.
fn symmetries(board: &Board, flips: impl Fn(Cell) -> bool) -> usize {
    let last = board.shape().size() - 1;
    let images = |Cell { row: r, column: c }| {
        [
            (last - r, last - c),
            (c, last - r),
            (r, last - c),
            (last - r, c),
            (c, r),
            (last - c, last - r),
        ]
        .map(|(row, column)| Cell::new(row, column))
    };
    let has_clue = |cell| board.get(cell).is_some() != flips(cell);
    let holds = |&symmetry: &usize| {
        let mut cells = board.shape().cells();
        cells.all(|cell| has_clue(cell) == has_clue(images(cell)[symmetry]))
    };
    (0..images(Cell::new(0, 0)).len()).filter(holds).count()
}
