//! Tests that run the real binary.

mod audit;
mod audit_files;
mod audit_sets;
mod check;
mod convert;
mod docs;
mod explain;
mod folder;
mod generate;
mod harness;
mod hint;
mod labels;
mod marks;
mod promises;
mod rate;
mod reading;
#[cfg(unix)]
mod redirection;
mod replies;
mod results;
mod score;
mod solve;
mod split;
#[cfg(target_os = "linux")]
mod system;
mod usage;
mod variant_reasons;
mod variants;
