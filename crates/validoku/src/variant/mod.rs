//! The rules of variant Sudoku, and the engine for them.
//!
//! ```
//! use validoku::variant::{Line, NamedRule, Rule, Rules};
//! use validoku::{Cell, Shape};
//!
//! let cells = vec![Cell::new(0, 0), Cell::new(0, 1), Cell::new(0, 2)];
//! let rules = Rules::classic(Shape::CLASSIC).with([
//!     Rule::Named(NamedRule::Diagonal),
//!     Rule::KillerCage { cells: cells.clone(), sum: Some(7) },
//!     Rule::Line { kind: Line::Thermometer, cells },
//! ])?;
//! assert_eq!(rules.list()[1].key(), "killercage");
//! # Ok::<(), validoku::variant::RuleError>(())
//! ```

mod constraint;
mod engine;
mod error;
mod line;
mod lower;
mod named;
mod outside;
mod regions;
mod rule;
mod rules;
mod validate;
mod violation;
mod wording;

pub(crate) use engine::Search;
pub use error::RuleError;
pub use line::Line;
pub use named::NamedRule;
pub use outside::{Direction, Side};
pub use regions::Regions;
pub use rule::Rule;
pub use rules::Rules;
pub use violation::Violation;
pub(crate) use wording::in_regions;
