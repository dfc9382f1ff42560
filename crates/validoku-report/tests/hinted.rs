//! Hints as a player meets them: every technique, at every level, in text and in SVG.

use std::collections::BTreeSet;
use validoku::explain::Game;
use validoku::logic::{Hint, Step, Technique};
use validoku::{Board, Cell, Digits, Puzzle};
use validoku_report::answer::HintAnswer;
use validoku_report::hinted::{Hinted, Level};

/// Made by `generate`, and chosen for the range of their techniques.
const PUZZLES: [&str; 14] = [
    "21.7.....3..25.6.............6.....78..5.43....4..9..........286.....4.....19.5.6",
    "6....7.....8....27..4.8..5.........9.8..93...5.98...4.961.....5.3.7.41..7........",
    "..4..61.3.....587...2.....63...21.4........8.2.85.4.6......3..5..94......6.......",
    ".......8....784..33.45..1..4...51...5.....83..1.8.7.....91...7.84.......7...496..",
    ".24...7.8..9...1.....5...4....9.2..7.6.4...5.91......6......23.2.......445..1....",
    ".1.3.....6...81......5.682...3.....4........7...4.7253.8.......2.9.1....75.2..138",
    "193.........8.57.....1....6...2..4.3.....8....72...89.9...2......5...14..8...4.6.",
    ".58......9.3..5..7.1.4.......5.7....86...3.9.19..86......8.2.6.....3...2.8..1...3",
    "..5.27...49.........2...3.521..5...6.......9...693....9..6......2.3.89......4.6.1",
    ".3......26.5....4.....4..7......4....1...85..7...6..91.5..8...94..1.6.2.2...93...",
    "..48.....25.....8.....32......6.9....6...7.18.75....265.......3..92....1..2.41.6.",
    ".....7.953...14.......6.....8..4....9..82..1.2.4..9.8.........41.8.....9.42...86.",
    "....7.6.389..5.7...........5...9.4.8......5...46.3...7..41...2.9......6..3...2...",
    "53..2.6...7.5.4...6.2..8.....3.1...8.9...7......2...1..5.9.........819........824",
];

/// Each position on the way to the end that needs more than a single, and the first of each puzzle.
fn positions() -> Vec<(Puzzle, Hint)> {
    let mut found = Vec::new();
    for text in PUZZLES {
        let mut puzzle = Puzzle::from(text.parse::<Board>().unwrap());
        let steps = puzzle.all_hints().steps;
        for (turn, steps) in steps
            .split_inclusive(|step| step.place.is_some())
            .enumerate()
        {
            if turn == 0 || steps[0].technique > Technique::HiddenSingle {
                found.push((puzzle.clone(), puzzle.hint()));
            }
            let (cell, digit) = steps[steps.len() - 1].place.unwrap();
            puzzle.set_marks(cell, Digits::of([digit])).unwrap();
        }
    }
    found
}

fn cells_named(text: &str) -> BTreeSet<&str> {
    let is_cell = |word: &&str| matches!(word.as_bytes(), [b'r', b'1'..=b'9', b'c', b'1'..=b'9']);
    text.split(|c: char| !c.is_alphanumeric())
        .filter(is_cell)
        .collect()
}

/// The digits inside the frames of a text's grids.
fn drawn_digits(text: &str) -> String {
    let rows = text.lines().filter_map(|line| line.split_once('│'));
    rows.flat_map(|(_, row)| row.matches(char::is_numeric))
        .collect()
}

fn every_step() -> Vec<Step> {
    // The hardest puzzles add the two techniques that generated ones hardly ever need.
    let hardest = validoku_reference::shared::lines("corpora/hardest-375.txt").unwrap_or_default();
    let texts = PUZZLES
        .into_iter()
        .chain(hardest.iter().take(1).map(String::as_str));
    texts
        .flat_map(|text| text.parse::<Board>().unwrap().all_hints().steps)
        .collect()
}

