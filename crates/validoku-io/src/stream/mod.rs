//! Working through inputs of any length on many threads, in input order and in bounded memory.
//!
//! Every thread runs the same loop: read the next batch under a lock, work on it, and hand in the result. Whoever
//! hands in the oldest open batch also delivers it, with any later ones that are waiting. So no thread only reads or
//! only writes, and one thread alone hands nothing over.

mod batch;
mod in_memory;
mod input;
mod inputs;
mod label_file;
mod pace;
mod pause;
mod queue;
mod workers;

pub use batch::Batch;
pub use in_memory::InMemory;
pub use input::Input;
pub use inputs::Inputs;
pub use pace::{Effort, Lap};
pub use workers::{BatchProducer, Flush, Stopped, Workers};
