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

/// The move that wins most often, or scores most where that is not known. Where there is nothing
/// to weigh, it is the first legal move.
pub fn best_move<G: Solved>(game: &G) -> Option<G::Move> {
    match ranked(game, Unit::WinChance).or_else(|| ranked(game, Unit::Points)) {
        Some(ranked) => Some(ranked.first()?.chosen),
        None => game.moves().first().copied(),
    }
}
