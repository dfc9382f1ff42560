//! A run of records, as a reader hands them over.

use crate::account::TablePlan;
use crate::limits::RECORD_BYTES;
use crate::place::{Part, Place, Position};
use crate::problem::Problem;
use std::borrow::Cow;
use validoku::batch::Boards;
use validoku::explain::Game;
use validoku::variant::Rules;
use validoku::{Board, BoardError, Cell, Digits, Puzzle, Shape};

/// Consecutive records of one input. Reuse it: its memory is kept from one refill to the next.
///
/// Only what is irregular is stored record by record, so a run of plain lines costs nothing beyond its boards.
#[derive(Debug)]
pub struct Chunk {
    boards: Boards,
    first_number: u64,
    part: Part,
    heading: Heading,
    /// What is to be said of the input, beside its records.
    notes: Vec<Problem>,
    plans: Vec<TablePlan>,
    /// By record index.
    errors: Vec<(usize, Problem)>,
    /// A record index and its line. Each record up to the next entry is one line further on.
    line_runs: Vec<(usize, Position)>,
    /// The boards that are more than their clues, each as a whole.
    puzzles: Vec<(usize, Puzzle)>,
    /// The boards in whose cells a player has made notes.
    player_notes: Vec<(usize, Vec<(Cell, Digits)>)>,
    /// The boards that are saved games, each with its givens.
    givens: Vec<(usize, Puzzle)>,
    /// The boards that state their shape, each with whether it has more rules of its own than that.
    own_shapes: Vec<(usize, bool)>,
    /// The records that are lists of replies, each with the board of every reply that has one.
    replies: Vec<(usize, Vec<Option<Board>>)>,
    /// Side by side with the boards, as far as the last one that has a label.
    labels: Boards,
    /// The boards whose place in `labels` is only a filler, with the text of the label if it is damaged.
    label_gaps: Vec<(usize, Option<Box<str>>)>,
    source: Vec<u8>,
    /// Where each record ends in `source`, as far as the last one that has any.
    source_ends: Vec<usize>,
    /// The bytes of source text and of damaged labels.
    text_bytes: usize,
    fast_records: usize,
}

/// What stands above the text of some records, and how that text divides into columns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Heading {
    /// The header as it came in, or nothing.
    pub text: Vec<u8>,
    /// In a CSV or a sheet, what is between the fields.
    pub delimiter: Option<u8>,
    /// The names of those fields. Without a header, they are numbered.
    pub names: Vec<String>,
}

/// One record of a chunk.
#[derive(Clone, Copy, Debug)]
pub struct Record<'a> {
    /// Its number in the input, from 1.
    pub number: u64,
    /// The line on which it starts, from 1. Binary inputs have none.
    pub line: Option<u64>,
    part: &'a Part,
    position: Position,
    /// Its line as it came in, with its line ending if it had one, where that was asked for and the record is a line.
    pub source: Option<&'a [u8]>,
    /// The index of its board in [`Chunk::boards`], or why it has none.
    pub board: Result<usize, &'a Problem>,
}

impl Record<'_> {
    /// Whether it is in a member of an archive or a sheet of a workbook.
    pub fn is_in_part(&self) -> bool {
        *self.part != Part::default()
    }

    /// Where it starts.
    pub fn place(&self) -> Place {
        self.part.place(self.position)
    }
}

