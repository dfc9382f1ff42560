//! Clause learning, for the parts of a search that backtracking cannot finish.

use super::{Geometry, Guess};
use crate::OutOfBudget;
use crate::budget::Deadline;
use crate::digits::{is_settled, set_bits};
use crate::pigeonhole::crowds;
use batsat::{Callbacks, ClauseKind, Lit, SolverInterface, SolverOpts, Theory, TheoryArg, lbool};

/// What a conflict costs, in the units of [`Search::work`](super::Search::work).
const CONFLICT_WORK: u64 = 500;
/// Decisions between two looks for a pigeonhole.
const CHECK_INTERVAL: u32 = 256;

/// A board as clauses. What it learns in one call serves the next.
pub(super) struct Sat {
    solver: batsat::Solver<Meter>,
    size: usize,
    /// "This cell holds this digit", by cell and then digit. What is already known is `truth` or its negation.
    literals: Vec<Lit>,
    truth: Lit,
    pigeonholes: Pigeonholes,
}

impl Sat {
    /// Encodes the candidates that propagation has left, and adds the cost to `work`.
    pub(super) fn new(geometry: &Geometry, cells: &[u32], work: &mut u64) -> Self {
        let size = geometry.size;
        // Hard boards are mostly refutation, which goes best with a long memory for variables and few restarts.
        // Learnt clauses are long, so keeping more of them slows each conflict by more than it saves.
        let options = SolverOpts {
            var_decay: 0.99,
            restart_first: 50_000,
            min_learnts_lim: 3000,
            learntsize_factor: 1e-4,
            learntsize_inc: 1.04,
            ..SolverOpts::default()
        };
        let mut solver = batsat::Solver::new(options, Meter::default());
        let truth = Lit::new(solver.new_var_default(), true);
        solver.add_clause_reuse(&mut vec![truth]);
        let mut literals = vec![!truth; cells.len() * size];
        for (cell, &mask) in cells.iter().enumerate() {
            for digit in set_bits(mask.into()) {
                literals[cell * size + digit] = if is_settled(mask) {
                    truth
                } else {
                    // Always guess "yes": placing a digit tells far more than ruling one out.
                    Lit::new(solver.new_var(lbool::TRUE, true), true)
                };
            }
        }
        let pigeonholes = Pigeonholes::new(geometry, &literals, !truth);
        let mut sat = Self {
            solver,
            size,
            literals,
            truth,
            pigeonholes,
        };
        sat.add_rules(geometry);
        *work += 2 * sat.solver.num_clauses();
        sat
    }

    fn add_rules(&mut self, geometry: &Geometry) {
        let size = self.size;
        let mut clause = Vec::new();
        let mut add = |places: &mut dyn Iterator<Item = usize>| {
            clause.clear();
            clause.extend(places.map(|place| self.literals[place]));
            self.solver.add_clause_reuse(&mut clause);
        };
        // Every cell has a digit, and every unit has each digit.
        for cell in 0..size * size {
            add(&mut (cell * size..).take(size));
        }
        for unit in 0..3 * size {
            for digit in 0..size {
                add(&mut geometry.cells_of(unit).map(|cell| cell * size + digit));
            }
        }
        // A digit in a cell rules out the cell's other digits, and itself in the cell's peers.
        for (place, &literal) in self.literals.iter().enumerate() {
            if literal.var() == self.truth.var() {
                continue;
            }
            let (cell, digit) = (place / size, place % size);
            let in_peers = geometry.peers(cell).map(|peer| peer * size + digit);
            for rival in (cell * size..place).chain(in_peers) {
                if rival < place && self.literals[rival] != !self.truth {
                    clause.clear();
                    clause.extend([!literal, !self.literals[rival]]);
                    self.solver.add_clause_reuse(&mut clause);
                }
            }
        }
    }

