//! The members of a zip archive, and the arrays of an `.npz` file.

use super::part::{Opened, Parts};
use crate::account::Account;
use crate::context::Context;
use crate::layout::array::Array;
use crate::layout::array::bundle::{self, Contents, Labelled};
use crate::layout::records::Records;
use crate::options::{Encoding, Options};
use crate::place::Part;
use crate::problem::{Problem, ProblemKind};
use crate::table::find;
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
    /// The arrays that should be boards and cannot be read.
    failed: VecDeque<(usize, Problem)>,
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
        failed: VecDeque::new(),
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
        let is_one_hot = context.options.encoding == Some(Encoding::OneHot);
        match Array::open(self.stream(index)?, context, &Progress::default()) {
            // One-hot puzzles often have plain solutions.
            Err(problem) if is_one_hot && problem.kind() == ProblemKind::NoBoard => {
                let options = &Options {
                    encoding: None,
                    ..context.options.clone()
                };
                self.array(index, Context { options, ..context })
            }
            outcome => outcome,
        }
    }

    fn stem(&self, index: usize) -> &str {
        self.names[index].trim_end_matches(".npy")
    }

    fn pair_up_arrays(&mut self, context: Context<'_>) -> Result<(), Problem> {
        let (mut arrays, mut others) = (Vec::new(), Vec::new());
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
                    } else {
                        others.push((member, Problem::no_board()));
                    }
                }
                Err(problem) => others.push((member, problem)),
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
        for (member, problem) in others {
            self.keep_if_failed(member, problem, &arrays, context)?;
        }
        let mut pairs = bundle::pair_up(&arrays, context)?;
        // Solutions are never checked in place of puzzles that could not be read.
        if !self.failed.is_empty() {
            pairs.retain(|&(board, label)| label.is_some() || !arrays[board].is_solutions());
        }
        let lone = pairs.iter().filter(|pair| pair.1.is_none());
        let lone = Vec::from_iter(lone.map(|&(board, _)| &arrays[board]));
        for (board, label) in pairs {
            let array = &arrays[board];
            let miscount = lone.iter().find_map(|puzzles| array.miscount(puzzles));
            match miscount.filter(|_| label.is_none()) {
                Some(problem) => self.failed.push_back((array.member, problem)),
                None => self
                    .due
                    .push_back((array.member, label.map(|label| arrays[label].member))),
            }
        }
        Ok(())
    }

    /// An array that gave no boards is an error, unless it plainly holds something else.
    fn keep_if_failed(
        &mut self,
        member: usize,
        problem: Problem,
        arrays: &[Contents],
        context: Context<'_>,
    ) -> Result<(), Problem> {
        let name = self.stem(member).to_owned();
        let mut wanted = context.column().into_iter().chain(context.label_column());
        if wanted.any(|wanted| {
            find(&[&*name], wanted).is_some() && arrays.iter().all(|array| array.name != wanted)
        }) {
            let cause = format!("{name:?} cannot be read: {}", problem.cause());
            return Err(problem.with_cause(cause).into_error());
        }
        let is_failure = problem.kind() != ProblemKind::NoBoard || {
            let shape = Array::shape_in(self.stream(member)?)?;
            (problem.is_explained() && bundle::has_room_for_boards(&shape, arrays))
                || (!shape.is_empty() && bundle::is_due_to_have_puzzles(&name, arrays))
        };
        if is_failure && context.column().is_none() {
            self.failed.push_back((member, problem.into_error()));
        }
        Ok(())
    }

    fn part(&self, index: usize) -> Part {
        let name = match &self.outer.member {
            Some(outer) => format!("{outer}/{}", self.names[index]),
            None => self.names[index].clone(),
        };
        Part {
            member: Some(name.into()),
            sheet: None,
        }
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
        let Some((index, labels)) = self.due.pop_front() else {
            let (index, problem) = self.failed.pop_front()?;
            return Some((self.part(index), Err(problem)));
        };
        self.progress
            .set(self.progress.get() + self.bytes_per_member);
        let opened = if self.is_bundle {
            self.open_arrays(index, labels, context)
        } else {
            self.stream(index).map(Opened::Bytes)
        };
        Some((self.part(index), opened))
    }
}
