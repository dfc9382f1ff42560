//! An explanation as text and as a picture.

mod advice;
mod picture;

use crate::draw::Picture;
use crate::wording::{SpellDigit, standard_symbol};
use validoku::{Board, Explanation, Verdict};

/// An explanation, with what it takes to show it.
#[derive(Clone, Copy)]
pub struct Explained<'a> {
    /// The board that was explained.
    pub board: &'a Board,
    /// For a game, its puzzle, so that givens look different from entries.
    pub givens: Option<&'a Board>,
    /// What was found.
    pub explanation: &'a Explanation,
    /// How to write digits.
    pub spell: SpellDigit<'a>,
}

impl<'a> Explained<'a> {
    /// A board on its own, in the standard symbols.
    pub fn new(board: &'a Board, explanation: &'a Explanation) -> Self {
        Self {
            board,
            givens: None,
            explanation,
            spell: &standard_symbol,
        }
    }

    /// The reason, in these symbols.
    pub fn reason(&self) -> String {
        self.explanation.reason_with(self.spell)
    }

    /// The verdict as the start of a sentence.
    pub fn headline(&self) -> &'static str {
        let found = self.explanation;
        let is_sound = found.changed.is_empty() && found.mistakes.is_empty();
        match (found.givens, found.verdict) {
            (Some(Verdict::Invalid | Verdict::Unsolvable), _) => "The puzzle is at fault",
            (Some(_), _) if is_sound => "The game is on course",
            (Some(_), _) => "The game has gone wrong",
            (None, Verdict::Unique) => "The board is unique",
            (None, Verdict::Multiple) => "The board has multiple solutions",
            (None, Verdict::Unsolvable) => "The board is unsolvable",
            (None, Verdict::Invalid) => "The board is invalid",
        }
    }

    /// What follows the reason in text: the highlighted grid, or two for two solutions, and the advice.
    pub fn details(&self, colour: bool) -> String {
        let draw = |picture: Picture| picture.to_terminal(self.spell, colour);
        let grids = self.terminal_pictures().into_iter().map(draw);
        grids
            .chain(self.advice().into_iter().map(|line| line + "\n"))
            .collect()
    }

    /// The headline, the reason and the [`details`](Self::details), without colour.
    pub fn to_text(&self) -> String {
        format!(
            "{}: {}.\n{}",
            self.headline(),
            self.reason(),
            self.details(false)
        )
    }

    /// An SVG document of the highlighted grid, with its legend and the reason. `origin` says where the board is from.
    pub fn to_svg(&self, origin: Option<&str>) -> String {
        let caption = match origin {
            Some(origin) => format!("{}.\nFrom {origin}", self.reason()),
            None => self.reason() + ".",
        };
        self.picture()
            .to_svg(self.spell, self.headline(), &sentence_case(&caption))
    }
}

/// Gives the first word a capital, unless it is a cell's name or a digit.
fn sentence_case(text: &str) -> String {
    let first = text.split([' ', ',']).next().unwrap_or_default();
    if first.len() > 1 && first.bytes().all(|byte| byte.is_ascii_lowercase()) {
        text[..1].to_ascii_uppercase() + &text[1..]
    } else {
        text.to_owned()
    }
}
