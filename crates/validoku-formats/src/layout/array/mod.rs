//! NumPy's arrays: one in an `.npy` file, or several in an `.npz`.

mod boards;
#[cfg(feature = "archives")]
pub mod bundle;
mod data;
mod element;

pub use boards::Array;
