//! Nested lists and objects, as programming languages write and print them.

mod frame;
pub mod lexer;
pub mod parser;
pub mod start;
