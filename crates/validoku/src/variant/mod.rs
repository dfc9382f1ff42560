//! The rules of variant Sudoku, and the engine for them.
