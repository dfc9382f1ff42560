//! `validoku split`.

use crate::cli::usage_error;
use crate::console::Status;
use crate::flags::{CommonFlags, Output};
use crate::messages;
use crate::output_buffer::OutputBuffer;
use crate::session::Session;
use crate::table::Table;
use clap::ValueHint;
use serde_json::json;
use std::path::{Path, PathBuf};
use validoku::Split;
use validoku_io::output_file::OutputFile;
use validoku_io::split::{self, Choice, SplitError};
use validoku_io::stream::{Batch, Input};
use validoku_report::wording::counted;
use validoku_report::{RecordVerdict, Tally};

/// Divide a data set between files, keeping equivalent and related boards together
///
/// Each record goes to one OUT with every column, under the header. The choice depends only on the board, the shares
/// and the seed, so shards can be split apart.
#[derive(clap::Args)]
pub struct Args {
    /// The data set: a file, a folder, or - for standard input
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,

    /// A file to write and its share, such as train.csv=80 test.csv=20
    #[arg(value_name = "OUT=SHARE", required = true, value_parser = part)]
    parts: Vec<Part>,

    /// Another number gives another division
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,

    #[command(flatten)]
    common: CommonFlags,
}

#[derive(Clone)]
struct Part {
    out: String,
    share: f64,
}

fn part(text: &str) -> Result<Part, &'static str> {
    let sides = text.rsplit_once('=').filter(|(out, _)| !out.is_empty());
    let (out, share) = sides.ok_or("expected a file and its share, such as train.csv=80")?;
    let share = share.strip_suffix('%').unwrap_or(share).parse().ok();
    let share = share.filter(|&share| Split::new(&[share], 0).is_some());
    Ok(Part {
        out: out.to_owned(),
        share: share.ok_or("a share is a number above 0, such as 80 or 0.8")?,
    })
}

pub fn run(args: Args) -> Result<Status, clap::Error> {
    let options = args.common.read.options()?;
    let shares = Vec::from_iter(args.parts.iter().map(|part| part.share));
    let split = Split::new(&shares, args.seed)
        .ok_or_else(|| usage_error("the shares are too large to add up"))?;
    let file = Input::at(&args.file);
    let inputs = Vec::from_iter([file.clone()].into_iter().chain(args.common.read.files()));
    let paths = args.parts.iter().map(|part| Path::new(&part.out));
    let outputs = OutputFile::at_each(paths, &inputs).map_err(usage_error)?;
    let mut session = Session::new(&inputs[..1], args.common.output, &args.common.run)?;
    let (output, mut buffer) = (session.style.output, OutputBuffer::default());

    let written = split::split(
        file.clone(),
        &outputs,
        &split,
        &options,
        &session.workers,
        |batch, choices| {
            write_batch(&mut buffer, batch, choices, &args.parts, output);
            session.plans.add(batch);
            session.console.deliver(&mut buffer)
        },
    );
    session.tally = buffer.tally;
    match written {
        Ok(written) => {
            if output == Output::Text {
                write!(buffer, "{}", session.plans.to_text());
                write_text(
                    &mut buffer,
                    &file,
                    &outputs,
                    &written.records,
                    &session.tally,
                );
            }
            for (file, note) in written.notes {
                buffer.note(file, note);
            }
        }
        Err(SplitError::Mixed(mixed)) => session.console.complain(&format!("{mixed}\n")),
        Err(error) => buffer.complain("validoku", error),
    }
    // The console keeps a failed write for the status.
    let _ = session.console.deliver(&mut buffer);
    Ok(session.finish(false))
}

/// The buffer's tally counts only the records that go nowhere.
fn write_batch(
    buffer: &mut OutputBuffer,
    batch: &Batch,
    choices: &[Choice],
    parts: &[Part],
    output: Output,
) {
    for record in batch.chunk.records() {
        let out = match record.board.map(|board| choices[board]) {
            Ok(Ok(index)) => Ok(parts[index].out.as_str()),
            Ok(Err(_)) => {
                let place = messages::place_of(&batch.input, record);
                buffer.note(
                    place,
                    "the search ran out of time, so this board is left out; raise --timeout",
                );
                Err(RecordVerdict::Unknown)
            }
            Err(error) => {
                buffer.complain_of_record(&batch.input, record, error);
                Err(RecordVerdict::Error)
            }
        };
        if let Err(verdict) = out {
            buffer.tally.add(verdict);
        }
        match output {
            Output::Text => {}
            Output::Plain => buffer.line(out.unwrap_or_else(|verdict| verdict.as_str())),
            Output::Json => {
                let mut answer = json!({"out": out.ok()});
                if let Err(verdict) = out {
                    answer["verdict"] = json!(verdict);
                }
                if let Err(error) = record.board {
                    answer["message"] = messages::wording(error).into();
                }
                buffer.json_answer(&batch.input, record, &answer);
            }
        }
    }
    buffer.close_batch(batch);
}

fn write_text(
    buffer: &mut OutputBuffer,
    file: &Input,
    outputs: &[OutputFile],
    written: &[u64],
    left_out: &Tally,
) {
    let total = left_out.total() + written.iter().sum::<u64>();
    writeln!(buffer, "{file}: {}\n", counted(total, "board"));
    let mut table = Table::out_of(total);
    for (out, &records) in outputs.iter().zip(written) {
        table.add_count(&Input::at(out.path()).to_string(), records);
    }
    for verdict in left_out.seen() {
        table.add_row(verdict.as_str(), left_out.of(verdict), "left out".into());
    }
    table.write(buffer);
}
