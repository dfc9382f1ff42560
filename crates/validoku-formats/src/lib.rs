//! Reads Sudoku boards from the files that people keep them in: lines, grids, JSON, CSV, workbooks, arrays, Parquet
//! and archives of those. The format is recognised from the content, and nothing that looks like cells passes unread.
//!
//! ```
//! use std::io::Cursor;
//! use validoku::Verdict;
//! use validoku_formats::{ReadOptions, Reader};
//!
//! // Or `File::open(path)?`.
//! let file = Cursor::new("id,puzzle\n1,..3.4.....1....2\n2,..3.4..q..1....2\n");
//! let mut reader = Reader::new(file, &ReadOptions::default());
//!
//! let record = reader.next().unwrap()?;
//! assert_eq!(record.board.verdict(), Verdict::Unique);
//!
//! let error = reader.next().unwrap().unwrap_err();
//! assert_eq!((error.place().line(), error.place().column()), (Some(3), Some(10)));
//!
//! assert!(reader.next().is_none() && reader.notes().is_empty());
//! assert_eq!(reader.plans()[0].board(), ["puzzle"]);
//! # Ok::<(), validoku_formats::Problem>(())
//! ```
//!
//! The crate opens no file, starts no thread and reads no clock. The heavy formats are features, all on by default:
//! `archives` (zip and npz), `parquet`, `workbooks` and `zstd`. Without them it builds for WebAssembly.

// The modules are in the order of their imports: each uses only those above it, which a test holds them to.

// What every stage speaks of.
mod limits;

mod place;

mod options;

mod problem;

mod storage;

mod cells;

mod value;

mod json_text;

mod variant;

mod names;

mod formula;

mod chat;

mod context;

mod draft;

mod account;

mod chunk;

mod questions;

mod binding;

mod extras;

// The stages.
mod unwrap;

mod template;

mod fast_path;

mod free_form;

mod table;

mod layout;

mod plan;

mod settle;

mod notes;

mod pairs;

mod part_reader;

mod parts;

// The ways in and out.
mod chunk_reader;

mod single;

mod reader;

mod write;

pub use account::TablePlan;
pub use options::{Encoding, Format, Setting, Symbols, UnknownName};
pub use place::Place;
pub use problem::{Problem, ProblemKind};
pub use reader::{ReadOptions, Reader, Record, read_answer, read_board, read_puzzle};

/// What the command and the packages use beyond the promised API. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::binding::Binder;
    pub use crate::cells::alphabet::Alphabet;
    pub use crate::cells::numbers::{ArrayLayout, NumberError, decode_numbers};
    pub use crate::chunk::{Chunk, Heading, Label, Record};
    pub use crate::chunk_reader::ChunkReader;
    pub use crate::formula::unguarded;
    pub use crate::notes::{MARKS_LEFT_OUT, Notes};
    pub use crate::options::{AnswerSource, Options, Target};
    pub use crate::questions::group_of;
    pub use crate::single::{OneBoard, Replies, read_answer, read_one, read_replies};
    pub use crate::storage::ReadSeek;
    pub use crate::unwrap::buffer::decode;
    pub use crate::unwrap::stream::Stream;
    pub use crate::variant::field::{object_of as rules_object, of_rules as rules_field};
    pub use crate::variant::map::read as read_regions;
    pub use crate::variant::{combined as combined_rules, span_in as variant_span};
    pub use crate::write::{
        TableColumns, write_board, write_field, write_header, write_line, write_puzzle, write_rules,
    };
}
