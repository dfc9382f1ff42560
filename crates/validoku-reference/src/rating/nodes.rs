//! What all chains share: their nodes and links, their value, and the choice among them.

use super::position::{count, members};
use super::{Candidate, Position, Step};

/// The claim that a candidate is true (on) or false (off).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Node {
    pub(super) candidate: Candidate,
    pub(super) is_on: bool,
}

/// Where a link lies: in one cell (Y), or among a digit's places in a house (X).
#[derive(Clone, Copy)]
pub(super) enum Link {
    Cell,
    House(usize),
}

/// Which links a chain may use. A true candidate always switches off its digit in its peers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Links {
    X,
    Y,
    Both,
}

impl Link {
    /// The candidates that it joins, of which exactly one is true.
    pub(super) fn options(self, position: &Position, (cell, digit): Candidate) -> Vec<Candidate> {
        match self {
            Self::Cell => Vec::from_iter(members(position.marks[cell]).map(|other| (cell, other))),
            Self::House(house) => {
                let all = position.houses[house].iter().map(|&other| (other, digit));
                all.filter(|&option| position.has(option)).collect()
            }
        }
    }
}

impl Node {
    pub(super) fn new(candidate: Candidate, is_on: bool) -> Self {
        Self { candidate, is_on }
    }

    pub(super) fn opposite(self) -> Self {
        Self::new(self.candidate, !self.is_on)
    }

    /// A number of its own, below [`Node::limit`].
    pub(super) fn index(self, position: &Position) -> usize {
        let (cell, digit) = self.candidate;
        (cell * position.grid.size() + digit - 1) * 2 + usize::from(self.is_on)
    }

    pub(super) fn limit(position: &Position) -> usize {
        position.grid.size().pow(3) * 2
    }

    /// The nodes that follow from it at once, each with the first link that leads there.
    pub(super) fn consequences(self, position: &Position, links: Links) -> Vec<(Self, Link)> {
        let cell = self.candidate.0;
        let in_cell = links != Links::X && (self.is_on || count(position.marks[cell]) == 2);
        let houses = position.houses_of[cell].map(Link::House).into_iter();
        let houses = houses.filter(|_| self.is_on || links != Links::Y);
        let mut found: Vec<(Self, Link)> = Vec::new();
        for link in in_cell.then_some(Link::Cell).into_iter().chain(houses) {
            let options = link.options(position, self.candidate);
            if self.is_on || options.len() == 2 {
                for next in options.into_iter().map(|c| Self::new(c, !self.is_on)) {
                    if next != self.opposite() && found.iter().all(|&(known, _)| known != next) {
                        found.push((next, link));
                    }
                }
            }
        }
        found
    }

    /// The step that makes it so. Its value is left to [`Choice::offer`].
    pub(super) fn step(self, technique: &'static str) -> Option<Step> {
        match self.is_on {
            true => Some(Step::placing(technique, 0, self.candidate)),
            false => Step::removing(technique, 0, vec![self.candidate]),
        }
    }
}

/// The kinds of chain, in the order that breaks a tie.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Kind {
    EitherWay,
    X,
    Y,
    Mixed,
    EveryDigit,
    EveryPlace,
    Contradiction,
}

/// The best step so far: the lowest in value, then in size, then in kind, then the first.
#[derive(Default)]
pub(super) struct Choice(Option<((f64, usize, Kind), Step)>);

impl Choice {
    pub(super) fn offer(&mut self, step: Option<Step>, base: f64, size: usize, kind: Kind) {
        let limits = (0..20).flat_map(|doublings| [4 << doublings, 6 << doublings]);
        // The scale compares the values as they come out in floating point.
        let length = (limits.take_while(|limit| size > limit + 2)).fold(0.0, |sum, _| sum + 0.1);
        let rank = (base + length, size, kind);
        if let Some(mut step) = step
            && self.0.as_ref().is_none_or(|(best, _)| rank < *best)
        {
            step.value = (rank.0 * 10.0).round() as usize;
            self.0 = Some((rank, step));
        }
    }

    pub(super) fn step(self) -> Option<Step> {
        self.0.map(|(_, step)| step)
    }
}
