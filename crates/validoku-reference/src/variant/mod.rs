//! Whether a full grid keeps each variant rule.
