//! Boards above 9x9, beside the `cadical` command on the plain encoding.

use crate::Bench;
use crate::corpus::{Corpus, to_board};
use crate::programs::Programs;
use crate::timing::{best_in_turn, figure, print_heading, print_row, timed};
use anyhow::{Context, Result, bail, ensure};
use std::process::Command;
use validoku::{Unit, Verdict};
use validoku_reference::Grid;

/// The boards timed from each corpus, and the rounds. A round of hard boards takes half a minute.
const MOST_BOARDS: usize = 20;
const MOST_ROUNDS: u32 = 2;

pub fn run(bench: &mut Bench) -> Result<()> {
    let is_large = |corpus: &&Corpus| corpus.size() > 9;
    let corpora: Vec<&Corpus> = bench.corpora.iter().filter(is_large).collect();
    if corpora.is_empty() || Command::new("cadical").arg("--version").output().is_err() {
        println!(
            "\nSkipped the large boards, which need a corpus above 9x9 and the `cadical` command."
        );
        return Ok(());
    }
    print_heading(
        "The verdicts of large boards, all together: seconds",
        &[
            "boards",
            "number",
            "Validoku",
            "CaDiCaL",
            "times CaDiCaL's time",
        ],
    );
    for corpus in corpora {
        let grids = corpus.disguised(&mut bench.rng, corpus.grids.len().min(MOST_BOARDS));
        let mut counts = [Vec::new(), Vec::new()];
        let seconds = best_in_turn(bench.rounds.min(MOST_ROUNDS), 2, |contestant| {
            let answer = |grid| match contestant {
                0 => Ok(ours(grid)),
                _ => cadical(&bench.programs, grid),
            };
            let answers: Vec<(f64, usize)> = grids.iter().map(answer).collect::<Result<_>>()?;
            counts[contestant] = answers.iter().map(|&(_, count)| count).collect();
            Ok(answers.iter().map(|(seconds, _)| seconds).sum())
        })?;
        ensure!(
            counts[0] == counts[1],
            "CaDiCaL disagrees on {}",
            corpus.name
        );
        print_row(&[
            &corpus.name,
            &grids.len().to_string(),
            &figure(seconds[0]),
            &figure(seconds[1]),
            &figure(seconds[0] / seconds[1]),
        ]);
    }
    Ok(())
}

/// The seconds taken, and the solutions up to two.
fn ours(grid: &Grid) -> (f64, usize) {
    let board = to_board(grid);
    timed(|| match board.verdict() {
        Verdict::Multiple => 2,
        verdict => usize::from(verdict == Verdict::Unique),
    })
}

/// As [`ours`]: one run to find a solution, and one with that solution ruled out. Writing the file is not timed.
fn cadical(programs: &Programs, grid: &Grid) -> Result<(f64, usize)> {
    let mut clauses = plain_encoding(grid);
    let mut total = 0.0;
    for found in 0..2 {
        let input = programs.input(&dimacs(grid.size().pow(3), &clauses))?;
        let (seconds, output) = timed(|| Command::new("cadical").arg("-q").arg(input).output());
        let output = output.context("cannot run cadical")?;
        total += seconds;
        match output.status.code() {
            Some(10) => {}
            Some(20) => return Ok((total, found)),
            _ => bail!("cadical ended with {}", output.status),
        }
        let model = String::from_utf8(output.stdout)?;
        let literals = model
            .split_whitespace()
            .filter_map(|word| word.parse::<i32>().ok());
        clauses.push(
            literals
                .filter(|&literal| literal > 0)
                .map(|literal| -literal)
                .collect(),
        );
    }
    Ok((total, 2))
}

/// A variable for each cell and digit. Exactly one holds in each cell, and for each digit in each unit, by pairs.
fn plain_encoding(grid: &Grid) -> Vec<Vec<i32>> {
    let (size, shape) = (grid.size(), to_board(grid).shape());
    let variable = |cell: usize, digit: usize| (cell * size + digit + 1) as i32;
    let in_cell = |cell| (0..size).map(|digit| variable(cell, digit)).collect();
    let mut groups: Vec<Vec<i32>> = (0..size * size).map(in_cell).collect();
    for unit in
        (0..size).flat_map(|index| [Unit::Row(index), Unit::Column(index), Unit::Box(index)])
    {
        let cells = shape
            .cells_of(unit)
            .map(|cell| cell.row * size + cell.column);
        groups.extend(
            (0..size).map(|digit| cells.clone().map(|cell| variable(cell, digit)).collect()),
        );
    }
    let clues = grid
        .cells
        .iter()
        .enumerate()
        .filter(|&(_, &digit)| digit != 0);
    let mut clauses: Vec<Vec<i32>> = clues
        .map(|(cell, &digit)| vec![variable(cell, usize::from(digit) - 1)])
        .collect();
    for group in groups {
        for (index, first) in group.iter().enumerate() {
            clauses.extend(
                group[index + 1..]
                    .iter()
                    .map(|second| vec![-first, -second]),
            );
        }
        clauses.push(group);
    }
    clauses
}

fn dimacs(variables: usize, clauses: &[Vec<i32>]) -> String {
    let mut text = format!("p cnf {variables} {}\n", clauses.len());
    for clause in clauses {
        text.extend(clause.iter().map(|literal| format!("{literal} ")));
        text += "0\n";
    }
    text
}
