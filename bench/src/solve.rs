//! Solving, whole process: the command and single library calls beside the peers.

use crate::Bench;
use crate::corpus::{self, Corpus, to_batch, to_text};
use crate::programs::{Program, Programs};
use crate::timing::{best_in_turn, figure, print_heading, print_row, timed, with_ratio};
use anyhow::Result;
use validoku::batch;
use validoku_reference::{Grid, Rng, random, solve};

/// Each corpus is repeated or sampled until our batch takes about this long.
const SECONDS: f64 = 0.1;
/// Clues and boards. The last boards have a few hundred solutions each, where setting up counts most.
const COUNTS: [(usize, usize); 5] = [(0, 5), (12, 5), (18, 5), (22, 30), (28, 2000)];
const MILLION: u64 = 1_000_000;

pub fn run(bench: &mut Bench) -> Result<()> {
    let Bench {
        corpora,
        programs,
        rounds,
        rng,
    } = bench;
    let check = |name, threads| {
        programs.validoku(name, &["check", "--unique", "-o", "plain", "-j", threads])
    };
    let mut contestants = vec![
        check("check --unique", "1"),
        check("two threads", "2"),
        programs.one_by_one(2)?,
    ];
    contestants.extend(programs.peers(2));
    print_contestants(
        "Uniqueness: microseconds a board (times the speed of the sudoku crate)",
        &contestants,
    );
    for corpus in corpus::classic(corpora) {
        let grids = enough_to_time(rng, corpus);
        let seconds = race(programs, *rounds, &contestants, &grids, 2)?;
        print_times(&corpus.name, &seconds, 1e6 / grids.len() as f64, seconds[3]);
    }
    backtracking(rng)
}

pub fn run_counting(bench: &mut Bench) -> Result<()> {
    let Bench {
        programs,
        rounds,
        rng,
        ..
    } = bench;
    let mut contestants = vec![
        count(programs, "count", 1, MILLION),
        programs.one_by_one(MILLION)?,
    ];
    contestants.extend(programs.peers(MILLION));
    print_contestants(
        "Counting to a million: nanoseconds a solution (times the speed of the sudoku crate)",
        &contestants,
    );
    for (clues, boards) in COUNTS {
        let grids = thinned(rng, clues, boards);
        let counts = batch::count_solutions(&to_batch(&grids), MILLION);
        let seconds = race(programs, *rounds, &contestants, &grids, MILLION)?;
        let scale = 1e9 / counts.iter().sum::<u64>() as f64;
        print_times(&format!("{clues} clues"), &seconds, scale, seconds[2]);
    }
    one_board_on_two_threads(bench)
}

fn one_board_on_two_threads(bench: &mut Bench) -> Result<()> {
    print_heading(
        "Counting one board: milliseconds (times the speed of one thread)",
        &["board", "limit", "one thread", "two threads"],
    );
    for (clues, limit) in [(12, MILLION), (8, 1000 * MILLION), (4, 50_000 * MILLION)] {
        let contestants = [1, 2].map(|threads| count(&bench.programs, "count", threads, limit));
        let grids = thinned(&mut bench.rng, clues, 1);
        let seconds = race(&bench.programs, bench.rounds, &contestants, &grids, limit)?;
        print_row(&[
            format!("{clues} clues"),
            limit.to_string(),
            figure(seconds[0] * 1e3),
            with_ratio(seconds[1] * 1e3, seconds[0] / seconds[1]),
        ]);
    }
    Ok(())
}

fn count(programs: &Programs, name: &str, threads: usize, limit: u64) -> Program {
    let (threads, limit) = (threads.to_string(), limit.to_string());
    programs.validoku(
        name,
        &["count", "-o", "plain", "-j", &threads, "--limit", &limit],
    )
}

/// The plain solver gets easy boards only, as it can take minutes on others.
fn backtracking(rng: &mut Rng) -> Result<()> {
    let grids = thinned(rng, 36, 1000);
    let boards = to_batch(&grids);
    let (ours, counts) = timed(|| batch::count_solutions(&boards, 2));
    let (plain, expected) = timed(|| {
        grids
            .iter()
            .map(|grid| solve::backtrack(grid, 2).len() as u64)
            .collect::<Vec<_>>()
    });
    anyhow::ensure!(
        counts == expected,
        "the batch and plain backtracking disagree"
    );
    println!(
        "\nOn random boards of 36 clues the batch is {} times as fast as plain backtracking.",
        figure(plain / ours)
    );
    Ok(())
}

fn thinned(rng: &mut Rng, clues: usize, boards: usize) -> Vec<Grid> {
    let solutions: Vec<Grid> = (0..boards).map(|_| random::solution(rng, 3, 3)).collect();
    solutions
        .iter()
        .map(|solution| random::thinned(rng, solution, clues))
        .collect()
}

fn enough_to_time(rng: &mut Rng, corpus: &Corpus) -> Vec<Grid> {
    let sample = to_batch(&corpus.disguised(rng, 1000));
    let (seconds, _) = timed(|| batch::verdict(&sample));
    corpus.disguised(
        rng,
        ((1000.0 * SECONDS / seconds) as usize).clamp(1000, 1_000_000),
    )
}

fn race(
    programs: &Programs,
    rounds: u32,
    contestants: &[Program],
    grids: &[Grid],
    limit: u64,
) -> Result<Vec<f64>> {
    let counts = batch::count_solutions(&to_batch(grids), limit);
    let input = programs.input(&to_text(grids))?;
    best_in_turn(rounds, contestants.len(), |i| {
        programs.run_checked(&contestants[i], &input, limit, &counts)
    })
}

fn print_contestants(title: &str, contestants: &[Program]) {
    let names = contestants.iter().map(|program| program.name.as_str());
    print_heading(title, &Vec::from_iter(["boards"].into_iter().chain(names)));
}

fn print_times(name: &str, seconds: &[f64], scale: f64, baseline: f64) {
    let cells = seconds
        .iter()
        .map(|seconds| with_ratio(seconds * scale, baseline / seconds));
    print_row(&Vec::from_iter([name.to_owned()].into_iter().chain(cells)));
}
