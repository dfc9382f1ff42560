//! `validoku explain`.

use crate::cli::usage_error;
use crate::console::Status;
use crate::flags::{CommonFlags, InputFlags, Output, input_at};
use crate::page::Page;
use crate::phrases;
use crate::session::Session;
use crate::sheet::{Place, Sheet};
use clap::ValueHint;
use same_file::Handle;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use validoku::explain::Game;
use validoku::{Board, Explanation};
use validoku_formats::{ReadOptions, Record};
use validoku_io::Word;
use validoku_io::draw::Picture;
use validoku_io::explained::{Explained, json_fields};
use validoku_io::stream::{Effort, Input};

/// Say why a board has its verdict, and how to mend it
///
/// A board passes if it has exactly one solution.
#[derive(clap::Args)]
pub struct Args {
    /// Take each board as a game in progress on the puzzle in this file, and show its mistakes but not the solution
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    givens: Option<PathBuf>,

    /// Also draw the explanation of a single board in this file; - prints the picture alone
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    svg: Option<PathBuf>,

    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    common: CommonFlags,
}

pub fn run(args: Args) -> Result<Status, clap::Error> {
    let (options, inputs) = (args.common.read.options()?, args.input.inputs());
    let givens = args.givens.as_deref().map(input_at);
    if givens == Some(Input::Stdin) && inputs.contains(&Input::Stdin) {
        return Err(usage_error(
            "the givens and the board cannot both come from standard input",
        ));
    }
    let svg = args.svg.as_deref();
    let prints_picture = svg == Some(Path::new("-"));
    let is_input = |path| {
        inputs
            .iter()
            .chain(&givens)
            .any(|input| is_file(input, path))
    };
    if !prints_picture && svg.is_some_and(is_input) {
        return Err(usage_error(
            "--svg names one of the inputs, which the picture would overwrite",
        ));
    }

    // Text has nothing to print for an unreadable record, and so leaves the output to the picture.
    let output = if prints_picture {
        Output::Text
    } else {
        args.common.output
    };
    let mut session = Session::new(&inputs, output, &args.common.run);
    let givens = match givens.map(|input| read_givens(&mut session, input, &options)) {
        Some(None) => return Ok(session.finish(false)),
        read => read.flatten(),
    };
    let mut inputs = session.open(inputs, options, Effort::Long);
    if svg.is_some() && inputs.count_up_to(2) > 1 {
        return Err(usage_error(
            "--svg draws one board, and the input has more; give it alone",
        ));
    }
    let job = Job {
        givens,
        svg,
        prints_picture,
        changed_given: AtomicBool::new(false),
    };
    session.answer(&mut inputs, |page| {
        page.each_board(|page, record, index| {
            job.answer(page, record, &page.board(index));
            Ok(())
        })
    });
    if !prints_picture {
        session.summarise();
    }
    let fell_short = session.fell_short() || job.changed_given.into_inner();
    Ok(session.finish(fell_short))
}

/// Whether the input is the regular file at `path`, under any name.
fn is_file(input: &Input, path: &Path) -> bool {
    // Opening a named pipe would block, or take it from its reader.
    let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
    let read = match input {
        Input::Stdin => Handle::stdin().ok(),
        Input::File(file) => open(file),
        Input::Text(_) => None,
    };
    read.is_some() && read == open(path)
}

/// The one board of the input, or `None` after saying what is wrong with it.
fn read_givens(session: &mut Session, input: Input, options: &ReadOptions) -> Option<Board> {
    let mut inputs = session.open_for_records(vec![input.clone()], options.clone(), Effort::Scan);
    let mut sheet = Sheet::default();
    let mut givens = None;
    for batch in inputs.peek(2) {
        for record in batch.chunk.records() {
            match record.board {
                Ok(index) => givens = batch.chunk.boards().get(index),
                Err(error) => sheet.complain_of_record(&input, record, error),
            }
        }
        sheet.close_batch(batch);
    }
    if sheet.messages.is_empty() && inputs.count_up_to(2) > 1 {
        sheet.complain(
            &input,
            "--givens takes one puzzle, and this has more; give it alone",
        );
    }
    let givens = givens.filter(|_| sheet.messages.is_empty());
    for (_, lines) in sheet.messages {
        session.console.complain(&lines);
    }
    givens
}

