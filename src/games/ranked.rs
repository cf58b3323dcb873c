//! A position's moves, from best to worst.

use super::{Solved, Unit};

/// Chances that are closer than this differ only by rounding.
pub(super) const SAME_CHANCE: f64 = 1e-12;
/// A smaller cost or stake is none.
pub(super) const NEGLIGIBLE: f64 = 1e-9;

#[derive(Clone, Copy)]
pub(super) struct Weighed<M> {
    pub chosen: M,
    /// Its place among the game's choices.
    pub order: usize,
    pub worth: f64,
}

/// Best first. Among equal chances more points come first, and other ties keep the game's order.
pub(super) fn ranked<G: Solved>(game: &G, unit: Unit) -> Option<Vec<Weighed<G::Move>>> {
    let choices = game.choices();
    if choices.is_empty() {
        return None;
    }
    let weighed = |(order, (chosen, worth))| Weighed { chosen, order, worth };
    let mut ranked: Vec<_> =
        choices.into_iter().zip(game.weigh(unit)?).enumerate().map(weighed).collect();
    ranked.sort_by(|a, b| b.worth.total_cmp(&a.worth));
    if unit == Unit::WinChance
        && let Some(points) = game.weigh(Unit::Points)
    {
        for level in ranked.chunk_by_mut(|a, b| a.worth - b.worth < SAME_CHANCE) {
            level.sort_by(|a, b| points[b.order].total_cmp(&points[a.order]));
        }
    }
    Some(ranked)
}

/// The choices that are sure to lose the match, unless all of them are.
pub(super) fn needless_losses<G: Solved>(game: &G) -> Vec<G::Move> {
    let chances = game.chances_of_staying_in().unwrap_or_default();
    if chances.iter().all(|&chance| chance == 0.0) {
        return Vec::new();
    }
    let lost = game.choices().into_iter().zip(chances).filter(|&(_, chance)| chance == 0.0);
    lost.map(|(chosen, _)| chosen).collect()
}

/// The move that wins most often. Where that is not known, it is the one that scores most and still
/// has a chance. Where there is nothing to weigh, it is the first legal move.
pub fn best_move<G: Solved>(game: &G) -> Option<G::Move> {
    if let Some(ranked) = ranked(game, Unit::WinChance) {
        return Some(ranked.first()?.chosen);
    }
    let Some(ranked) = ranked(game, Unit::Points) else { return game.moves().first().copied() };
    let losses = needless_losses(game);
    ranked.into_iter().map(|weighed| weighed.chosen).find(|chosen| !losses.contains(chosen))
}

/// Whether `chosen` is worth just what the best move is, in each unit that is known here.
pub(super) fn is_best<G: Solved>(game: &G, chosen: G::Move) -> bool {
    let place = |wanted| game.choices().into_iter().position(|choice| choice == wanted);
    let (Some(made), Some(best)) = (place(chosen), best_move(game).and_then(place)) else {
        return false;
    };
    let mut known = [Unit::WinChance, Unit::Points].into_iter().filter_map(|unit| game.weigh(unit));
    known.all(|worths| (worths[best] - worths[made]).abs() < NEGLIGIBLE)
}
