//! The canonical form: its pace beside the `sudoku` crate's uniqueness check, and its slowest boards.

use crate::Bench;
use crate::corpus::{self, to_batch, to_board, to_text};
use crate::timing::{best_in_turn, figure, print_heading, print_row, timed};
use anyhow::{Context, Result, ensure};
use std::hint::black_box;
use validoku::{Board, batch};
use validoku_reference::canonical::symmetric_boards;
use validoku_reference::{Grid, random};

/// Enough that the start of the peer's process does not count.
const BOARDS: usize = 20_000;
const HARD_BOARDS: usize = 200;

pub fn run(bench: &mut Bench) -> Result<()> {
    beside_uniqueness(bench)?;
    slowest_boards(bench)
}

/// Both sides start from text.
fn beside_uniqueness(bench: &mut Bench) -> Result<()> {
    print_heading(
        "The canonical form: microseconds a board",
        &[
            "boards",
            "canonical form",
            "the sudoku crate's uniqueness check",
            "ratio",
        ],
    );
    let peer = bench.programs.peers(2).next().context("no peer")?;
    for corpus in corpus::classic(&bench.corpora) {
        let grids = corpus.disguised(&mut bench.rng, BOARDS);
        let (text, counts) = (
            to_text(&grids),
            batch::count_solutions(&to_batch(&grids), 2),
        );
        let input = bench.programs.input(&text)?;
        let form = |line: &str| {
            line.parse()
                .map(|board: Board| drop(black_box(board.canonical())))
        };
        let seconds = best_in_turn(bench.rounds, 2, |side| match side {
            0 => Ok(timed(|| text.lines().try_for_each(form)).0),
            _ => bench.programs.run_checked(&peer, &input, 2, &counts),
        })?;
        let [ours, theirs] = [0, 1].map(|side| figure(seconds[side] * 1e6 / BOARDS as f64));
        print_row(&[
            &corpus.name,
            &ours,
            &theirs,
            &figure(seconds[1] / seconds[0]),
        ]);
    }
    Ok(())
}

fn slowest_boards(bench: &mut Bench) -> Result<()> {
    print_heading(
        "The canonical form where clue counts decide little: microseconds",
        &["boards", "mean", "slowest"],
    );
    let rng = &mut bench.rng;
    let solved = (0..HARD_BOARDS)
        .map(|_| random::solution(rng, 3, 3))
        .collect();
    let noise = (0..HARD_BOARDS)
        .map(|_| random::noise(rng, 3, 3, 81))
        .collect();
    let kinds: [(_, Vec<Grid>); 3] = [
        ("solved grids", solved),
        ("81 random digits", noise),
        (
            "empty, one digit, and other symmetric boards",
            symmetric_boards(3, 3),
        ),
    ];
    for (name, grids) in kinds {
        let forms: Vec<_> = grids
            .iter()
            .map(|grid| to_board(grid).canonical())
            .collect();
        let disguised: Vec<_> = grids
            .iter()
            .map(|grid| to_board(&random::disguise(rng, grid)))
            .collect();
        let micros = best_in_turn(bench.rounds, grids.len(), |index| {
            let (seconds, form) = timed(|| disguised[index].canonical());
            ensure!(
                form == forms[index],
                "a disguise changed the form of {}",
                grids[index]
            );
            Ok(seconds * 1e6)
        })?;
        let mean = micros.iter().sum::<f64>() / micros.len() as f64;
        print_row(&[
            name,
            &figure(mean),
            &figure(micros.into_iter().fold(0.0, f64::max)),
        ]);
    }
    Ok(())
}
