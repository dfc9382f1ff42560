//! Text in no other layout: boards on lines, grids and lists, in any mix and with prose around them.

mod general;
mod sketch;
mod trial;

use super::lines;
use super::records::Records;
use crate::account::Account;
use crate::context::Context;
use crate::fast_path::FastPath;
use crate::fast_path::alike::Stop;
use crate::free_form::cell_objects;
use crate::free_form::scanner::Scanner;
use crate::place::Position;
use crate::problem::Problem;
use crate::unwrap::buffer::{TextBuffer, decode};
use general::General;

/// No 9x9 puzzle has fewer clues.
const FEWEST_CLUES: usize = 17;

pub struct Text {
    general: General,
    /// Whether the fast path has stopped at records that may fit once more of them has been read.
    is_short: bool,
}

impl Text {
    pub fn new(input: TextBuffer) -> Self {
        Self {
            general: General::new(Scanner::new(input)),
            is_short: false,
        }
    }

    /// Takes 9x9 grids and lists, and lines with a field for each cell, by their templates.
    fn take_alike(&mut self, fast: &mut FastPath<'_>) {
        let is_served = fast.shape.size() == 9 && fast.options.answers.is_none();
        let Some(rest) = self.general.scanner.rest().filter(|_| is_served) else {
            return;
        };
        let Scanner { input, lines, .. } = &mut self.general.scanner;
        let first_line = input.line();
        let mut stop = fast.take_alike(input, rest.number());
        // Once the general readers start on a run of grids, they keep all of it.
        if stop == Stop::Unknown && trial::learn(input.buffered(), rest, fast).is_some() {
            stop = fast.take_alike(input, rest.number());
        }
        self.is_short = stop == Stop::Short;
        // The title that ended the last grid may yet prove to be a damaged row of the next.
        if input.line() > first_line && !rest.after_one_line {
            let line = decode(trial::last_line(input.consumed()));
            let line = line.trim_end_matches(['\r', '\n']);
            if sketch::is_title(line) {
                lines.add_text(line, Position::new(input.line() - 1, 0));
            }
        }
    }
}

impl Records for Text {
    fn step(&mut self, context: Context<'_>, out: &mut Account) -> Result<bool, Problem> {
        // A read that fails here fails again in its turn.
        if std::mem::take(&mut self.is_short) && self.general.scanner.input.fill().unwrap_or(false)
        {
            return Ok(true);
        }
        self.general.step(context, out)
    }

    fn flush(&mut self, context: Context<'_>, out: &mut Account) {
        self.general.flush(context, out);
    }

    fn take_fast(&mut self, fast: &mut FastPath<'_>) {
        if let Some(plan) = self
            .general
            .scanner
            .plan_in_force()
            .filter(|_| !self.general.scanner.input.is_sheet())
        {
            lines::take(plan, &mut self.general.scanner.input, fast);
        }
        self.is_short = false;
        self.take_alike(fast);
    }

    fn may_stall(&self) -> bool {
        let input = &self.general.scanner.input;
        !self.general.scanner.is_in_list()
            && (input.may_stall() || (self.is_short && input.can_stall()))
    }

    fn header(&self) -> &[u8] {
        &self.general.scanner.lines.header
    }

    fn announced(&self) -> Option<(Position, u64)> {
        self.general.scanner.lines.announced()
    }

    fn why_no_board(&self) -> Problem {
        if self.general.scanner.lines.triples >= FEWEST_CLUES {
            cell_objects::by_position()
        } else {
            Problem::no_board()
        }
    }
}
