//! An explanation as text and as a picture.

mod advice;
mod data;
mod picture;
mod typos;

use crate::draw::Picture;
use crate::wording::{SpellDigit, counted, standard_symbol};
use validoku::explain::Game;
use validoku::{Board, Budget, Explanation, Puzzle, Verdict};

/// An explanation, with what it takes to show it.
#[derive(Clone, Copy)]
pub struct Explained<'a> {
    /// The board that was explained.
    pub board: &'a Board,
    /// For a game, its puzzle, so that givens look different from entries.
    pub givens: Option<&'a Board>,
    /// The whole puzzle, whose pencil marks are drawn. For a game, it is that of the givens.
    pub puzzle: Option<&'a Puzzle>,
    /// The whole game, whose notes are drawn.
    pub game: Option<&'a Game>,
    /// What was found.
    pub explanation: &'a Explanation,
    /// How to write digits.
    pub spell: SpellDigit<'a>,
    /// `Some` shows solutions. A game's explanation has none, so one is searched for within this budget.
    pub reveal: Option<&'a Budget>,
}

impl<'a> Explained<'a> {
    /// A board on its own, in the standard symbols, with no solution shown.
    pub fn new(board: &'a Board, explanation: &'a Explanation) -> Self {
        Self {
            board,
            givens: None,
            puzzle: None,
            game: None,
            explanation,
            spell: &standard_symbol,
            reveal: None,
        }
    }

    /// As [`new`](Self::new), for a puzzle.
    pub fn of_puzzle(puzzle: &'a Puzzle, explanation: &'a Explanation) -> Self {
        Self {
            puzzle: Some(puzzle),
            ..Self::new(puzzle.board(), explanation)
        }
    }

    /// As [`new`](Self::new), for a game.
    pub fn of_game(game: &'a Game, explanation: &'a Explanation) -> Self {
        Self {
            board: game.board(),
            givens: Some(game.givens().board()),
            game: Some(game),
            ..Self::of_puzzle(game.givens(), explanation)
        }
    }

    /// The reason in one short sentence, which leaves any forced moves to [`steps`](Self::steps).
    pub fn reason(&self) -> String {
        match &self.chain()[..] {
            [] => self.explanation.reason_with(self.spell),
            [moves @ .., dead_end] => {
                let moves = counted(moves.len() as u64, "forced move");
                format!("after {moves}, {dead_end}")
            }
        }
    }

    /// The numbered lines of a proof by forced moves. Any other reason has none.
    pub fn steps(&self) -> Vec<String> {
        let chain = self.chain();
        let line = |(number, sentence)| {
            let lead = if number == chain.len() { "Now " } else { "" };
            format!("{number}. {lead}{sentence}.")
        };
        (1..).zip(&chain).map(line).collect()
    }

    /// The sentences of the proof, if it has forced moves.
    fn chain(&self) -> Vec<String> {
        let proof = self.explanation.proof.as_ref();
        proof
            .filter(|proof| !proof.steps.is_empty())
            .map_or_else(Vec::new, |proof| proof.sentences_with(self.spell))
    }

    /// The verdict as the start of a sentence.
    pub fn headline(&self) -> &'static str {
        let found = self.explanation;
        let is_sound = found.changed.is_empty() && found.mistakes.is_empty();
        match (found.givens, found.verdict) {
            (Some(Verdict::Invalid | Verdict::Unsolvable), _) => "The puzzle is at fault",
            (Some(_), _) if found.solved => "The game is solved",
            (Some(_), _) if is_sound && !found.bad_notes.is_empty() => "The notes have gone wrong",
            (Some(_), _) if is_sound => "The game is on course",
            (Some(_), _) => "The game has gone wrong",
            (None, _) if found.solved => "The board is solved",
            (None, Verdict::Unique) => "The board is unique",
            (None, Verdict::Multiple) => "The board has multiple solutions",
            (None, Verdict::Unsolvable) => "The board is unsolvable",
            (None, Verdict::Invalid) => "The board is invalid",
        }
    }

    /// What follows the reason in text: the highlighted grid, or two for two solutions, the steps and the advice.
    pub fn details(&self, colour: bool) -> String {
        let draw = |picture: Picture| picture.to_terminal(self.spell, colour);
        let grids = self
            .terminal_pictures()
            .into_iter()
            .map(|picture| draw(self.with_marks(picture)));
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

    /// An SVG document of the highlighted grid, with its legend, the reason, the steps and the likeliest fix.
    /// `origin` says where the board is from.
    pub fn to_svg(&self, origin: Option<&str>) -> String {
        let mut caption = vec![sentence_case(&self.reason()) + "."];
        caption.extend(self.steps());
        let likeliest = self.corrections().into_iter().next();
        caption.extend(likeliest.map(|edit| format!("Try this fix first: {edit}.")));
        caption.extend(origin.map(|origin| format!("From {origin}")));
        self.with_marks(self.picture())
            .to_svg(self.spell, self.headline(), &caption.join("\n"))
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
