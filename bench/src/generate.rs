//! Making puzzles, whole process: the command beside the `sudoku` crate, which has no grades.

use crate::Bench;
use crate::programs::Program;
use crate::timing::{best_in_turn, figure, print_heading, print_row};
use anyhow::{Result, ensure};
use validoku::{Board, Verdict};

const PEER_PUZZLES: usize = 2000;

/// The flags, and enough puzzles that luck and the start of the process do not count.
const REQUESTS: [(&str, usize); 12] = [
    ("-j 1", 20_000),
    ("-j 2", 20_000),
    ("-j 1 --symmetry rotate", 20_000),
    ("-j 1 --symmetry rotate --grade easy", 5000),
    ("-j 1 --symmetry rotate --grade medium", 5000),
    ("-j 1 --symmetry rotate --grade hard", 2000),
    ("-j 1 --symmetry rotate --grade diabolical", 2000),
    ("-j 1 --clues 20..21", 300),
    ("-j 1 --rating 8.0..9.0", 50),
    ("-j 1 --size 16", 10),
    ("-j 1 --size 25 --grade hard", 2),
    ("-j 1 --size 25", 1),
];

pub fn run(bench: &mut Bench) -> Result<()> {
    let (programs, seed) = (&bench.programs, bench.rng.u64(..).to_string());
    let peer = |symmetry| {
        let mut program = programs.peer_generator(symmetry);
        program.name = format!("sudoku crate, symmetry {symmetry}");
        (program, PEER_PUZZLES)
    };
    let mut contestants = vec![peer("none"), peer("rotate")];
    contestants.extend(REQUESTS.map(|(flags, count)| {
        let mut words = vec!["generate", "--seed", &seed];
        words.extend(flags.split(' ').chain(["-n"]));
        (programs.validoku(&format!("`{flags}`"), &words), count)
    }));
    let seconds = best_in_turn(bench.rounds, contestants.len(), |index| {
        let (program, count) = &contestants[index];
        seconds_a_puzzle(program, *count)
    })?;
    print_heading(
        "Generating: microseconds a puzzle, and times the speed of the sudoku crate",
        &["request", "time", "to its unsymmetric", "to its symmetric"],
    );
    for ((program, _), own) in contestants.iter().zip(&seconds) {
        let [time, plain, symmetric] = [own * 1e6, seconds[0] / own, seconds[1] / own].map(figure);
        print_row(&[&program.name, &time, &plain, &symmetric]);
    }
    Ok(())
}

fn seconds_a_puzzle(program: &Program, count: usize) -> Result<f64> {
    let (seconds, output) = program.run(count.to_string())?;
    ensure!(
        output.lines().count() == count,
        "{} did not print a line a puzzle",
        program.name
    );
    for line in output.lines() {
        ensure!(
            line.parse::<Board>()?.verdict() == Verdict::Unique,
            "{} made {line}, which is not unique",
            program.name
        );
    }
    Ok(seconds / count as f64)
}
