//! Which fields of a record hold the puzzle and its solution. Tables, JSON and Parquet share these rules.

use super::draft::{Cells, Context, size_of};
use std::ops::Range;

/// In order of preference.
const PUZZLE_NAMES: [&str; 16] = [
    "puzzle", "quiz", "quizze", "question", "problem", "given", "initial", "unsolved", "board",
    "grid", "sudoku", "input", "mission", "clue", "value", "prompt",
];
const LABEL_NAMES: [&str; 14] = [
    "solution",
    "answer",
    "solved",
    "label",
    "target",
    "truth",
    "output",
    "prediction",
    "pred",
    "completion",
    "response",
    "reply",
    "result",
    "attempt",
];

/// How well a name matches a list, lower being better: a whole name beats a word of one, as in `puzzle_text`.
fn rank(name: &str, names: &[&str]) -> Option<usize> {
    let position = |word: &str| {
        let word = word.strip_suffix(['s', 'S']).unwrap_or(word);
        names
            .iter()
            .position(|name| name.eq_ignore_ascii_case(word))
    };
    let name = name.trim();
    position(name).or_else(|| {
        let lower = name.to_ascii_lowercase();
        let starts_word = |(at, _): (usize, &str)| {
            at == 0
                || !name.as_bytes()[at - 1].is_ascii_alphabetic()
                || name.as_bytes()[at].is_ascii_uppercase()
        };
        let within = names
            .iter()
            .position(|known| lower.match_indices(known).any(starts_word));
        within.map(|position| names.len() + position)
    })
}

pub fn is_label_name(name: &str) -> bool {
    rank(name, &LABEL_NAMES).is_some()
}

pub fn is_puzzle_name(name: &str) -> bool {
    rank(name, &PUZZLE_NAMES).is_some() && !is_label_name(name)
}

/// Whether this is one of the usual names, with nothing added.
pub fn is_usual_name(name: &str) -> bool {
    [&PUZZLE_NAMES[..], &LABEL_NAMES]
        .iter()
        .any(|names| rank(name, names).is_some_and(|rank| rank < names.len()))
}

/// The field that `--column` means, by its name or else by its position from 1.
pub fn find(names: &[&str], wanted: &str) -> Option<usize> {
    let position = || {
        wanted
            .parse()
            .ok()
            .filter(|number| (1..=names.len()).contains(number))
            .map(|number: usize| number - 1)
    };
    let exact = names.iter().position(|name| *name == wanted);
    exact
        .or_else(|| {
            names
                .iter()
                .position(|name| name.trim().eq_ignore_ascii_case(wanted))
        })
        .or_else(position)
}

/// A few names, for a message.
pub fn list(names: &[&str]) -> String {
    let shown: Vec<String> = names
        .iter()
        .take(8)
        .map(|name| format!("{:?}", name.chars().take(30).collect::<String>()))
        .collect();
    shown.join(", ")
        + if names.len() > shown.len() {
            ", ..."
        } else {
            ""
        }
}

/// What a field of the first record holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    Nothing,
    Puzzle,
    FullBoard,
}

impl Holds {
    pub fn of(cells: Option<&Cells>) -> Self {
        match cells {
            None => Self::Nothing,
            Some(cells) if cells.is_full() => Self::FullBoard,
            Some(_) => Self::Puzzle,
        }
    }
}

/// The fields to read. More than one field means a cell in each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Columns {
    pub board: Range<usize>,
    pub label: Option<Range<usize>>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoChoice {
    #[error("no column named {0:?}; there are {1}")]
    Missing(String, String),
    #[error("no board found in the columns {0}; name the right one with --column")]
    NoBoard(String),
    #[error("the columns {0} could each be the board; name one with --column")]
    Ambiguous(String),
}

impl Columns {
    /// Chooses by `--column`, then by name, then by content. When answers are wanted, the board is the answer.
    pub fn choose(names: &[&str], holds: &[Holds], context: Context<'_>) -> Result<Self, NoChoice> {
        let fields = Fields { names, holds };
        let (board, label) = match context.column() {
            Some(wanted) => {
                let board = find(names, wanted)
                    .ok_or_else(|| NoChoice::Missing(wanted.into(), list(names)))?;
                (
                    board,
                    fields
                        .label(Some(board))
                        .filter(|_| !context.wants_answers()),
                )
            }
            None => match (fields.puzzle(), fields.label(None)) {
                (_, Some(label)) if context.wants_answers() && is_label_name(names[label]) => {
                    (label, None)
                }
                (Err(NoChoice::NoBoard(_)), Some(label)) if holds[label] != Holds::Nothing => {
                    (label, None)
                }
                (puzzle, _) => (puzzle.clone()?, fields.label(puzzle.ok())),
            },
        };
        let one = |index: usize| index..index + 1;
        Ok(Self::of(one(board), label.map(one), context))
    }

