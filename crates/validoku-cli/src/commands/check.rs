//! `validoku check`.

use crate::cli::usage_error;
use crate::console::Status;
use crate::flags::{CommonFlags, InputFlags, Output};
use crate::page::Page;
use crate::session::Session;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use validoku::Budget;
use validoku::batch::{self, Boards};
use validoku_formats::{Record, write_line};
use validoku_io::Word;
use validoku_io::draw::Picture;
use validoku_io::explained::conflicts_json;
use validoku_io::stream::{Effort, Stopped};

/// Say whether boards keep the rules, can be completed, or have exactly one solution
///
/// With no flag, a board is valid if no row, column or box repeats a digit, and else invalid. A valid board need not
/// be solvable.
#[derive(clap::Args)]
pub struct Args {
    /// Ask whether each can be completed: solvable, unsolvable or invalid
    #[arg(long, conflicts_with = "unique")]
    solvable: bool,

    /// Ask whether in exactly one way: unique, multiple, unsolvable or invalid
    #[arg(long)]
    unique: bool,

    /// Print only the records with this verdict, as they came in
    #[arg(long, value_name = "VERDICT", conflicts_with = "output", value_parser = any_word())]
    select: Option<Word>,

    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    common: CommonFlags,
}

fn any_word() -> impl TypedValueParser<Value = Word> {
    PossibleValuesParser::new(Word::ALL.map(Word::as_str)).try_map(|text| {
        let word = Word::ALL.into_iter().find(|word| word.as_str() == text);
        word.ok_or("not a verdict")
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Question {
    Valid,
    Solvable,
    Unique,
}

impl Question {
    /// Refuses to select a verdict that this question never gives.
    fn admit(self, word: Word) -> Result<(), clap::Error> {
        let remedy = match word {
            Word::Valid if self != Self::Valid => "takes neither --solvable nor --unique",
            Word::Solvable if self != Self::Solvable => "needs --solvable",
            Word::Unique | Word::Multiple if self != Self::Unique => "needs --unique",
            Word::Unsolvable | Word::Unknown if self == Self::Valid => {
                "needs --solvable or --unique"
            }
            _ => return Ok(()),
        };
        Err(usage_error(format_args!("--select {word} {remedy}")))
    }

    fn ask(self, boards: &Boards, budget: &Budget) -> Vec<Word> {
        match self {
            Self::Valid => {
                let word = |valid| if valid { Word::Valid } else { Word::Invalid };
                batch::is_valid(boards).into_iter().map(word).collect()
            }
            Self::Solvable => {
                let found = batch::is_solvable_within(boards, budget).into_iter();
                let both = found.zip(batch::is_valid(boards));
                both.map(|(found, valid)| Word::of_search(found, valid))
                    .collect()
            }
            Self::Unique => {
                let verdicts = batch::verdict_within(boards, budget);
                verdicts.into_iter().map(Word::from).collect()
            }
        }
    }
}

pub fn run(args: Args) -> Result<Status, clap::Error> {
    let (question, effort) = match (args.solvable, args.unique) {
        (true, _) => (Question::Solvable, Effort::Search),
        (_, true) => (Question::Unique, Effort::Search),
        _ => (Question::Valid, Effort::Scan),
    };
    args.select.map_or(Ok(()), |word| question.admit(word))?;
    let mut options = args.common.read.options()?;
    options.source = args.select.is_some();

    let inputs = args.input.inputs();
    let mut session = Session::new(&inputs, args.common.output, &args.common.run);
    let mut inputs = match args.select {
        Some(_) => session.open_for_records(inputs, options, effort),
        None => session.open(inputs, options, effort),
    };
    session.answer(&mut inputs, |page| {
        let words = question.ask(page.batch.chunk.boards(), page.budget);
        page.sheet.tally.add_all(&words);
        match args.select {
            _ if args.common.run.quiet && !page.batch.chunk.has_errors() => Ok(()),
            Some(wanted) => select(page, &words, wanted),
            None => report(page, &words),
        }
    });
    if args.select.is_none() {
        session.summarise();
    }
    let fell_short = session.fell_short();
    Ok(session.finish(fell_short))
}

fn report(page: &mut Page, words: &[Word]) -> Result<(), Stopped> {
    let is_noted = |word: Word| word.falls_short() || word == Word::Unknown;
    let (style, regular) = (page.style, !page.batch.chunk.has_errors());
    match style.output {
        Output::Plain => return page.write_words(words),
        Output::Text if regular && !style.single && !page.sheet.tally.words().any(is_noted) => {
            return Ok(());
        }
        _ => {}
    }
    page.each_board(|page, record, index| {
        let word = words[index];
        if style.output == Output::Json {
            write_object(page, record, index, word);
        } else if style.single {
            describe(page, record, index, word);
        } else if is_noted(word) {
            page.say_verdict(record, index, word);
        }
        Ok(())
    })
}

fn describe(page: &mut Page, record: Record, index: usize, word: Word) {
    if page.style.terminal {
        let board = page.board(index);
        page.draw(&Picture::new(&board).with_conflicts(&board.conflicts()));
    }
    page.say_verdict(record, index, word);
    if page.style.terminal && word.falls_short() {
        page.sheet
            .line("`validoku explain` shows why, and how to mend it.");
    }
}

fn write_object(page: &mut Page, record: Record, index: usize, word: Word) {
    page.open_object(record, word);
    if word == Word::Invalid {
        let conflicts = conflicts_json(&page.board(index).conflicts());
        page.sheet.field("conflicts", &conflicts);
    }
    page.sheet.close_object();
}

fn select(page: &mut Page, words: &[Word], wanted: Word) -> Result<(), Stopped> {
    let chunk = &page.batch.chunk;
    for record in chunk.records() {
        if let Err(error) = record.board {
            page.error(record, error);
        }
        if record.board.map_or(Word::Error, |index| words[index]) != wanted {
            continue;
        }
        match (record.source, record.board) {
            (Some(line), _) => page.sheet.out.extend_from_slice(line),
            (None, Ok(index)) => {
                let board = page.board(index);
                write_line(&mut page.sheet.out, board.digits());
            }
            // A damaged grid has no one-line form, so its message stands alone.
            (None, Err(_)) => continue,
        }
        if !matches!(page.sheet.out.last(), Some(b'\n' | b'\r')) {
            page.sheet.out.push(b'\n');
        }
    }
    Ok(())
}
