//! The best play of one turn, given what each final hand is worth.

use super::REROLLS;
use super::holds::{HOLD_COUNT, HOLDS};
use crate::games::worth::Worth;
use crate::rules::Face;
use crate::rules::scoring::FaceCounts;

#[derive(Clone, Debug)]
pub struct Turn {
    /// What each hold is worth as the other dice are thrown, by the rerolls left after that throw.
    holds: Vec<Vec<f64>>,
}

/// Every hand of five dice, in the order in which their worths are given.
pub fn hands() -> &'static [FaceCounts] {
    &HOLDS.faces[HOLDS.hands()]
}

/// The worth of a whole turn, given that of each of the [`hands`]. `worths` is room to work in.
pub fn opening_worth<W: Worth>(worths: &mut [W; HOLD_COUNT], hands: impl Iterator<Item = W>) -> W {
    for (slot, worth) in worths[HOLDS.hands()].iter_mut().zip(hands) {
        *slot = worth;
    }
    throw_the_rest(worths);
    for _ in 0..REROLLS {
        choose_the_best_hold(worths);
        throw_the_rest(worths);
    }
    worths[0]
}

impl Turn {
    /// Given the worth of each of the [`hands`].
    pub fn solve(hands: impl IntoIterator<Item = f64>) -> Self {
        let mut worths = vec![0.0; HOLDS.hands().start];
        worths.extend(hands);
        worths.resize(HOLD_COUNT, 0.0);
        throw_the_rest(&mut worths);
        let mut holds = vec![worths.clone()];
        for _ in 0..REROLLS {
            choose_the_best_hold(&mut worths);
            throw_the_rest(&mut worths);
            holds.push(worths.clone());
        }
        Self { holds }
    }

    /// The worth of the whole turn, before its first throw.
    pub fn opening(&self) -> f64 {
        self.worth(&[], REROLLS)
    }

    /// The worth of holding these dice and throwing the rest, with `rerolls` left afterwards.
    pub fn worth(&self, held: &[Face], rerolls: u8) -> f64 {
        let worths = &self.holds[usize::from(rerolls.min(REROLLS))];
        HOLDS.index(held).map_or(0.0, |hold| worths[hold])
    }

    /// The hands that best play from there can end with, each with its chance.
    pub fn endings(&self, held: &[Face], rerolls: u8) -> Vec<(FaceCounts, f64)> {
        let Some(start) = HOLDS.index(held) else { return Vec::new() };
        let mut chances = vec![0.0; HOLD_COUNT];
        chances[start] = 1.0;
        spread_over_throws(&mut chances);
        for worths in self.holds[..usize::from(rerolls.min(REROLLS))].iter().rev() {
            for hand in HOLDS.hands() {
                let chance = std::mem::take(&mut chances[hand]);
                chances[best_hold(hand, worths)] += chance;
            }
            spread_over_throws(&mut chances);
        }
        let possible = HOLDS.hands().filter(|&hand| chances[hand] > 0.0);
        possible.map(|hand| (HOLDS.faces[hand], chances[hand])).collect()
    }
}

/// Given the hands' worths, fills in those of the smaller holds, a die at a time.
fn throw_the_rest<W: Worth>(worths: &mut [W]) {
    let sixth = W::from(1.0 / 6.0);
    for (hold, &[a, b, c, d, e, f]) in HOLDS.larger.iter().enumerate().rev() {
        let sum = worths[a] + worths[b] + worths[c] + worths[d] + worths[e] + worths[f];
        worths[hold] = sum * sixth;
    }
}

/// Raises each hold's worth to that of the best hold within it.
fn choose_the_best_hold<W: Worth>(worths: &mut [W]) {
    for (hold, smaller) in HOLDS.smaller.iter().enumerate() {
        let mut best = worths[hold];
        for &part in smaller {
            best = best.larger(worths[part]);
        }
        worths[hold] = best;
    }
}

/// The best hold within `hold`, which is itself unless a smaller one is worth more.
fn best_hold(hold: usize, worths: &[f64]) -> usize {
    let within = HOLDS.smaller[hold].iter().map(|&part| best_hold(part, worths));
    within.fold(hold, |best, part| if worths[part] > worths[best] { part } else { best })
}

/// Moves the chance of each smaller hold on to the hands that it can become.
fn spread_over_throws(chances: &mut [f64]) {
    for (hold, larger) in HOLDS.larger.iter().enumerate() {
        let chance = std::mem::take(&mut chances[hold]);
        for &next in larger {
            chances[next] += chance / 6.0;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_endings_of_a_hold_average_to_its_worth() {
        let score = |hand: FaceCounts| f64::from(hand.hand().score);
        let turn = Turn::solve(hands().iter().copied().map(score));
        for held in HOLDS.faces.iter().map(|hold| hold.faces()) {
            for rerolls in 0..=REROLLS {
                let endings = turn.endings(&held, rerolls);
                let mean: f64 = endings.iter().map(|&(hand, chance)| score(hand) * chance).sum();
                assert!((mean - turn.worth(&held, rerolls)).abs() < 1e-9, "{held:?}");
            }
        }
    }
}
