//! The sheets of a workbook.

use super::part::{Opened, Parts};
use super::sheet_text::SheetText;
use crate::account::Account;
use crate::context::Context;
use crate::place::Part;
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

impl Parts for Sheets {
    fn next(&mut self, context: Context<'_>) -> Option<(Part, Result<Opened, Problem>)> {
        let (index, name) = self.due.pop_front()?;
        let opened = self.workbook.sheet(index).and_then(|sheet| {
            let (text, mut account) = (
                TextBuffer::of_sheet(Box::new(SheetText::new(sheet))),
                Account::default(),
            );
            Ok(Opened::Records(
                plan::reader_of(text, context, &mut account)?,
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
