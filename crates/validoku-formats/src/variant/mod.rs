//! The formats of variant puzzles.
