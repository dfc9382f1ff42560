//! Nothing passes unread: after any slip in any layout, the same boards come out or a message does.

use crate::support::*;
use validoku_formats::internal::Options;
use validoku_reference::{Rng, random};

struct Pair {
    puzzle: String,
    solution: String,
}

struct Layout {
    name: &'static str,
    /// What stands before the first record, between two records, and after the last.
    frame: [String; 3],
    record: fn(usize, &Pair) -> String,
}

fn layout(name: &'static str, frame: [&str; 3], record: fn(usize, &Pair) -> String) -> Layout {
    Layout {
        name,
        frame: frame.map(str::to_owned),
        record,
    }
}

fn framed(board: &str, blank: &str) -> String {
    let rule = "+-------+-------+-------+\n";
    let row = |number: usize, row: &str| {
        let stacks = [0, 3, 6].map(|start| spell(&row[start..start + 3], blank, " "));
        format!(
            "| {} |\n{}",
            stacks.join(" | "),
            if number.is_multiple_of(3) { rule } else { "" }
        )
    };
    rule.to_owned() + &rows(board, "", row)
}

fn layouts() -> Vec<Layout> {
    let lines = ["", "\n", "\n"];
    let under = |header| [header, "\n", "\n"];
    let numbered = Vec::from_iter((0..81).map(|cell| format!("c{cell}"))).join(",") + "\n";
    vec![
        layout("lines", lines, |_, pair| pair.puzzle.clone()),
        layout("pairs", lines, |_, pair| {
            format!("{},{}", pair.puzzle, pair.solution)
        }),
        layout("pairs, solution first", lines, |_, pair| {
            format!("{} {}", pair.solution, pair.puzzle)
        }),
        layout("lines with fields", lines, |id, pair| {
            format!("id{id} {} 7.1", pair.puzzle)
        }),
        layout("81 fields", lines, |_, pair| spell(&pair.puzzle, "0", ",")),
        layout("81 columns", under(&numbered), |_, pair| {
            spell(&pair.puzzle, "0", ",")
        }),
        layout("table", under("id,puzzle,solution\n"), |id, pair| {
            format!("{id},{},{}", pair.puzzle, pair.solution)
        }),
        layout(
            "table, solution first",
            under("answer;question;rating\n"),
            |id, pair| format!("{};{};{id}", pair.solution, pair.puzzle),
        ),
        layout("table without usual names", under("x\ty\n"), |_, pair| {
            format!("{}\t{}", pair.puzzle, pair.solution)
        }),
        layout(
            "quoted table",
            under("\"puzzle\",\"solution\",\"note\"\n"),
            |_, pair| format!("\"{}\",\"{}\",\"a, b\"", pair.puzzle, pair.solution),
        ),
        layout("table of lists", under("puzzle,note\n"), |_, pair| {
            format!("\"{}\",easy", nested(&pair.puzzle, "0"))
        }),
        layout("JSON Lines", lines, |id, pair| {
            format!(
                "{{\"id\": {id}, \"puzzle\": \"{}\", \"solution\": \"{}\"}}",
                pair.puzzle, pair.solution
            )
        }),
        layout("chat", lines, |_, pair| {
            let messages = format!(
                "[{{\"role\": \"user\", \"content\": \"Solve {}\"}}]",
                pair.puzzle
            );
            format!(
                "{{\"prompt\": {messages}, \"answer\": \"{}\"}}",
                pair.solution
            )
        }),
        layout("JSON", ["[\n", ",\n", "\n]\n"], |_, pair| {
            format!(
                " {{\n  \"puzzle\": \"{}\",\n  \"solution\": \"{}\"\n }}",
                pair.puzzle, pair.solution
            )
        }),
        layout("JSON on one line", ["[", ",", "]"], |_, pair| {
            format!(
                "{{\"puzzle\":\"{}\",\"solution\":\"{}\"}}",
                pair.puzzle, pair.solution
            )
        }),
        layout("list of strings", ["[\n", ",\n", "\n]\n"], |_, pair| {
            format!("  \"{}\"", pair.puzzle)
        }),
        layout("nested lists", lines, |_, pair| nested(&pair.puzzle, "0")),
        layout("literals", ["", "\n\n", "\n"], |id, pair| {
            format!(
                "board{id} = {}",
                nested(&pair.puzzle, "0").replace("], ", "],\n  ")
            )
        }),
        layout("packed grids", ["", "\n", ""], |_, pair| {
            grid(&pair.puzzle, ".", "")
        }),
        layout("grids with nothing between", ["", "", ""], |_, pair| {
            grid(&pair.puzzle, "0", "")
        }),
        layout("titled grids", ["", "", ""], |id, pair| {
            format!("Grid {id:02}\n{}", grid(&pair.puzzle, "0", " "))
        }),
        layout("frames", ["", "\n", ""], |_, pair| {
            framed(&pair.puzzle, ".")
        }),
        layout("frames with spaces", ["", "\n", ""], |_, pair| {
            framed(&pair.puzzle, " ")
        }),
        layout("sheets", ["", "\n", ""], |_, pair| {
            grid(&pair.puzzle, "", ",")
        }),
        layout("side by side", ["", "\n", ""], |_, pair| {
            let beside = |number: usize, row: &str| {
                format!(
                    "{}    {}\n",
                    spell(row, ".", " "),
                    spell(&pair.solution[9 * (number - 1)..][..9], ".", " ")
                )
            };
            rows(&pair.puzzle, "", beside)
        }),
        layout("Markdown", ["", "\n", ""], |_, pair| {
            let body = rows(&pair.puzzle, "", |_, row| {
                format!("| {} |\n", spell(row, " ", " | "))
            });
            format!(
                "| {} |\n{}|\n{body}",
                spell("123456789", "", " | "),
                "|---".repeat(9)
            )
        }),
        layout("HTML", ["", "\n", ""], |_, pair| {
            format!(
                "<table>\n{}</table>\n",
                rows(&pair.puzzle, "", |_, row| format!(
                    "<tr><td>{}</td></tr>\n",
                    spell(row, "", "</td><td>")
                ))
            )
        }),
        layout("LaTeX", ["", "\n", ""], |_, pair| {
            format!(
                "\\begin{{array}}{{ccc}}\n{}\\end{{array}}\n",
                rows(&pair.puzzle, "", |_, row| spell(row, "\\cdot", " & ")
                    + " \\\\\n")
            )
        }),
        layout(
            "OpenSudoku",
            [
                "<?xml version=\"1.0\"?>\n<opensudoku>\n",
                "\n",
                "\n</opensudoku>\n",
            ],
            |_, pair| format!("<game data=\"{}\"/>", pair.puzzle.replace('.', "0")),
        ),
    ]
}

