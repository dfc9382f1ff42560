//! `hint`.
