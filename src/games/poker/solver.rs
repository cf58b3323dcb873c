//! The best mean score of a poker dice turn.

use std::sync::LazyLock;

use crate::games::five_dice::{HOLD_COUNT, Turn, hands, opening_worth};
use crate::games::goal::{ChanceByGoal, Goal};
use crate::games::worth::Worth;
use crate::rules::DiceSet;

/// The least and the most that a hand scores.
pub(super) const SCORES: std::ops::RangeInclusive<i64> = 4..=50;

/// The score of each of the [`hands`].
static HAND_SCORES: LazyLock<Vec<i64>> =
    LazyLock::new(|| hands().iter().map(|hand| hand.hand().score.into()).collect());

static FOR_POINTS: LazyLock<Turn> = LazyLock::new(|| solve_turn(|score| score as f64));

/// The best play of a turn in which each score has this worth.
pub(super) fn solve_turn(worth: impl Fn(i64) -> f64) -> Turn {
    Turn::solve(HAND_SCORES.iter().copied().map(worth))
}

/// What such a turn is worth before its first throw.
pub(super) fn whole_turn<W: Worth>(worth: impl Fn(i64) -> W) -> W {
    opening_worth(&mut [W::default(); HOLD_COUNT], HAND_SCORES.iter().copied().map(worth))
}

/// The mean score of five dice under best play, with up to two `rerolls` left.
pub fn best_mean(dice: &DiceSet, rerolls: u8) -> f64 {
    FOR_POINTS.worth(dice.faces(), rerolls)
}

/// The mean score of a whole turn under best play, with up to two `rerolls`.
pub fn turn_mean(rerolls: u8) -> f64 {
    FOR_POINTS.worth(&[], rerolls)
}

/// A whole turn's best chance of a goal.
pub(super) fn chance_of(goal: Goal) -> f64 {
    static CHANCES: LazyLock<ChanceByGoal> = LazyLock::new(|| {
        ChanceByGoal::solve(*SCORES.end(), |goal| whole_turn(|score| goal.worth(score)))
    });
    CHANCES.at(goal)
}
