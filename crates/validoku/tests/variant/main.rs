//! Variant rules, against the reference's plain test of a full grid.

mod explain;
mod generate;
mod hints;
mod solving;
mod twin;