/// The solution that came with a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label<'a> {
    /// There was none, or labels were not asked for.
    Absent,
    /// Cells of the board's shape, with 0 for a blank. They need not solve the board.
    Digits(&'a [u8]),
    /// Text that is not a board of that shape.
    Damaged(&'a str),
}

/// The game that has come to `played`, where each of `notes` takes the place of what its cell holds.
pub(crate) fn game_of(
    givens: Puzzle,
    mut played: Puzzle,
    notes: &[(Cell, Digits)],
) -> Result<Game, BoardError> {
    for &(cell, _) in notes {
        played.set_marks(cell, None)?;
    }
    let mut game = Game::on_puzzle(givens, played)?;
    for &(cell, digits) in notes {
        game.set_notes(cell, digits)?;
    }
    Ok(game)
}

impl Default for Chunk {
    fn default() -> Self {
        Self {
            boards: Boards::new(Shape::CLASSIC),
            first_number: 1,
            part: Part::default(),
            heading: Heading::default(),
            notes: Vec::new(),
            plans: Vec::new(),
            puzzles: Vec::new(),
            player_notes: Vec::new(),
            givens: Vec::new(),
            own_shapes: Vec::new(),
            replies: Vec::new(),
            errors: Vec::new(),
            line_runs: Vec::new(),
            labels: Boards::new(Shape::CLASSIC),
            label_gaps: Vec::new(),
            source: Vec::new(),
            source_ends: Vec::new(),
            text_bytes: 0,
            fast_records: 0,
        }
    }
}

impl Chunk {
    /// The number of records, those in error included.
    pub fn len(&self) -> usize {
        self.boards.len() + self.errors.len()
    }

    /// Whether there is no record.
    pub fn is_empty(&self) -> bool {
        self.boards.is_empty() && self.errors.is_empty()
    }

    /// The clues of the readable records, in order. Unless the chunk [is plain](Self::is_plain) they are not the whole
    /// of each puzzle, so put questions to the chunk, or to a [`puzzle`](Self::puzzle).
    pub fn boards(&self) -> &Boards {
        &self.boards
    }

    /// Whether every board is its clues and nothing more.
    pub fn is_plain(&self) -> bool {
        self.puzzles.is_empty()
    }

    /// Whether any board has variant rules.
    pub fn has_rules(&self) -> bool {
        !self.boards.shape().has_boxes()
            || self.puzzles.iter().any(|entry| entry.1.rules().is_some())
    }

    /// The puzzle with this index, if it is more than its clues.
    pub fn restricted(&self, board: usize) -> Option<&Puzzle> {
        entry(&self.puzzles, board)
    }

    /// The whole puzzle with an index that a record gave.
    pub fn puzzle(&self, board: usize) -> Cow<'_, Puzzle> {
        let plain = || {
            self.boards
                .get(board)
                .expect("a record's index is that of a board")
        };
        (self.restricted(board)).map_or_else(|| Cow::Owned(plain().into()), Cow::Borrowed)
    }

    /// The board with this index as a game, whose marks are the player's notes. Without `givens`, it is one only if it
    /// is a saved game with entries.
    pub fn game(&self, board: usize, givens: Option<&Puzzle>) -> Option<Result<Game, BoardError>> {
        let givens = givens
            .cloned()
            .or_else(|| self.given_puzzle(board).cloned())?;
        let played = self.puzzle(board).into_owned();
        Some(game_of(givens, played, self.player_notes(board)))
    }

    pub(crate) fn player_notes(&self, board: usize) -> &[(Cell, Digits)] {
        entry(&self.player_notes, board).map_or(&[], Vec::as_slice)
    }

    /// Whether any record is in error. If none is, record `i` has board `i`.
    pub fn has_errors(&self) -> bool {
        !self.errors.is_empty()
    }

    /// Whether any board has a label, sound or damaged.
    pub fn has_labels(&self) -> bool {
        !self.labels.is_empty()
    }

    /// The notes that are due after these records. Under the option `strict` they are errors.
    pub fn notes(&self) -> &[Problem] {
        &self.notes
    }

    /// The heading of its records, if all columns were asked for.
    pub fn heading(&self) -> &Heading {
        &self.heading
    }

    /// How each table that starts here is read.
    pub fn plans(&self) -> &[TablePlan] {
        &self.plans
    }

    /// The givens of the board with this index, if it is a saved game with entries.
    pub fn givens(&self, board: usize) -> Option<&Board> {
        self.given_puzzle(board).map(Puzzle::board)
    }

    /// The same with its rules, and with any marks that its setter gave.
    pub fn given_puzzle(&self, board: usize) -> Option<&Puzzle> {
        entry(&self.givens, board)
    }

    /// Whether the board with this index has rules of its own, beside any that the options give.
    pub fn has_own_rules(&self, board: usize) -> bool {
        entry(&self.own_shapes, board) == Some(&true)
    }

    /// The puzzle with this index, to be passed on: less any rules that only the options give it, unless it has marks.
    pub fn own_puzzle(&self, board: usize) -> Puzzle {
        let puzzle = self.puzzle(board).into_owned();
        // Under the options' regions, its plain blanks must not be narrowed by boxes when its marks are written.
        if self.has_own_rules(board) || puzzle.has_marks() {
            return puzzle;
        }
        let classic = Rules::classic(puzzle.shape());
        puzzle
            .with_rules(classic)
            .expect("the rules have its shape")
    }

    /// Whether any board states its shape, so that the next chunk of its input may have another.
    pub fn has_own_shapes(&self) -> bool {
        !self.own_shapes.is_empty()
    }

    /// The answer of each reply, if this record of the chunk is a list of them.
    pub fn replies(&self, record: Record<'_>) -> Option<&[Option<Board>]> {
        let index = (record.number - self.first_number) as usize;
        entry(&self.replies, index).map(Vec::as_slice)
    }

    /// The label of the board with this index.
    pub fn label(&self, board: usize) -> Label<'_> {
        if let Ok(gap) = self.label_gaps.binary_search_by_key(&board, |gap| gap.0) {
            return self.label_gaps[gap]
                .1
                .as_deref()
                .map_or(Label::Absent, Label::Damaged);
        }
        let cells = self.labels.shape().cell_count();
        let digits = self.labels.digits().chunks_exact(cells).nth(board);
        digits.map_or(Label::Absent, Label::Digits)
    }

    /// The record with this index, which must be below [`len`](Self::len).
    pub fn record(&self, index: usize) -> Record<'_> {
        let run = self.line_runs.partition_point(|run| run.0 <= index);
        let start = index
            .checked_sub(1)
            .and_then(|before| self.source_ends.get(before));
        let source = (self.source_ends.get(index))
            .map(|&end| &self.source[start.copied().unwrap_or(0)..end]);
        let position = self.line_runs[..run]
            .last()
            .map(|&(first, start)| start.down((index - first) as u64));
        let position = position.unwrap_or_default();
        Record {
            part: &self.part,
            position,
            number: self.first_number + index as u64,
            line: position.line(),
            source: source.filter(|text| !text.is_empty()),
            board: match self.errors.binary_search_by_key(&index, |error| error.0) {
                Ok(error) => Err(&self.errors[error].1),
                Err(errors_before) => Ok(index - errors_before),
            },
        }
    }

    /// Every record, in order.
    pub fn records(&self) -> impl ExactSizeIterator<Item = Record<'_>> {
        (0..self.len()).map(|index| self.record(index))
    }

    /// Gives a board a label from another input. Boards must take theirs in order, and digits have their shape.
    pub fn set_label(&mut self, board: usize, label: Label<'_>) {
        match label {
            Label::Absent => {}
            Label::Damaged(text) => self.set_damaged_label(board, text),
            Label::Digits(digits) => (self.labels_from(board).extend_from_digits(digits))
                .expect("a label has the shape of its board"),
        }
    }

    pub(crate) fn reset(&mut self, first_number: u64) {
        self.first_number = first_number;
        self.notes.clear();
        self.plans.clear();
        self.puzzles.clear();
        self.player_notes.clear();
        self.givens.clear();
        self.own_shapes.clear();
        self.replies.clear();
        self.boards.truncate(0);
        self.labels.truncate(0);
        self.errors.clear();
        self.line_runs.clear();
        self.label_gaps.clear();
        self.source.clear();
        self.source_ends.clear();
        self.text_bytes = 0;
        self.fast_records = 0;
    }

    /// How many of its records the fast path took, so that tests can tell that it ran.
    pub fn fast_records(&self) -> usize {
        self.fast_records
    }

    pub(crate) fn count_fast(&mut self, records: usize) {
        self.fast_records += records;
    }

    /// The bytes of text that it keeps beside its boards.
    pub fn text_bytes(&self) -> usize {
        self.text_bytes
    }

    /// How many more records it takes. Long records fill it early, so that memory stays bounded.
    pub(crate) fn room(&self, max_records: usize) -> usize {
        if self.text_bytes >= RECORD_BYTES {
            0
        } else {
            max_records.saturating_sub(self.len())
        }
    }

    /// The boards, to add to. A chunk has one shape, so it changes only while there are none.
    pub(crate) fn boards_mut(&mut self, shape: Shape) -> &mut Boards {
        if self.boards.shape() != shape {
            self.boards = Boards::new(shape);
            self.labels = Boards::new(shape);
        }
        &mut self.boards
    }

    /// Notes where the record with this index starts, and so where any on the lines straight after it do.
    pub(crate) fn set_position(&mut self, index: usize, position: Position) {
        let follows =
            |&(first, start): &(usize, Position)| start.down((index - first) as u64) == position;
        if !self.line_runs.last().is_some_and(follows) {
            self.line_runs.push((index, position));
        }
    }

    pub(crate) fn set_part(&mut self, part: &Part) {
        self.part.clone_from(part);
    }

    pub(crate) fn set_heading(&mut self, heading: Heading) {
        self.heading = heading;
    }

    pub(crate) fn add_notes(&mut self, notes: impl IntoIterator<Item = Problem>) {
        self.notes.extend(notes);
    }

    pub(crate) fn add_plans(&mut self, plans: impl IntoIterator<Item = TablePlan>) {
        self.plans.extend(plans);
    }

    pub(crate) fn set_puzzle(&mut self, board: usize, puzzle: Puzzle) {
        self.text_bytes += puzzle.shape().cell_count() * size_of::<Option<Digits>>();
        self.text_bytes += puzzle
            .rules()
            .map_or(0, |rules| 2 * size_of_val(rules.list()));
        self.puzzles.push((board, puzzle));
    }

    pub(crate) fn set_player_notes(&mut self, board: usize, notes: Vec<(Cell, Digits)>) {
        self.text_bytes += size_of_val(&notes[..]);
        self.player_notes.push((board, notes));
    }

    pub(crate) fn set_givens(&mut self, board: usize, givens: Puzzle) {
        self.text_bytes += givens.shape().cell_count();
        self.givens.push((board, givens));
    }

    pub(crate) fn set_own_shape(&mut self, board: usize, has_rules: bool) {
        self.own_shapes.push((board, has_rules));
    }

    pub(crate) fn set_replies(&mut self, index: usize, replies: Vec<Option<Board>>) {
        self.text_bytes += size_of_val(&replies[..]);
        self.replies.push((index, replies));
    }

    pub(crate) fn set_source(&mut self, index: usize, text: &[u8]) {
        self.source_ends.resize(index, self.source.len());
        self.source.extend_from_slice(text);
        self.text_bytes += text.len();
        self.source_ends.push(self.source.len());
    }

    pub(crate) fn push_error(&mut self, error: Problem) {
        self.errors.push((self.len(), error));
    }

    /// The labels, filled up so that the next one added belongs to the board with this index.
    pub(crate) fn labels_from(&mut self, board: usize) -> &mut Boards {
        while self.labels.len() < board {
            self.push_label_gap(None);
        }
        &mut self.labels
    }

    pub(crate) fn set_damaged_label(&mut self, board: usize, text: &str) {
        self.labels_from(board);
        self.text_bytes += text.len();
        self.push_label_gap(Some(text.into()));
    }

    fn push_label_gap(&mut self, text: Option<Box<str>>) {
        self.label_gaps.push((self.labels.len(), text));
        let filler = Board::empty(self.labels.shape());
        self.labels
            .push(&filler)
            .expect("the filler has the shape of the labels");
    }
}

/// What a table that is sorted by index has for one.
fn entry<T>(table: &[(usize, T)], index: usize) -> Option<&T> {
    let found = table.binary_search_by_key(&index, |entry| entry.0);
    found.ok().map(|found| &table[found].1)
}