fn pairs(rng: &mut Rng, count: usize) -> Vec<Pair> {
    let pair = |_| {
        let solution = random::solution(rng, 3, 3).to_string();
        // Now and then the first or the last row is empty, which tempts a reader to take it for a spacer.
        let empty_row = [0, 8, 9, 9, 9, 9][rng.usize(..6)];
        let clue = |(cell, digit): (usize, char)| {
            if cell / 9 != empty_row && rng.u8(..5) < 2 {
                digit
            } else {
                '.'
            }
        };
        Pair {
            puzzle: solution.chars().enumerate().map(clue).collect(),
            solution,
        }
    };
    (0..count).map(pair).collect()
}

/// Damaged text, and the lists of boards that no reader could tell from it.
fn damage(rng: &mut Rng, layout: &Layout, pairs: &[Pair]) -> (String, Vec<Vec<String>>) {
    let [head, between, tail] = &layout.frame;
    let records = Vec::from_iter(
        pairs
            .iter()
            .zip(1..)
            .map(|(pair, id)| (layout.record)(id, pair)),
    );
    let mut text = format!("{head}{}{tail}", records.join(between));
    let boards = Vec::from_iter(pairs.iter().map(|pair| pair.puzzle.clone()));
    let mut unseen = vec![boards.clone()];
    let mut lines = Vec::from_iter(text.split_inclusive('\n').map(str::to_owned));
    // In a sheet, a row of empty fields is also a spacer, so one more or less cannot be seen.
    let seen =
        Vec::from_iter((0..lines.len()).filter(|&line| !lines[line].starts_with(",,,,,,,,\n")));
    let line = seen[rng.usize(..seen.len())];
    let whole_record = records
        .iter()
        .position(|record| lines[line].contains(record.as_str()));
    let delimiters = ",;\t|&\"[]{}:<> \n";
    let places = Vec::from_iter(
        text.match_indices(|c| delimiters.contains(c))
            .map(|(at, _)| at),
    );
    let at = places[rng.usize(..places.len())];
    match rng.u8(..7) {
        0 => drop(text.remove(at)),
        1 => text.insert(at, text.as_bytes()[at].into()),
        2 => text.replace_range(at..=at, [",", ";", "\t", " ", "|", "\n"][rng.usize(..6)]),
        3 => {
            lines.remove(line);
            text = lines.concat();
            unseen.extend(whole_record.map(|lost| [&boards[..lost], &boards[lost + 1..]].concat()));
        }
        4 => {
            lines.insert(line, lines[line].trim_end_matches('\n').to_owned() + "\n");
            text = lines.concat();
            unseen.extend(whole_record.map(|twice| [&boards[..=twice], &boards[twice..]].concat()));
            unseen.extend((lines.len() == 2).then(|| [&boards[..], &boards].concat()));
        }
        5 if line + 1 < lines.len() => {
            lines.swap(line, line + 1);
            text = lines.concat();
            // Rows, or whole boards, that change places are only other boards, or another order.
            for length in [9, 81] {
                for start in (0..81 * boards.len() - length).step_by(length) {
                    let mut cells = boards.concat().into_bytes();
                    cells[start..start + 2 * length].rotate_left(length);
                    unseen.push(
                        cells
                            .chunks(81)
                            .map(|board| String::from_utf8_lossy(board).into())
                            .collect(),
                    );
                }
            }
        }
        _ => {
            text.truncate(rng.usize(..text.len()));
            // A record is seen to be cut once a few of its cells are there.
            let mut start = head.len();
            // Nothing shows that a puzzle was to follow the first solution.
            unseen.extend((text.len() < 88).then(|| vec![pairs[0].solution.clone()]));
            for (count, record) in records.iter().enumerate() {
                let begun = text.get(start..).unwrap_or_default();
                let is_barely_begun =
                    begun.matches(|c: char| c.is_ascii_digit()).count() <= cells_before(record) + 3;
                unseen.extend(
                    (begun.len() < record.len() && is_barely_begun)
                        .then(|| boards[..count].to_vec()),
                );
                unseen.extend(
                    (begun.len() <= record.len() + between.len())
                        .then(|| boards[..=count].to_vec())
                        .filter(|_| !begun.is_empty()),
                );
                start += record.len() + between.len();
            }
        }
    }
    (text, unseen)
}

