//! `validoku generate`.

mod run;

use crate::cli::usage_error;
use crate::console::{Console, Status};
use crate::flags::{self, RunFlags, one_of, word_of};
use crate::rule_flags::RuleFlags;
use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use validoku::generate::{Generator, Request, RequestError, Symmetry};
use validoku::logic::{Grade, Rating};
use validoku::{Budget, Shape, Verdict};
use validoku_formats::internal::Target;
use validoku_report::generated::{ANY_RATING, VERDICTS};

const AFTER_HELP: &str = "\
Examples:
  validoku generate --grade hard --symmetry rotate --to grid
  validoku generate -n 1000 --seed 1 --clues 24..26 --to csv
  validoku generate --rules diagonal,anti-king --to fpuzzles
  validoku generate -n 100 --verdict invalid --to rows     Near misses for testing a checker";

/// Make puzzles, or faulty boards for testing other code
///
/// Each puzzle comes from a random grid of its own, and is proved unique. No clue can go, unless a grade or a range
/// keeps more. No two boards of a run are equal or, up to 9x9, equivalent.
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
#[command(mut_arg("rules", |arg| arg.help("Rules for every board, with commas between them")))]
#[command(mut_arg("timeout", |arg| arg.help("Give up once this long has passed with no new board")))]
pub struct Args {
    /// The number of boards
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    count: u64,

    /// Make the same boards as every run with this seed [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// How hard the puzzles are
    #[arg(long, ignore_case = true, conflicts_with = "rating")]
    #[arg(value_parser = word_of(&Grade::ALL, Grade::as_str))]
    grade: Option<Grade>,

    /// The ratings allowed, such as 7.0..8.5; an end may be left out
    #[arg(long, value_name = "LOW..HIGH", value_parser = ratings)]
    rating: Option<RangeInclusive<Rating>>,

    /// The numbers of clues allowed, such as 24..28 or 30; an end may be left out
    #[arg(long, value_name = "LOW..HIGH", value_parser = clues)]
    clues: Option<RangeInclusive<usize>>,

    /// The pattern of the clues: rotate is a half turn, and mirror swaps left and right
    #[arg(long, ignore_case = true, default_value = "none")]
    #[arg(value_parser = word_of(Symmetry::ALL, Symmetry::as_str))]
    symmetry: Symmetry,

    /// The verdict of the boards; an invalid one has exactly one repeat
    #[arg(long, ignore_case = true, default_value = "unique")]
    #[arg(value_parser = word_of(&VERDICTS, Verdict::as_str))]
    verdict: Verdict,

    /// The format to write; json and csv carry the solution, the rating and any rules
    #[arg(
        long,
        value_name = "FORMAT",
        ignore_case = true,
        default_value = "line"
    )]
    #[arg(value_parser = one_of::<Target>(Target::NAMES))]
    to: Target,

    /// The number of rows of a board, from 4 to 25 [default: 9]
    #[arg(long, value_name = "N", value_parser = flags::size)]
    size: Option<usize>,

    /// The rows and columns of a box, such as 3x2 [default: as square as can be, and wide]
    #[arg(long = "box", value_name = "RxC", value_parser = flags::box_shape)]
    shape: Option<Shape>,

    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    variant: RuleFlags,
}

pub fn run(args: Args) -> Result<Status, clap::Error> {
    let shape = args.variant.shape(args.size, args.shape)?;
    // The system seeds the keys of a hasher.
    let mut request = Request::new(args.seed.unwrap_or_else(|| RandomState::new().hash_one(0)));
    request.shape = shape.unwrap_or(Shape::CLASSIC);
    request.rules = args.variant.rules_on(request.shape)?;
    request.grade = args.grade;
    request.rating = args.rating;
    request.clues = args.clues;
    request.symmetry = args.symmetry;
    request.verdict = args.verdict;
    let generator = match Generator::new_within(&request, &Budget::timeout(args.run.timeout)) {
        Err(error @ RequestError::OutOfBudget(_)) => {
            let mut console = Console::new(args.run.quiet, None);
            console.tell(&format!("validoku: {error}; raise --timeout\n"));
            return Ok(console.close(Status::Unknown));
        }
        other => other.map_err(usage_error)?,
    };
    Ok(run::print(
        &request, &generator, args.count, args.to, &args.run,
    ))
}

fn ratings(text: &str) -> Result<RangeInclusive<Rating>, String> {
    range(text, ANY_RATING, str::parse)
}

fn clues(text: &str) -> Result<RangeInclusive<usize>, String> {
    let expected = "expected a number of clues or a range of them, such as 24..28";
    range(text, 0..=usize::MAX, |end| end.parse().or(Err(expected)))
}

/// Parses `LOW..HIGH`, or one value for both. An end that is left out is that of `widest`.
fn range<T, E: Display>(
    text: &str,
    widest: RangeInclusive<T>,
    parse: impl Fn(&str) -> Result<T, E>,
) -> Result<RangeInclusive<T>, String> {
    let end = |text: &str| parse(text.trim()).map_err(|error| error.to_string());
    let (least, most) = widest.into_inner();
    Ok(match text.split_once("..") {
        // `.5` is a number, so a third dot would change the end in silence.
        _ if text.contains("...") => return Err("a range has two dots, as in LOW..HIGH".into()),
        Some(("", high)) => least..=end(high)?,
        Some((low, "")) => end(low)?..=most,
        Some((low, high)) => end(low)?..=end(high)?,
        None => end(text)?..=end(text)?,
    })
}
