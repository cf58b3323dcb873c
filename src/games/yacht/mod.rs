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

use std::time::Duration;

pub use crate::games::five_dice::Positions;
pub use flow::{Event, Move, Yacht};
pub use sheet::{BONUS, BONUS_AT, Category, Sheet, Stage};
pub use solver::{Prospects, Solver};

use super::{Best, Capacity, Per, Ranking, RunSpec, Spec, play, puzzle};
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
    run: Some(RunSpec {
        rounds: flow::ROUNDS,
        rules: words::RUN_YACHT_RULES,
        heat_time: Duration::from_secs(10 * 60),
        heats: 1,
        best_moment: |names, points| say!(RunYachtMoment, names, points),
    }),
    solved_seats: Some(flow::MOST_SEATS),
    puzzle: Some(|seed| puzzle::make::<Yacht>(&SPEC, seed)),
    feats: Some(|count| say!(YachtFeats, count)),
    best: Best::Highest(|best| say!(YachtBest, points = best)),
};
