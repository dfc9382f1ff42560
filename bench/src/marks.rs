//! The uniqueness check of pencil marks, in the library: beside the same puzzles as plain boards, and plain code.

use crate::Bench;
use crate::corpus::{self, to_batch, to_board};
use crate::timing::{best_in_turn, print_heading, print_row, timed, with_ratio};
use anyhow::{Result, ensure};
use validoku::batch::{self, puzzles};
use validoku::{Budget, Cell, Digits, Puzzle, Shape, Verdict};
use validoku_reference::{Grid, Rng, random, solve};

const MOST_BOARDS: usize = 5000;
const SUKAKUS: usize = 500;
/// The plain solver gets only the first few.
const PLAIN_BOARDS: usize = 10;

pub fn run(bench: &mut Bench) -> Result<()> {
    print_heading(
        "Uniqueness with pencil marks: microseconds a board (times the time of a batch of marks)",
        &[
            "boards",
            "batch",
            "a board a call",
            "plain code",
            "batch, as clues",
        ],
    );
    for corpus in corpus::classic(&bench.corpora) {
        let grids = corpus.unique(&mut bench.rng, MOST_BOARDS);
        if !grids.is_empty() {
            let puzzles = grids
                .iter()
                .map(with_full_marks)
                .collect::<Result<Vec<_>>>()?;
            race(bench.rounds, &corpus.name, &puzzles, &grids)?;
        }
    }
    for candidates in [250, 400] {
        let puzzles = (0..SUKAKUS).map(|_| sukaku(&mut bench.rng, candidates));
        let name = format!("Sukaku, {candidates} candidates");
        race(
            bench.rounds,
            &name,
            &puzzles.collect::<Result<Vec<_>>>()?,
            &[],
        )?;
    }
    Ok(())
}

/// `as_clues` has the same puzzles as plain boards, or is empty.
fn race(rounds: u32, name: &str, list: &[Puzzle], as_clues: &[Grid]) -> Result<()> {
    let (boards, budget) = (to_batch(as_clues), Budget::unlimited());
    let contestants: [&dyn Fn() -> Vec<bool>; 4] = [
        &|| {
            Vec::from_iter(
                puzzles::verdict_within(list, &budget)
                    .iter()
                    .map(|&found| found == Ok(Verdict::Unique)),
            )
        },
        &|| {
            Vec::from_iter(
                list.iter()
                    .map(|puzzle| puzzle.verdict() == Verdict::Unique),
            )
        },
        &|| Vec::from_iter(list.iter().take(PLAIN_BOARDS).map(is_plainly_unique)),
        &|| {
            Vec::from_iter(
                batch::verdict(&boards)
                    .iter()
                    .map(|&found| found == Verdict::Unique),
            )
        },
    ];
    let seconds = best_in_turn(rounds, 3 + usize::from(!as_clues.is_empty()), |index| {
        let (seconds, unique) = timed(contestants[index]);
        ensure!(
            !unique.contains(&false),
            "a unique board of {name} got another verdict"
        );
        Ok(seconds / unique.len() as f64)
    })?;
    let mut row = vec![name.to_owned()];
    row.extend(
        seconds
            .iter()
            .map(|&own| with_ratio(own * 1e6, own / seconds[0])),
    );
    row.resize(1 + contestants.len(), String::new());
    print_row(&row);
    Ok(())
}

fn is_plainly_unique(puzzle: &Puzzle) -> bool {
    let candidates = candidates_of(puzzle);
    let allows = |cell: usize, digit| candidates[cell].contains(digit);
    solve::solutions_where(&corpus::to_grid(puzzle.board()), 2, allows).len() == 1
}

fn candidates_of(puzzle: &Puzzle) -> Vec<Digits> {
    let candidates = |cell: Cell| puzzle.candidates(cell);
    puzzle.shape().cells().map(candidates).collect()
}

/// Each blank is marked with the digits that its units leave.
fn with_full_marks(grid: &Grid) -> Result<Puzzle> {
    Ok(Puzzle::from_candidates(
        Shape::CLASSIC,
        &candidates_of(&to_board(grid).into()),
    )?)
}

/// Adds random candidates to a full grid while it stays unique, up to `count` of them in all.
fn sukaku(rng: &mut Rng, count: usize) -> Result<Puzzle> {
    let mut text = [b'.'; 729];
    for (cell, digit) in random::solution(rng, 3, 3).cells.into_iter().enumerate() {
        text[9 * cell + usize::from(digit) - 1] = b'0' + digit;
    }
    let parse = |text: &[u8]| anyhow::Ok(str::from_utf8(text)?.parse::<Puzzle>()?);
    let mut written = 81;
    for place in random::shuffled(rng, text.len()) {
        if written < count && text[place] == b'.' {
            text[place] = b'1' + (place % 9) as u8;
            if parse(&text)?.verdict() == Verdict::Unique {
                written += 1;
            } else {
                text[place] = b'.';
            }
        }
    }
    parse(&text)
}
