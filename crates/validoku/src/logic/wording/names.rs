//! What each technique is called and what it means, with no word about any one puzzle.

use crate::logic::Technique;

impl Technique {
    /// Its name within a sentence, such as `hidden single` or `X-wing`.
    ///
    /// It is for people, and may change.
    pub fn plain_name(self) -> String {
        match self {
            Self::XWing => "X-wing",
            Self::XyWing => "XY-wing",
            Self::XyzWing => "XYZ-wing",
            Self::XCycle => "X-cycle",
            Self::YCycle => "Y-cycle",
            Self::XChain => "X-chain",
            Self::Nishio => "Nishio",
            Self::Bug => "bivalue universal grave",
            Self::DynamicForcingChainsPlus => "dynamic forcing chains with patterns",
            Self::Rule => "variant rule",
            Self::Search => "trial and error",
            _ => return self.as_str().replace('_', " "),
        }
        .into()
    }

    /// What to look for, in a sentence or two.
    ///
    /// It is for people, and its wording may change.
    pub const fn meaning(self) -> &'static str {
        match self {
            Self::FullHouse => {
                "A row, column or box has only one blank left, which takes the missing digit."
            }
            Self::HiddenSingle => "A digit has only one place left in a row, column or box.",
            Self::DirectPointing => {
                "A digit's places in a box all lie in one line. That keeps it out of the rest of the line, and leaves it one place in another box."
            }
            Self::DirectClaiming => {
                "A digit's places in a row or column all lie in one box. That keeps it out of the rest of the box, and leaves it one place in another line."
            }
            Self::DirectHiddenPair => {
                "Two digits have the same two places in a row, column or box. That keeps a third digit out of them, and leaves it one place."
            }
            Self::NakedSingle => "A cell has only one digit left that it can take.",
            Self::DirectHiddenTriple => {
                "Three digits have three places between them in a row, column or box. That keeps a fourth digit out of them, and leaves it one place."
            }
            Self::Pointing => {
                "A digit's places in a box all lie in one row or column, which keeps it out of the rest of that line."
            }
            Self::Claiming => {
                "A digit's places in a row or column all lie in one box, which keeps it out of the rest of that box."
            }
            Self::NakedPair => {
                "Two cells of a row, column or box can only hold the same two digits, so no other cell there can."
            }
            Self::NakedTriple => {
                "Three cells of a row, column or box have only three digits between them, so no other cell there can hold those."
            }
            Self::NakedQuad => {
                "Four cells of a row, column or box have only four digits between them, so no other cell there can hold those."
            }
            Self::HiddenPair => {
                "Two digits have the same two places in a row, column or box, so no other digit fits in those cells."
            }
            Self::HiddenTriple => {
                "Three digits have three places between them in a row, column or box, so no other digit fits in those cells."
            }
            Self::HiddenQuad => {
                "Four digits have four places between them in a row, column or box, so no other digit fits in those cells."
            }
            Self::XWing => {
                "A digit's places in two lines all lie in two lines that cross them, which keeps it out of the rest of those."
            }
            Self::Swordfish => {
                "A digit's places in three lines all lie in three lines that cross them, which keeps it out of the rest of those."
            }
            Self::Jellyfish => {
                "A digit's places in four lines all lie in four lines that cross them, which keeps it out of the rest of those."
            }
            Self::XyWing => {
                "A cell has two candidates, and each forces the same third digit into another cell. No cell in reach of both those cells can have it."
            }
            Self::XyzWing => {
                "A cell has three candidates, and two of them force the third into another cell. No cell in reach of all three cells can have it."
            }
            Self::UniqueRectangle => {
                "Four cells at the corners of a rectangle share two candidates. They cannot hold only those, which could then trade places and give a second solution."
            }
            Self::UniqueLoop => {
                "A loop of six cells or more shares two candidates. They cannot hold only those, which could then trade places and give a second solution."
            }
            Self::Bug => {
                "Nearly every blank has just two candidates. If all did, the puzzle could not have exactly one solution, so one of the extra candidates is right."
            }
            Self::AlignedPairExclusion => {
                "Go through the ways to fill two cells, and drop those that leave a nearby cell with no digit. A candidate in none of the rest is wrong."
            }
            Self::AlignedTripletExclusion => {
                "Go through the ways to fill three cells, and drop those that leave a nearby cell with no digit. A candidate in none of the rest is wrong."
            }
            Self::XCycle => {
                "Follow one digit round a loop of places that are right and wrong by turns. A cell in reach of one of each kind cannot have it."
            }
            Self::YCycle => {
                "Follow a loop of cells that have two candidates each, where each cell settles the next. A digit that two of them share goes in one of the two."
            }
            Self::MixedCycle => {
                "Follow a loop of candidates that are right and wrong by turns. A cell in reach of one of each kind, for the same digit, cannot have it."
            }
            Self::XChain => {
                "Suppose that a digit is, or is not, in a cell. Follow that one digit from place to place, until you come to the opposite."
            }
            Self::MixedChain => {
                "Suppose that a candidate is right, or wrong. Follow what that forces, one link after another, until you come to the opposite."
            }
            Self::Nishio => {
                "Suppose that a digit is, or is not, in a cell. Fill in that one digit wherever it is then forced, until it clashes."
            }
            Self::CellForcingChains => {
                "Try each candidate of a cell in turn. Whatever follows from all of them is true."
            }
            Self::RegionForcingChains => {
                "Try each place for a digit in a row, column or box in turn. Whatever follows from all of them is true."
            }
            Self::DynamicForcingChains => {
                "Make a guess, and pencil in all that it forces. A guess that clashes is wrong, and whatever follows from every possible guess is true."
            }
            Self::DynamicForcingChainsPlus => {
                "Make a guess, and pencil in all that it forces, with the help of pairs and other simple patterns. A guess that clashes is wrong, and whatever follows from every possible guess is true."
            }
            Self::Rule => {
                "Take one of the puzzle's own rules, and see which digits cannot keep it."
            }
            Self::InniesAndOuties => {
                "Every row, column and box has the same sum. Compare it with the sums of the cages there, and the difference belongs to a few cells."
            }
            Self::Search => {
                "None of the techniques leads to a digit. Try the candidates of a cell that has few, and see which lets the puzzle be finished."
            }
        }
    }
}
