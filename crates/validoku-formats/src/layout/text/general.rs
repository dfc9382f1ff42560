//! The general readers of free text: its scanner, and the finder of the boards in its lists.

use crate::account::{Account, Form};
use crate::context::Context;
use crate::free_form::scanner::{Scanner, Step};
use crate::problem::Problem;
use crate::table::nested::Nested;
use crate::value::Parsed;

pub struct General {
    pub scanner: Scanner,
    values: Nested,
}

impl General {
    pub fn new(scanner: Scanner) -> Self {
        Self {
            scanner,
            values: Nested::default(),
        }
    }

    /// Reads a line or a value. Gives `false` at the end of the input.
    pub fn step(&mut self, context: Context<'_>, out: &mut Account) -> Result<bool, Problem> {
        match self.scanner.step(context, out)? {
            Step::More => {}
            Step::Value(parsed, source) => {
                let whole_at = match &parsed {
                    Parsed::Whole(node) => Some(node.at.whole_line()),
                    _ => None,
                };
                if !self
                    .values
                    .add(parsed, source, Form::Literal, context, out)?
                {
                    out.passed_over.extend(whole_at);
                }
            }
            Step::End => return Ok(false),
        }
        Ok(true)
    }

    pub fn flush(&mut self, context: Context<'_>, out: &mut Account) {
        if let Some(Parsed::Unclosed(open)) = self.scanner.flush(context, out) {
            self.values.add_finished(&open, Form::Literal, context, out);
        }
    }
}