#[test]
fn a_reason_names_its_pattern_and_ends_in_its_conclusion() {
    let steps = every_step();
    assert!(BTreeSet::from_iter(steps.iter().map(|step| step.technique)).len() >= 32);
    for step in steps {
        let (reason, sentences) = (
            step.reason(),
            step.sentences_with(|digit| digit.to_string()),
        );
        let (conclusion, grounds) = sentences.split_last().unwrap();
        let targets = Vec::from_iter(
            step.place
                .iter()
                .chain(&step.remove)
                .map(|at| at.0.to_string()),
        );
        assert_eq!(
            cells_named(&conclusion.text),
            targets.iter().map(String::as_str).collect()
        );
        assert!(
            !grounds.is_empty()
                && sentences
                    .iter()
                    .all(|sentence| sentence.text.ends_with('.'))
        );
        let is_fish = matches!(
            step.technique,
            Technique::XWing | Technique::Swordfish | Technique::Jellyfish
        );
        let is_named = |cell: &Cell| reason.contains(&cell.to_string());
        let has_patterns = step.technique == Technique::DynamicForcingChainsPlus;
        assert!(
            is_fish || has_patterns || step.cells.iter().all(is_named),
            "{reason}"
        );
    }
}

#[test]
fn a_chain_rests_only_on_what_it_has_said() {
    let mut links = 0;
    for step in every_step() {
        let mut known = Vec::new();
        for sentence in step.sentences_with(|digit| digit.to_string()) {
            let Some(claim) = sentence.claim else {
                continue;
            };
            if sentence.is_supposed {
                known.clear();
            } else {
                let (conditions, _) = sentence.text["If ".len()..].split_once(", then ").unwrap();
                let conditions = conditions.replace(" and ", ", ");
                assert!(
                    conditions
                        .split(", ")
                        .all(|said| known.iter().any(|known| known == said)),
                    "{}",
                    step.reason()
                );
                links += 1;
            }
            let not = if claim.holds { "" } else { "not " };
            known.push(format!("{} is {not}{}", claim.cell, claim.digit));
        }
    }
    assert!(links > 1000);
}

#[test]
fn digits_are_spelled_as_the_caller_says() {
    for step in every_step() {
        let sentences = step.sentences_with(|_| "#".into()).into_iter();
        let reason = String::from_iter(sentences.map(|sentence| sentence.text + " "));
        let words = Vec::from_iter(
            reason
                .split([' ', ',', '.', ':'])
                .filter(|word| !word.is_empty()),
        );
        let mut is_a_unit = false;
        for word in words {
            let is_number = word.parse::<u8>().is_ok();
            assert!(!is_number || is_a_unit, "{reason}");
            is_a_unit = ["row", "rows", "column", "columns", "box"].contains(&word)
                || is_a_unit && (is_number || word == "and");
        }
    }
}

