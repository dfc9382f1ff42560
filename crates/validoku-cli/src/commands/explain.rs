//! `validoku explain`.

use crate::answer_writer::AnswerWriter;
use crate::cli::usage_error;
use crate::console::Status;
use crate::flags::{CommonFlags, InputFlags, Output, input_at};
use crate::messages;
use crate::output_buffer::OutputBuffer;
use crate::session::Session;
use crate::stdout;
use clap::ValueHint;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use validoku::explain::Game;
use validoku::{Board, Explanation, Verdict};
use validoku_formats::internal::{AnswerSource, Options, Record};
use validoku_io::destination::Destination;
use validoku_io::stream::{Effort, Input};
use validoku_report::RecordVerdict;
use validoku_report::answer::ExplainAnswer;
use validoku_report::draw::Picture;
use validoku_report::explained::Explained;

/// Say why a board has its verdict, and how to mend it
///
/// A board passes if it has exactly one solution. Of many boards, text explains only those that fall short.
#[derive(clap::Args)]
pub struct Args {
    /// Take each board as a game in progress on the puzzle in this file, and show its mistakes but not the solution
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    givens: Option<PathBuf>,

    /// Show solutions in the text and the picture
    #[arg(long)]
    reveal: bool,

    /// Also draw the explanation of a single board in this file; - prints the picture alone
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    svg: Option<PathBuf>,

    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    common: CommonFlags,
}

pub fn run(args: Args) -> Result<Status, clap::Error> {
    let (mut options, inputs) = (args.common.read.options()?, args.input.inputs());
    let givens = args.givens.as_deref().map(input_at);
    if givens == Some(Input::Stdin) && inputs.contains(&Input::Stdin) {
        return Err(usage_error(
            "the givens and the board cannot both come from standard input",
        ));
    }
    let svg = args.svg.as_deref();
    let prints_picture = svg == Some(Path::new("-"));
    let is_input = |path| {
        let found = Destination::File(path).find_among(inputs.iter().chain(&givens));
        found.is_some()
    };
    if !prints_picture && svg.is_some_and(is_input) {
        return Err(usage_error(
            "--svg names one of the inputs, which the picture would overwrite",
        ));
    }

    stdout::refuse_if_among(&givens)?;

    // Text has nothing to print for an unreadable record, and so leaves the output to the picture.
    let output = if prints_picture {
        Output::Text
    } else {
        args.common.output
    };
    let mut session = Session::new(&inputs, output, &args.common.run)?;
    let givens = match givens.map(|input| {
        read_givens(
            &mut session,
            input.clone(),
            inputs.contains(&input),
            &options,
        )
    }) {
        Some(None) => return Ok(session.finish(false)),
        read => read.flatten(),
    };
    // A game may be a model's reply, whose board is the one that `score` marks.
    options.answer_source = match givens {
        Some(_) => AnswerSource::OneReply,
        None => AnswerSource::MaybeReply,
    };
    let mut inputs = session.open(inputs, options, Effort::Long);
    if svg.is_some() && inputs.count_up_to(2) > 1 {
        return Err(usage_error(
            "--svg draws one board, and the input has more; give it alone",
        ));
    }
    let job = Job {
        givens,
        reveal: args.reveal,
        svg,
        prints_picture,
        changed_given: AtomicBool::new(false),
    };
    session.answer(&mut inputs, |writer| {
        writer.each_board(|writer, record, index| {
            let givens = job.givens.as_ref().or(writer.batch.chunk.givens(index));
            job.answer(writer, record, &writer.board(index), givens);
            Ok(())
        })
    });
    if !prints_picture {
        session.summarise();
    }
    let fell_short = session.fell_short() || job.changed_given.into_inner();
    Ok(session.finish(fell_short))
}

/// The one board of the input, or `None` after saying what is wrong with it.
fn read_givens(
    session: &mut Session,
    input: Input,
    is_also_read: bool,
    options: &Options,
) -> Option<Board> {
    // The column is the game's alone, so that one file can hold both.
    let options = Options {
        column: None,
        ..options.clone()
    };
    let mut inputs = session.open_for_records(vec![input.clone()], options, Effort::Scan);
    let mut buffer = OutputBuffer::default();
    let mut givens = None;
    for batch in inputs.peek(2) {
        for record in batch.chunk.records() {
            match record.board {
                Ok(index) => {
                    givens = batch
                        .chunk
                        .givens(index)
                        .cloned()
                        .or(batch.chunk.boards().get(index))
                }
                Err(error) => buffer.complain_of_record(&input, record, error),
            }
        }
        buffer.close_batch(batch);
    }
    // That the file also has the game, which is left out, is no news here.
    buffer
        .messages
        .retain(|message| message.is_error || !is_also_read);
    let is_sound = |buffer: &OutputBuffer| buffer.messages.iter().all(|message| !message.is_error);
    if is_sound(&buffer) && inputs.count_up_to(2) > 1 {
        buffer.complain(
            &input,
            "--givens takes one puzzle, and this has more; give it alone",
        );
    }
    let givens = givens.filter(|_| is_sound(&buffer));
    session.console.deliver(&mut buffer).ok().and(givens)
}

