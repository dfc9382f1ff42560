//! The bookkeeping of a search for the fewest clues that break up every known core.

/// What the search has decided about a clue.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    Open,
    Kept,
    Removed,
}

/// At least `quota` of these cells must be cleared.
struct Demand {
    cells: Vec<usize>,
    quota: usize,
}

/// What the known demands say about the decisions so far.
pub(super) enum Outlook {
    /// All are met.
    Met,
    /// Too many clues were kept for one of them.
    Impossible,
    /// At least `at_least` more clues must go, and `next` is the likeliest.
    Unmet { at_least: usize, next: usize },
}

pub(super) struct Demands {
    pub(super) fates: Vec<Fate>,
    /// Tightest first, which makes for the best bound.
    demands: Vec<Demand>,
    total_cells: usize,
}

impl Demands {
    pub(super) fn new(cell_count: usize) -> Self {
        Self {
            fates: vec![Fate::Open; cell_count],
            demands: Vec::new(),
            total_cells: 0,
        }
    }

    pub(super) fn push(&mut self, cells: Vec<usize>, quota: usize) {
        let looser = |other: &Demand| other.cells.len() * quota > cells.len() * other.quota;
        let place = self.demands.partition_point(|other| !looser(other));
        self.total_cells += cells.len();
        self.demands.insert(place, Demand { cells, quota });
    }

    pub(super) fn removed(&self) -> Vec<usize> {
        let cells = 0..self.fates.len();
        cells
            .filter(|&cell| self.fates[cell] == Fate::Removed)
            .collect()
    }

    /// The cost of [`outlook`](Self::outlook), in the oracle's units.
    pub(super) fn work(&self) -> u64 {
        (self.total_cells + self.fates.len()) as u64 / 16 + 1
    }

    pub(super) fn outlook(&self) -> Outlook {
        let mut urgency = vec![0u64; self.fates.len()];
        // Demands that share no open cell are met by different clues, so what they lack adds up.
        let mut counted = vec![false; self.fates.len()];
        let mut at_least = 0;
        for Demand { cells, quota } in &self.demands {
            let having = |fate| cells.iter().filter(move |&&cell| self.fates[cell] == fate);
            let lacking = quota.saturating_sub(having(Fate::Removed).take(*quota).count());
            if lacking == 0 {
                continue;
            }
            let Some(slack) = having(Fate::Open).count().checked_sub(lacking) else {
                return Outlook::Impossible;
            };
            let weight = if slack == 0 {
                1 << 40
            } else {
                (1 << 20) / (slack * slack) as u64
            };
            having(Fate::Open).for_each(|&cell| urgency[cell] += weight);
            let shared = having(Fate::Open).filter(|&&cell| counted[cell]).count();
            if shared < lacking {
                at_least += lacking - shared;
                having(Fate::Open).for_each(|&cell| counted[cell] = true);
            }
        }
        match (0..urgency.len()).max_by_key(|&cell| urgency[cell]) {
            Some(next) if at_least > 0 => Outlook::Unmet { at_least, next },
            _ => Outlook::Met,
        }
    }
}
