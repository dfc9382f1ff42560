//! What the reader of a layout does.

use crate::account::Account;
use crate::chunk::Heading;
use crate::context::Context;
use crate::fast_path::FastPath;
use crate::place::Position;
use crate::problem::Problem;

pub trait Records: Send {
    /// Reads a little further, and accounts for what it has read. Gives `false` at the end of the input.
    fn step(&mut self, context: Context<'_>, out: &mut Account) -> Result<bool, Problem>;

    /// Accounts for what is still held back, at the end of the input or before an error.
    fn flush(&mut self, _context: Context<'_>, _out: &mut Account) {}

    /// Takes the records that come next, as far as they need none of the general readers.
    fn take_fast(&mut self, _fast: &mut FastPath<'_>) {}

    /// Whether the next step may have to wait for whoever writes the input.
    fn may_stall(&self) -> bool {
        false
    }

    /// The header as it came in.
    fn header(&self) -> &[u8] {
        &[]
    }

    /// The header, and any columns.
    fn heading(&self) -> Heading {
        Heading {
            text: self.header().to_vec(),
            ..Heading::default()
        }
    }

    /// The count of boards at the top.
    fn announced(&self) -> Option<(Position, u64)> {
        None
    }

    /// What to say if the input proves to have no record.
    fn why_no_board(&self) -> Problem {
        Problem::no_board()
    }
}
