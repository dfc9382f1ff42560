//! The sheets of a workbook.

use super::part::{Opened, Parts};
use super::sheet_text::SheetText;
use crate::account::Account;
use crate::chunk::Heading;
use crate::context::Context;
use crate::layout::records::Records;
use crate::place::{Part, Position};
use crate::plan;
use crate::problem::{Problem, listed};
use crate::storage::Storage;
use crate::unwrap::buffer::TextBuffer;
use crate::unwrap::workbook::Workbook;
use std::collections::VecDeque;

struct Sheets {
    workbook: Workbook,
    outer: Part,
    due: VecDeque<(usize, String)>,
}

pub fn open(storage: Storage, outer: &Part, context: Context<'_>) -> Result<Opened, Problem> {
    let workbook = Workbook::open(storage)?;
    let names = workbook.sheet_names();
    let due = match &context.options.sheet {
        Some(wanted) => {
            let exact = names.iter().position(|name| name == wanted);
            let index = exact.or_else(|| {
                names
                    .iter()
                    .position(|name| name.trim().to_lowercase() == wanted.to_lowercase())
            });
            let index = index.ok_or_else(|| {
                Problem::misfit(format!(
                    "no sheet named {wanted:?}; there are {}",
                    listed(&names)
                ))
            })?;
            VecDeque::from([(index, names[index].clone())])
        }
        None => names.into_iter().enumerate().collect(),
    };
    Ok(Opened::Parts(Box::new(Sheets {
        workbook,
        outer: outer.clone(),
        due,
    })))
}

/// A sheet whose borders show the size of its grids.
struct Drawn {
    records: Box<dyn Records>,
    size: usize,
}

impl Drawn {
    fn sized<'a>(&self, context: Context<'a>) -> Context<'a> {
        Context {
            size: context.size.or(Some(self.size)),
            ..context
        }
    }
}

impl Records for Drawn {
    fn step(&mut self, context: Context<'_>, out: &mut Account) -> Result<bool, Problem> {
        self.records.step(self.sized(context), out)
    }

    fn flush(&mut self, context: Context<'_>, out: &mut Account) {
        self.records.flush(self.sized(context), out);
    }

    fn header(&self) -> &[u8] {
        self.records.header()
    }

    fn heading(&self) -> Heading {
        self.records.heading()
    }

    fn announced(&self) -> Option<(Position, u64)> {
        self.records.announced()
    }

    fn why_no_board(&self) -> Problem {
        self.records.why_no_board()
    }
}

impl Parts for Sheets {
    fn next(&mut self, context: Context<'_>) -> Option<(Part, Result<Opened, Problem>)> {
        let (name, text) = loop {
            let (index, name) = self.due.pop_front()?;
            let text = self.workbook.sheet(index).map(SheetText::new);
            if !text.as_ref().is_ok_and(SheetText::is_empty) {
                break (name, text);
            }
        };
        let opened = text.and_then(|text| {
            let (size, mut account) = (text.small_size(), Account::default());
            let records =
                plan::reader_of(TextBuffer::of_sheet(Box::new(text)), context, &mut account)?;
            Ok(Opened::Records(
                match size {
                    Some(size) => Box::new(Drawn { records, size }),
                    None => records,
                },
                account,
            ))
        });
        Some((
            Part {
                sheet: Some(name.into()),
                ..self.outer.clone()
            },
            opened,
        ))
    }
}
