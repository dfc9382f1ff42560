//! The flags that subcommands share.

use crate::rule_flags::RuleFlags;
use crate::stdout;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum, ValueHint};
use std::error::Error;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;
use validoku::Shape;
use validoku_formats::internal::Options;
use validoku_formats::{Encoding, Format, Symbols};
use validoku_io::stream::Input;

/// The default of `--limit`.
pub const LIMIT: u64 = 1_000_000;

#[derive(Args)]
pub struct InputFlags {
    /// Files or folders of boards; none, or -, is standard input
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    files: Vec<PathBuf>,

    /// Read this text in place of a file
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    #[arg(conflicts_with = "files")]
    board: Vec<String>,
}

impl InputFlags {
    pub fn inputs(&self) -> Vec<Input> {
        let files = self.files.iter().map(|path| Input::at(path));
        let inputs: Vec<Input> = files
            .chain(self.board.iter().cloned().map(Input::Text))
            .collect();
        if inputs.is_empty() {
            vec![Input::Stdin]
        } else {
            inputs
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Output {
    /// For people; may change between releases
    Text,
    /// A line for each record, in input order
    Plain,
    /// JSON Lines
    Json,
}

#[derive(Args)]
pub struct CommonFlags {
    /// The form of the output
    #[arg(short, long, value_name = "FORM", default_value = "text")]
    pub output: Output,

    #[command(flatten)]
    pub run: RunFlags,
    #[command(flatten)]
    pub read: ReadFlags,
}

#[derive(Args)]
pub struct RunFlags {
    /// Print nothing, and leave only the exit status
    #[arg(short, long)]
    pub quiet: bool,

    /// The number of threads [default: one for each core]
    #[arg(short = 'j', long, value_name = "N", value_parser = at_least_one::<NonZeroUsize>)]
    pub threads: Option<NonZeroUsize>,

    /// Call a board unknown once its search has taken this long
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    #[arg(allow_negative_numbers = true)]
    pub timeout: Duration,
}

#[derive(Args)]
#[command(next_help_heading = "Reading (only where the content leaves doubt)")]
pub struct ReadFlags {
    /// The layout of the input
    #[arg(long, ignore_case = true, value_parser = one_of::<Format>(Format::NAMES))]
    format: Option<Format>,

    /// The number of rows of a board, from 4 to 25
    #[arg(long, value_name = "N", value_parser = size)]
    size: Option<usize>,

    /// The rows and columns of a box, such as 3x2 [default: as square as can be, and wide]
    #[arg(long = "box", value_name = "RxC", value_parser = box_shape)]
    shape: Option<Shape>,

    /// How text spells the digits
    #[arg(long, ignore_case = true, value_parser = one_of::<Symbols>(Symbols::NAMES))]
    symbols: Option<Symbols>,

    /// The column or key that holds the boards, by name or by position from 1
    #[arg(long, value_name = "NAME")]
    column: Option<String>,

    /// The column or key that holds the solutions, by name or by position from 1
    #[arg(long, value_name = "NAME")]
    label_column: Option<String>,

    /// Take the solutions from this file, record k for record k
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    labels: Option<PathBuf>,

    /// The records are puzzle and solution by turns
    #[arg(long, conflicts_with_all = ["labels", "label_column"])]
    pairs: bool,

    /// How numbers stand for cells
    #[arg(long, ignore_case = true, value_parser = one_of::<Encoding>(Encoding::NAMES))]
    encoding: Option<Encoding>,

    /// The one sheet of a workbook to read [default: all that have boards]
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,

    /// Make an error of every note, and of every line that is not a record, a header, a comment or empty
    #[arg(long)]
    strict: bool,

    #[command(flatten)]
    variant: RuleFlags,
}

impl ReadFlags {
    /// The file of `--labels`, which is an input too.
    pub fn label_file(&self) -> Option<Input> {
        self.labels.as_deref().map(Input::at)
    }

    /// The files that these flags name, onto which no output may go.
    pub fn files(&self) -> Vec<Input> {
        let map = self.variant.file().map(|path| Input::File(path.into()));
        self.label_file().into_iter().chain(map).collect()
    }

    pub fn options(&self) -> Result<Options, clap::Error> {
        self.variant.shape(self.size, self.shape)?;
        stdout::refuse_if_among(&self.files())?;
        Ok(Options {
            format: self.format,
            size: self.size,
            shape: self.shape,
            symbols: self.symbols,
            column: self.column.clone(),
            label_column: self.label_column.clone(),
            label_file: self.labels.clone(),
            pairs: self.pairs,
            encoding: self.encoding,
            sheet: self.sheet.clone(),
            strict: self.strict,
            marks: true,
            rules: self.variant.names()?,
            regions: self.variant.regions().cloned(),
            ..Options::default()
        })
    }
}

/// Parses one of these words, which the help and the completions then list.
pub fn one_of<T>(words: &'static [&'static str]) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err: Error + Send + Sync> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(words).try_map(|word| word.parse::<T>())
}

/// Parses the word of one of these values.
pub fn word_of<T: Copy + Send + Sync>(
    values: &'static [T],
    word: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.iter().copied().map(word)).try_map(move |text| {
        let is_named = |value: &T| word(*value).eq_ignore_ascii_case(&text);
        values.iter().copied().find(is_named).ok_or("unknown word")
    })
}

pub fn at_least_one<T: FromStr>(text: &str) -> Result<T, &'static str> {
    let number = text.parse().ok().filter(|_| text.parse() != Ok(0u8));
    number.ok_or("expected a whole number from 1")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds >= 0.0);
    let seconds = seconds.ok_or("expected a number of seconds, such as 10 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

fn sides(text: &str) -> Option<(usize, usize)> {
    let (rows, columns) = text.split_once(['x', 'X', '×'])?;
    Some((rows.parse().ok()?, columns.parse().ok()?))
}

pub fn size(text: &str) -> Result<usize, String> {
    let square = sides(text).and_then(|(rows, columns)| (rows == columns).then_some(rows));
    let size = square.or(text.parse().ok());
    let shape = Shape::of_any_size(size.ok_or("expected the number of rows, such as 9")?);
    shape.map(Shape::size).map_err(|error| error.to_string())
}

pub fn box_shape(text: &str) -> Result<Shape, String> {
    let (rows, columns) = sides(text).ok_or("expected rows and columns, such as 3x2")?;
    Shape::new(rows, columns).map_err(|error| error.to_string())
}
