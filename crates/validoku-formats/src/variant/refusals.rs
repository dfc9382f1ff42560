//! The errors for what is known by its form, and cannot be checked.

use crate::options::Setting;
use crate::problem::{Problem, excerpt};

pub const ONLY_A_KEY: &str =
    "this short link holds no puzzle, only a key to one on a server, and nothing is fetched";
const EXPORT: &str =
    "open the puzzle in f-puzzles and export its long link, which has `?load=` in it";

pub fn only_a_key() -> Problem {
    Problem::unsupported(ONLY_A_KEY).with_advice(EXPORT)
}

pub fn drawing() -> Problem {
    Problem::unsupported("this is a SudokuPad drawing, whose rules are only in words")
        .with_advice("ask for the f-puzzles link, or set the puzzle in f-puzzles and export that")
}

pub fn sudoku_maker() -> Problem {
    Problem::unsupported("this is a SudokuMaker puzzle, whose format is not read")
        .with_advice("set the puzzle in f-puzzles and export its link")
}

pub fn unknown_rule(name: &str) -> Problem {
    Problem::unsupported(format!("{} is an unknown rule", excerpt(name)))
        .with_setting(Setting::ClassicRules)
}

pub fn unknown_name(name: &str) -> Problem {
    unknown_rule(name).with_advice(
        "the names are diagonal, windoku, disjoint, anti-knight, anti-king and non-consecutive",
    )
}
