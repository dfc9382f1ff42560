//! Records that are puzzle and solution by turns: joining them, and noticing them where that was not asked for.

use crate::chunk::Chunk;
use crate::context::SAMPLE;
use crate::draft::{Draft, DraftLabel};
use crate::options::{Options, Setting};
use crate::place::Position;
use crate::problem::Problem;
use std::collections::VecDeque;

/// Joins each puzzle to the record after it.
#[derive(Default)]
pub struct Joiner {
    waiting: Option<Draft>,
}

impl Joiner {
    /// Replaces the drafts from index `first` on with their pairs.
    pub fn join(
        &mut self,
        drafts: &mut VecDeque<Draft>,
        first: usize,
        options: &Options,
        ended: bool,
    ) {
        for next in drafts.split_off(first) {
            match self.waiting.take() {
                None => self.waiting = Some(next),
                // One lost solution must not put all the later pairs out of step.
                Some(puzzle) if is_another_puzzle(&next, &puzzle) => {
                    drafts.push_back(unsolved(puzzle));
                    self.waiting = Some(next);
                }
                Some(puzzle) => drafts.push_back(joined(puzzle, next, options)),
            }
        }
        drafts.extend(self.waiting.take_if(|_| ended).map(unsolved));
    }
}

/// A solution may have lost a few cells, but not this many.
fn has_many_blanks(digits: &[u8]) -> bool {
    digits.iter().filter(|&&digit| digit == 0).count() * 8 > digits.len()
}

fn is_another_puzzle(next: &Draft, puzzle: &Draft) -> bool {
    has_many_blanks(&next.cells.values()) && !next.cells.can_follow(&puzzle.cells)
}

fn unsolved(puzzle: Draft) -> Draft {
    let problem =
        Problem::misfit("the records are read in pairs, and no solution follows this one");
    Draft::error(puzzle.at, problem).with_source(puzzle.source)
}

fn joined(mut puzzle: Draft, solution: Draft, options: &Options) -> Draft {
    if options.answers.is_some() {
        return solution;
    }
    let line = String::from_utf8_lossy(&solution.source).trim().to_owned();
    // Half of a record's text would pass for all of it.
    if puzzle.source.is_empty() || solution.source.is_empty() {
        puzzle.source.clear();
    } else {
        puzzle.source.extend(solution.source);
    }
    let label = DraftLabel::of_cells(solution.cells);
    let text = if line.is_empty() { label.text } else { line };
    Draft {
        label: options.labels.then_some(DraftLabel { text, ..label }),
        note: puzzle.note.or(solution.note),
        ..puzzle
    }
}

/// What the first records show of being pairs.
#[derive(Default)]
pub struct Turns {
    /// For each record, whether it is what its turn calls for: a puzzle, or else a full grid.
    fits: Vec<bool>,
    has_labels: bool,
}

impl Turns {
    pub fn watch(&mut self, chunk: &Chunk) {
        self.has_labels |= chunk.has_labels();
        for record in chunk.records().take(SAMPLE - self.fits.len()) {
            let board = record
                .board
                .ok()
                .and_then(|index| chunk.boards().get(index));
            let is_puzzles_turn = self.fits.len().is_multiple_of(2);
            (self.fits).push(
                board.is_some_and(|board| has_many_blanks(board.digits()) == is_puzzles_turn),
            );
        }
    }

    /// The note for records that start at `first`, if labels are wanted and most pairs look like puzzle and solution.
    pub fn note(&self, first: Position, options: &Options) -> Option<Problem> {
        let is_open =
            options.labels && !options.pairs && options.label_file.is_none() && !self.has_labels;
        let fitting = self
            .fits
            .chunks(2)
            .filter(|pair| *pair == [true, true])
            .count();
        (is_open && fitting > 1 && fitting * 8 >= self.fits.len() * 3).then(|| {
            Problem::ambiguous(
                "puzzles and full grids come by turns, and each is read as a board of its own",
            )
            .with_setting(Setting::Pairs)
            .at(first)
        })
    }
}
