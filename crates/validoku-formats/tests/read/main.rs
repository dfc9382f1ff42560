//! The readers, from the outside: bytes in, and records or a message out.

mod account;
mod answers;
mod binary;
mod columns;
mod damage;
mod dialects;
mod fast_path;
mod files;
mod layouts;
mod limits;
mod lists;
mod remnants;
mod round_trip;
mod support;
