//! From bytes to the reader of their layout, or to the list of their parts.

pub use super::part::{Opened, Parts};

use crate::account::Account;
use crate::context::Context;
use crate::layout::array::Array;
use crate::layout::records::Records;
use crate::place::Part;
use crate::plan;
use crate::problem::{Problem, ProblemKind};
use crate::unwrap::buffer::TextBuffer;
use crate::unwrap::stream::{Content, Progress, Stream};

pub fn open_text(input: TextBuffer, context: Context<'_>) -> Result<Opened, Problem> {
    let mut account = Account::default();
    Ok(Opened::Records(
        plan::reader_of(input, context, &mut account)?,
        account,
    ))
}

/// A member that has no board, so that it is accounted for like one that proves to have none.
struct WithoutBoards(Problem);

impl Records for WithoutBoards {
    fn step(&mut self, _: Context<'_>, _: &mut Account) -> Result<bool, Problem> {
        Ok(false)
    }

    fn why_no_board(&self) -> Problem {
        self.0.clone()
    }
}

/// Opens an input, or the member `part` of an archive.
pub fn open(
    stream: Stream,
    part: &Part,
    context: Context<'_>,
    progress: &Progress,
) -> Result<Opened, Problem> {
    match open_content(stream, part, context, progress) {
        Err(problem) if problem.kind() == ProblemKind::NoBoard && part.member.is_some() => Ok(
            Opened::Records(Box::new(WithoutBoards(problem)), Account::default()),
        ),
        outcome => outcome,
    }
}

#[cfg_attr(not(feature = "archives"), expect(unused_variables))]
#[cfg_attr(not(feature = "parquet"), expect(unused_mut))]
fn open_content(
    stream: Stream,
    part: &Part,
    context: Context<'_>,
    progress: &Progress,
) -> Result<Opened, Problem> {
    let mut account = Account::default();
    let records: Box<dyn Records> = match stream.unwrap(context.format())? {
        Content::Text(input) => return open_text(input, context),
        Content::Npy(stream) => Box::new(Array::open(stream, context, progress)?),
        #[cfg(feature = "parquet")]
        Content::Parquet(stream) => Box::new(crate::layout::parquet::Parquet::open(
            stream.into_storage(0)?,
            context,
            progress,
            &mut account,
        )?),
        #[cfg(feature = "workbooks")]
        Content::Office(stream) => {
            return super::workbook::open(stream.into_storage(0)?, part, context);
        }
        #[cfg(feature = "archives")]
        Content::Zip(stream) => {
            let spool = stream.spool;
            let storage = stream.into_storage(0)?;
            let archive = crate::unwrap::zip::Archive::open(storage.clone())?;
            #[cfg(feature = "workbooks")]
            if crate::unwrap::workbook::is_workbook(&archive.names()) {
                return super::workbook::open(storage, part, context);
            }
            return super::archive::open(archive, storage.len(), spool, part, context, progress);
        }
        #[cfg(not(all(feature = "parquet", feature = "workbooks")))]
        _ => {
            let problem = Problem::unsupported(
                "this build does not read this kind of workbook, archive or Parquet file",
            );
            return Err(problem.with_advice("save the boards as text or CSV"));
        }
    };
    Ok(Opened::Records(records, account))
}
