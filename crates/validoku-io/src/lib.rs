//! Files and folders, the ordered parallel stream, and the work on whole data sets. Internal: it may change in any
//! release.

pub mod audit;
pub mod destination;
pub mod generate;
pub mod output_file;
pub mod relay;
pub mod score;
pub mod split;
pub mod stream;

mod csv_row;
