//! `validoku convert`.

use crate::answer_writer::AnswerWriter;
use crate::console::Status;
use crate::flags::{InputFlags, Output, ReadFlags, RunFlags, one_of};
use crate::session::Session;
use validoku::{Board, Digits, Puzzle};
use validoku_formats::internal::{Label, Target, write_header, write_puzzle};
use validoku_io::stream::{Effort, Inputs, Stopped};

/// How many records may show that a table needs a `solution` column.
const LOOKAHEAD: usize = 10_000;

/// Rewrite boards in another format, in their canonical form, or in disguise
///
/// The output is in the standard symbols. csv and json keep a puzzle's solution beside it, and with marks
/// they are the formats that keep pencil marks.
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
    options.marks = args.to.holds_marks();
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
        let (puzzle, label) = (writer.puzzle(index), writer.batch.chunk.label(index));
        let place = writer.batch.index_in_run(record);
        if let Err(message) = convert(
            &mut writer.buffer.out,
            &puzzle,
            label,
            place,
            args,
            labelled,
        ) {
            writer.refuse(record, message);
        }
        Ok(())
    })
}

fn convert(
    out: &mut Vec<u8>,
    puzzle: &Puzzle,
    label: Label,
    place: u64,
    args: &Args,
    labelled: bool,
) -> Result<(), String> {
    if args.to == Target::Csv && !labelled && label != Label::Absent {
        return Err("the first solution comes too late for the table to have a column for it; use --to json".into());
    }
    if args.disguise.is_none() && !args.canonical {
        write_puzzle(out, args.to, labelled, puzzle, label);
        return Ok(());
    }
    let (board, shape) = (puzzle.board(), puzzle.shape());
    let solution = match label {
        Label::Digits(digits) => {
            Some(Board::from_digits(shape, digits).map_err(|error| error.to_string())?)
        }
        _ => None,
    };
    let too_large = || format!("--canonical goes up to 9x9, and this is {shape}");
    // The label takes the same disguise, so that it still solves its puzzle.
    let (puzzle, solution) = match (args.disguise, solution) {
        (Some(seed), solution) => {
            let disguise = |board: &Board| board.disguise(seed, place);
            (disguised(puzzle, disguise), solution.as_ref().map(disguise))
        }
        _ if !puzzle.is_plain() => {
            return Err("a board with pencil marks has no canonical form; --to line gives that of its clues".into());
        }
        (None, Some(solution)) => {
            let (board, solution) = board.canonical_with(&solution).ok_or_else(too_large)?;
            (board.into(), Some(solution))
        }
        (None, None) => (board.canonical().ok_or_else(too_large)?.into(), None),
    };
    let label = solution
        .as_ref()
        .map_or(label, |solution| Label::Digits(solution.digits()));
    write_puzzle(out, args.to, labelled, &puzzle, label);
    Ok(())
}

/// A disguise moves cells and renames digits whatever they hold, so marks take it as a board for each digit.
fn disguised(puzzle: &Puzzle, disguise: impl Fn(&Board) -> Board) -> Puzzle {
    let (shape, mut whole) = (puzzle.shape(), Puzzle::from(disguise(puzzle.board())));
    if !puzzle.has_marks() {
        return whole;
    }
    let layer = |digit: u8, has: &dyn Fn(Digits) -> bool| {
        let cells = shape
            .cells()
            .map(|cell| digit * u8::from(puzzle.marks(cell).is_some_and(has)));
        disguise(
            &Board::from_digits(shape, &Vec::from_iter(cells)).expect("the digits fit the shape"),
        )
    };
    let digits = Digits::all(shape).iter();
    let layers = Vec::from_iter(digits.map(|digit| layer(digit, &|marks| marks.contains(digit))));
    for (cell, _) in layer(1, &|_| true).clues() {
        let marks = Digits::of(layers.iter().filter_map(|layer| layer.get(cell)));
        whole
            .set_marks(cell, marks)
            .expect("the marks fit the shape");
    }
    whole
}
