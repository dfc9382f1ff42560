//! The subcommands, and what is printed when none runs.

use crate::commands::{
    audit, check, convert, count, explain, generate, hint, manual, rate, score, solve, split,
};
use crate::console::{Console, Status};
use clap::builder::styling::{AnsiColor, Styles};
use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches, Parser};
use std::ffi::OsString;
use std::fmt::Display;
use validoku::SimdLevel;

const VERSION: &str = env!("CARGO_PKG_VERSION");

const STYLES: Styles = Styles::styled()
    .header(AnsiColor::Green.on_default().bold())
    .usage(AnsiColor::Green.on_default().bold())
    .literal(AnsiColor::Cyan.on_default().bold())
    .placeholder(AnsiColor::Cyan.on_default());

pub const AFTER_HELP: &str = "\
Examples:
  validoku check board.txt              Does it keep the rules?
  validoku check --unique puzzles.csv   Has each exactly one solution?
  validoku hint --level nudge game.txt  Where should I look next?
  validoku rate puzzles.csv             How hard is each?
  validoku solve --board '..3.4.....1....2'

Exit status:
  0  every board passed
  1  a board fell short
  2  wrong usage, or something could not be read or written
  3  a search ran out of time";

/// Check, solve, explain, rate and make Sudoku boards from 4x4 to 25x25
///
/// Boards are read from lines, grids, JSON, CSV, workbooks, NumPy, Parquet or OpenSudoku files, or archives and
/// folders of those. The format is recognised from the content.
#[derive(Parser)]
#[command(name = "validoku", bin_name = "validoku", styles = STYLES, max_term_width = 100)]
#[command(after_help = AFTER_HELP)]
pub enum Command {
    Check(check::Args),
    Solve(solve::Args),
    Count(count::Args),
    Explain(explain::Args),
    Hint(hint::Args),
    Rate(rate::Args),
    Generate(generate::Args),
    Convert(convert::Args),
    Audit(audit::Args),
    Split(split::Args),
    Score(score::Args),
    Completions(manual::CompletionsArgs),
    /// Print the man page
    Man,
}

impl Command {
    pub fn run(self) -> Result<Status, clap::Error> {
        match self {
            Self::Check(args) => check::run(args),
            Self::Solve(args) => solve::run(args),
            Self::Count(args) => count::run(args),
            Self::Explain(args) => explain::run(args),
            Self::Hint(args) => hint::run(args),
            Self::Rate(args) => rate::run(args),
            Self::Generate(args) => generate::run(args),
            Self::Convert(args) => convert::run(args),
            Self::Audit(args) => audit::run(args),
            Self::Split(args) => split::run(args),
            Self::Score(args) => score::run(args),
            Self::Completions(args) => Ok(manual::completions(&args)),
            Self::Man => Ok(manual::man_page()),
        }
    }
}

/// Every subcommand and flag: the one source of the parser, the help, the completions and the man page.
pub fn definition() -> clap::Command {
    Command::command().version(VERSION)
}

pub fn parse(
    args: impl IntoIterator<Item = impl Into<OsString> + Clone>,
) -> Result<Command, clap::Error> {
    let level = SimdLevel::active().map_err(usage_error)?;
    let definition = definition().version(format!("{VERSION} (SIMD: {level})"));
    Command::from_arg_matches_mut(&mut definition.try_get_matches_from(args)?)
}

/// Wrong usage that the flag definitions cannot express.
pub fn usage_error(message: impl Display) -> clap::Error {
    clap::Error::raw(ErrorKind::ValueValidation, format!("{message}\n"))
}

/// Prints a usage error, or the help or version that the parser also reports as one.
pub fn report(error: &clap::Error) -> Status {
    if error.use_stderr() {
        // With standard error gone, the status is all that is left to tell.
        let _ = error.print();
        return Status::Trouble;
    }
    let text = error.render();
    if Console::has_colour() {
        Console::print_all(text.ansi().to_string().as_bytes())
    } else {
        Console::print_all(text.to_string().as_bytes())
    }
}
