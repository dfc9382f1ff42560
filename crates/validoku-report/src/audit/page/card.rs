//! One faulty record on the page: its own columns, its reasons and its grids.

use super::grid::Grid;
use super::title;
use crate::RecordVerdict;
use crate::audit::{AuditReport, AuditedRecord, Fault, WrongSolution};
use crate::draw::RuleLayer;
use crate::markup::escaped;
use crate::wording::{self, counted};
use validoku::variant::{Rule, Rules};
use validoku::{Board, Budget, Cell, Puzzle};

/// More of a record's own text than this would push its puzzle off the page.
const MOST_COLUMNS: usize = 12;
const MOST_CHARACTERS: usize = 160;

/// A faulty record.
#[derive(Clone, Debug)]
pub struct Card {
    found: AuditedRecord,
    columns: Vec<(String, String)>,
    board: Result<DrawnBoard, String>,
}

/// A puzzle, and what to point out on it.
#[derive(Clone, Debug)]
pub struct DrawnBoard {
    puzzle: Puzzle,
    /// The input's symbol for each digit, from 1.
    symbols: Vec<String>,
    /// The clues that break a rule, or the blanks in which two solutions differ.
    marked: Vec<Cell>,
    solution: Option<WrongSolution>,
}

impl DrawnBoard {
    /// Finds the cells that show the verdict.
    pub fn new(
        puzzle: Puzzle,
        verdict: RecordVerdict,
        solution: Option<WrongSolution>,
        spell: wording::SpellDigit,
        budget: &Budget,
    ) -> Self {
        let marked = match verdict {
            RecordVerdict::Multiple => open_cells(&puzzle, budget).unwrap_or_default(),
            _ => {
                let repeats = puzzle
                    .conflicts()
                    .into_iter()
                    .map(|conflict| conflict.cells);
                let breaches = puzzle
                    .violations()
                    .into_iter()
                    .map(|violation| violation.cells);
                repeats.chain(breaches).flatten().collect()
            }
        };
        let symbols = (1..=puzzle.shape().size() as u8).map(spell).collect();
        Self {
            puzzle,
            symbols,
            marked,
            solution,
        }
    }

    fn spell(&self, digit: u8) -> String {
        self.symbols[usize::from(digit) - 1].clone()
    }

    /// Whether its digits or the sums of its cages would be too small to read beside the words.
    fn needs_room(&self) -> bool {
        let mut rules = self.puzzle.rules().into_iter().flat_map(Rules::list);
        self.puzzle.shape().size() > 12 || rules.any(|rule| matches!(rule, Rule::KillerCage { .. }))
    }

    /// What any variant rules ask, since some have no drawing.
    fn legend(&self) -> Option<String> {
        let legend = RuleLayer::new(self.puzzle.rules()?, &[]).legend;
        let line = |line: &String| format!("<li>{}</li>", escaped(line));
        (!legend.is_empty())
            .then(|| format!("<ul>{}</ul>\n", String::from_iter(legend.iter().map(line))))
    }

    fn figures(&self) -> String {
        let figure = |shown: &Board, shaded: &[Cell], framed: &[Cell], caption: &str| {
            let grid = Grid {
                puzzle: &self.puzzle,
                shown,
                shaded,
                framed,
            };
            let svg = grid.to_svg(&|digit| self.spell(digit), caption);
            format!("<figure>{svg}<figcaption>{caption}</figcaption></figure>\n")
        };
        let framed = if self.puzzle.is_valid() {
            &[][..]
        } else {
            &self.marked
        };
        let puzzle = figure(self.puzzle.board(), &self.marked, framed, "Puzzle");
        match &self.solution {
            Some(WrongSolution {
                stated: Ok(stated),
                cells,
                ..
            }) => {
                puzzle
                    + &figure(
                        stated,
                        cells,
                        &cells[..cells.len().min(1)],
                        "Solution as given",
                    )
            }
            Some(WrongSolution {
                stated: Err(text), ..
            }) => {
                let characters = Vec::from_iter(shortened(text.trim()).chars());
                // In rows, a lost digit shows as a short last one.
                let rows = characters.chunks(self.puzzle.shape().size());
                let text = match text.trim().contains([' ', ','])
                    || characters.len() > self.puzzle.shape().cell_count() * 4 / 3
                {
                    true => escaped(&shortened(text)),
                    false => Vec::from_iter(rows.map(|row| escaped(&String::from_iter(row))))
                        .join("<br>"),
                };
                format!(
                    "{puzzle}<figure><code>{text}</code><figcaption>Solution as given</figcaption></figure>\n"
                )
            }
            None => puzzle,
        }
    }
}

