//! `sudoku-peer LIMIT FILE` prints the number of solutions of each line, up to the limit.
//! `sudoku-peer generate none|rotate COUNT` prints minimal puzzles.

use std::io::{BufWriter, Write};
use sudoku::{Sudoku, Symmetry};

const USAGE: &str = "usage: sudoku-peer LIMIT FILE, or sudoku-peer generate none|rotate COUNT";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args = Vec::from_iter(std::env::args().skip(1));
    let mut out = BufWriter::new(std::io::stdout().lock());
    match Vec::from_iter(args.iter().map(String::as_str))[..] {
        ["generate", symmetry, count] => {
            let symmetry = match symmetry {
                "none" => Symmetry::None,
                "rotate" => Symmetry::HalfRotation,
                _ => return Err(USAGE.into()),
            };
            for _ in 0..count.parse::<u64>()? {
                writeln!(
                    out,
                    "{}",
                    Sudoku::generate_with_symmetry(symmetry).to_str_line()
                )?;
            }
        }
        [limit, file] => {
            let limit = limit.parse()?;
            for line in std::fs::read_to_string(file)?.lines() {
                let board = Sudoku::from_str_line(line).map_err(|error| error.to_string())?;
                writeln!(out, "{}", board.solutions_count_up_to(limit))?;
            }
        }
        _ => return Err(USAGE.into()),
    }
    Ok(out.flush()?)
}
