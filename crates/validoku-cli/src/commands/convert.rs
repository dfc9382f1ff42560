//! `validoku convert`.

use crate::answer_writer::AnswerWriter;
use crate::console::Status;
use crate::flags::{InputFlags, Output, ReadFlags, RunFlags, one_of};
use crate::session::Session;
use validoku::Board;
use validoku_formats::internal::{Label, Target, write_board, write_header};
use validoku_io::stream::{Effort, Inputs, Stopped};

/// How many records may show that a table needs a `solution` column.
const LOOKAHEAD: usize = 10_000;

/// Rewrite boards in another format, in their canonical form, or in disguise
///
/// The output is in the standard symbols. csv and json keep a puzzle's solution beside it.
#[derive(clap::Args)]
pub struct Args {
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    #[arg(value_parser = one_of::<Target>(Target::NAMES))]
    to: Target,

    /// Write the form that a board shares with all its disguises (up to 9x9)
    #[arg(long)]
    canonical: bool,

    /// Give each board, with its solution, a random disguise from this seed
    #[arg(long, value_name = "SEED", conflicts_with = "canonical")]
    disguise: Option<u64>,

    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    read: ReadFlags,
}

pub fn run(args: Args) -> Result<Status, clap::Error> {
    let (mut options, inputs) = (args.read.options()?, args.input.inputs());
    options.labels = matches!(args.to, Target::Csv | Target::Json);
    let effort = if args.canonical {
        Effort::Search
    } else {
        Effort::Scan
    };
    let mut session = Session::new(&inputs, Output::Text, &args.run)?;
    let mut inputs = session.open_for_records(inputs, options, effort);
    let labelled = args.to == Target::Csv && start_table(&mut session, &mut inputs);
    session.answer(&mut inputs, |writer| convert_each(writer, &args, labelled));
    Ok(session.finish(false))
}

/// Prints the header, and tells whether it has a `solution` column.
fn start_table(session: &mut Session, inputs: &mut Inputs) -> bool {
    let label = inputs.peek_for(LOOKAHEAD, |batch| batch.chunk.has_labels());
    let labelled = label.is_some() || inputs.has_unopened();
    if inputs.count_up_to(1) > 0 {
        let mut header = Vec::new();
        write_header(&mut header, Target::Csv, labelled);
        session.console.print(&header);
    }
    labelled
}

fn convert_each(writer: &mut AnswerWriter, args: &Args, labelled: bool) -> Result<(), Stopped> {
    writer.each_board(|writer, record, index| {
        let (board, label) = (writer.board(index), writer.batch.chunk.label(index));
        let place = writer.batch.index_in_run(record);
        if let Err(message) = convert(&mut writer.buffer.out, &board, label, place, args, labelled)
        {
            writer.refuse(record, message);
        }
        Ok(())
    })
}

fn convert(
    out: &mut Vec<u8>,
    board: &Board,
    label: Label,
    place: u64,
    args: &Args,
    labelled: bool,
) -> Result<(), String> {
    if args.to == Target::Csv && !labelled && label != Label::Absent {
        return Err("the first solution comes too late for the table to have a column for it; use --to json".into());
    }
    let shape = board.shape();
    let mut write = |board: &Board, label: Label| {
        write_board(out, args.to, labelled, shape, board.digits(), label)
    };
    let rewritten = |board: &Board, label: &Board| match args.disguise {
        Some(seed) => board.disguise_with(label, seed, place),
        None => board.canonical_with(label),
    };
    let too_large = || format!("--canonical goes up to 9x9, and this is {shape}");
    match (label, args.disguise) {
        (_, None) if !args.canonical => write(board, label),
        // The label takes the same disguise, so that it still solves its puzzle.
        (Label::Digits(digits), _) => {
            let label = Board::from_digits(shape, digits).map_err(|error| error.to_string())?;
            let (board, label) = rewritten(board, &label).ok_or_else(too_large)?;
            write(&board, Label::Digits(label.digits()));
        }
        (_, Some(seed)) => write(&board.disguise(seed, place), label),
        (_, None) => write(&board.canonical().ok_or_else(too_large)?, label),
    }
    Ok(())
}
