//! What every hand is worth in its best box. Each solver's inner loop begins here.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::sheet::{BONUS, Category, Stage};
use crate::games::five_dice::{Turn, hands};
use crate::games::worth::Worth;

static BOXES: LazyLock<[BoxScores; 12]> = LazyLock::new(|| Category::ALL.map(BoxScores::of));

/// The scores that one box can have, and which of them each hand makes.
struct BoxScores {
    category: Category,
    scores: Vec<u32>,
    by_hand: Vec<usize>,
}

impl BoxScores {
    fn of(category: Category) -> Self {
        let made: Vec<u32> = hands().iter().map(|&hand| category.score_hand(hand)).collect();
        let mut scores = made.clone();
        scores.sort_unstable();
        scores.dedup();
        let by_hand =
            made.iter().map(|made| scores.partition_point(|score| score < made)).collect();
        Self { category, scores, by_hand }
    }
}

/// For each of the [`hands`], the most that it is worth in an open box.
///
/// `worth` is asked once for each score that a box can have, and must give `least` or more.
pub(super) fn in_best_box<W: Worth>(
    stage: Stage,
    least: W,
    worth: impl Fn(Category, u32) -> W,
) -> Vec<W> {
    let mut best = vec![least; hands().len()];
    for BoxScores { category, scores, by_hand } in BOXES.iter() {
        if stage.is_open(*category) {
            let worths: Vec<W> = scores.iter().map(|&score| worth(*category, score)).collect();
            for (best, &score) in best.iter_mut().zip(by_hand) {
                *best = best.larger(worths[score]);
            }
        }
    }
    best
}

/// The best play of a turn in which each score in each box has this worth.
pub(super) fn solve_turn(stage: Stage, worth: impl Fn(Category, u32) -> f64) -> Turn {
    Turn::solve(in_best_box(stage, 0.0, worth))
}

/// The least and the most that the open boxes and the bonus can still add.
pub(super) fn still_possible(stage: Stage) -> RangeInclusive<i64> {
    let open = || BOXES.iter().filter(|each| stage.is_open(each.category));
    let least: u32 = open().filter_map(|each| each.scores.first()).sum();
    let most: u32 = open().filter_map(|each| each.scores.last()).sum();
    let bonus = if stage.has_bonus_to_play_for() { BONUS } else { 0 };
    least.into()..=(most + bonus).into()
}
