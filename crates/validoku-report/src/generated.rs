//! A generated board as an answer.
