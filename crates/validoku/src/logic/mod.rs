//! Solving as a person does: techniques, hints and ratings.

mod scale;
mod step;
mod technique;
mod wording;

pub use scale::{Grade, Rating, ScaleError};
pub use step::Step;
pub use technique::Technique;
