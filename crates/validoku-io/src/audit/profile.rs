//! What an audit needs to know of one board.

use twox_hash::XxHash3_128;
use validoku::batch::{self, Boards};
use validoku::{Board, Budget, Outcome};
use validoku_formats::internal::{Chunk, Label};
use validoku_report::RecordVerdict;
use validoku_report::answer::RateAnswer;
use validoku_report::audit::Appraisal;

/// A 128-bit hash of a board's cells. As words it needs no padding beside a 32-bit place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Key([u32; 4]);

impl Key {
    fn of(board: &Board) -> Self {
        let hash = XxHash3_128::oneshot(board.digits());
        Self([0, 32, 64, 96].map(|shift| (hash >> shift) as u32))
    }
}

pub(super) struct Profile {
    pub verdict: RecordVerdict,
    pub clues: usize,
    pub label_is_right: Option<bool>,
    pub board: Key,
    /// None above 9x9.
    pub canonical: Option<Key>,
    /// Only for a unique board, and only where solutions were asked for.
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
    let boards = chunk.boards();
    let verdicts = batch::verdict_within(boards, budget);
    let profile = |(index, board): (usize, Board)| {
        let (verdict, label) = (RecordVerdict::from(verdicts[index]), chunk.label(index));
        let solution = solving_label(&board, label);
        let mut profile = Profile {
            verdict,
            clues: board.digits().iter().filter(|&&digit| digit != 0).count(),
            label_is_right: (label != Label::Absent).then_some(solution.is_some()),
            board: Key::of(&board),
            canonical: board.canonical().as_ref().map(Key::of),
            solution: None,
            canonical_solution: None,
            appraisal: None,
        };
        // A right label of a unique board is its solution, and saves the search for it.
        if keys != SolutionKeys::None && verdict == RecordVerdict::Unique {
            profile.set_solution(solution.as_ref(), keys);
        }
        profile
    };
    let mut profiles: Vec<Profile> = boards.iter().enumerate().map(profile).collect();
    if keys != SolutionKeys::None {
        add_missing_solutions(&mut profiles, boards, keys, budget);
    }
    profiles
}

/// Adds the rating of each unique board, and the symmetry of every board.
pub(super) fn appraise(profiles: &mut [Profile], chunk: &Chunk, budget: &Budget) {
    for (profile, board) in profiles.iter_mut().zip(chunk.boards().iter()) {
        let mut rated = None;
        if profile.verdict == RecordVerdict::Unique {
            let found = board.rate_within(budget);
            let answer = RateAnswer::new(&found);
            (profile.verdict, rated) = (answer.verdict, answer.rated);
        }
        profile.appraisal = Some(Appraisal::new(&board, rated));
    }
}

fn solving_label(board: &Board, label: Label) -> Option<Board> {
    let Label::Digits(digits) = label else {
        return None;
    };
    let label = Board::from_digits(board.shape(), digits).ok();
    label.filter(|label| board.score(label) == Outcome::Correct)
}

fn add_missing_solutions(
    profiles: &mut [Profile],
    boards: &Boards,
    keys: SolutionKeys,
    budget: &Budget,
) {
    let (mut unsolved, mut waiting) = (Boards::new(boards.shape()), Vec::new());
    for (profile, board) in profiles.iter_mut().zip(boards.iter()) {
        if profile.verdict == RecordVerdict::Unique && profile.solution.is_none() {
            unsolved.push(&board).expect("both batches have one shape");
            waiting.push(profile);
        }
    }
    for (profile, found) in waiting
        .into_iter()
        .zip(batch::solve_within(&unsolved, budget))
    {
        match found {
            Ok(solution) => profile.set_solution(solution.as_ref(), keys),
            Err(_) => profile.verdict = RecordVerdict::Unknown,
        }
    }
}
