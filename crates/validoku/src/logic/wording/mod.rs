//! A step in words that need no knowledge of its technique: what to look at, why that matters, and what follows.

mod chains;
mod names;
mod patterns;
mod rules;
mod uniqueness;

use super::step::Pattern;
use super::{Claim, Step};
use crate::phrases::{all_of, joined, standard_symbol};
use crate::shape::MAX_SIZE;
use crate::variant::in_regions;
use crate::{Cell, Digits};

/// A part of a step's reason: see [`Step::sentences_with`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sentence {
    /// The words, with their full stop.
    pub text: String,
    /// In a chain, the claim that it comes to.
    pub claim: Option<Claim>,
    /// Whether that claim is only supposed, and so starts a chain.
    pub is_supposed: bool,
}

impl Sentence {
    fn plain(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            claim: None,
            is_supposed: false,
        }
    }
}

impl Step {
    /// Why the step is right, in a few sentences, with digits in the standard symbols.
    ///
    /// It is for people, and its wording may change.
    pub fn reason(&self) -> String {
        let sentences = self.sentences_with(standard_symbol).into_iter();
        Vec::from_iter(sentences.map(|sentence| sentence.text)).join(" ")
    }

    /// The same in parts, with each digit written as `symbol` says.
    ///
    /// There is a part for each link of a chain. The last is the conclusion.
    pub fn sentences_with(&self, symbol: impl Fn(u8) -> String) -> Vec<Sentence> {
        let teller = Teller {
            step: self,
            symbol: &symbol,
        };
        let mut sentences = match &self.pattern {
            Pattern::Chains { argument, branches } => teller.chains(*argument, branches),
            _ => teller.grounds().into_iter().map(Sentence::plain).collect(),
        };
        sentences.push(Sentence::plain(teller.conclusion()));
        for sentence in sentences.iter_mut().filter(|_| self.in_regions) {
            sentence.text = in_regions(&sentence.text);
        }
        sentences
    }
}

/// Words one step.
#[derive(Clone, Copy)]
struct Teller<'a> {
    step: &'a Step,
    symbol: &'a dyn Fn(u8) -> String,
}

impl Teller<'_> {
    fn digit(self, digit: u8) -> String {
        (self.symbol)(digit)
    }

    fn digits(self, digits: Digits) -> impl Iterator<Item = String> {
        digits.iter().map(move |digit| self.digit(digit))
    }

    /// "5 in r1c1 and r1c2, and 6 and 7 in r1c3". Digits with the same cells go together.
    fn candidates(self, candidates: &[(Cell, u8)]) -> String {
        let mut groups: Vec<(Vec<String>, Vec<Cell>)> = Vec::new();
        for digit in 1..=MAX_SIZE as u8 {
            let own = candidates.iter().filter(|candidate| candidate.1 == digit);
            let cells = Vec::from_iter(own.map(|candidate| candidate.0));
            match groups.iter_mut().find(|group| group.1 == cells) {
                Some(group) => group.0.push(self.digit(digit)),
                None if cells.is_empty() => {}
                None => groups.push((vec![self.digit(digit)], cells)),
            }
        }
        let phrase = |(digits, cells)| format!("{} in {}", all_of(digits), all_of(cells));
        joined(groups.into_iter().map(phrase), ", and ")
    }

    fn conclusion(self) -> String {
        match (self.step.place, &self.step.pattern) {
            (Some((cell, digit)), _) => format!("So {cell} is {}.", self.digit(digit)),
            (_, Pattern::Rule(used)) if self.has_told_what_is_left(used) => {
                let mut cells = Vec::from_iter(self.step.remove.iter().map(|removed| removed.0));
                cells.dedup();
                format!("So cross out the other digits in {}.", all_of(cells))
            }
            _ => format!("So cross out {}.", self.candidates(&self.step.remove)),
        }
    }
}

/// A small number in letters, so that it is not taken for a digit of the board.
fn in_letters(count: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six"];
    words
        .get(count)
        .map_or(count.to_string(), |&word| word.into())
}
