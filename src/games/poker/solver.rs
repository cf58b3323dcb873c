//! The best mean score of a poker dice turn. Order does not matter, so there are only 462 holds.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::flow::{DICE, Positions, REROLLS};
use crate::rules::scoring::FaceCounts;
use crate::rules::{DiceSet, Face};

/// What each hold is worth just before the other dice are thrown.
type Holds = HashMap<FaceCounts, f64>;

/// Indexed by the rerolls left after that throw.
static HOLDS: LazyLock<Vec<Holds>> = LazyLock::new(|| {
    let mut solved: Vec<Holds> = Vec::new();
    for _ in 0..=REROLLS {
        let mut holds = Holds::new();
        fill(&mut holds, FaceCounts::default(), DICE, solved.last());
        solved.push(holds);
    }
    solved
});

fn fill(holds: &mut Holds, held: FaceCounts, to_throw: u8, next_throw: Option<&Holds>) -> f64 {
    if let Some(&mean) = holds.get(&held) {
        return mean;
    }
    let mean = if to_throw == 0 {
        best(&held.faces(), next_throw)
    } else {
        let throw = |face| fill(holds, held.with(face), to_throw - 1, next_throw);
        Face::ALL.into_iter().map(throw).sum::<f64>() / 6.0
    };
    holds.insert(held, mean);
    mean
}

fn best(faces: &[Face], next_throw: Option<&Holds>) -> f64 {
    let reroll =
        |positions: Positions| next_throw?.get(&FaceCounts::of(&positions.split(faces).1)).copied();
    let kept = FaceCounts::of(faces).hand().score.into();
    Positions::every_choice().filter_map(reroll).fold(kept, f64::max)
}

fn holds(rerolls: u8) -> &'static Holds {
    &HOLDS[usize::from(rerolls.min(REROLLS))]
}

/// The mean score of holding these dice and throwing the rest, with `rerolls` left afterwards.
pub(super) fn hold_mean(held: &[Face], rerolls: u8) -> f64 {
    holds(rerolls).get(&FaceCounts::of(held)).copied().unwrap_or(0.0)
}

/// The mean score of five dice under best play, with up to two `rerolls` left.
pub fn best_mean(dice: &DiceSet, rerolls: u8) -> f64 {
    hold_mean(dice.faces(), rerolls)
}

/// The mean score of a whole turn under best play, with up to two `rerolls`.
pub fn turn_mean(rerolls: u8) -> f64 {
    hold_mean(&[], rerolls)
}