    /// The columns of a table with a cell in each, whose names are numbered: `r1c1`, `cell_0` or just `0`.
    pub fn across(names: &[&str], context: Context<'_>) -> Option<Self> {
        let numbered = |name: &&str| {
            name.contains(|c: char| c.is_ascii_digit())
                && !name.starts_with("Unnamed")
                && !name.starts_with("__")
        };
        let mut start = 0;
        for run in names
            .chunk_by(|a, b| numbered(a) == numbered(b))
            .filter(|_| context.column().is_none())
        {
            let (middle, end) = (start + run.len() / 2, start + run.len());
            if numbered(&run[0]) && size_of(run.len()).is_some() {
                return Some(Self::of(start..end, None, context));
            }
            if numbered(&run[0]) && run.len().is_multiple_of(2) && size_of(run.len() / 2).is_some()
            {
                let (first, second) = (start..middle, middle..end);
                return Some(if is_label_name(run[0]) {
                    Self::of(second, Some(first), context)
                } else {
                    Self::of(first, Some(second), context)
                });
            }
            start = end;
        }
        None
    }

    fn of(board: Range<usize>, label: Option<Range<usize>>, context: Context<'_>) -> Self {
        match label {
            Some(label) if context.wants_answers() => Self {
                board: label,
                label: None,
            },
            label => Self {
                board,
                label: label.filter(|_| context.options.labels),
            },
        }
    }
}

struct Fields<'a> {
    names: &'a [&'a str],
    holds: &'a [Holds],
}

impl Fields<'_> {
    fn indices(&self, keep: impl Fn(&str, Holds) -> bool) -> Vec<usize> {
        (0..self.names.len())
            .filter(|&index| keep(self.names[index], self.holds[index]))
            .collect()
    }

    fn best_named(&self, indices: &[usize], names: &[&str]) -> Option<usize> {
        indices
            .iter()
            .filter_map(|&index| Some((rank(self.names[index], names)?, index)))
            .min()
            .map(|best| best.1)
    }

    fn puzzle(&self) -> Result<usize, NoChoice> {
        let boards = self.indices(|name, holds| holds != Holds::Nothing && !is_label_name(name));
        let open: Vec<usize> = boards
            .iter()
            .copied()
            .filter(|&index| self.holds[index] == Holds::Puzzle)
            .collect();
        let candidates = if open.is_empty() { boards } else { open };
        let names = |indices: &[usize]| {
            list(
                &indices
                    .iter()
                    .map(|&index| self.names[index])
                    .collect::<Vec<_>>(),
            )
        };
        let named = self.best_named(&candidates, &PUZZLE_NAMES);
        // `puzzle_1` and `puzzle_2` have an equal claim.
        let rivals = |best: usize| {
            candidates
                .iter()
                .filter(|&&index| {
                    rank(self.names[index], &PUZZLE_NAMES) == rank(self.names[best], &PUZZLE_NAMES)
                })
                .count()
        };
        match (named, &candidates[..]) {
            (Some(best), _) if rivals(best) == 1 => Ok(best),
            (_, &[only]) => Ok(only),
            (_, []) => {
                // The first record may be the damaged one.
                let usual = self.indices(|name, _| is_usual_name(name) && is_puzzle_name(name));
                self.best_named(&usual, &PUZZLE_NAMES[..12])
                    .ok_or_else(|| NoChoice::NoBoard(list(self.names)))
            }
            _ => Err(NoChoice::Ambiguous(names(&candidates))),
        }
    }

    fn label(&self, puzzle: Option<usize>) -> Option<usize> {
        let others = |keep: &dyn Fn(&str, Holds) -> bool| {
            let mut indices = self.indices(keep);
            indices.retain(|&index| Some(index) != puzzle);
            indices
        };
        // `label` or `target` may be a class, but a `solution` that is no board is a damaged one.
        let always = |name: &str| rank(name, &LABEL_NAMES).is_some_and(|rank| rank < 2);
        let named = others(&|name, holds| holds != Holds::Nothing || always(name));
        let with_board = others(&|_, holds| holds != Holds::Nothing);
        let full = others(&|_, holds| holds == Holds::FullBoard);
        let solution = |index: &usize| rank(self.names[*index], &LABEL_NAMES) == Some(0);
        (named.iter().copied().find(solution))
            .or_else(|| self.best_named(&with_board, &LABEL_NAMES))
            .or_else(|| full.first().copied().filter(|_| puzzle.is_some()))
            .or_else(|| self.best_named(&named, &LABEL_NAMES))
    }
}
