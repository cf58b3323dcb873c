//! Quispe: two dice each, one reroll, and 1000 points for a 1 and a 2.

mod duel;
mod flow;
mod lessons;
mod solver;
mod strategy;
mod view;

pub use duel::DuelSolver;
pub use flow::{Event, Move, Quispe};
pub use solver::{Prospects, prospects, round_mean};

use super::{
    Best, Capacity, GameOption, GameOptionKind, Opponents, Per, Ranking, RunSpec, Spec, play,
    puzzle,
};
use crate::rules::Game;
use crate::text::{say, words};

pub(super) static SPEC: Spec = Spec {
    name: "quispe",
    title: words::QUISPE,
    summary: words::QUISPE_SUMMARY,
    rules: words::QUISPE_RULES,
    terms: |options| {
        options
            .number("rounds", 0..=u32::MAX)
            .map_or(words::QUISPE_OPEN_ENDED.into(), |count| say!(Rounds, count))
    },
    rules_version: *Quispe::RULES.end(),
    capacity: Capacity::UpTo(flow::MOST_SEATS),
    options: &[GameOption::new(
        "rounds",
        GameOptionKind::Range(1, flow::MOST_ROUNDS as i64),
        words::OPTION_QUISPE_ROUNDS,
    )],
    defaults: |options, opponents| match opponents {
        Opponents::Computer => options.or("rounds", flow::OPEN_ENDED),
        Opponents::People => options.or("rounds", 5),
    },
    start: play::start::<Quispe>,
    prepare: strategy::prepare,
    ranking: Ranking::Points(Per::Round),
    rated: true,
    run: Some(RunSpec::short(words::RUN_QUISPE_RULES, |names, points| {
        say!(RunQuispeMoment, names, points)
    })),
    solved_seats: Some(flow::MOST_SEATS),
    puzzle: Some(|seed| puzzle::make::<Quispe>(&SPEC, seed)),
    feats: Some(|count| say!(QuispeFeats, count)),
    best: Best::Highest(|best| say!(QuispeBest, points = best)),
};
