//! A file for each subcommand: its flags, and how it answers a batch.

pub mod audit;
pub mod check;
pub mod convert;
pub mod count;
pub mod explain;
pub mod generate;
pub mod hint;
pub mod manual;
pub mod rate;
pub mod score;
pub mod solve;
pub mod split;
