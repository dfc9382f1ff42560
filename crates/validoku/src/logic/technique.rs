//! The names of the techniques. Users store them, so none can ever change.

use std::fmt;

/// A way to place a digit or rule one out. It prints as its name, such as `hidden_single`, and sorts in the order of
/// the scale. `docs/techniques.md` explains each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Technique {
    /// The last blank of a unit.
    FullHouse,
    /// A digit with one place in a unit.
    HiddenSingle,
    /// Pointing that leaves a hidden single.
    DirectPointing,
    /// Claiming that leaves a hidden single.
    DirectClaiming,
    /// A hidden pair that leaves a hidden single.
    DirectHiddenPair,
    /// A cell with one candidate.
    NakedSingle,
    /// A hidden triple that leaves a hidden single.
    DirectHiddenTriple,
    /// A digit whose places in a box lie in one line.
    Pointing,
    /// A digit whose places in a line lie in one box.
    Claiming,
    /// Two cells of a unit with two digits between them.
    NakedPair,
    /// A digit whose places in two lines lie in two lines across them.
    XWing,
    /// Two digits with two places between them in a unit.
    HiddenPair,
    /// As a naked pair, with three.
    NakedTriple,
    /// As an X-wing, with three.
    Swordfish,
    /// As a hidden pair, with three.
    HiddenTriple,
    /// A cell of two candidates, each of which forces one digit into a cell that it sees.
    XyWing,
    /// As an XY-wing, where the first cell may take that digit too.
    XyzWing,
    /// Four cells that must not be left with the same two digits, which could trade places.
    UniqueRectangle,
    /// As a unique rectangle, with six cells or more.
    UniqueLoop,
    /// As a naked pair, with four.
    NakedQuad,
    /// As an X-wing, with four.
    Jellyfish,
    /// As a hidden pair, with four.
    HiddenQuad,
    /// A bivalue universal grave: the blanks must not all be left with two candidates that could trade places.
    Bug,
    /// Every way to fill two cells, less those that leave a third with no digit.
    AlignedPairExclusion,
    /// A closed chain on one digit.
    XCycle,
    /// A closed chain through cells of two candidates.
    YCycle,
    /// A chain on one digit that refutes its own start.
    XChain,
    /// A closed chain with links of both kinds.
    MixedCycle,
    /// A chain with links of both kinds that refutes its own start.
    MixedChain,
    /// As an aligned pair exclusion, with three.
    AlignedTripletExclusion,
    /// A trial of one digit alone that ends in a contradiction.
    Nishio,
    /// Chains from each candidate of a cell to one conclusion.
    CellForcingChains,
    /// Chains from each place of a digit in a unit to one conclusion.
    RegionForcingChains,
    /// Forcing chains whose links may rest on several earlier ones.
    DynamicForcingChains,
    /// Dynamic forcing chains that may also use pointing, claiming, pairs and X-wings.
    DynamicForcingChainsPlus,
    /// What one variant rule rules out.
    Rule,
    /// The sum that killer cages leave over in some units, or have outside them.
    InniesAndOuties,
    /// No technique: the digit is the solution's.
    Search,
}

impl Technique {
    /// Its name, in lower case with underscores.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::FullHouse => "full_house",
            Self::HiddenSingle => "hidden_single",
            Self::DirectPointing => "direct_pointing",
            Self::DirectClaiming => "direct_claiming",
            Self::DirectHiddenPair => "direct_hidden_pair",
            Self::NakedSingle => "naked_single",
            Self::DirectHiddenTriple => "direct_hidden_triple",
            Self::Pointing => "pointing",
            Self::Claiming => "claiming",
            Self::NakedPair => "naked_pair",
            Self::XWing => "x_wing",
            Self::HiddenPair => "hidden_pair",
            Self::NakedTriple => "naked_triple",
            Self::Swordfish => "swordfish",
            Self::HiddenTriple => "hidden_triple",
            Self::XyWing => "xy_wing",
            Self::XyzWing => "xyz_wing",
            Self::UniqueRectangle => "unique_rectangle",
            Self::UniqueLoop => "unique_loop",
            Self::NakedQuad => "naked_quad",
            Self::Jellyfish => "jellyfish",
            Self::HiddenQuad => "hidden_quad",
            Self::Bug => "bug",
            Self::AlignedPairExclusion => "aligned_pair_exclusion",
            Self::XCycle => "x_cycle",
            Self::YCycle => "y_cycle",
            Self::XChain => "x_chain",
            Self::MixedCycle => "mixed_cycle",
            Self::MixedChain => "mixed_chain",
            Self::AlignedTripletExclusion => "aligned_triplet_exclusion",
            Self::Nishio => "nishio",
            Self::CellForcingChains => "cell_forcing_chains",
            Self::RegionForcingChains => "region_forcing_chains",
            Self::DynamicForcingChains => "dynamic_forcing_chains",
            Self::DynamicForcingChainsPlus => "dynamic_forcing_chains_plus",
            Self::Rule => "rule",
            Self::InniesAndOuties => "innies_and_outies",
            Self::Search => "search",
        }
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
