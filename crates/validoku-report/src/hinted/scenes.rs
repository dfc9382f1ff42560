//! Which grids a hint shows, and what is said beside each.

use super::evidence::Evidence;
use super::labels::Labels;
use super::position::Position;
use super::{Hinted, Level, Scene, picture};
use crate::draw::Highlight;
use crate::wording::{capitalised, listed};
use validoku::Unit;
use validoku::logic::{Step, Technique};

fn untagged(words: String) -> (String, String) {
    (String::new(), words)
}

impl Hinted<'_> {
    pub(super) fn scenes(&self) -> Vec<Scene> {
        let scenes = match self.level {
            _ if self.hint.steps.is_empty() => vec![self.without_steps()],
            Level::Full => self.in_full(),
            _ => vec![self.without_digits()],
        };
        let Some(rules) = self.puzzle.rules() else {
            return scenes;
        };
        let under_rules = |(turn, mut scene): (usize, Scene)| {
            for (_, words) in &mut scene.paragraphs {
                *words = rules.in_own_terms(words);
            }
            if turn > 0 {
                scene.picture = scene.picture.with_rules_known();
            }
            scene
        };
        scenes.into_iter().enumerate().map(under_rules).collect()
    }

    fn without_steps(&self) -> Scene {
        let (hint, position, repairs) = (self.hint, self.start(), self.repairs());
        let played = position.to_puzzle();
        let (violations, picture) = (played.violations(), position.picture());
        let picture = picture.with_candidates(position.written);
        let fault = match violations[..] {
            [] => "a repeated digit",
            _ => "a digit that breaks a rule",
        };
        let picture = if repairs.is_empty() {
            picture
                .with_conflicts(&played.conflicts())
                .with_violations(&violations)
                .meaning(Some(Highlight::Fault), fault)
        } else {
            picture
                .highlighting(Highlight::Move, hint.changed.iter().copied())
                .highlighting(Highlight::Fault, hint.mistakes.iter().copied())
                .highlighting(Highlight::Cause, hint.bad_notes.iter().copied())
                .meaning(Some(Highlight::Move), "a given that was changed")
                .meaning(Some(Highlight::Fault), "an entry to take back")
                .meaning(
                    Some(Highlight::Cause),
                    "notes that have lost the right digit",
                )
        };
        Scene {
            heading: None,
            picture,
            paragraphs: repairs.into_iter().map(untagged).collect(),
        }
    }

    /// The two lower levels. They use no cell and no digit of a step, and work out no candidates.
    fn without_digits(&self) -> Scene {
        let (position, steps) = (self.start(), &self.hint.steps);
        let paragraph = |(turn, step): (usize, &Step)| {
            let mut words = format!("Look at {}.", listed(&where_to_look(step, &position)));
            if self.level == Level::Technique {
                words += &format!(" Technique: {}.", step.technique.plain_name());
                if steps[..turn]
                    .iter()
                    .all(|earlier| earlier.technique != step.technique)
                {
                    words += &format!(" {}", step.technique.meaning());
                }
            }
            words
        };
        let paragraphs = numbered(steps.iter().enumerate().map(paragraph).collect());
        let meaning = if paragraphs.len() > 1 {
            "where to look first"
        } else {
            "where to look"
        };
        Scene {
            heading: None,
            picture: (position
                .picture()
                .with_candidates(position.written.iter().copied()))
            .shading(where_to_look(&steps[0], &position))
            .meaning(None, meaning),
            paragraphs,
        }
    }

    /// A grid for each step. On the way to the end, a single gets only a line.
    fn in_full(&self) -> Vec<Scene> {
        let (mut position, steps) = (self.start(), &self.hint.steps);
        let (mut scenes, is_long) = (Vec::<Scene>::new(), self.has_several_digits());
        for (number, step) in (1..).zip(steps) {
            let name = step.technique.plain_name();
            match step.place {
                Some((cell, digit)) if is_long && picture::is_single(step) => {
                    if scenes.is_empty() {
                        scenes.push(Scene {
                            heading: None,
                            picture: position
                                .picture()
                                .with_candidates(position.written.iter().copied()),
                            paragraphs: Vec::new(),
                        });
                    }
                    let unit =
                        String::from_iter(step.units().iter().map(|unit| format!(" in {unit}")));
                    let words = format!("{cell} is {}: {name}{unit}.", (self.spell)(digit));
                    let last = scenes.len() - 1;
                    scenes[last].paragraphs.push((format!("{number}."), words));
                }
                _ => {
                    let more = if step.technique == Technique::Search {
                        "+"
                    } else {
                        ""
                    };
                    let title = format!("{name} ({}{more})", step.rating);
                    let heading = match steps.len() {
                        1 => capitalised(&title),
                        count => format!("Step {number} of {count}: {title}"),
                    };
                    scenes.push(self.of_step(step, &position, heading));
                }
            }
            position.apply(step);
        }
        scenes
    }

    fn of_step(&self, step: &Step, position: &Position, heading: String) -> Scene {
        let mut sentences = step.sentences_with(self.spell);
        let conclusion = sentences.pop().map(|sentence| sentence.text);
        let (labels, evidence) = (
            Labels::of(step, &sentences),
            Evidence::of(step, position, self.spell),
        );
        let told = sentences
            .into_iter()
            .map(|sentence| (labels.tag(&sentence), sentence.text));
        let cases = evidence
            .cases
            .iter()
            .map(|case| ("-".to_owned(), case.clone()));
        let mut paragraphs = Vec::<(String, String)>::new();
        let all = told
            .chain(evidence.remark.clone().map(untagged))
            .chain(cases);
        for (tag, words) in all.chain(conclusion.map(untagged)) {
            match paragraphs.last_mut() {
                Some((last_tag, prose)) if tag.is_empty() && last_tag.is_empty() => {
                    *prose += &format!(" {words}")
                }
                _ => paragraphs.push((tag, words)),
            }
        }
        Scene {
            heading: Some(heading),
            picture: picture::of_step(step, position, &labels, &evidence),
            paragraphs,
        }
    }
}

/// Numbers the words for each step. Steps running that have the same words share them.
fn numbered(all: Vec<String>) -> Vec<(String, String)> {
    let mut first = 1;
    let paragraph = |run: &[String]| {
        let tag = match run.len() {
            count if count == all.len() => String::new(),
            1 => format!("{first}."),
            count => format!("{first}-{}.", first + count - 1),
        };
        first += run.len();
        (tag, run[0].clone())
    };
    all.chunk_by(|a, b| a == b).map(paragraph).collect()
}

/// The units of a pattern, or else the boxes of its cells. Of a chain, it is the box where that starts.
fn where_to_look(step: &Step, position: &Position) -> Vec<Unit> {
    let mut units = step.units();
    if units.is_empty() {
        let count = if step.links().is_empty() {
            step.cells.len()
        } else {
            1
        };
        units.extend(
            step.cells[..count]
                .iter()
                .map(|&cell| position.box_of(cell)),
        );
    }
    // Sorted, they do not tell in which of them the digit goes.
    units.sort_unstable();
    units.dedup();
    units
}
