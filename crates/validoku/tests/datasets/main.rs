//! What data sets need of the library: partial credit, random disguises and group keys.

#[path = "../common/mod.rs"]
mod common;
mod disguise;
mod group;
mod score;
mod split;
