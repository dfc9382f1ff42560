//! Rating, whole process and on one thread: the command beside its own uniqueness check and other raters.

use crate::Bench;
use crate::corpus::{self, to_text};
use crate::timing::{best_in_turn, figure, print_heading, print_row, with_ratio};
use anyhow::{Result, ensure};
use validoku::logic::Rating;

/// Few enough for a rater that takes milliseconds.
const MOST_BOARDS: usize = 2000;

pub fn run(bench: &mut Bench) -> Result<()> {
    let programs = &bench.programs;
    let mut contestants = vec![
        programs.validoku("rate", &["rate", "-o", "plain", "-j", "1"]),
        programs.validoku(
            "check --unique",
            &["check", "--unique", "-o", "plain", "-j", "1"],
        ),
    ];
    contestants.extend(programs.raters.iter().cloned());
    let mut columns = vec!["boards".to_owned()];
    columns.extend(contestants.iter().map(|program| program.name.clone()));
    columns.extend(
        programs
            .raters
            .iter()
            .map(|rater| format!("same as {}, %", rater.name)),
    );
    print_heading(
        "Rating: microseconds a puzzle (times the time of rate)",
        &columns,
    );

    for corpus in corpus::classic(&bench.corpora) {
        let grids = corpus.unique(&mut bench.rng, MOST_BOARDS);
        if grids.is_empty() {
            continue;
        }
        let input = programs.input(&to_text(&grids))?;
        let mut ratings = vec![Vec::new(); contestants.len()];
        let seconds = best_in_turn(bench.rounds, contestants.len(), |index| {
            let (seconds, output) = contestants[index].run(&input)?;
            ratings[index] = output.lines().map(rating_in).collect();
            ensure!(
                ratings[index].len() == grids.len(),
                "{} did not print a line a puzzle",
                contestants[index].name
            );
            Ok(seconds)
        })?;
        ensure!(
            !ratings[0].contains(&None),
            "rate left a unique puzzle unrated"
        );
        let each = |total: f64| total / grids.len() as f64;
        let mut row = vec![corpus.name.clone()];
        row.extend(
            seconds
                .iter()
                .map(|&own| with_ratio(each(own * 1e6), own / seconds[0])),
        );
        row.extend(ratings[2..].iter().map(|theirs| {
            let same = theirs
                .iter()
                .zip(&ratings[0])
                .filter(|(theirs, ours)| theirs == ours);
            figure(each(100.0 * same.count() as f64))
        }));
        print_row(&row);
    }
    Ok(())
}

/// The rating in a line such as `7.2`, `9.5+` or `PUZZLE ED=7.2/1.2/1.2`.
fn rating_in(line: &str) -> Option<Rating> {
    let words = line.split(|symbol: char| symbol != '.' && !symbol.is_ascii_digit());
    words
        .filter(|word| word.len() <= 4)
        .find_map(|word| word.parse().ok())
}
