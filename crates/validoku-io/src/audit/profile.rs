//! What an audit needs to know of one board.

use std::collections::BTreeSet;
use std::hash::{Hash, Hasher};
use twox_hash::XxHash3_128;
use validoku::batch::{self, Boards};
use validoku::variant::Rule;
use validoku::{Board, Budget, Outcome, Puzzle};
use validoku_formats::internal::{Chunk, Label};
use validoku_report::RecordVerdict;
use validoku_report::answer::RateAnswer;
use validoku_report::audit::Appraisal;

/// A 128-bit hash of a board's cells. As words it needs no padding beside a 32-bit place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Key([u32; 4]);

impl Key {
    fn of(board: &Board) -> Self {
        Self::of_bytes(board.digits())
    }

    /// It covers all that the puzzle has besides its clues.
    fn of_puzzle(puzzle: &Puzzle) -> Self {
        let shape = puzzle.shape();
        let marks = Vec::from_iter(shape.cells().map(|cell| puzzle.marks(cell)));
        let Some(rules) = puzzle.rules() else {
            return Self::of_value((puzzle.board(), marks));
        };
        // The same rules may come by name or by key, and in any order.
        let list = rules.list().iter().flat_map(|rule| rule.unnamed(shape));
        let keys = BTreeSet::from_iter(list.map(|rule| Self::of_value(in_reading_order(rule))));
        let regions = Vec::from_iter(shape.cells().map(|cell| rules.region_of(cell)));
        Self::of_value((puzzle.board().digits(), marks, regions, keys))
    }

    fn of_value(value: impl Hash) -> Self {
        let mut bytes = Bytes::default();
        value.hash(&mut bytes);
        Self::of_bytes(&bytes.0)
    }

    fn of_bytes(bytes: &[u8]) -> Self {
        let hash = XxHash3_128::oneshot(bytes);
        Self([0, 32, 64, 96].map(|shift| (hash >> shift) as u32))
    }
}

/// A rule with its cells sorted, where their order says nothing.
fn in_reading_order(mut rule: Rule) -> Rule {
    match &mut rule {
        Rule::KillerCage { cells, .. }
        | Rule::ExtraRegion(cells)
        | Rule::Quadruple { cells, .. } => cells.sort_unstable(),
        Rule::Difference { cells, .. }
        | Rule::Ratio { cells, .. }
        | Rule::X(cells)
        | Rule::V(cells) => cells.sort_unstable(),
        _ => {}
    }
    rule
}

/// Gathers what a value feeds to a hasher, since a [`Hasher`] itself gives only 64 bits.
#[derive(Default)]
struct Bytes(Vec<u8>);

impl Hasher for Bytes {
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    fn finish(&self) -> u64 {
        XxHash3_128::oneshot(&self.0) as u64
    }
}

pub(super) struct Profile {
    pub verdict: RecordVerdict,
    pub clues: usize,
    pub label_is_right: Option<bool>,
    pub board: Key,
    /// None above 9x9, and for a puzzle that is more than its clues.
    pub canonical: Option<Key>,
    /// Only for a unique board under classic rules, and only where solutions were asked for.
    pub solution: Option<Key>,
    /// The same for the solution's canonical form.
    pub canonical_solution: Option<Key>,
    /// Only after [`appraise`].
    pub appraisal: Option<Appraisal>,
}

/// What an audit compares of the solutions of unique boards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SolutionKeys {
    None,
    Exact,
    ExactAndCanonical,
}

impl Profile {
    fn set_solution(&mut self, solution: Option<&Board>, keys: SolutionKeys) {
        self.solution = solution.map(Key::of);
        let form = solution
            .filter(|_| keys == SolutionKeys::ExactAndCanonical)
            .and_then(Board::canonical);
        self.canonical_solution = form.as_ref().map(Key::of);
    }
}

