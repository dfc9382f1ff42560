//! `sudoku-peer LIMIT FILE` prints the number of solutions of each line, up to the limit.

use std::io::{BufWriter, Write};
use sudoku::Sudoku;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, limit, file] = <[String; 3]>::try_from(Vec::from_iter(std::env::args()))
        .map_err(|_| "usage: sudoku-peer LIMIT FILE")?;
    let limit = limit.parse()?;
    let mut out = BufWriter::new(std::io::stdout().lock());
    for line in std::fs::read_to_string(file)?.lines() {
        let board = Sudoku::from_str_line(line).map_err(|error| error.to_string())?;
        writeln!(out, "{}", board.solutions_count_up_to(limit))?;
    }
    Ok(out.flush()?)
}
