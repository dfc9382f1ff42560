//! A file for each subcommand: its flags, and how it answers a batch.

pub mod audit;
pub mod check;
pub mod convert;
pub mod count;
pub mod explain;
pub mod manual;
pub mod score;
pub mod solve;
pub mod split;
