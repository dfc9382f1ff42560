//! The columns that give a record its rules: `regions`, and `rules`, `type` or `variant`.
//!
//! Such names are used for other things too. So a value that is not understood is an error only where its column has
//! shown itself to be about rules, and one that names a variant is never passed over.

mod column;
mod said;
mod stray;

pub use column::{Kind, RuleColumn};
pub use said::Said;
