//! From rows to grids.

mod abreast;
mod aligned;
pub mod block;
mod doubts;
mod labels;
mod leftover;
mod spacers;
mod square;
