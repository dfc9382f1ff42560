//! The readers, from the outside: bytes in, and records or a message out.

mod account;
mod answers;
mod binary;
mod columns;
mod containers;
mod damage;
mod dialects;
mod documents;
mod fast_path;
mod files;
mod layouts;
mod limits;
mod lists;
mod marks;
mod markup;
mod notes;
mod records;
mod remnants;
mod round_trip;
mod strays;
mod support;
mod templates;
mod variants;