    /// A solution that agrees with `path`, as a mask for each cell. Gives up once `work` passes `max_work`.
    pub(super) fn solve(
        &mut self,
        path: &[Guess],
        deadline: &Deadline,
        work: &mut u64,
        max_work: u64,
    ) -> Result<Option<Vec<u32>>, OutOfBudget> {
        let assume = |guess: &Guess| {
            let literal = self.literals[guess.cell * self.size + guess.digit.ilog2() as usize];
            if guess.holds { literal } else { !literal }
        };
        let assumptions: Vec<Lit> = path.iter().map(assume).collect();
        *self.solver.cb_mut() = Meter {
            deadline: Some(deadline.clone()),
            work: *work + u64::from(self.solver.num_vars()),
            max_work,
        };
        self.pigeonholes.countdown = 0;
        let answer = self
            .solver
            .solve_limited_th(&mut self.pigeonholes, &assumptions);
        *work = self.solver.cb().work;
        if answer == lbool::UNDEF {
            return Err(OutOfBudget);
        }
        let holds = |&literal: &Lit| self.solver.value_lit(literal) == lbool::TRUE;
        let cells = self.literals.chunks_exact(self.size);
        Ok(
            (answer == lbool::TRUE)
                .then(|| cells.map(|digits| mask_where(digits, holds)).collect()),
        )
    }
}

fn mask_where(literals: &[Lit], test: impl Fn(&Lit) -> bool) -> u32 {
    let bits = literals.iter().rev().map(test);
    bits.fold(0, |mask, bit| mask << 1 | u32::from(bit))
}

/// Counts the solver's work, and tells it when to stop.
#[derive(Default)]
struct Meter {
    deadline: Option<Deadline>,
    work: u64,
    max_work: u64,
}

impl Callbacks for Meter {
    fn on_new_clause(&mut self, _: &[Lit], _: ClauseKind) {
        self.work += CONFLICT_WORK;
    }

    fn stop(&self) -> bool {
        let late = |deadline: &Deadline| deadline.check().is_err();
        self.work > self.max_work || self.deadline.as_ref().is_some_and(late)
    }
}

/// Clause learning needs exponential time to see that n pigeons do not fit in n - 1 holes. This tells it.
struct Pigeonholes {
    size: usize,
    /// Squares with one true literal in each row and column: digits by cells for a unit, rows by columns for a digit.
    squares: Vec<Lit>,
    falsehood: Lit,
    countdown: u32,
    levels: usize,
}

impl Pigeonholes {
    fn new(geometry: &Geometry, literals: &[Lit], falsehood: Lit) -> Self {
        let size = geometry.size;
        let mut squares = Vec::new();
        for unit in 0..3 * size {
            for digit in 0..size {
                squares.extend(
                    geometry
                        .cells_of(unit)
                        .map(|cell| literals[cell * size + digit]),
                );
            }
        }
        for digit in 0..size {
            squares.extend(literals[digit..].iter().step_by(size));
        }
        Self {
            size,
            squares,
            falsehood,
            countdown: 0,
            levels: 0,
        }
    }

    /// If a square has a crowd, the clause "one of these pigeons takes some other hole".
    fn escape_clause(&self, square: &[Lit], model: &TheoryArg) -> Option<Vec<Lit>> {
        let possible = |literal: &Lit| model.value(literal.var()) ^ !literal.sign() != lbool::FALSE;
        let rows = square.chunks_exact(self.size);
        let open: Vec<u32> = rows.map(|row| mask_where(row, possible)).collect();
        let crowd = crowds(&open).next()?;
        let others = (0..self.size).filter(|hole| crowd.holes >> hole & 1 == 0);
        let escapes = set_bits(crowd.pigeons.into()).flat_map(|pigeon| {
            others
                .clone()
                .map(move |hole| square[pigeon * self.size + hole])
        });
        // The solver mishandles a theory's clause of one literal, and the constant keeps it from being that.
        let mut clause: Vec<Lit> = escapes.filter(|&escape| escape != self.falsehood).collect();
        clause.push(self.falsehood);
        Some(clause)
    }
}

impl Theory for Pigeonholes {
    fn partial_check(&mut self, model: &mut TheoryArg) {
        if self.countdown > 0 {
            self.countdown -= 1;
            return;
        }
        let mut squares = self.squares.chunks_exact(self.size * self.size);
        match squares.find_map(|square| self.escape_clause(square, model)) {
            // The next call looks again, so the solver backs out of a crowd without another decision.
            Some(clause) => model.raise_conflict(&clause, false),
            None => self.countdown = CHECK_INTERVAL,
        }
    }

    /// A full assignment that satisfies the clauses has no crowd.
    fn final_check(&mut self, _: &mut TheoryArg) {}

    fn create_level(&mut self) {
        self.levels += 1;
    }

    fn pop_levels(&mut self, count: usize) {
        self.levels -= count;
    }

    fn n_levels(&self) -> usize {
        self.levels
    }

    /// It propagates nothing.
    fn explain_propagation(&mut self, _: Lit) -> &[Lit] {
        &[]
    }
}