struct Job<'a> {
    givens: Option<Board>,
    svg: Option<&'a Path>,
    /// Whether the picture takes the place of the other output.
    prints_picture: bool,
    /// A game that changed its puzzle falls short, whatever its verdict.
    changed_given: AtomicBool,
}

impl Job<'_> {
    fn answer(&self, page: &mut Page, record: Record, board: &Board) {
        let found = match &self.givens {
            // A word alone needs none of the searches that follow the verdict.
            None if page.style.output == Output::Plain && self.svg.is_none() => {
                let word = Word::from(board.verdict_within(page.budget));
                page.sheet.tally.add(word);
                return page.sheet.line(word.as_str());
            }
            None => board.explain_within(page.budget),
            Some(givens) => match Game::new(givens.clone(), board.clone()) {
                Ok(game) => game.explain_within(page.budget),
                Err(error) => return page.refuse(record, format!("{error}, like the givens")),
            },
        };
        match found {
            Ok(explanation) => self.show(page, record, board, &explanation),
            Err(_) => self.show_unknown(page, record, board),
        }
    }

    fn show(&self, page: &mut Page, record: Record, board: &Board, explanation: &Explanation) {
        page.sheet.tally.add(Word::from(Ok(explanation.verdict)));
        self.changed_given
            .fetch_or(!explanation.changed.is_empty(), Ordering::Relaxed);
        let alphabet = page.batch.alphabet;
        let explained = Explained {
            board,
            givens: self.givens.as_ref(),
            explanation,
            symbols: &|digit| alphabet.spell(digit),
        };
        if !self.prints_picture {
            report(page, record, &explained);
        }
        let is_named = matches!(*page.batch.input, Input::File(_));
        let source = is_named.then(|| Place::of(&page.batch.input, record).to_string());
        self.draw(page, || explained.to_svg(source.as_deref()));
    }

    /// It has a picture too, so that an older one is not taken for this board's.
    fn show_unknown(&self, page: &mut Page, record: Record, board: &Board) {
        page.sheet.tally.add(Word::Unknown);
        if !self.prints_picture {
            report_unknown(page, record, board);
        }
        let alphabet = page.batch.alphabet;
        self.draw(page, || {
            let (heading, caption) = ("The verdict is unknown", "The search ran out of time.");
            Picture::new(board).to_svg(&|digit| alphabet.spell(digit), heading, caption)
        });
    }

    fn draw(&self, page: &mut Page, picture: impl FnOnce() -> String) {
        if self.prints_picture {
            write!(page.sheet, "{}", picture());
        } else if let Some(path) = self.svg
            && let Err(error) = std::fs::write(path, picture())
        {
            page.sheet.complain(
                path.display(),
                format_args!("cannot write the picture: {error}"),
            );
        }
    }
}

fn report_unknown(page: &mut Page, record: Record, board: &Board) {
    let reason = phrases::reason(Word::Unknown, board, page.batch.alphabet);
    match page.style.output {
        Output::Text => page.say(record, Word::Unknown, reason),
        Output::Plain => page.sheet.line(Word::Unknown.as_str()),
        Output::Json => {
            page.open_object(record, Word::Unknown);
            page.sheet.field("reason", &reason);
            page.sheet.field("incomplete", &["verdict"]);
            page.sheet.close_object();
        }
    }
}

fn report(page: &mut Page, record: Record, explained: &Explained) {
    let word = Word::from(Ok(explained.explanation.verdict));
    match page.style.output {
        Output::Plain => page.sheet.line(word.as_str()),
        Output::Json => {
            page.sheet.open_object(&page.batch.input, record);
            for (key, value) in json_fields(explained.explanation) {
                page.sheet.field(key, &value);
            }
            page.sheet.close_object();
        }
        Output::Text => {
            if page.style.single && explained.givens.is_some() {
                writeln!(
                    page.sheet,
                    "{}: {}.",
                    explained.headline(),
                    explained.reason()
                );
            } else {
                page.say(record, word, explained.reason());
            }
            let gap = if page.style.single { "" } else { "\n" };
            write!(page.sheet, "{}{gap}", explained.details(page.style.colour));
        }
    }
}
