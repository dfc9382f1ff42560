//! Solving as a person does: techniques, hints and ratings.
//!
//! One engine of techniques serves [`Board::rate`](crate::Board::rate), [`Board::hint`](crate::Board::hint), graded
//! puzzles and the forced moves of an explanation. Each technique finds a [`Step`] as data.

// What the techniques work on.
mod layout;
pub(crate) mod masks;
mod position;
mod scale;
mod step;
mod technique;

// A file for each family.
mod chains;
mod exclusion;
mod fish;
mod grave;
mod locked;
mod loops;
mod rules;
mod sets;
mod singles;
mod wings;

// What is made of their steps.
mod display;
mod game;
mod hint;
mod premises;
mod rate;
mod solver;
mod wording;

pub use display::{Claim, Link, Role};
pub use hint::Hint;
pub use rate::Difficulty;
pub use scale::{Grade, Rating, ScaleError};
pub use step::Step;
pub use technique::Technique;
pub use wording::Sentence;

pub(crate) use layout::Layout;
pub(crate) use position::Position;
pub(crate) use rate::rating_up_to;
