//! A run of two-dice Pig, solved exactly: the best mean score with some turns left.

use std::sync::LazyLock;

use super::flow::{Effect, Variant};
use super::solver::throws;
use crate::rules::RUN_ROUNDS;

/// With this much in hand, holding is always best.
const ALWAYS_HOLD: u32 = 40;
/// From about 300 banked, every turn is one roll and a hold, so the mean is linear in the score.
const LARGEST_SCORE: u32 = 500;

struct RunSolver {
    throws: Vec<Effect>,
    /// The mean final score at the start of a turn, by turns left and then by score.
    starts: Vec<Vec<f64>>,
}

static SOLVED: LazyLock<RunSolver> = LazyLock::new(|| {
    let throws = throws(Variant::TwoDice).iter().map(Effect::of).collect();
    let mut solver =
        RunSolver { throws, starts: vec![(0..=LARGEST_SCORE).map(f64::from).collect()] };
    for later in 0..RUN_ROUNDS {
        let starts = (0..=LARGEST_SCORE).map(|score| solver.roll(later, score, 0)).collect();
        solver.starts.push(starts);
    }
    solver
});

impl RunSolver {
    fn start(&self, turns: u32, score: u32) -> f64 {
        let means = &self.starts[turns.min(RUN_ROUNDS) as usize];
        let at = |score: u32| means[score.min(LARGEST_SCORE) as usize];
        at(score)
            + f64::from(score.saturating_sub(LARGEST_SCORE))
                * (at(LARGEST_SCORE) - at(LARGEST_SCORE - 1))
    }

    fn roll(&self, later: u32, score: u32, in_hand: u32) -> f64 {
        let hold = |in_hand: u32| self.start(later, score.saturating_add(in_hand));
        let mut best = [0.0; ALWAYS_HOLD as usize];
        let roll_from = |best: &[f64], total: u32| {
            let after = |throw: &Effect| match *throw {
                Effect::Gain(points) => best
                    .get((total + points) as usize)
                    .copied()
                    .unwrap_or_else(|| hold(total + points)),
                Effect::Bust => hold(0),
                Effect::Wipe => self.start(later, 0),
            };
            self.throws.iter().map(after).sum::<f64>() / self.throws.len() as f64
        };
        for total in (in_hand + 1..ALWAYS_HOLD).rev() {
            best[total as usize] = roll_from(&best, total).max(hold(total));
        }
        roll_from(&best, in_hand)
    }
}

/// The mean final score of a perfect run with `turns` still to play, up to five, and `score` banked.
pub fn run_mean(turns: u32, score: u32) -> f64 {
    SOLVED.start(turns, score)
}

/// The mean final score after rolling now, with `later` turns to come after this one.
pub(super) fn roll_mean(later: u32, score: u32, in_hand: u32) -> f64 {
    SOLVED.roll(later, score, in_hand)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_perfect_run_has_the_known_means_and_holds() {
        for (turns, mean) in (1..).zip([
            8.096_993_334,
            15.740_789_382,
            22.967_077_089,
            29.807_767_952,
            36.291_533_140,
        ]) {
            assert!((run_mean(turns, 0) - mean).abs() < 1e-9, "{turns}");
        }
        let holds_on = |later, score| {
            (1..).find(|&total| run_mean(later, score + total) >= roll_mean(later, score, total))
        };
        assert_eq!(
            [holds_on(4, 0), holds_on(2, 40), holds_on(0, 80)],
            [Some(19), Some(15), Some(11)]
        );
    }
}
