//! The rating scale, done the long way.
