//! The members of a zip archive, and the arrays of an `.npz` file.

use super::part::{Opened, Parts};
use crate::account::Account;
use crate::context::Context;
use crate::layout::array::Array;
use crate::layout::array::bundle::{self, Contents, Labelled};
use crate::layout::records::Records;
use crate::place::Part;
use crate::problem::{Problem, ProblemKind};
use crate::unwrap::stream::{Progress, Spool, Stream};
use crate::unwrap::zip::Archive;
use std::collections::VecDeque;

/// More arrays than this are shards, and not the columns of one table.
const MOST_IN_A_BUNDLE: usize = 64;

struct Members {
    archive: Archive,
    names: Vec<String>,
    spool: Spool,
    outer: Part,
    /// Each member to read, and for an array, the member that has its labels.
    due: VecDeque<(usize, Option<usize>)>,
    is_bundle: bool,
    progress: Progress,
    bytes_per_member: u64,
}

/// Systems leave such files behind, and no user sees them.
fn is_hidden(name: &str) -> bool {
    name.split('/')
        .any(|step| (step.starts_with('.') && step != "." && step != "..") || step == "__MACOSX")
}

pub fn open(
    archive: Archive,
    bytes: u64,
    spool: Spool,
    outer: &Part,
    context: Context<'_>,
    progress: &Progress,
) -> Result<Opened, Problem> {
    let names = archive.names();
    let refusal = |what| {
        Err(Problem::new(
            ProblemKind::NotText,
            format!("this is {what}, which is not read"),
        )
        .with_advice("copy the boards out as text"))
    };
    if names.iter().any(|name| name == "word/document.xml") {
        return refusal("a Word document");
    } else if names.iter().any(|name| name == "ppt/presentation.xml") {
        return refusal("a PowerPoint file");
    } else if names.iter().any(|name| name.ends_with("/data.pkl")) {
        return Err(
            Problem::unsupported("this is a PyTorch file, which is not read")
                .with_advice("save the array with numpy.save"),
        );
    }
    let due = VecDeque::from_iter(
        (0..names.len())
            .filter(|&index| !is_hidden(&names[index]))
            .map(|index| (index, None)),
    );
    let is_bundle = due.len() <= MOST_IN_A_BUNDLE
        && due.iter().all(|&(index, _)| names[index].ends_with(".npy"));
    if outer.member.is_some() && !is_bundle {
        return Err(Problem::unsupported("this is an archive inside another")
            .with_advice("unpack it first"));
    }
    let bytes_per_member = bytes / due.len().max(1) as u64;
    let mut members = Members {
        archive,
        names,
        spool,
        outer: outer.clone(),
        due,
        is_bundle,
        progress: progress.clone(),
        bytes_per_member,
    };
    if is_bundle {
        members.pair_up_arrays(context)?;
    }
    Ok(Opened::Parts(Box::new(members)))
}

impl Members {
    fn stream(&mut self, index: usize) -> Result<Stream, Problem> {
        Ok(Stream::new(self.archive.member(index)?).with_spool(self.spool))
    }

    fn array(&mut self, index: usize, context: Context<'_>) -> Result<Array, Problem> {
        Array::open(self.stream(index)?, context, &Progress::default())
    }

    fn stem(&self, index: usize) -> &str {
        self.names[index].trim_end_matches(".npy")
    }

    fn pair_up_arrays(&mut self, context: Context<'_>) -> Result<(), Problem> {
        let (mut arrays, mut refused) = (Vec::new(), Vec::new());
        for (member, _) in std::mem::take(&mut self.due) {
            match self.array(member, context) {
                Ok(mut array) => {
                    let first = array.first_boards(context);
                    // Numbers for each board, such as ratings, may happen to be as many as a board has cells.
                    if first.iter().any(|draft| draft.cells.is_whole())
                        || array.len() > 1 && !array.is_text()
                    {
                        let first = first.iter().map(|draft| draft.cells.values()).collect();
                        arrays.push(Contents {
                            member,
                            name: self.stem(member).to_owned(),
                            boards: array.len(),
                            first,
                        });
                    }
                }
                Err(problem) if problem.kind() == ProblemKind::NoBoard => {}
                Err(_) => refused.push((member, None)),
            }
        }
        let counts = Vec::from_iter(arrays.iter().map(|array| array.boards));
        arrays.retain(|array| {
            array.boards > 1
                || !array
                    .first
                    .first()
                    .is_some_and(|cells| counts.contains(&cells.len()))
        });
        let pairs = bundle::pair_up(&arrays, context)?.into_iter();
        self.due = pairs
            .map(|(board, label)| {
                (
                    arrays[board].member,
                    label.map(|label| arrays[label].member),
                )
            })
            .collect();
        self.due
            .extend(refused.into_iter().filter(|_| context.column().is_none()));
        Ok(())
    }

    fn open_arrays(
        &mut self,
        boards: usize,
        labels: Option<usize>,
        context: Context<'_>,
    ) -> Result<Opened, Problem> {
        let (array, mut account) = (self.array(boards, context)?, Account::default());
        bundle::announce(
            &Vec::from_iter(
                [boards]
                    .into_iter()
                    .chain(labels)
                    .map(|index| self.stem(index)),
            ),
            &mut account,
        );
        let records: Box<dyn Records> = match labels.filter(|_| context.options.labels) {
            Some(labels) => Box::new(Labelled::new(array, self.array(labels, context)?)),
            None => Box::new(array),
        };
        Ok(Opened::Records(records, account))
    }
}

impl Parts for Members {
    fn next(&mut self, context: Context<'_>) -> Option<(Part, Result<Opened, Problem>)> {
        let (index, labels) = self.due.pop_front()?;
        self.progress
            .set(self.progress.get() + self.bytes_per_member);
        let name = match &self.outer.member {
            Some(outer) => format!("{outer}/{}", self.names[index]),
            None => self.names[index].clone(),
        };
        let opened = if self.is_bundle {
            self.open_arrays(index, labels, context)
        } else {
            self.stream(index).map(Opened::Bytes)
        };
        Some((
            Part {
                member: Some(name.into()),
                sheet: None,
            },
            opened,
        ))
    }
}
