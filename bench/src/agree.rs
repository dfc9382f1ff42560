//! Random boards of every density and verdict, through the lanes, the single-board engine and each peer.

use crate::Bench;
use crate::corpus::{self, to_batch, to_grid, to_text};
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use validoku::batch;
use validoku_reference::{Grid, Rng, random, rules};

const PIECES: usize = 100;
const PIECE: usize = 100_000;
const LIMIT: u64 = 3;

pub fn run(bench: &mut Bench) -> Result<()> {
    let programs = &bench.programs;
    let contestants = Vec::from_iter(programs.peers(LIMIT).chain([programs.one_by_one(LIMIT)?]));
    let mut verdicts = BTreeMap::<&str, u64>::new();
    for _ in 0..PIECES {
        let grids = random_grids(&mut bench.rng)?;
        let boards = to_batch(&grids);
        let counts = batch::count_solutions(&boards, LIMIT);
        let input = programs.input(&to_text(&grids))?;
        for contestant in &contestants {
            programs.run_checked(contestant, &input, LIMIT, &counts)?;
        }
        for ((grid, verdict), count) in grids.iter().zip(batch::verdict(&boards)).zip(counts) {
            let words = ["unsolvable", "unique", "multiple", "multiple"];
            let expected = if rules::valid_in_one_pass(grid) {
                words[count as usize]
            } else {
                "invalid"
            };
            ensure!(
                verdict.as_str() == expected,
                "the batch calls {grid} {verdict}"
            );
            *verdicts.entry(expected).or_default() += 1;
        }
    }
    let names = Vec::from_iter(contestants.iter().map(|program| program.name.as_str())).join(", ");
    println!(
        "\nOn {} random boards the batch agrees with: {names}. Verdicts: {verdicts:?}",
        PIECES * PIECE
    );
    Ok(())
}

/// Boards of any density, and minimal puzzles with or without a changed cell, since those need the most search.
fn random_grids(rng: &mut Rng) -> Result<Vec<Grid>> {
    let mut grids = Vec::with_capacity(PIECE);
    let mut solution = random::solution(rng, 3, 3);
    while grids.len() < PIECE {
        let few_clues = corpus::to_board(&random::thinned(rng, &solution, 12));
        solution = to_grid(&few_clues.solve().context("part of a solution has one")?);
        let puzzle = corpus::puzzle(rng, &solution, 0);
        grids.extend((0..16).map(|_| random::any_board(rng, &solution)));
        grids.extend((0..3).map(|_| random::edited(rng, &puzzle)));
        grids.push(puzzle);
    }
    Ok(grids)
}