/// The digits of a record's title or heading.
fn cells_before(record: &str) -> usize {
    let title = record
        .lines()
        .next()
        .filter(|line| line.starts_with("Grid") || line.starts_with("| 1 | 2 | 3"));
    title.map_or(0, |title| {
        title.matches(|c: char| c.is_ascii_digit()).count()
    })
}

#[test]
fn undamaged_layouts_give_their_boards_and_no_message() {
    let (mut rng, mut cases) = (Rng::with_seed(1), Cases::default());
    for layout in layouts() {
        for count in [1, 2, 5] {
            let (pairs, [head, between, tail]) = (pairs(&mut rng, count), &layout.frame);
            let records = Vec::from_iter(
                pairs
                    .iter()
                    .zip(1..)
                    .map(|(pair, id)| (layout.record)(id, pair)),
            );
            cases.check(
                format!("{head}{}{tail}", records.join(between)),
                &Vec::from_iter(pairs.iter().map(|pair| &*pair.puzzle)),
            );
        }
    }
}

#[test]
fn after_a_slip_the_same_boards_come_out_or_a_message_does() {
    let rounds = std::env::var("SLIPS").map_or(150, |rounds| rounds.parse().unwrap());
    let (mut rng, mut misread) = (Rng::with_seed(2), Vec::new());
    let pool = pairs(&mut rng, 40);
    for layout in layouts() {
        let mut silent = Vec::new();
        for _ in 0..rounds {
            let pairs = &pool[rng.usize(..36)..][..rng.usize(2..=3)];
            let (text, unseen) = damage(&mut rng, &layout, pairs);
            let mut found = read_with(
                &text,
                &Options {
                    labels: rng.bool(),
                    ..Options::default()
                },
            );
            let has_message = found.iter().any(|record| {
                ["error", "stop", "note"]
                    .iter()
                    .any(|kind| record.starts_with(kind))
            });
            found
                .iter_mut()
                .for_each(|record| record.truncate(record.find(' ').unwrap_or(record.len())));
            if !has_message && !unseen.contains(&found) {
                silent.push(format!("{text}\n  gave {found:?}"));
            }
        }
        silent.sort_by_key(String::len);
        misread.extend(silent.first().map(|first| {
            format!(
                "== {}: {} times, such as\n{first}",
                layout.name,
                silent.len()
            )
        }));
    }
    assert!(misread.is_empty(), "\n{}", misread.join("\n"));
}
