//! Variant rules, against the reference's plain test of a full grid.

mod generate;
mod solving;
mod twin;
