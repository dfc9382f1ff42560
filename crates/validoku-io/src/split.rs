//! Dividing a data set between files, so that boards that belong together stay together.

use crate::output_file::{OutputError, OutputFile, StagedFile};
use crate::relay::{MixedLayouts, Relay};
use crate::stream::{Batch, Effort, Input, Inputs, Stopped, Workers};
use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};
use validoku::{OutOfBudget, Split};
use validoku_formats::internal::Options;

/// A board's output by its index, unless the time ran out before its group was known.
pub type Choice = Result<usize, OutOfBudget>;

/// Why no output was written.
#[derive(Debug, thiserror::Error)]
pub enum SplitError {
    /// A file could not be written.
    #[error(transparent)]
    Output(#[from] OutputError),
    /// The records do not fit under one header.
    #[error(transparent)]
    Mixed(#[from] MixedLayouts),
    /// The input was not read to its end, or had no board to write. The observer has seen why.
    #[error("no output is written")]
    Incomplete,
}

/// What a split has written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    /// The number of records in each output.
    pub records: Vec<u64>,
    /// What is to be said, each with the file that it is about.
    pub notes: Vec<(Input, String)>,
}

struct Part<'a> {
    file: &'a OutputFile,
    waiting: BufWriter<File>,
    records: u64,
}

impl Part<'_> {
    fn write(&mut self, text: &[u8]) -> Result<(), OutputError> {
        self.waiting
            .write_all(text)
            .map_err(|cause| self.file.error(cause))
    }

    fn stage(mut self) -> Result<StagedFile, OutputError> {
        self.file.stage(|out| {
            self.waiting.rewind()?;
            io::copy(self.waiting.get_mut(), out).map(drop)
        })
    }
}

/// Sends each record to the output that `split` chooses for its group. There must be one for each share.
///
/// `observe` sees every batch in order, with the choice for each board, and may stop the run. It alone learns of the
/// records that go nowhere: those that are unreadable, or have no choice.
pub fn split(
    file: Input,
    outputs: &[OutputFile],
    split: &Split,
    options: &Options,
    workers: &Workers,
    mut observe: impl FnMut(&Batch, &[Choice]) -> Result<(), Stopped> + Send,
) -> Result<Written, SplitError> {
    let mut parts = Vec::new();
    for file in outputs {
        parts.push(Part {
            file,
            waiting: BufWriter::new(file.scratch()?),
            records: 0,
        });
    }
    let mut inputs = Inputs::new([file], Relay::reading(options), Effort::Search, workers);
    let (budget, mut relay, mut failure) = (workers.budget(), Relay::new(options), None);
    let run = workers.run(
        &mut inputs,
        |batch, choices: &mut Vec<Choice>, _| {
            let groups = batch.chunk.groups(&budget);
            *choices = groups
                .into_iter()
                .map(|group| Ok(split.part_of(group?.key)))
                .collect();
            Ok(())
        },
        |batch, choices| {
            observe(batch, choices)?;
            failure = send(batch, choices, &mut relay, &mut parts).err();
            failure.as_ref().map_or(Ok(()), |_| Err(Stopped))
        },
    );
    if run.is_err() || parts.iter().all(|part| part.records == 0) {
        return Err(failure.unwrap_or(SplitError::Incomplete));
    }
    let misnamed = |file: &OutputFile| {
        let format = relay.format_unlike(&file.extension())?;
        Some((
            Input::at(file.path()),
            format!("this file holds {format}, whatever its name suggests"),
        ))
    };
    let labels = options
        .label_file
        .as_deref()
        .map(Input::at)
        .zip(relay.note().map(String::from));
    let written = Written {
        records: parts.iter().map(|part| part.records).collect(),
        notes: outputs.iter().filter_map(misnamed).chain(labels).collect(),
    };
    let staged: Vec<StagedFile> = parts
        .into_iter()
        .map(Part::stage)
        .collect::<Result<_, _>>()?;
    staged.into_iter().try_for_each(StagedFile::commit)?;
    Ok(written)
}

fn send(
    batch: &Batch,
    choices: &[Choice],
    relay: &mut Relay,
    parts: &mut [Part],
) -> Result<(), SplitError> {
    if !batch.errors.is_empty() {
        return Err(SplitError::Incomplete);
    }
    let mut text = Vec::new();
    for record in batch.chunk.records() {
        let header = relay.admit(batch, record)?;
        if !header.is_empty() {
            parts.iter_mut().try_for_each(|part| part.write(&header))?;
        }
        if let Ok(Ok(index)) = record.board.map(|board| choices[board]) {
            text.clear();
            relay.write(batch, record, &mut text);
            parts[index].write(&text)?;
            parts[index].records += 1;
        }
    }
    Ok(())
}