pub(super) fn of_boards(chunk: &Chunk, keys: SolutionKeys, budget: &Budget) -> Vec<Profile> {
    let verdicts = chunk.verdicts(budget);
    let profile = |(index, board): (usize, Board)| {
        let (verdict, label) = (RecordVerdict::from(verdicts[index]), chunk.label(index));
        let puzzle = chunk.restricted(index).and_then(beyond_its_clues);
        let solution = solving_label(&board, puzzle.as_ref(), label);
        let canonical = (puzzle.is_none() && !is_variant(chunk, index))
            .then(|| board.canonical())
            .flatten();
        let mut profile = Profile {
            verdict,
            clues: board.digits().iter().filter(|&&digit| digit != 0).count(),
            label_is_right: (label != Label::Absent).then_some(solution.is_some()),
            board: puzzle
                .as_ref()
                .map_or_else(|| Key::of(&board), Key::of_puzzle),
            canonical: canonical.as_ref().map(Key::of),
            solution: None,
            canonical_solution: None,
            appraisal: None,
        };
        // A right label of a unique board is its solution, and saves the search for it.
        if keys != SolutionKeys::None
            && verdict == RecordVerdict::Unique
            && !is_variant(chunk, index)
        {
            profile.set_solution(solution.as_ref(), keys);
        }
        profile
    };
    let mut profiles: Vec<Profile> = chunk.boards().iter().enumerate().map(profile).collect();
    if keys != SolutionKeys::None {
        add_missing_solutions(&mut profiles, chunk, keys, budget);
    }
    profiles
}

/// Of a variant, only exact repeats are looked for. A grid of a prime size is one, having no boxes.
fn is_variant(chunk: &Chunk, index: usize) -> bool {
    !chunk.boards().shape().has_boxes()
        || chunk
            .restricted(index)
            .is_some_and(|puzzle| puzzle.rules().is_some())
}

/// Adds the rating of each unique board, and the symmetry of every board.
pub(super) fn appraise(profiles: &mut [Profile], chunk: &Chunk, budget: &Budget) {
    for (index, profile) in profiles.iter_mut().enumerate() {
        let puzzle = chunk.puzzle(index);
        let mut rated = None;
        if profile.verdict == RecordVerdict::Unique {
            let found = puzzle.rate_within(budget);
            let answer = RateAnswer::new(&found);
            (profile.verdict, rated) = (answer.verdict, answer.rated);
        }
        profile.appraisal = Some(Appraisal::new(puzzle.board(), rated));
    }
}

/// The puzzle without the marks that rule nothing out, unless that leaves only its clues.
fn beyond_its_clues(puzzle: &Puzzle) -> Option<Puzzle> {
    let mut bare = puzzle.clone();
    for cell in puzzle
        .shape()
        .cells()
        .filter(|&cell| puzzle.marks(cell).is_some())
    {
        let marks = puzzle.marks(cell).unwrap_or_default();
        bare.set_marks(cell, None)
            .expect("the cell is on the board");
        if !bare
            .candidates(cell)
            .iter()
            .all(|digit| marks.contains(digit))
        {
            bare.set_marks(cell, Some(marks))
                .expect("the marks are its own");
        }
    }
    (!bare.is_plain()).then_some(bare)
}

fn solving_label(board: &Board, puzzle: Option<&Puzzle>, label: Label) -> Option<Board> {
    let Label::Digits(digits) = label else {
        return None;
    };
    let label = Board::from_digits(board.shape(), digits).ok()?;
    let outcome = puzzle.map_or_else(|| board.score(&label), |puzzle| puzzle.score(&label));
    (outcome == Outcome::Correct).then_some(label)
}

fn add_missing_solutions(
    profiles: &mut [Profile],
    chunk: &Chunk,
    keys: SolutionKeys,
    budget: &Budget,
) {
    let (mut plain, mut waiting) = (Boards::new(chunk.boards().shape()), Vec::new());
    let settle = |profile: &mut Profile, found: Result<Option<Board>, _>| match found {
        Ok(solution) => profile.set_solution(solution.as_ref(), keys),
        Err(_) => profile.verdict = RecordVerdict::Unknown,
    };
    for (index, (profile, board)) in profiles.iter_mut().zip(chunk.boards().iter()).enumerate() {
        if profile.verdict != RecordVerdict::Unique
            || profile.solution.is_some()
            || is_variant(chunk, index)
        {
            continue;
        }
        if let Some(puzzle) = chunk.restricted(index) {
            settle(profile, puzzle.solve_within(budget));
        } else {
            plain.push(&board).expect("both batches have one shape");
            waiting.push(profile);
        }
    }
    for (profile, found) in waiting.into_iter().zip(batch::solve_within(&plain, budget)) {
        settle(profile, found);
    }
}
