//! New puzzles, and boards for testing other code.
