//! `validoku convert`.

use crate::answer_writer::AnswerWriter;
use crate::console::Status;
use crate::flags::{InputFlags, Output, ReadFlags, RunFlags, one_of};
use crate::session::Session;
use validoku::{Board, Digits, Puzzle};
use validoku_formats::internal::{Chunk, Label, TableColumns, Target, write_header, write_puzzle};
use validoku_io::stream::{Effort, Input, Inputs, Stopped};

/// How many records may show that a table needs a `solution` or a `rules` column.
const LOOKAHEAD: usize = 10_000;

/// Rewrite boards in another format, in their canonical form, or in disguise
///
/// The output is in the standard symbols. csv, json and fpuzzles keep a puzzle's solution, pencil marks and variant
/// rules. marks keeps only the pencil marks.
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
    options.labels = args.to.holds_rules();
    options.marks = args.to.holds_marks();
    let effort = if args.canonical {
        Effort::Search
    } else {
        Effort::Scan
    };
    let mut session = Session::new(&inputs, Output::Text, &args.run)?;
    let may_pause = inputs.contains(&Input::Stdin);
    let mut inputs = session.open_for_records(inputs, options, effort);
    let columns = match args.to {
        Target::Csv => start_table(&mut session, &mut inputs, may_pause),
        _ => TableColumns::default(),
    };
    session.answer(&mut inputs, |writer| convert_each(writer, &args, columns));
    Ok(session.finish(false))
}

/// Prints the header, and tells what it has. Where the input may pause, the first label ends the wait.
fn start_table(session: &mut Session, inputs: &mut Inputs, may_pause: bool) -> TableColumns {
    inputs.peek_for(LOOKAHEAD, |batch| may_pause && batch.chunk.has_labels());
    let mut any = |has: fn(&Chunk) -> bool| inputs.peek(0).any(|batch| has(&batch.chunk));
    let rules = any(|chunk| chunk.has_rules() || chunk.has_own_shapes());
    let columns = TableColumns {
        solution: any(Chunk::has_labels) || inputs.has_unopened(),
        rules,
    };
    if inputs.count_up_to(1) > 0 {
        let mut header = Vec::new();
        write_header(&mut header, Target::Csv, columns);
        session.console.print(&header);
    }
    columns
}

fn convert_each(
    writer: &mut AnswerWriter,
    args: &Args,
    columns: TableColumns,
) -> Result<(), Stopped> {
    let chunk = &writer.batch.chunk;
    writer.each_board(|writer, record, index| {
        let (puzzle, label) = (chunk.puzzle(index), chunk.label(index));
        let place = writer.batch.index_in_run(record);
        let converted = check_rules(&puzzle, chunk.has_own_rules(index), args)
            .and_then(|()| convert(&mut writer.buffer.out, &puzzle, label, place, args, columns));
        if let Err(message) = converted {
            writer.refuse(record, message);
        }
        Ok(())
    })
}

/// Refuses what would lose a puzzle's own rules, or move its cells out from under any.
fn check_rules(puzzle: &Puzzle, are_own: bool, args: &Args) -> Result<(), String> {
    let is_variant = are_own || puzzle.rules().is_some();
    let cause = if is_variant && args.canonical {
        "a puzzle with variant rules has no canonical form".into()
    } else if is_variant && args.disguise.is_some() {
        "a disguise would break this puzzle's variant rules".into()
    } else if are_own && !args.to.holds_rules() {
        format!(
            "--to {} cannot hold this puzzle's rules, as fpuzzles, json and csv do",
            args.to
        )
    } else {
        return Ok(());
    };
    Err(cause
        + if are_own {
            "; --rules classic drops them"
        } else {
            ""
        })
}

fn convert(
    out: &mut Vec<u8>,
    puzzle: &Puzzle,
    label: Label,
    place: u64,
    args: &Args,
    columns: TableColumns,
) -> Result<(), String> {
    if args.to == Target::Csv && !columns.solution && label != Label::Absent {
        return Err("the first solution comes too late for the table to have a column for it; use --to json".into());
    }
    if args.disguise.is_none() && !args.canonical {
        write_puzzle(out, args.to, columns, puzzle, label);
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
    write_puzzle(out, args.to, columns, &puzzle, label);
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
