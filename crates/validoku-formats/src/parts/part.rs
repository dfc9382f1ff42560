//! A part that is ready to be read, and a list of parts that are not yet.

use crate::account::Account;
use crate::context::Context;
use crate::layout::records::Records;
use crate::place::Part;
use crate::problem::Problem;
use crate::unwrap::stream::Stream;

pub enum Opened {
    /// The reader of a part, and what was found while its plan was made.
    Records(Box<dyn Records>, Account),
    /// Bytes that have yet to be unwrapped.
    Bytes(Stream),
    #[cfg_attr(not(feature = "archives"), expect(dead_code))]
    Parts(Box<dyn Parts>),
}

pub trait Parts: Send {
    /// The next part, with its name.
    fn next(&mut self, context: Context<'_>) -> Option<(Part, Result<Opened, Problem>)>;
}
