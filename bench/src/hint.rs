//! How long a hint takes at 9x9, at every position on the way from a puzzle to its solution.

use crate::Bench;
use crate::corpus::{self, to_board};
use crate::timing::{best_in_turn, figure, print_heading, print_row, timed};
use anyhow::{Context, Result, ensure};
use validoku::Board;

const MOST_BOARDS: usize = 500;

/// Each band of ratings, and the tenths at which the next begins.
const BANDS: [(&str, u8); 6] = [
    ("easy", 15),
    ("medium", 25),
    ("hard", 50),
    ("5.0 to 7.9", 80),
    ("8.0 to 9.4", 95),
    ("9.5 and above", u8::MAX),
];

#[derive(Default)]
struct Band {
    /// For each puzzle, the seconds of its uniqueness check.
    verdicts: Vec<f64>,
    hints: Vec<f64>,
}

pub fn run(bench: &mut Bench) -> Result<()> {
    let mut bands = BANDS.map(|_| Band::default());
    for corpus in corpus::classic(&bench.corpora) {
        for puzzle in corpus
            .unique(&mut bench.rng, MOST_BOARDS)
            .iter()
            .map(to_board)
        {
            let rating = puzzle
                .rate()
                .rating
                .context("a unique puzzle has a rating")?;
            let band = BANDS
                .iter()
                .take_while(|(_, end)| *end <= rating.tenths())
                .count();
            play(bench.rounds.min(2), puzzle, &mut bands[band])?;
        }
    }
    print_heading(
        "A hint at 9x9, by the puzzle's rating: microseconds",
        &[
            "rating",
            "puzzles",
            "hints",
            "median",
            "slowest",
            "median, in uniqueness checks of the puzzle",
        ],
    );
    for ((name, _), mut band) in BANDS.into_iter().zip(bands) {
        band.hints.sort_by(f64::total_cmp);
        band.verdicts.sort_by(f64::total_cmp);
        let median = |seconds: &[f64]| seconds[seconds.len() / 2];
        if let Some(slowest) = band.hints.last() {
            print_row(&[
                name,
                &band.verdicts.len().to_string(),
                &band.hints.len().to_string(),
                &figure(median(&band.hints) * 1e6),
                &figure(slowest * 1e6),
                &figure(median(&band.hints) / median(&band.verdicts)),
            ]);
        }
    }
    Ok(())
}

/// Follows the hints to the end, as a player who keeps no notes would.
fn play(rounds: u32, mut board: Board, band: &mut Band) -> Result<()> {
    let solution = board.solve().context("a unique puzzle has a solution")?;
    band.verdicts.extend(best_in_turn(
        rounds,
        1,
        |_| Ok(timed(|| board.verdict()).0),
    )?);
    while board != solution {
        let mut placed = None;
        band.hints.extend(best_in_turn(rounds, 1, |_| {
            let (seconds, hint) = timed(|| board.hint());
            placed = hint.steps.last().and_then(|step| step.place);
            Ok(seconds)
        })?);
        let (cell, digit) = placed.with_context(|| format!("no hint for {board}"))?;
        ensure!(
            board.get(cell).is_none() && solution.get(cell) == Some(digit),
            "a wrong hint for {board}"
        );
        board.set(cell, Some(digit))?;
    }
    Ok(())
}
