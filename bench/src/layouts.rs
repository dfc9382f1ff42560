//! The rule check of files in other layouts than a board a line, beside the `sudoku` crate's uniqueness check.

use crate::Bench;
use crate::corpus::{self, to_batch, to_text};
use crate::rules::plain_verdicts;
use crate::timing::{best_in_turn, figure, print_heading, print_row};
use anyhow::{Result, ensure};
use validoku::batch;

const SAMPLE: usize = 20_000;
/// How often a file has the sample, so that the start of the process counts for little.
const REPEATS: usize = 25;

/// What a file says of a board.
struct Entry {
    number: usize,
    puzzle: String,
    solution: String,
}

/// A name, how an entry is written, and how the entries make a file.
type Layout = (
    &'static str,
    fn(&Entry) -> String,
    fn(Vec<String>) -> String,
);

const LAYOUTS: [Layout; 13] = [
    (
        "nested lists, a board a line",
        |entry| lists(&entry.puzzle, quoted),
        lines,
    ),
    (
        "nested lists, in one JSON array",
        |entry| lists(&entry.puzzle, quoted),
        array,
    ),
    ("nested lists, pretty-printed", pretty, array),
    (
        "nested lists, with `null`",
        |entry| lists(&entry.puzzle, number_or_null),
        lines,
    ),
    (
        "nested lists, after `board =`",
        |entry| format!("board = {}", lists(&entry.puzzle, quoted)),
        lines,
    ),
    (
        "JSON Lines of strings",
        |entry| object(entry, |board| format!("{board:?}")),
        lines,
    ),
    (
        "JSON Lines of nested lists",
        |entry| object(entry, |board| lists(board, number)),
        lines,
    ),
    (
        "grids, bare",
        |entry| rows(&entry.puzzle).join("\n") + "\n",
        lines,
    ),
    (
        "grids, under titles",
        |entry| {
            format!(
                "Grid {}\n{}",
                entry.number,
                rows(&entry.puzzle.replace('.', "0")).join("\n")
            )
        },
        lines,
    ),
    ("grids, framed", framed, lines),
    (
        "CSV of 81 fields",
        |entry| cells(&entry.puzzle, number, ","),
        lines,
    ),
    (
        "CSV of 81 fields, with a header and an ID",
        |entry| format!("{},{}", entry.number, cells(&entry.puzzle, number, ",")),
        table,
    ),
    (
        "CSV of 81 fields, with empty blanks",
        |entry| cells(&entry.puzzle, String::from, ",").replace('.', ""),
        lines,
    ),
];

pub fn run(bench: &mut Bench) -> Result<()> {
    let Bench {
        corpora,
        programs,
        rounds,
        rng,
    } = bench;
    let is_typical = |corpus: &&corpus::Corpus| corpus.name == "typical";
    let classic = || corpus::classic(corpora);
    let Some(corpus) = classic().find(is_typical).or(classic().next()) else {
        return Ok(());
    };
    let grids = corpus.disguised(rng, SAMPLE);
    let (boards, text) = (to_batch(&grids), to_text(&grids));
    let counts = batch::count_solutions(&boards, 2);
    let solutions = batch::solve(&boards);
    let entries = Vec::from_iter((1..).zip(boards.iter().zip(solutions)).map(
        |(number, (board, solution))| Entry {
            number,
            solution: solution.as_ref().unwrap_or(&board).to_string(),
            puzzle: board.to_string(),
        },
    ));
    let expected = plain_verdicts(&grids).repeat(REPEATS);
    let peer = programs
        .peers(2)
        .next()
        .expect("the sudoku crate comes first");
    let peer_input = tempfile::NamedTempFile::new()?;
    std::fs::write(&peer_input, &text)?;
    let check = programs.validoku("check", &["check", "-j", "1", "-o", "plain"]);
    let convert = programs.validoku("convert", &["convert", "--to", "line"]);
    print_heading(
        &format!(
            "The rule check of {} in each layout, beside the sudoku crate's uniqueness check",
            corpus.name
        ),
        &[
            "layout",
            "bytes a board",
            "µs a board",
            "share of the crate's time",
        ],
    );
    for (name, write, join) in LAYOUTS {
        let written = Vec::from_iter(entries.iter().map(write));
        let file = join(Vec::from_iter(
            written.iter().cycle().take(SAMPLE * REPEATS).cloned(),
        ));
        let input = programs.input(&file)?;
        ensure!(
            convert.run(&input)?.1 == text.repeat(REPEATS),
            "wrong boards from {name}"
        );
        let seconds = best_in_turn(*rounds, 2, |contestant| {
            if contestant == 1 {
                return programs.run_checked(&peer, peer_input.path(), 2, &counts);
            }
            let (seconds, output) = check.run(&input)?;
            ensure!(output == expected, "wrong answers from {name}");
            Ok(seconds / REPEATS as f64)
        })?;
        print_row(&[
            name,
            &(file.len() / (SAMPLE * REPEATS)).to_string(),
            &figure(seconds[0] * 1e6 / SAMPLE as f64),
            &figure(seconds[0] / seconds[1]),
        ]);
    }
    Ok(())
}

fn lines(entries: Vec<String>) -> String {
    entries.join("\n") + "\n"
}

fn array(entries: Vec<String>) -> String {
    format!("[\n{}\n]\n", entries.join(",\n"))
}

fn table(entries: Vec<String>) -> String {
    let names = String::from_iter((1..=81).map(|cell| format!(",cell{cell}")));
    format!("id{names}\n{}", lines(entries))
}

fn quoted(cell: char) -> String {
    format!("\"{cell}\"")
}

fn number(cell: char) -> String {
    cell.to_string().replace('.', "0")
}

fn number_or_null(cell: char) -> String {
    cell.to_string().replace('.', "null")
}

fn rows(board: &str) -> [&str; 9] {
    std::array::from_fn(|row| &board[9 * row..][..9])
}

fn cells(symbols: &str, spell: fn(char) -> String, between: &str) -> String {
    Vec::from_iter(symbols.chars().map(spell)).join(between)
}

fn lists(board: &str, spell: fn(char) -> String) -> String {
    format!(
        "[[{}]]",
        rows(board).map(|row| cells(row, spell, ",")).join("],[")
    )
}

/// With a line for each cell, as `json.dump` writes an array's entry with `indent=2`.
fn pretty(entry: &Entry) -> String {
    let row = |row| format!("    [\n      {}\n    ]", cells(row, quoted, ",\n      "));
    format!("  [\n{}\n  ]", rows(&entry.puzzle).map(row).join(",\n"))
}

fn object(entry: &Entry, spell: fn(&str) -> String) -> String {
    let (puzzle, solution) = (spell(&entry.puzzle), spell(&entry.solution));
    format!(
        r#"{{"id": {}, "puzzle": {puzzle}, "solution": {solution}}}"#,
        entry.number
    )
}

fn framed(entry: &Entry) -> String {
    const RULE: &str = "+-------+-------+-------+\n";
    let row = |row: &str| {
        let boxes = [0, 3, 6].map(|start| cells(&row[start..start + 3], String::from, " "));
        format!("| {} |\n", boxes.join(" | "))
    };
    let rows = rows(&entry.puzzle).map(row);
    RULE.to_owned() + &String::from_iter(rows.chunks(3).map(|band| band.concat() + RULE))
}
