//! How everyone did on one day, without their names.

use super::marks::{Marks, PUZZLES};

/// How many players have each set of marks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results(pub Vec<(Marks, u32)>);

/// How one puzzle went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turnout {
    pub answered: u32,
    pub solved: u32,
}

impl Results {
    fn count(&self, wanted: impl Fn(&Marks) -> bool) -> u32 {
        self.0.iter().filter(|(marks, _)| wanted(marks)).map(|(_, players)| players).sum()
    }

    pub fn players(&self) -> u32 {
        self.count(|_| true)
    }

    /// Level players share one.
    pub fn rank_of(&self, own: &Marks) -> u32 {
        1 + self.count(|other| other.score() > own.score())
    }

    pub fn turnout(&self, puzzle: usize) -> Turnout {
        Turnout {
            answered: self.count(|marks| marks.answered() > puzzle),
            solved: self.count(|marks| marks.0.get(puzzle) == Some(&true)),
        }
    }

    /// The puzzle with the smallest share of right answers, and the first of several such.
    pub fn hardest(&self) -> usize {
        let share = |puzzle: &usize| match self.turnout(*puzzle) {
            Turnout { answered: 0, .. } => f64::INFINITY,
            Turnout { answered, solved } => f64::from(solved) / f64::from(answered),
        };
        (0..PUZZLES).min_by(|a, b| share(a).total_cmp(&share(b))).unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn level_players_share_a_rank_and_an_unanswered_puzzle_is_not_the_hardest() {
        let counts = [("1101", 2), ("111", 1), ("10", 3)];
        let results = Results(counts.map(|(marks, count)| (Marks::read(marks), count)).into());
        assert_eq!(counts.map(|(marks, _)| results.rank_of(&Marks::read(marks))), [1, 1, 4]);
        assert_eq!(results.turnout(2), Turnout { answered: 3, solved: 1 });
        assert_eq!(results.hardest(), 2);
    }
}
