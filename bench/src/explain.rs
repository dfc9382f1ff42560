//! How long an explanation takes at 9x9.

use crate::Bench;
use crate::corpus::{self, to_board};
use crate::timing::{best_in_turn, figure, print_heading, print_row, timed};
use anyhow::{Result, ensure};
use validoku::explain::Part;
use validoku_reference::{Grid, random};

const MOST_BOARDS: usize = 2000;
const RANDOM_BOARDS: usize = 200;

pub fn run(bench: &mut Bench) -> Result<()> {
    print_heading(
        "An explanation at 9x9: ms",
        &[
            "boards",
            "number",
            "median",
            "slowest",
            "with remove incomplete",
        ],
    );
    let rng = &mut bench.rng;
    for corpus in corpus::classic(&bench.corpora) {
        let grids = corpus.disguised(rng, corpus.grids.len().min(MOST_BOARDS));
        time_boards(bench.rounds, &corpus.name, &grids)?;
    }
    for (name, clues) in [
        ("81 random digits", 81..=81),
        ("1 to 81 random digits", 1..=81),
    ] {
        let noise = |_| {
            let clues = rng.usize(clues.clone());
            random::noise(rng, 3, 3, clues)
        };
        let grids: Vec<Grid> = (0..RANDOM_BOARDS).map(noise).collect();
        time_boards(bench.rounds, name, &grids)?;
    }
    Ok(())
}

fn time_boards(rounds: u32, name: &str, grids: &[Grid]) -> Result<()> {
    let mut cut_short = vec![false; grids.len()];
    let mut seconds = best_in_turn(rounds.min(2), grids.len(), |index| {
        let board = to_board(&grids[index]);
        let (seconds, found) = timed(|| board.explain());
        ensure!(
            found.verdict == board.verdict()
                && found.incomplete.iter().all(|&part| part == Part::Remove),
            "a wrong or incomplete explanation of {board}"
        );
        cut_short[index] = !found.incomplete.is_empty();
        Ok(seconds)
    })?;
    seconds.sort_by(f64::total_cmp);
    print_row(&[
        name,
        &grids.len().to_string(),
        &figure(seconds[grids.len() / 2] * 1e3),
        &figure(seconds[grids.len() - 1] * 1e3),
        &cut_short.iter().filter(|&&cut| cut).count().to_string(),
    ]);
    Ok(())
}
