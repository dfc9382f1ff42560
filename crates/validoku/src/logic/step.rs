//! A step of reasoning as data: what it concludes, and the pattern that it rests on.

use super::rules::RuleUse;
use super::{Rating, Technique};
use crate::{Cell, Digits, Unit};

/// One use of a technique. It either places a digit or removes candidates.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The technique.
    pub technique: Technique,
    /// Its value on the scale. That of a chain grows with its length.
    pub rating: Rating,
    /// The digit that it places, if any.
    pub place: Option<(Cell, u8)>,
    /// The candidates that it rules out, in reading order. Those that a placed digit displaces are not listed.
    pub remove: Vec<(Cell, u8)>,
    /// The cells of the pattern, each once.
    pub cells: Vec<Cell>,
    pub(crate) pattern: Pattern,
    /// For each node of its branches whose cause is a pattern, in order, that pattern.
    pub(crate) nested: Vec<Step>,
    /// Whether [`Unit::Box`] stands for a region of a jigsaw.
    pub(crate) in_regions: bool,
}

/// What a step rests on, beyond its cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Pattern {
    /// A full house or a hidden single. The one cell is the digit's only place in the unit.
    OnlyPlace { unit: Unit },
    /// A naked single.
    OnlyDigit,
    /// The cells are the digit's places in `base`, and all lie in `cover`. If the step places a digit, `then` is the
    /// unit that is left with one place.
    Locked {
        digit: u8,
        base: Unit,
        cover: Unit,
        then: Option<Unit>,
    },
    /// The cells hold only these digits.
    NakedSet { unit: Unit, digits: Digits },
    /// The digits have only these cells. If the step places a digit, that is left with one place in the unit.
    HiddenSet { unit: Unit, digits: Digits },
    /// The cells are the digit's places in the `base` lines, and all lie in the `cover` lines.
    Fish {
        digit: u8,
        base: Vec<Unit>,
        cover: Vec<Unit>,
    },
    /// The cells are the pivot and its two wings. Each wing has `digit` and its own one of `triggers`.
    Wing { digit: u8, triggers: [u8; 2] },
    /// The cells, in the order of the loop, all have both `digits`. Some also have `extras`, one of which must be true.
    Loop {
        digits: Digits,
        extras: Vec<(Cell, Digits)>,
        escape: Escape,
    },
    /// Without these `extras` every blank would have two candidates. The cells are those that have any.
    Grave {
        extras: Vec<(Cell, Digits)>,
        escape: Escape,
    },
    /// The cells are the `base` cells, then the `excluders`, which see them all. Each way to fill the base cells that
    /// uses a removed candidate repeats a digit in a unit, or takes every digit of an excluder.
    Exclusion {
        base: Vec<Cell>,
        excluders: Vec<Cell>,
    },
    /// The cells are those of the nodes.
    Chains {
        argument: Argument,
        branches: Vec<Vec<Node>>,
    },
    /// A variant rule, or a sum that cages leave over.
    Rule(Box<RuleUse>),
    /// There is no reasoning.
    Search,
}

/// What follows from the need for one of the extra candidates of a loop or a grave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Escape {
    /// Type 1: one cell has them all, and loses its other digits.
    OneCell,
    /// Type 2: they are one digit, which leaves every cell that sees them all.
    OneDigit { digit: u8 },
    /// Type 3: their cells act as one, which with the `others` holds only `digits`.
    NakedSet {
        unit: Unit,
        digits: Digits,
        others: Vec<Cell>,
    },
    /// Type 3: their cells act as one, and `digits` have only that and the `others`.
    HiddenSet {
        unit: Unit,
        digits: Digits,
        others: Vec<Cell>,
    },
    /// Type 4: `digit` must be in one of their two cells, so the other cell takes an extra.
    Confined { unit: Unit, digit: u8 },
}

/// How the branches of a chain step give its conclusion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    /// One branch, whose last node is the opposite of its first.
    Chain,
    /// One branch, whose last node is its first again. Every other node of it is true, starting from either of the
    /// first two.
    Cycle,
    /// One branch, whose last node is the opposite of an earlier one. So its first is false.
    Contradiction,
    /// A branch for a candidate being true, and one for its being false. Both end in the conclusion.
    EitherWay,
    /// A branch for each candidate of a cell. All end in the conclusion.
    EveryDigit,
    /// A branch for each place of a digit in the unit. All end in the conclusion.
    EveryPlace(Unit),
}

/// A claim in a branch: that a cell holds a digit, or that it does not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    pub(crate) cell: Cell,
    pub(crate) digit: u8,
    pub(crate) holds: bool,
    pub(crate) cause: Cause,
    /// The earlier nodes of the branch that it follows from, by index.
    pub(crate) parents: Vec<usize>,
}

/// Why a node follows from its parents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// It is the branch's first node.
    Assumed,
    /// The cell holds another digit, or has no other left.
    Cell,
    /// The digit is elsewhere in the unit, or has no other place left there.
    Unit(Unit),
    /// The parents leave a pattern of this technique, which rules the digit out.
    Pattern(Technique),
}
