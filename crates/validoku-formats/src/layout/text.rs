//! Text in no other layout: boards on lines, grids and lists, in any mix and with prose around them.

use super::lines;
use super::records::Records;
use crate::account::{Account, Form};
use crate::context::Context;
use crate::fast_path::FastPath;
use crate::free_form::cell_objects;
use crate::free_form::scanner::{Scanner, Step};
use crate::place::Position;
use crate::problem::Problem;
use crate::table::nested::Nested;
use crate::unwrap::buffer::TextBuffer;
use crate::value::Parsed;

/// No 9x9 puzzle has fewer clues.
const FEWEST_CLUES: usize = 17;

pub struct Text {
    scanner: Scanner,
    values: Nested,
}

impl Text {
    pub fn new(input: TextBuffer) -> Self {
        Self {
            scanner: Scanner::new(input),
            values: Nested::default(),
        }
    }
}

impl Records for Text {
    fn step(&mut self, context: Context<'_>, out: &mut Account) -> Result<bool, Problem> {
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

    fn flush(&mut self, context: Context<'_>, out: &mut Account) {
        if let Some(Parsed::Unclosed(open)) = self.scanner.flush(context, out) {
            self.values.add_finished(&open, Form::Literal, context, out);
        }
    }

    fn take_fast(&mut self, fast: &mut FastPath<'_>) {
        if let Some(plan) = self
            .scanner
            .plan_in_force()
            .filter(|_| !self.scanner.input.is_sheet())
        {
            lines::take(plan, &mut self.scanner.input, fast);
        }
    }

    fn may_stall(&self) -> bool {
        !self.scanner.is_in_list() && self.scanner.input.may_stall()
    }

    fn header(&self) -> &[u8] {
        &self.scanner.lines.header
    }

    fn announced(&self) -> Option<(Position, u64)> {
        self.scanner.lines.announced()
    }

    fn why_no_board(&self) -> Problem {
        if self.scanner.lines.triples >= FEWEST_CLUES {
            cell_objects::by_position()
        } else {
            Problem::no_board()
        }
    }
}
