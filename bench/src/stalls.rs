//! The slowest board of each corpus.

use crate::Bench;
use crate::corpus::{self, to_batch, to_board};
use crate::timing::{best_in_turn, figure, print_heading, print_row, timed};
use anyhow::{Result, ensure};
use validoku::batch;
use validoku_reference::{Grid, random};

const DISGUISES: usize = 20;
const MOST_BOARDS: usize = 500;
/// Enough boards to fill the widest vector.
const LANES: usize = 32;

pub fn run(bench: &mut Bench) -> Result<()> {
    let title = format!(
        "The slowest verdict, over each board and {DISGUISES} disguises of it: microseconds"
    );
    print_heading(
        &title,
        &[
            "boards",
            "alone",
            "a whole batch of it and 31 easy boards",
            "each of a batch of 32 copies",
        ],
    );
    let solution = random::solution(&mut bench.rng, 3, 3);
    let easy = corpus::puzzle(&mut bench.rng, &solution, 36);
    for corpus in corpus::classic(&bench.corpora) {
        let mut slowest = [0f64; 3];
        let count = corpus.grids.len().min(MOST_BOARDS);
        let disguised = corpus.disguised(&mut bench.rng, DISGUISES * count);
        for grid in corpus.grids[..count].iter().cloned().chain(disguised) {
            let seconds = time_board(bench.rounds.min(3), grid, &easy)?;
            slowest = std::array::from_fn(|i| slowest[i].max(seconds[i]));
        }
        let [alone, mixed, copies] = slowest.map(|seconds| figure(seconds * 1e6));
        print_row(&[&corpus.name, &alone, &mixed, &copies]);
    }
    Ok(())
}

fn time_board(rounds: u32, grid: Grid, easy: &Grid) -> Result<Vec<f64>> {
    let board = to_board(&grid);
    let mut mixed = vec![easy.clone(); LANES];
    mixed[0] = grid.clone();
    let (mixed, copies) = (to_batch(&mixed), to_batch(&vec![grid; LANES]));
    let expected = board.verdict();
    best_in_turn(rounds, 3, |way| {
        let (seconds, verdict) = timed(|| match way {
            0 => board.verdict(),
            1 => batch::verdict(&mixed)[0],
            _ => batch::verdict(&copies)[0],
        });
        ensure!(verdict == expected, "the engines disagree on {board}");
        Ok(if way == 2 {
            seconds / LANES as f64
        } else {
            seconds
        })
    })
}
