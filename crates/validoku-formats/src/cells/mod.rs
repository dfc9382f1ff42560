//! Cells as inputs write them, and how they become digits.

pub mod alphabet;
pub mod dialect;
pub mod marked;
pub mod numbers;
pub mod sizes;
pub mod symbol;
pub mod written;
