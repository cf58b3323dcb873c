//! Two-seat Pig, solved exactly.
//!
//! Only start-of-turn chances are kept. Any other position is one pass down the turn totals away.

use std::sync::OnceLock;

use super::flow::{Effect, Target, Variant};
use crate::rules::{DiceSet, Face};

const LARGEST_TARGET: usize = 100;
const LARGEST_GAIN: usize = 12;
const LARGEST_TURN_TOTAL: u32 = 1000;
/// Far below the closest call in the game, which is about 4e-8.
const TOLERANCE: f64 = 1e-13;

/// The chance of winning after each move, if both seats then play perfectly.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Odds {
    /// After rolling.
    pub roll: f64,
    /// After holding. With nothing in hand, that of passing the turn.
    pub hold: f64,
}

/// A position that no game reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Scores run from 0 to {} and turn totals from 0 to {LARGEST_TURN_TOTAL}.", .target - 1)]
pub struct ImpossiblePosition {
    target: u32,
}

/// Perfect play for one variant and target.
#[derive(Clone, Debug)]
pub struct Solver {
    target: usize,
    /// The chance of each gain, by its size.
    gains: [f64; LARGEST_GAIN + 1],
    bust: f64,
    wipe: f64,
    /// The mover's chance at the start of a turn, by score and then opponent's score.
    starts: Vec<f64>,
}

/// A chance of winning, and how likely the turn is to end in a bust on the way.
#[derive(Clone, Copy)]
struct Prospect {
    win: f64,
    bust: f64,
}

impl Solver {
    /// The solver for these rules, solved at most once per process.
    pub fn shared(variant: Variant, target: Target) -> &'static Self {
        static SOLVED: [[OnceLock<Solver>; 2]; 2] = [const { [const { OnceLock::new() }; 2] }; 2];
        SOLVED[variant as usize][target as usize].get_or_init(|| Self::solve(variant, target))
    }

    /// Solves the game afresh.
    pub fn solve(variant: Variant, target: Target) -> Self {
        let target = target.points() as usize;
        let mut solver = Self {
            target,
            gains: [0.0; LARGEST_GAIN + 1],
            bust: 0.0,
            wipe: 0.0,
            starts: vec![0.5; target * target],
        };
        let throws = throws(variant);
        let chance = 1.0 / throws.len() as f64;
        for throw in &throws {
            match Effect::of(throw) {
                Effect::Gain(points) => solver.gains[points as usize] += chance,
                Effect::Bust => solver.bust += chance,
                Effect::Wipe => solver.wipe += chance,
            }
        }
        while solver.sweep() > TOLERANCE {}
        solver
    }

    /// The bytes that the table takes.
    pub fn size(&self) -> usize {
        size_of_val(self.starts.as_slice())
    }

    /// The mover's chances with `turn_total` in hand.
    pub fn odds(
        &self,
        score: u32,
        opponent: u32,
        turn_total: u32,
    ) -> Result<Odds, ImpossiblePosition> {
        let target = self.target as u32;
        if score >= target || opponent >= target || turn_total > LARGEST_TURN_TOTAL {
            return Err(ImpossiblePosition { target });
        }
        Ok(self.odds_in_play(score, opponent, turn_total))
    }

    /// As [`Solver::odds`], for the scores of a game that is not over.
    pub(super) fn odds_in_play(&self, score: u32, opponent: u32, turn_total: u32) -> Odds {
        let below_target = |score: u32| (score as usize).min(self.target - 1);
        let score = below_target(score);
        let opponent = below_target(opponent);
        let reached = score.saturating_add(turn_total as usize).min(self.target);
        Odds { roll: self.roll(score, opponent, reached).win, hold: self.hold(opponent, reached) }
    }

    fn start(&self, score: usize, opponent: usize) -> f64 {
        self.starts[score * self.target + opponent]
    }

    fn hold(&self, opponent: usize, reached: usize) -> f64 {
        if reached >= self.target { 1.0 } else { 1.0 - self.start(opponent, reached) }
    }

    /// Rolling when the score and the turn total come to `reached`.
    fn roll(&self, score: usize, opponent: usize, reached: usize) -> Prospect {
        let lost = self.bust * self.hold(opponent, score) + self.wipe * self.hold(opponent, 0);
        let mut best = [Prospect { win: 1.0, bust: 0.0 }; LARGEST_TARGET + LARGEST_GAIN + 1];
        let roll_from = |best: &[Prospect], at: usize| {
            // Largest gain first, so that the sum needs the newest entries last.
            let mut sum = Prospect { win: lost, bust: self.bust };
            for gain in (2..LARGEST_GAIN + 1).rev() {
                sum.win += self.gains[gain] * best[at + gain].win;
                sum.bust += self.gains[gain] * best[at + gain].bust;
            }
            sum
        };
        for at in (reached + 1..self.target).rev() {
            let roll = roll_from(&best, at);
            let hold = self.hold(opponent, at);
            best[at] = if roll.win > hold { roll } else { Prospect { win: hold, bust: 0.0 } };
        }
        roll_from(&best, reached)
    }

    /// Improves every entry once, highest scores first, and returns the largest change.
    ///
    /// A bust hands the same two scores to the other seat, so each pair of mirrored entries
    /// depends on itself. For a fixed policy that is linear, and is solved outright.
    fn sweep(&mut self) -> f64 {
        let mut largest: f64 = 0.0;
        for high in (0..self.target).rev() {
            for low in (0..=high).rev() {
                let ahead = self.roll(high, low, high);
                let behind = self.roll(low, high, low);
                let ahead_error = ahead.win - self.start(high, low);
                let behind_error = behind.win - self.start(low, high);
                let step =
                    (ahead_error - ahead.bust * behind_error) / (1.0 - ahead.bust * behind.bust);
                self.starts[high * self.target + low] += step;
                self.starts[low * self.target + high] = behind.win - behind.bust * step;
                largest = largest.max(ahead_error.abs()).max(behind_error.abs());
            }
        }
        largest
    }
}

/// Every throw, each as likely as the others.
pub(super) fn throws(variant: Variant) -> Vec<DiceSet> {
    let mut throws = Vec::new();
    for first in Face::ALL {
        match variant {
            Variant::OneDie => throws.push(vec![first].into()),
            Variant::TwoDice => throws.extend(Face::ALL.map(|second| vec![first, second].into())),
        }
    }
    throws
}