fn open_cells(puzzle: &Puzzle, budget: &Budget) -> Option<Vec<Cell>> {
    let mut solutions = puzzle.solutions_within(budget);
    let (first, second) = (solutions.next()?.ok()?, solutions.next()?.ok()?);
    Some(
        puzzle
            .shape()
            .cells()
            .filter(|&cell| first.get(cell) != second.get(cell))
            .collect(),
    )
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

impl Card {
    /// `columns` are the record's own, and `board` is its puzzle or why it has none.
    pub fn new(
        found: AuditedRecord,
        columns: &[(String, String)],
        board: Result<DrawnBoard, String>,
    ) -> Self {
        let mut filled = columns.iter().filter(|column| !column.1.trim().is_empty());
        let shown = filled.by_ref().take(MOST_COLUMNS);
        let mut columns =
            Vec::from_iter(shown.map(|(name, value)| (shortened(name), shortened(value))));
        if let more @ 1.. = filled.count() {
            columns.push(("and".into(), counted(more as u64, "more column")));
        }
        Self {
            found,
            columns,
            board,
        }
    }

    pub(super) fn to_html(&self, report: &AuditReport) -> String {
        let number = self.found.number;
        let place = escaped(&report.places.in_short(number));
        let column = |(name, value): &(String, String)| {
            format!(
                "<div><dt>{}</dt> <dd>{}</dd></div>",
                escaped(name),
                escaped(value)
            )
        };
        let columns = String::from_iter(self.columns.iter().map(column));
        let reason = |(fault, twin)| {
            format!(
                "<p><strong>{}.</strong> {}</p>\n",
                title(fault),
                escaped(&self.reason(fault, twin, report))
            )
        };
        let mut reasons = String::from_iter(self.found.faults().map(reason));
        reasons.extend(self.board.as_ref().ok().and_then(DrawnBoard::legend));
        let figures = self
            .board
            .as_ref()
            .map(DrawnBoard::figures)
            .unwrap_or_default();
        let class = match &self.board {
            Ok(board) if board.needs_room() => " class=\"large\"",
            _ => "",
        };
        format!(
            "<article id=\"record-{number}\"{class}>\n<div class=\"words\"><h2>{place}</h2>\n<dl>{columns}</dl>\n{reasons}</div>\n<div class=\"grids\">{figures}</div>\n</article>\n"
        )
    }

    fn reason(&self, fault: Fault, twin: Option<u64>, report: &AuditReport) -> String {
        let board = match &self.board {
            Ok(board) => board,
            Err(cause) => return sentence(cause),
        };
        let spell = &|digit| board.spell(digit);
        let twin = match twin {
            Some(twin) if Fault::OVERLAPS.contains(&fault) => report.against_places.in_full(twin),
            Some(twin) => report.places.in_short(twin),
            None => "another place".into(),
        };
        match fault {
            Fault::Verdict(RecordVerdict::Multiple) if !board.marked.is_empty() => {
                "It can be completed in more than one way. Two of its solutions differ in the shaded cells.".into()
            }
            Fault::Verdict(verdict) => sentence(&wording::reason(verdict, &board.puzzle, spell)),
            Fault::WrongLabel => board.solution.as_ref().map(|wrong| wrong.reason(spell)).unwrap_or_default(),
            Fault::Duplicate | Fault::SameInOther => format!("The same puzzle is at {twin}."),
            Fault::Equivalent | Fault::EquivalentInOther => {
                format!("It is the puzzle at {twin}, turned, reordered or with its digits renamed.")
            }
            Fault::SolutionInOther => format!("The puzzle at {twin} has other clues, but the same solution."),
            Fault::Related | Fault::RelatedInOther => format!(
                "The puzzle at {twin} has other clues, but its solution is the same grid, perhaps turned, reordered or with its digits renamed."
            ),
        }
    }
}

fn sentence(phrase: &str) -> String {
    wording::capitalised(phrase) + "."
}
