//! A hint as text and as a picture, at each of three levels.

mod data;
mod evidence;
mod labels;
mod picture;
mod position;
mod scenes;

use crate::draw::{Arrow, Panel, Picture, document};
use crate::wording::{self, SpellDigit, counted, listed, standard_symbol};
use position::Position;
use validoku::explain::Game;
use validoku::logic::Hint;
use validoku::{Cell, Puzzle};

const PAGE_WIDTH: usize = 80;

/// How much of a hint is given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Where to look.
    Nudge,
    /// That, and what to look for.
    Technique,
    /// The pattern, the reason and the digit.
    Full,
}

impl Level {
    /// Every level, least first.
    pub const ALL: [Self; 3] = [Self::Nudge, Self::Technique, Self::Full];

    /// Its word.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Nudge => "nudge",
            Self::Technique => "technique",
            Self::Full => "full",
        }
    }
}

/// A hint, with what it takes to show it.
#[derive(Clone, Copy)]
pub struct Hinted<'a> {
    /// The puzzle, or a game's givens.
    puzzle: &'a Puzzle,
    game: Option<&'a Game>,
    /// What was found.
    pub hint: &'a Hint,
    /// How to write digits.
    pub spell: SpellDigit<'a>,
    /// How much to give away.
    pub level: Level,
}

/// A picture, and the words above and below it.
struct Scene {
    heading: Option<String>,
    picture: Picture,
    /// Each with its tag, which for a link of a chain is its arrow and label.
    paragraphs: Vec<(String, String)>,
}

impl<'a> Hinted<'a> {
    /// The whole hint for a puzzle, in the standard symbols.
    pub fn of_puzzle(puzzle: &'a Puzzle, hint: &'a Hint) -> Self {
        Self {
            puzzle,
            game: None,
            hint,
            spell: &standard_symbol,
            level: Level::Full,
        }
    }

    /// The same for a game.
    pub fn of_game(game: &'a Game, hint: &'a Hint) -> Self {
        Self {
            game: Some(game),
            ..Self::of_puzzle(game.givens(), hint)
        }
    }

    /// Whether the hint is for a game.
    pub fn is_game(&self) -> bool {
        self.game.is_some()
    }

    /// The hint in one sentence, without its full stop.
    pub fn headline(&self) -> String {
        let hint = self.hint;
        let steps = counted(hint.steps.len() as u64, "step");
        match (hint.steps.last().and_then(|step| step.place), hint.verdict) {
            (Some(_), _) if self.has_several_digits() => {
                format!("The rest of the puzzle takes {steps}")
            }
            (Some((cell, digit)), _) if self.level == Level::Full => {
                let more = if hint.steps.len() > 1 {
                    format!(", and takes {steps}")
                } else {
                    String::new()
                };
                format!("The next digit is {} in {cell}{more}", (self.spell)(digit))
            }
            (Some(_), _) => format!("The next digit takes {steps}"),
            _ if !self.repairs().is_empty() => {
                "The game has gone wrong, so there is no hint yet".into()
            }
            _ if hint.solved => "The puzzle is solved".into(),
            (_, verdict) => {
                let reason = wording::reason(verdict.into(), &self.start().to_puzzle(), self.spell);
                let sentence = wording::sentence(verdict.into(), reason, false);
                format!("There is no hint. {}", sentence.trim_end_matches('.'))
            }
        }
    }

    /// What follows the headline in text: each grid, with its heading and its words.
    pub fn details(&self, colour: bool) -> String {
        let mut text = String::new();
        for scene in self.scenes() {
            text.extend(scene.heading.map(|heading| format!("\n{heading}\n")));
            text += &scene.picture.to_terminal(self.spell, colour);
            for (tag, words) in &scene.paragraphs {
                let lead = if tag.is_empty() {
                    String::new()
                } else {
                    format!("{tag:>5}  ")
                };
                let indent = " ".repeat(lead.chars().count());
                let options = textwrap::Options::new(PAGE_WIDTH)
                    .word_splitter(textwrap::WordSplitter::NoHyphenation);
                text += &(textwrap::fill(
                    words,
                    options.initial_indent(&lead).subsequent_indent(&indent),
                ) + "\n");
            }
        }
        text
    }

    /// The headline and the [`details`](Self::details), without colour.
    pub fn to_text(&self) -> String {
        format!("{}.\n{}", self.headline(), self.details(false))
    }

    /// An SVG document, with each grid below the one before. `origin` says where the board is from.
    pub fn to_svg(&self, origin: Option<&str>) -> String {
        let (headline, mut scenes) = (self.headline(), self.scenes());
        if let (Some(last), Some(origin)) = (scenes.last_mut(), origin) {
            last.paragraphs
                .push((String::new(), format!("From {origin}")));
        }
        let is_large = scenes.iter().any(|scene| scene.picture.has_candidates());
        let panel = |scene: &Scene| {
            let lines = scene.paragraphs.iter().map(|(tag, words)| {
                let tag = tag
                    .replace(Arrow::sign(true), "⇒")
                    .replace(Arrow::sign(false), "→");
                format!("{tag}\t{words}\n")
            });
            let heading = scene.heading.as_ref().unwrap_or(&headline);
            scene
                .picture
                .to_panel(self.spell, heading, &String::from_iter(lines), is_large)
        };
        document(
            &headline,
            &Vec::<Panel>::from_iter(scenes.iter().map(panel)),
        )
    }

    fn start(&self) -> Position {
        Position::new(self.puzzle, self.game)
    }

    fn has_several_digits(&self) -> bool {
        self.hint
            .steps
            .iter()
            .filter(|step| step.place.is_some())
            .count()
            > 1
    }

    /// What a player must mend before there is a hint. It names cells, and never a digit.
    fn repairs(&self) -> Vec<String> {
        let hint = self.hint;
        let entries = hint
            .mistakes
            .iter()
            .filter(|cell| !hint.changed.contains(cell));
        let repairs = [
            ("Put back the given in", hint.changed.clone(), ""),
            (
                "Take back what you wrote in",
                entries.copied().collect(),
                "",
            ),
            (
                "Go over your notes in",
                hint.bad_notes.clone(),
                ": they have lost the right digit",
            ),
        ];
        let sentence = |(what, cells, why): (&str, Vec<Cell>, &str)| {
            (!cells.is_empty()).then(|| format!("{what} {}{why}.", listed(&cells)))
        };
        repairs.into_iter().filter_map(sentence).collect()
    }
}
