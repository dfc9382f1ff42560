//! The letters that tie the sentences of a chain to the candidates on the grid.

use crate::draw::{Arrow, Candidate, Emphasis};
use validoku::logic::{Sentence, Step};

/// Each candidate that a sentence comes to, with its letter. A chain that runs out of letters goes on without.
pub(super) struct Labels(pub(super) Vec<(Candidate, char)>);

impl Labels {
    pub(super) fn of(step: &Step, sentences: &[Sentence]) -> Self {
        let is_free = |letter: &char| !letter.eq_ignore_ascii_case(&Emphasis::Removed.sign());
        let mut letters = ('a'..='z').chain('A'..='Z').filter(is_free);
        let mut labels = Self(Vec::new());
        for claim in sentences.iter().filter_map(|sentence| sentence.claim) {
            let candidate = (claim.cell, claim.digit);
            // A terminal has room for one sign under a candidate, so the conclusion's serves as its letter.
            let label = match labels.get(candidate) {
                Some(_) => None,
                None if step.place == Some(candidate) => Some(Emphasis::Placed.sign()),
                None if step.remove.contains(&candidate) => Some(Emphasis::Removed.sign()),
                None => letters.next(),
            };
            labels.0.extend(label.map(|label| (candidate, label)));
        }
        labels
    }

    fn get(&self, candidate: Candidate) -> Option<char> {
        let found = self.0.iter().find(|labelled| labelled.0 == candidate);
        found.map(|&(_, label)| label)
    }

    /// What stands before a sentence: the link by which it is reached, and its letter.
    pub(super) fn tag(&self, sentence: &Sentence) -> String {
        let Some(claim) = sentence.claim else {
            return String::new();
        };
        let label = self.get((claim.cell, claim.digit)).unwrap_or(' ');
        match sentence.is_supposed {
            true => label.to_string(),
            false => format!("{} {label}", Arrow::sign(claim.holds)),
        }
    }
}
