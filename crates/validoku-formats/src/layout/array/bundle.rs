//! The arrays of an `.npz` file, which are to one another as the columns of a table are.

use super::boards::Array;
use crate::account::{Account, Form};
use crate::context::Context;
use crate::draft::DraftLabel;
use crate::layout::records::Records;
use crate::names::{is_detail_name, is_label_name, is_sure_puzzle_name, label_rank, reply_rank};
use crate::place::Position;
use crate::problem::{Problem, listed};
use crate::table::columns::Columns;
use crate::table::find;

/// What an array of boards has in it.
pub struct Contents {
    pub member: usize,
    /// Without `.npy`.
    pub name: String,
    pub boards: usize,
    /// The digits of its first boards.
    pub first: Vec<Vec<u8>>,
}

impl Contents {
    fn is_full(&self) -> bool {
        self.first.iter().all(|board| !board.contains(&0))
    }

    /// Zeros and ones that say which cells are given.
    fn is_mask(&self) -> bool {
        self.first.iter().flatten().all(|&digit| digit <= 1)
            && self.first.iter().flatten().any(|&digit| digit == 1)
    }

    /// Whether it is solutions, by its name or for lack of blanks.
    pub fn is_solutions(&self) -> bool {
        is_label_name(&self.name) || self.is_full()
    }

    fn can_label(&self, puzzles: &Self) -> bool {
        self.boards == puzzles.boards && self.is_meant_for(puzzles)
    }

    /// The error for labels that are more or fewer than the puzzles that they are meant for.
    pub fn miscount(&self, puzzles: &Self) -> Option<Problem> {
        let is_miscounted = self.boards != puzzles.boards
            && !is_label_name(&puzzles.name)
            && self.is_meant_for(puzzles);
        is_miscounted.then(|| {
            Problem::misfit(format!(
                "{:?} has {} boards, but {:?} has {}",
                self.name, self.boards, puzzles.name, puzzles.boards
            ))
        })
    }

    fn is_meant_for(&self, puzzles: &Self) -> bool {
        let keeps_clues = |(clues, own): (&Vec<u8>, &Vec<u8>)| {
            clues
                .iter()
                .zip(own)
                .all(|(&clue, &digit)| clue == 0 || clue == digit)
        };
        let kept = puzzles
            .first
            .iter()
            .zip(&self.first)
            .filter(|&pair| keeps_clues(pair))
            .count();
        is_label_name(&self.name)
            || (self.is_full() && !puzzles.is_full() && kept * 2 > self.first.len())
    }
}

/// Whether an array has room for a board in each record, unlike ratings, identifiers or settings.
pub fn has_room_for_boards(shape: &[usize], others: &[Contents]) -> bool {
    const FEWEST_CELLS: usize = 16;
    let Some((&length, inner)) = shape.split_first() else {
        return false;
    };
    let counts = || others.iter().map(|array| array.boards);
    let each = inner
        .iter()
        .fold(1, |each: usize, &axis| each.saturating_mul(axis));
    each >= FEWEST_CELLS
        || (counts().all(|count| count != length)
            && length.saturating_mul(each) / FEWEST_CELLS >= counts().max().unwrap_or(1))
}

/// Whether an array is named as the puzzles, and no other has them.
pub fn is_due_to_have_puzzles(name: &str, others: &[Contents]) -> bool {
    is_sure_puzzle_name(name)
        && !is_detail_name(name)
        && others
            .iter()
            .all(|array| array.is_solutions() || array.is_mask())
}

/// The arrays to read in turn, as indices, each with that of its labels.
pub fn pair_up(
    arrays: &[Contents],
    context: Context<'_>,
) -> Result<Vec<(usize, Option<usize>)>, Problem> {
    let names = Vec::from_iter(arrays.iter().map(|array| &*array.name));
    let all = 0..arrays.len();
    if names.contains(&"regions") && context.column().is_none() {
        let problem = Problem::unsupported("an array of regions is not read as the jigsaws' maps");
        return Err(problem.with_advice("save them as a table with a column named regions"));
    }
    let required = |wanted: &str| {
        find(&names, wanted).ok_or_else(|| {
            Problem::misfit(format!(
                "no array of boards is named {wanted:?}; there are {}",
                listed(&names)
            ))
        })
    };
    let named_label = context.label_column().map(required).transpose()?;
    let is_label = |index: usize| {
        named_label == Some(index)
            || all.clone().any(|other| {
                !is_label_name(names[other])
                    && !arrays[other].is_mask()
                    && arrays[index].can_label(&arrays[other])
            })
    };
    let mut boards = match context.column() {
        Some(wanted) => vec![required(wanted)?],
        None => Vec::from_iter(all.clone().filter(|&index| !is_label(index))),
    };
    if boards.iter().any(|&index| !arrays[index].is_mask()) {
        boards.retain(|&index| !arrays[index].is_mask());
    }
    if let Some(label) = named_label {
        let fits = |&board: &usize| board != label && arrays[board].boards == arrays[label].boards;
        let problem = Problem::misfit(format!(
            "no other array has as many boards as {:?}",
            names[label]
        ));
        let board = boards.into_iter().find(fits).ok_or(problem)?;
        return Ok(vec![(board, Some(label))]);
    }
    let mut free = Vec::from_iter(all.filter(|index| !boards.contains(index)));
    let with_label = |board: usize| {
        // `train_y` goes with `train_x`, and not with `test_x`.
        let shared = |label: usize| {
            names[label]
                .split(['_', '-', '.'])
                .filter(|word| names[board].contains(word))
                .count()
        };
        let rank = |&label: &usize| {
            (
                std::cmp::Reverse(shared(label)),
                reply_rank(names[label]).is_none() == context.prefers_replies(),
                label_rank(names[label]).unwrap_or(usize::MAX),
            )
        };
        let label = free
            .iter()
            .copied()
            .filter(|&label| arrays[label].can_label(&arrays[board]))
            .min_by_key(rank);
        free.retain(|&other| Some(other) != label);
        match label {
            _ if context.wants_answers() && context.column().is_some() => (board, None),
            Some(label) if context.wants_answers() => (label, None),
            label => (board, label),
        }
    };
    Ok(boards.into_iter().map(with_label).collect())
}

/// An array of puzzles beside the array of their solutions.
pub struct Labelled {
    boards: Array,
    labels: Array,
}

impl Labelled {
    pub fn new(boards: Array, labels: Array) -> Self {
        Self { boards, labels }
    }
}

/// Says which arrays are read.
pub fn announce(names: &[&str], out: &mut Account) {
    let columns = Columns {
        board: vec![0],
        label: (1..names.len()).collect(),
        ..Columns::default()
    };
    columns.announce(names, Position::default(), out);
}

impl Records for Labelled {
    fn step(&mut self, context: Context<'_>, out: &mut Account) -> Result<bool, Problem> {
        let (Some(board), label) = (self.boards.next(context)?, self.labels.next(context)?) else {
            return Ok(false);
        };
        out.add(
            Form::Array,
            match label {
                Some(label) => board.with_solution(context, || DraftLabel::of_cells(label.cells)),
                None => board,
            },
        );
        Ok(true)
    }
}