struct Job<'a> {
    givens: Option<Board>,
    reveal: bool,
    svg: Option<&'a Path>,
    /// Whether the picture takes the place of the other output.
    prints_picture: bool,
    /// A game that changed its puzzle falls short, whatever its verdict.
    changed_given: AtomicBool,
}

impl Job<'_> {
    fn answer(
        &self,
        writer: &mut AnswerWriter,
        record: Record,
        board: &Board,
        givens: Option<&Board>,
    ) {
        let found = match givens {
            // A verdict alone needs none of the searches that follow the verdict.
            None if writer.style.output == Output::Plain && self.svg.is_none() => {
                let verdict = RecordVerdict::from(board.verdict_within(writer.budget));
                writer.buffer.tally.add(verdict);
                return writer.buffer.line(verdict.as_str());
            }
            None if self.shows_only_faults(writer) => match board.verdict_within(writer.budget) {
                Ok(Verdict::Unique) => return writer.buffer.tally.add(RecordVerdict::Unique),
                verdict => verdict.and_then(|_| board.explain_within(writer.budget)),
            },
            None => board.explain_within(writer.budget),
            Some(givens) => match Game::new(givens.clone(), board.clone()) {
                Ok(game) => game.explain_within(writer.budget),
                Err(error) => return writer.refuse(record, format!("{error}, like the givens")),
            },
        };
        match found {
            Ok(explanation) => self.show(writer, record, board, givens, &explanation),
            Err(_) => self.show_unknown(writer, record, board),
        }
    }

    fn shows_only_faults(&self, writer: &AnswerWriter) -> bool {
        writer.style.output == Output::Text && !writer.style.single && self.svg.is_none()
    }

    fn show(
        &self,
        writer: &mut AnswerWriter,
        record: Record,
        board: &Board,
        givens: Option<&Board>,
        explanation: &Explanation,
    ) {
        writer
            .buffer
            .tally
            .add(RecordVerdict::from(explanation.verdict));
        self.changed_given
            .fetch_or(!explanation.changed.is_empty(), Ordering::Relaxed);
        let alphabet = writer.batch.alphabet;
        let explained = Explained {
            board,
            givens,
            explanation,
            spell: &|digit| alphabet.spell(digit),
            reveal: self.reveal.then_some(writer.budget),
        };
        let passes = explanation.verdict == Verdict::Unique && explanation.changed.is_empty();
        let is_only_counted = passes && self.shows_only_faults(writer);
        if !self.prints_picture && !is_only_counted {
            report(writer, record, &explained);
        }
        let is_named = matches!(*writer.batch.input, Input::File(_));
        let origin = is_named.then(|| messages::place_of(&writer.batch.input, record));
        self.draw(writer, || explained.to_svg(origin.as_deref()));
    }

    /// It has a picture too, so that an older one is not taken for this board's.
    fn show_unknown(&self, writer: &mut AnswerWriter, record: Record, board: &Board) {
        writer.buffer.tally.add(RecordVerdict::Unknown);
        if !self.prints_picture {
            report_unknown(writer, record, board);
        }
        let alphabet = writer.batch.alphabet;
        self.draw(writer, || {
            let (heading, caption) = ("The verdict is unknown", "The search ran out of time.");
            Picture::new(board).to_svg(&|digit| alphabet.spell(digit), heading, caption)
        });
    }

    fn draw(&self, writer: &mut AnswerWriter, picture: impl FnOnce() -> String) {
        if self.prints_picture {
            write!(writer.buffer, "{}", picture());
        } else if let Some(path) = self.svg
            && let Err(error) = std::fs::write(path, picture())
        {
            writer.buffer.complain(
                path.display(),
                format_args!("cannot write the picture: {error}"),
            );
        }
    }
}

fn report_unknown(writer: &mut AnswerWriter, record: Record, board: &Board) {
    let reason = writer.reason(board, RecordVerdict::Unknown);
    match writer.style.output {
        Output::Text => writer.say(record, RecordVerdict::Unknown, reason),
        Output::Plain => writer.buffer.line(RecordVerdict::Unknown.as_str()),
        Output::Json => writer.json(record, &ExplainAnswer::unknown(reason)),
    }
}

fn report(writer: &mut AnswerWriter, record: Record, explained: &Explained) {
    let verdict = RecordVerdict::from(explained.explanation.verdict);
    match writer.style.output {
        Output::Plain => writer.buffer.line(verdict.as_str()),
        Output::Json => writer.json(record, &ExplainAnswer::new(explained.explanation)),
        Output::Text => {
            if writer.style.single && (explained.givens.is_some() || explained.explanation.solved) {
                writeln!(
                    writer.buffer,
                    "{}: {}.",
                    explained.headline(),
                    explained.reason()
                );
            } else {
                writer.say(record, verdict, explained.reason());
            }
            let gap = if writer.style.single { "" } else { "\n" };
            write!(
                writer.buffer,
                "{}{gap}",
                explained.details(writer.style.colour)
            );
        }
    }
}
