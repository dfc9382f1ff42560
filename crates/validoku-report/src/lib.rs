//! Answers as data, as sentences and as pictures, the same for every front. It uses no files, threads or clock, and so
//! builds for WebAssembly. Internal: it may change in any release.

pub mod answer;
pub mod audit;
pub mod draw;
pub mod explained;
pub mod generated;
pub mod hinted;
pub mod wording;

mod grades;
mod markup;
mod pass_rate;
mod tally;
mod verdict;

pub use grades::Grades;
pub use pass_rate::PassRate;
pub use tally::Tally;
pub use verdict::RecordVerdict;
