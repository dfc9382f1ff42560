//! Text that follows no format: pastes, source code and replies. All the guessing is here.
//!
//! ```text
//! field -> scanner -> literal -> lists           brackets
//!                  -> marks                      pencil marks
//!                  -> markup -> lines -> one_line
//!                                     -> row -> grid
//! ```

pub mod cell_objects;
pub mod field;
pub mod figures;
mod grid;
pub mod line;
pub mod lines;
pub mod lists;
pub mod literal;
pub mod marks;
mod markup;
pub mod one_line;
pub mod replies;
pub mod reply;
pub mod row;
pub mod scanner;
pub mod variants;
pub mod words;