#[test]
fn every_step_has_a_grid_that_marks_its_removals() {
    for (puzzle, hint) in positions() {
        let hinted = Hinted::of_puzzle(&puzzle, &hint);
        let (text, svg) = (hinted.to_text(), hinted.to_svg(None));
        assert!(
            text.lines().all(|line| line.chars().count() <= 80),
            "{text}"
        );
        let grids = Vec::from_iter(
            text.split('┌')
                .skip(1)
                .map(|rest| rest.split_once('┘').unwrap().0),
        );
        assert_eq!(grids.len(), hint.steps.len());
        for (grid, step) in grids
            .iter()
            .zip(&hint.steps)
            .filter(|(_, step)| step.place.is_none())
        {
            assert_eq!(struck_out(grid), step.remove, "{text}");
        }
        assert_eq!(
            svg.matches(r#"font-size="18" font-weight="bold""#).count(),
            hint.steps.len()
        );
        assert!(!svg.contains("NaN") && !svg.contains("inf"));
    }
}

/// The candidates of a grid that have an `x` below them.
fn struck_out(grid: &str) -> Vec<(Cell, u8)> {
    let (mut found, mut row, mut above) = (Vec::new(), 0, Vec::new());
    for line in grid.lines().filter(|line| line.contains('│')) {
        let line = Vec::from_iter(line.chars());
        if let Some(number) = line[0].to_digit(10) {
            (row, above) = (number as usize - 1, line);
            continue;
        }
        for at in (0..line.len()).filter(|&at| line[at] == 'x') {
            let cells = above[1..=at].split(|c| !c.is_numeric() && *c != '.');
            let column = cells.filter(|cell| !cell.is_empty()).count() - 1;
            found.push((
                Cell::new(row, column),
                above[at].to_digit(10).unwrap() as u8,
            ));
        }
    }
    found
}

#[test]
fn the_lower_levels_give_away_no_cell_and_no_digit() {
    for (puzzle, hint) in positions() {
        let filled = puzzle.board().to_string().replace('.', "");
        let mut hinted = Hinted::of_puzzle(&puzzle, &hint);
        for level in [Level::Nudge, Level::Technique] {
            hinted.level = level;
            let (text, svg) = (hinted.to_text(), hinted.to_svg(None));
            assert_eq!(drawn_digits(&text), filled);
            assert_eq!(svg.matches(r#"font-size="22""#).count(), filled.len());
            assert!(
                !svg.contains("<circle") && !svg.contains("scale(1)\"><text x=\"0\" y=\"3.2\"")
            );
            assert!(cells_named(&text).is_empty() && cells_named(&svg).is_empty());
            let words = text
                .replace('\n', " ")
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" ");
            let is_named = |step: &Step| words.contains(&step.technique.plain_name());
            assert!(
                hint.steps
                    .iter()
                    .all(|step| is_named(step) == (level == Level::Technique)),
                "{text}"
            );
        }
    }
}

#[test]
fn strong_and_weak_links_differ_without_colour() {
    let is_chain = |(_, hint): &(Puzzle, Hint)| {
        hint.steps.len() == 2 && hint.steps[0].technique == Technique::XChain
    };
    let (puzzle, hint) = positions().into_iter().find(is_chain).unwrap();
    let (hinted, links) = (Hinted::of_puzzle(&puzzle, &hint), hint.steps[0].links());
    let strong = links.iter().filter(|link| link.is_strong()).count();
    let (text, svg) = (hinted.to_text(), hinted.to_svg(None));
    let tags = |tag| text.lines().filter(|line| line.starts_with(tag)).count();
    assert_eq!((tags("==>"), tags("-->")), (strong, links.len() - strong));
    // The legend has one more of each.
    let curves = svg.lines().filter(|line| line.contains('Q'));
    let (dashed, solid) = curves.partition::<Vec<_>, _>(|line| line.contains("dasharray"));
    assert_eq!(
        (solid.len(), dashed.len()),
        (strong + 1, links.len() - strong + 1)
    );
}

fn small_game(played: &str) -> Game {
    Game::new(
        "..3. 4... ..1. ...2".parse().unwrap(),
        played.parse().unwrap(),
    )
    .unwrap()
}

#[test]
fn a_game_that_has_gone_wrong_gets_repairs_and_no_steps() {
    let mut bad_note = small_game("..3. 4... ..1. ...2");
    bad_note
        .set_notes(Cell::new(0, 0), Digits::of([2]).unwrap())
        .unwrap();
    for (game, key, cell, repair) in [
        (
            small_game("2.3. 4... ..1. ...2"),
            "mistakes",
            "r1c1",
            "Take back what you wrote in r1c1.",
        ),
        (
            small_game("12.4 4321 2413 3142"),
            "changed",
            "r1c3",
            "Put back the given in r1c3.",
        ),
        (bad_note, "bad_notes", "r1c1", "Go over your notes in r1c1"),
    ] {
        for hint in [game.hint(), game.all_hints()] {
            assert!(hint.steps.is_empty() && !hint.solved);
            let json = serde_json::to_value(HintAnswer::new(&hint, true)).unwrap();
            assert_eq!(json[key], serde_json::json!([cell]));
            assert!(Hinted::of_game(&game, &hint).to_text().contains(repair));
        }
    }
}

#[test]
fn a_hint_starts_from_the_notes() {
    let (puzzle, hint) = positions()
        .into_iter()
        .find(|(_, hint)| hint.steps.len() == 2)
        .unwrap();
    let mut game = Game::new(puzzle.board().clone(), puzzle.board().clone()).unwrap();
    assert_eq!(game.hint(), hint);
    for &(cell, digit) in &hint.steps[0].remove {
        let notes = game.notes(cell).unwrap_or(puzzle.candidates(cell));
        game.set_notes(
            cell,
            Digits::of(notes.iter().filter(|&own| own != digit)).unwrap(),
        )
        .unwrap();
    }
    let next = game.hint();
    assert_eq!(next.steps, hint.steps[1..]);
    assert!(
        Hinted::of_game(&game, &next)
            .to_text()
            .replace('\n', " ")
            .contains("already crossed out")
    );
}
