//! The best play of one Quispe roll, given what each score is worth.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use crate::games::worth::Worth;
use crate::rules::{Face, scoring};

/// The least and the most that a roll scores.
pub(super) const SCORES: RangeInclusive<i64> = 13..=scoring::QUISPE as i64;

/// What a roll is worth after each move: its mean score, or in a duel the chance of winning.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospects {
    /// As it lies.
    pub keep: f64,
    /// With the first die thrown again.
    pub reroll_first: f64,
    /// With the second die thrown again.
    pub reroll_second: f64,
}

impl Prospects {
    /// The largest of the three.
    pub fn best(&self) -> f64 {
        self.keep.max(self.reroll_first).max(self.reroll_second)
    }

    pub(super) fn of(dice: [Face; 2], worth: impl Fn(i64) -> f64) -> Self {
        let [keep, reroll_first, reroll_second] = after_each_move(dice, worth);
        Self { keep, reroll_first, reroll_second }
    }
}

pub(super) fn score(first: Face, second: Face) -> i64 {
    scoring::quispe(first, second).into()
}

/// After keeping, rerolling the first die, and rerolling the second.
fn after_each_move<W: Worth>([first, second]: [Face; 2], worth: impl Fn(i64) -> W) -> [W; 3] {
    let mut first_rerolled = W::default();
    let mut second_rerolled = W::default();
    for face in Face::ALL {
        first_rerolled = first_rerolled + worth(score(face, second));
        second_rerolled = second_rerolled + worth(score(first, face));
    }
    let six = W::from(6.0);
    [worth(score(first, second)), first_rerolled / six, second_rerolled / six]
}

/// The worth of these dice, if they are played best.
pub(super) fn after_the_throw<W: Worth>(dice: [Face; 2], worth: impl Fn(i64) -> W) -> W {
    let [keep, reroll_first, reroll_second] = after_each_move(dice, worth);
    keep.larger(reroll_first).larger(reroll_second)
}

/// The worth of a roll that is yet to be thrown, and is then played best.
pub(super) fn before_the_throw<W: Worth>(worth: impl Fn(i64) -> W) -> W {
    static SCORE_GRID: LazyLock<[[i64; 6]; 6]> =
        LazyLock::new(|| Face::ALL.map(|first| Face::ALL.map(|second| score(first, second))));

    // A reroll is worth the same across a whole row or column, so each is summed once.
    let mut kept = [[W::default(); 6]; 6];
    let mut rows = [W::default(); 6];
    let mut columns = [W::default(); 6];
    for (first, scores) in SCORE_GRID.iter().enumerate() {
        for (second, &score) in scores.iter().enumerate() {
            kept[first][second] = worth(score);
            rows[first] = rows[first] + kept[first][second];
            columns[second] = columns[second] + kept[first][second];
        }
    }
    let six = W::from(6.0);
    let mut sixfold_sum = W::default();
    for first in 0..6 {
        for second in 0..6 {
            let best = (kept[first][second] * six).larger(rows[first]).larger(columns[second]);
            sixfold_sum = sixfold_sum + best;
        }
    }
    sixfold_sum / W::from(6.0 * 36.0)
}

/// The mean score of a roll after each move.
pub fn prospects(first: Face, second: Face) -> Prospects {
    Prospects::of([first, second], |score| score as f64)
}

/// The mean score of a round with the best reroll.
pub fn round_mean() -> f64 {
    static MEAN: LazyLock<f64> = LazyLock::new(|| before_the_throw(|score| score as f64));
    *MEAN
}
