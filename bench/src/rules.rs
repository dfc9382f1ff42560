//! The rule check: the batch beside plain code, and the command beside `wc -l`.

use crate::Bench;
use crate::corpus::{self, to_batch, to_text};
use crate::programs::Program;
use crate::timing::{best_in_turn, figure, print_heading, print_row, timed};
use anyhow::{Result, ensure};
use std::array::from_fn;
use validoku::batch::{self, Boards};
use validoku::{Board, Shape};
use validoku_reference::{Grid, rules};

const SAMPLE: usize = 20_000;
/// One pass is too short to time: the first would mostly measure a cold cache.
const PASSES: usize = 10;
const FILE_BOARDS: usize = 5_000_000;
/// Boards go through the batch in pieces that stay in the cache, as they do in the command.
const PIECE: usize = 1024;
/// Where the bit-mask loop stands among the contestants.
const BIT_MASKS: usize = 5;

pub fn run(bench: &mut Bench) -> Result<()> {
    let Some(corpus) = corpus::classic(&bench.corpora).next() else {
        return Ok(());
    };
    let grids = corpus.disguised(&mut bench.rng, SAMPLE);
    let name = corpus.name.clone();
    in_the_library(bench, &name, &grids)?;
    as_a_process(bench, &name, &grids)
}

fn in_the_library(bench: &Bench, name: &str, grids: &[Grid]) -> Result<()> {
    let text = to_text(grids);
    let strings = Vec::from_iter(text.lines());
    let lines: Vec<&[u8; 81]> = strings
        .iter()
        .map(|line| line.as_bytes().try_into())
        .collect::<Result<_, _>>()?;
    let numbers = Vec::from_iter(grids.iter().map(|grid| rows_of(&grid.cells, |digit| digit)));
    let characters = Vec::from_iter(lines.iter().map(|line| rows_of(*line, char::from)));
    let vectors = Vec::from_iter(characters.iter().map(|rows| Vec::from(rows.map(Vec::from))));
    let contestants: [(&str, &dyn Fn() -> Vec<bool>); _] = [
        ("batch, from text", &|| check_in_pieces(&lines)),
        ("a board a call, from text", &|| {
            let is_valid = |line: &&str| line.parse().is_ok_and(|board: Board| board.is_valid());
            strings.iter().map(is_valid).collect()
        }),
        ("from [[u8; 9]; 9]", &|| check_each(&numbers)),
        ("from [[char; 9]; 9]", &|| check_each(&characters)),
        ("from Vec<Vec<char>>", &|| check_each(&vectors)),
        ("bit-mask loop, from text", &|| {
            lines
                .iter()
                .map(|line| rules::valid_by_bit_masks(line))
                .collect()
        }),
        ("sets, in one pass", &|| {
            grids.iter().map(rules::valid_in_one_pass).collect()
        }),
        ("sets, by rectangles", &|| {
            grids.iter().map(rules::valid_by_rectangles).collect()
        }),
    ];
    let expected = Vec::from_iter(grids.iter().map(rules::valid_by_rectangles));
    let seconds = best_in_turn(bench.rounds, contestants.len(), |i| {
        let (seconds, answers) = timed(|| Vec::from_iter((0..PASSES).map(|_| contestants[i].1())));
        ensure!(
            answers.iter().all(|answers| *answers == expected),
            "wrong answers from {}",
            contestants[i].0
        );
        Ok(seconds)
    })?;
    print_heading(
        &format!("The rule check in the library, on {name}"),
        &["code", "ns a board", "times the bit-mask loop's speed"],
    );
    for ((name, _), time) in contestants.iter().zip(&seconds) {
        print_row(&[
            *name,
            &figure(time * 1e9 / (PASSES * SAMPLE) as f64),
            &figure(seconds[BIT_MASKS] / time),
        ]);
    }
    Ok(())
}

fn rows_of<T>(cells: &[u8], written: impl Fn(u8) -> T) -> [[T; 9]; 9] {
    from_fn(|row| from_fn(|column| written(cells[9 * row + column])))
}

fn check_each<'a, Rows>(boards: &'a [Rows]) -> Vec<bool>
where
    Board: TryFrom<&'a Rows>,
{
    let is_valid = |rows| Board::try_from(rows).is_ok_and(|board| board.is_valid());
    boards.iter().map(is_valid).collect()
}

fn check_in_pieces(lines: &[&[u8; 81]]) -> Vec<bool> {
    let mut boards = Boards::new(Shape::CLASSIC);
    let mut valid = Vec::with_capacity(lines.len());
    for piece in lines.chunks(PIECE) {
        boards.truncate(0);
        boards.extend_from_lines(piece).expect("clean lines");
        valid.extend(batch::is_valid(&boards));
    }
    valid
}

/// What `check -o plain` must print for these grids.
pub fn plain_verdicts(grids: &[Grid]) -> String {
    let word = |grid| {
        if rules::valid_in_one_pass(grid) {
            "valid\n"
        } else {
            "invalid\n"
        }
    };
    grids.iter().map(word).collect()
}

fn as_a_process(bench: &Bench, name: &str, grids: &[Grid]) -> Result<()> {
    let repeats = FILE_BOARDS / SAMPLE;
    let boards = to_batch(grids);
    let pairs = boards.iter().zip(batch::solve(&boards));
    let rows: String = pairs
        .map(|(board, solution)| format!("{board},{}\n", solution.as_ref().unwrap_or(&board)))
        .collect();
    let expected = plain_verdicts(grids).repeat(repeats);
    let contestants = [
        Program::new("wc -l", &["wc", "-l"]),
        bench.programs.validoku("check", &["check", "-j", "1"]),
        bench
            .programs
            .validoku("check -o plain", &["check", "-j", "1", "-o", "plain"]),
    ];
    let title =
        format!("The rule check of five million boards of {name}: ms (times the time of wc -l)");
    print_heading(
        &title,
        &[
            "file",
            &contestants[0].name,
            &contestants[1].name,
            &contestants[2].name,
        ],
    );
    for (file, header, body) in [
        ("a board a line", "", to_text(grids)),
        ("puzzle,solution", "puzzle,solution\n", rows),
    ] {
        let input = bench
            .programs
            .input(&(header.to_owned() + &body.repeat(repeats)))?;
        let seconds = best_in_turn(bench.rounds, contestants.len(), |i| {
            let (seconds, output) = contestants[i].run(&input)?;
            ensure!(
                i != 2 || output == expected,
                "wrong answers from the command"
            );
            Ok(seconds)
        })?;
        let cells = seconds
            .iter()
            .map(|time| format!("{} ({})", figure(time * 1e3), figure(time / seconds[0])));
        print_row(&Vec::from_iter([file.to_owned()].into_iter().chain(cells)));
    }
    Ok(())
}
