//! Times Validoku beside plain code and other solvers, checks that they agree, and prints ratios.

mod agree;
mod canonical;
mod corpus;
mod explain;
mod generate;
mod hint;
mod large;
mod layouts;
mod marks;
mod programs;
mod rate;
mod rules;
mod solve;
mod stalls;
mod timing;
mod variants;

use anyhow::{Result, ensure};
use clap::{Parser, ValueEnum};
use corpus::Corpus;
use programs::Programs;
use std::path::PathBuf;
use validoku_reference::Rng;

#[derive(Parser)]
#[command(about)]
struct Flags {
    /// Corpus files with a board a line. Without any, the benchmark makes its own boards
    files: Vec<PathBuf>,

    /// What to measure [default: all but agree]
    #[arg(short, long, value_delimiter = ',')]
    suite: Vec<Suite>,

    /// Another solver. `COMMAND LIMIT FILE` must print each line's number of solutions, up to LIMIT
    #[arg(long, value_name = "NAME=COMMAND")]
    peer: Vec<String>,

    /// Another rater. `COMMAND FILE` must print a line a puzzle, whose first short number is the rating
    #[arg(long, value_name = "NAME=COMMAND")]
    rater: Vec<String>,

    /// Variant puzzles: a line each, alone or as `text` in a JSON object. Without any, the benchmark makes its own
    #[arg(long, value_name = "FILE")]
    variants: Vec<PathBuf>,

    /// Another variant solver. `COMMAND FILE` must print `COUNT SECONDS` for each object of JSON Lines, counting to 2
    #[arg(long, value_name = "NAME=COMMAND")]
    variant_peer: Vec<String>,

    /// How often each contestant runs, in turn with the others. Its best time counts
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,

    /// The seed of the boards and disguises [default: a fresh one]
    #[arg(long)]
    seed: Option<u64>,

    /// Act as a peer that makes one library call a board
    #[arg(long, hide = true, value_name = "LIMIT")]
    one_by_one: Option<u64>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Suite {
    /// The rule check, in the library and as a process
    Rules,
    /// The rule check of nested lists, JSON Lines, grids and wide CSV, beside the `sudoku` crate
    Layouts,
    /// The uniqueness check: as a process, on two threads, and a board a call
    Solve,
    /// Counting many solutions
    Count,
    /// The slowest board of each corpus, in 20 disguises
    Stalls,
    /// The time of an explanation
    Explain,
    /// Boards above 9x9, beside the `cadical` command
    Large,
    /// The canonical form, beside the uniqueness check, and its slowest boards
    Canonical,
    /// The uniqueness check of pencil marks, beside plain boards and plain code
    Marks,
    /// Rating, beside the uniqueness check and each `--rater`
    Rate,
    /// The time of a hint, by the puzzle's rating
    Hint,
    /// Making puzzles, beside the `sudoku` crate
    Generate,
    /// The uniqueness check of `--variants`, beside each `--variant-peer`
    Variants,
    /// Ten million random boards through both engines and the peers
    Agree,
}

/// What every suite needs.
struct Bench {
    corpora: Vec<Corpus>,
    programs: Programs,
    rounds: u32,
    rng: Rng,
}

fn main() -> Result<()> {
    let mut flags = Flags::parse();
    if let Some(limit) = flags.one_by_one {
        return flags
            .files
            .iter()
            .try_for_each(|file| programs::count_one_by_one(limit, file));
    }
    if flags.suite.is_empty() {
        flags.suite.extend(
            Suite::value_variants()
                .iter()
                .filter(|&&suite| suite != Suite::Agree),
        );
    }
    let mut rng = flags.seed.map_or_else(Rng::new, Rng::with_seed);
    println!(
        "seed {}, vector level {}",
        rng.get_seed(),
        validoku::SimdLevel::active()?
    );
    let run_variants =
        |rng: &mut Rng| variants::run(&flags.variants, &flags.variant_peer, flags.rounds, rng);
    if flags.suite == [Suite::Variants] {
        ensure!(
            flags.files.is_empty(),
            "give variant puzzles as --variants FILE"
        );
        // It needs none of the programs, which take minutes to build.
        return run_variants(&mut rng);
    }
    let corpora = match flags.files.as_slice() {
        [] => corpus::generate(&mut rng),
        files => files
            .iter()
            .map(|file| Corpus::read(file))
            .collect::<Result<_>>()?,
    };
    let mut bench = Bench {
        corpora,
        programs: Programs::build(&flags.peer, &flags.rater)?,
        rounds: flags.rounds,
        rng,
    };
    flags.suite.iter().try_for_each(|suite| match suite {
        Suite::Rules => rules::run(&mut bench),
        Suite::Layouts => layouts::run(&mut bench),
        Suite::Solve => solve::run(&mut bench),
        Suite::Count => solve::run_counting(&mut bench),
        Suite::Stalls => stalls::run(&mut bench),
        Suite::Explain => explain::run(&mut bench),
        Suite::Large => large::run(&mut bench),
        Suite::Canonical => canonical::run(&mut bench),
        Suite::Marks => marks::run(&mut bench),
        Suite::Rate => rate::run(&mut bench),
        Suite::Hint => hint::run(&mut bench),
        Suite::Generate => generate::run(&mut bench),
        Suite::Variants => run_variants(&mut bench.rng),
        Suite::Agree => agree::run(&mut bench),
    })
}
