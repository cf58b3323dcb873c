//! Yacht: five dice, two rerolls, and twelve boxes that are each filled once.

mod boxes;
mod controls;
mod flow;
mod hands;
mod lessons;
mod sheet;
mod solver;
mod strategy;
mod table;
#[cfg(test)]
mod tests;
mod view;

pub use crate::games::five_dice::Positions;
pub use flow::{Event, Move, Yacht};
pub use sheet::{BONUS, BONUS_AT, Category, Sheet, Stage};
pub use solver::{Prospects, Solver};

use super::{Best, Capacity, Per, Ranking, Spec, play, puzzle};
use crate::rules::Game;
use crate::text::{say, words};

pub(super) static SPEC: Spec = Spec {
    name: "yacht",
    title: words::YACHT,
    summary: words::YACHT_SUMMARY,
    rules: words::YACHT_RULES,
    terms: |_| say!(Rounds, count = flow::ROUNDS),
    rules_version: *Yacht::RULES.end(),
    capacity: Capacity::UpTo(flow::MOST_SEATS),
    options: &[],
    defaults: |options, _| options,
    start: play::start::<Yacht>,
    prepare: strategy::prepare,
    ranking: Ranking::Points(Per::Sheet),
    rated: true,
    has_runs: false,
    solved_seats: Some(flow::MOST_SEATS),
    puzzle: Some(|seed| puzzle::make::<Yacht>(&SPEC, seed)),
    feats: Some(|count| say!(YachtFeats, count)),
    best: Best::Highest(|best| say!(YachtBest, points = best)),
};
